"""“Play as I do”: a trainee's stored hands, as a player for the simulator."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fcpengine import Action, parse_cards
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.intervals import FEWEST_HANDS
from fcpengine.simulation import Cells, Errors, Habits, Hands, Player, Sight, errors_in, shares_of
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.placing import NEAR
from fcptrainer.storage.hands import HandRecord

FEWEST, LATEST = 50, 2000  # hands under each sight; older ones say little of how he plays now


class Fitted(NamedTuple):
    player: Player
    hands: int
    flashed: int  # of those
    has_misreads: bool

    @property
    def misreads(self) -> str:
        """Whether they are copied too."""
        if self.has_misreads:
            return f"Your misreads are included, from the {self.flashed:,} that were flashed."
        if self.flashed:
            return "Too few were flashed to count your misreads."
        return "None was flashed, so no card is misread." if self.player.hole_cards else ""


def own_hands(records: Sequence[HandRecord], player: Player) -> list[HandRecord]:
    """With his view and no help. One that the clock folded says nothing: a real table waits."""
    sights = shares_of(player.game, player.sight, player.exposed)
    return [x for x in records if not (x.helped or x.timed_out) and x.sight in sights]


def fit(records: Sequence[HandRecord], player: Player, standard: str, most: int = LATEST) -> Fitted:
    """To at most so many of his own hands under each sight. It belongs on a worker."""
    own = _by_sight(own_hands(records, player), player)
    for sight, hands in own.items():
        _check_enough(_plainest(player.game, sight), hands[-most:])
    return _fitted({sight: hands[-most:] for sight, hands in own.items()}, player, standard)


def fit_test(records: Sequence[HandRecord], player: Player, standard: str) -> Fitted:
    """A test's hands are chosen to be enough, and all count in it, even those that timed out."""
    own = _by_sight(records, player)
    return _fitted(own, player, standard) if all(own.values()) else fit(records, player, standard)


def _by_sight(records: Sequence[HandRecord], player: Player) -> dict[Sight, list[HandRecord]]:
    sights = shares_of(player.game, player.sight, player.exposed)
    return {sight: [hand for hand in records if hand.sight == sight] for sight in sights}


def _fitted(own: dict[Sight, list[HandRecord]], player: Player, standard: str) -> Fitted:
    game, habits, used, flashes = player.game, [], 0, 0
    for sight, hands in own.items():
        card = CardId.covering(game, sight, standard)
        cells = Cells(card and card.strategy, len(game.actions), NEAR)
        causes = [_errors(game, cells, hands, misreads=False)]
        flashed = [hand for hand in hands if _was_flashed(hand)]
        if _easy(game, flashed) >= FEWEST_HANDS:
            causes.append(_errors(game, cells, flashed, misreads=True))
        habits.append(Habits(sight, cells, tuple(causes)))
        used, flashes = used + len(hands), flashes + len(flashed)
    has_misreads = any(len(each.causes) > 1 for each in habits)
    return Fitted(replace(player, habits=tuple(habits)), used, flashes, has_misreads)


def _check_enough(viewing: Viewing, hands: Sequence[HandRecord]) -> None:
    """Errors on easy hands are the dearest, and drills hardly show whether he makes them."""
    start, where = "too few hands to play as you do: you have", f"under “{viewing.label}”"
    if not viewing.shows_hole_cards:
        where = "with no hole card exposed"
    if len(hands) < FEWEST:
        raise InputError(
            f"{start} {counted(len(hands), 'unhelped hand')} {where}. "
            f"Play at least {FEWEST - len(hands)} more in Practice, with the strategy card closed"
        )
    if (short := FEWEST_HANDS - _easy(viewing.game, hands)) > 0:
        raise InputError(
            f"{start} {len(hands):,} {where}, but nearly all are hard ones. "
            f"Play about {counted(2 * short, 'natural deal')} in Practice"
        )


def _was_flashed(hand: HandRecord) -> bool:
    viewing = Viewing.parse(hand.viewing, hand.game)
    return bool(viewing.flash) and hand.known > viewing.game.up_cards


def _plainest(game: Game, sight: Sight) -> Viewing:
    return Viewing.of(game, sight.known - game.up_cards, sight.partial, seats=sight.seats)


def _easy(game: Game, records: Sequence[HandRecord]) -> int:
    return int(_as_arrays(game, records).easy.sum()) if records else 0


def _errors(game: Game, cells: Cells, records: Sequence[HandRecord], misreads: bool) -> Errors:
    plays = np.array([game.actions.index(Action(hand.action)) for hand in records])
    misread = np.array([hand.verdict is Verdict.MISREAD for hand in records])
    return errors_in(cells, _as_arrays(game, records), plays, misread == misreads)


def _as_arrays(game: Game, records: Sequence[HandRecord]) -> Hands:
    players = [parse_cards(hand.player) for hand in records]
    seen = [parse_cards(hand.dealer)[: hand.known] for hand in records]
    by_action = (hand.ev_by_action for hand in records)
    ev = [[evs[action] for action in game.actions] for evs in by_action]
    return Hands(np.array(players, np.int64), np.array(seen, np.int64), np.array(ev))
