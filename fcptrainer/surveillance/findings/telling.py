"""Charted hands in words: those that weigh most, and the log of them all."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from fcpengine.auditing import Finding, Holding, Seat, TellingHand
from fcpengine.cards import RANK_LABELS, card_label
from fcpengine.games import Game
from fcpengine.reads import Read, ReadKind
from fcptrainer.common.grammar import part_title, shortened

NOT_SEEN = "Not seen"


class _Kind(IntEnum):
    DEPARTS = auto()
    AS_HONEST = auto()
    UNSEEN = auto()


_KEYS = {
    _Kind.AS_HONEST: "A normal play counts if a different dealer’s card would have changed it.",
    _Kind.UNSEEN: "An unseen hand counts if its play suits the dealer’s cards.",
}


class TellingWords(NamedTuple):
    round: str
    player: str
    played: str
    honest: str  # the best play without the hidden cards, if his own are known
    informed: str  # the best play with the outlined cards
    weight: str


def telling_title(finding: Finding) -> str:
    return part_title("Telling hands", len(finding.telling), finding.telling_in_all)


def telling_key(hands: Sequence[TellingHand]) -> str:
    """It speaks only of the kinds of hand that are there."""
    kinds = set(map(_kind, hands))
    said = [words for kind, words in _KEYS.items() if kind in kinds]
    if any(hand.positions for hand in hands):
        said.insert(0, "The outlined cards seem to have been known.")
    weight = "No one hand is proof: its weight is how many times better it fits knowing cards."
    return " ".join([*said, weight])


def plainest_first(finding: Finding) -> list[TellingHand]:
    return sorted(finding.telling, key=_kind)


def examples(findings: list[Finding], most: int) -> list[tuple[Finding, list[TellingHand]]]:
    """For the report. A dealer's are left out if they would only repeat a player's."""
    chosen: list[tuple[Finding, list[TellingHand]]] = []
    for finding in sorted(findings, key=lambda each: each.is_dealer):
        hands = plainest_first(finding)
        hands = ([hand for hand in hands if _kind(hand) is not _Kind.AS_HONEST] or hands)[:most]
        shown = {
            x.name for x, _ in chosen if not x.is_dealer and (x.rests_on or not finding.rests_on)
        }
        if any(hand.seat.player not in shown or not finding.is_dealer for hand in hands):
            chosen.append((finding, hands))
    return chosen


def telling_words(hand: TellingHand, game: Game) -> TellingWords:
    return TellingWords(
        f"Round {shortened(hand.round.label, 12)}" if hand.round.label else f"Hand {hand.number}",
        shortened(hand.seat.player, 40),
        action_words(hand.seat, game),
        game.labels[hand.on_up_card] if hand.on_up_card else "",
        game.labels[hand.on_seen_cards] if hand.on_seen_cards else "",
        f"× {hand.factor:.1f}" if hand.factor < 9.95 else f"× {hand.factor:,.0f}",
    )


def action_words(seat: Seat, game: Game) -> str:
    if seat.has_no_ante:
        return "No ante"
    if 0 in seat.stakes:
        return "Fold" if seat.stake == 0 else NOT_SEEN
    bet = game.play_code.capitalize()
    return bet if seat.stake is None or game.has_one_line else f"{bet} {seat.stake}"


def holding_words(holding: Holding, game: Game) -> str:
    """The cards as far as they were seen, and the hand's name if the record gives one."""
    name = hand_name(holding, game)
    if not any(holding.reads):
        return name or NOT_SEEN
    if name:
        return f"{' '.join(_face(read) for read in holding.reads if read)}; {name}"
    return " ".join(map(_face, holding.reads))


def hand_name(holding: Holding, game: Game) -> str:
    if not holding.named:
        return ""
    weakest, best = (game.hands.values[holding.named[end]] for end in (0, -1))
    if weakest.in_brief == best.in_brief:
        return best.name
    if weakest.category == best.category:
        return best.category.label
    if holding.named.stop == game.qualifier:
        return "Does not qualify"
    return f"{weakest.name} to {best.name.lower()}"


def _kind(hand: TellingHand) -> _Kind:
    if hand.on_up_card is None:
        return _Kind.UNSEEN
    return _Kind.DEPARTS if hand.departs else _Kind.AS_HONEST


def _face(read: Read | None) -> str:
    if read is None:
        return "?"
    if read.kind is ReadKind.RANK:
        return RANK_LABELS[read.value]
    return read.text if read.is_partial else card_label(read.value)
