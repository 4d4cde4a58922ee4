"""A row of `hands`, and what makes one sound."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, cast

from fcpengine import Action, format_cards
from fcpengine.cards import DECK
from fcpengine.games import GAMES
from fcpengine.reads import ReadKind, parse_reads, read_of
from fcpengine.rules import MAX_PAY
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.verdicts import TOSS_UP, Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import check_time, screened


class HandRecord(NamedTuple):
    """A row of `hands`; the schema explains the columns."""

    played_at: str
    player: str
    dealer: str
    seen: str
    dead: str
    known: int
    viewing: str
    bonus: str
    action: str
    best: str
    wins: int
    total: int
    ev_fold: float
    ev_raise_1: float
    ev_raise_3: float | None
    correct: bool
    cost: float
    net: int
    seconds: float
    timed_out: bool
    drill: str
    standard: str
    obvious: bool
    kind: str
    game: str
    asks: str = ""
    helped: bool = False
    recalled: str = ""
    misread: bool = False

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.correct, self.cost, self.misread, self.timed_out)


HAND = "hand"
COLUMNS = ", ".join(HandRecord._fields)
IS_RIGHT = f"((correct OR cost <= {TOSS_UP}) AND NOT timed_out)"  # `Verdict.is_right`, in SQL
# A hand of no known game is read with every game's, so that its damage is noticed.
OF_GAME = f"(game = :game OR game NOT IN {tuple(GAMES)})"
RANGES = {
    **dict.fromkeys(("ev_fold", "ev_raise_1", "ev_raise_3", "net"), (-10, 2 * MAX_PAY)),
    **dict.fromkeys(("correct", "timed_out", "obvious", "helped", "misread"), (0, 1)),
    "cost": (0, 2 * MAX_PAY),
    "seconds": (0, 10**9),
}
# For each card as it is stored, every way that it may have been seen.
_VIEWS = {format_cards([card]): {read_of(card, kind).text for kind in ReadKind} for card in DECK}


def sound_hands(db: Database, rows: Iterable[Any]) -> Iterator[HandRecord]:
    """Each row is its id, then `COLUMNS`. Releases up to 2.0 stored some time-outs as correct."""
    no = cast(bool, 0)  # as SQLite gives it, and as it is exported
    for _, hand in screened(db, HAND, HandRecord, _check_hand, rows):
        yield hand._replace(correct=no) if hand.timed_out else hand


def _check_hand(hand: HandRecord) -> None:
    check_time(hand.played_at)
    game = GAMES[hand.game]
    check_conditions(hand.game, hand.viewing, hand.drill, hand.known, hand.bonus)
    _check_verdict(hand.game, hand.action, hand.best, hand.standard, hand.kind, hand.asks)
    if hand.recalled:
        parse_reads(hand.recalled)
    player, dealer, dead = hand.player.split(), hand.dealer.split(), hand.dead.split()
    cards, seen = [*player, *dealer, *dead], hand.seen.split()
    if not (
        (len(player), len(dealer), len(seen)) == (game.player_cards, game.dealer_cards, hand.known)
        and (hand.ev_raise_3 is not None) == (Action.RAISE_3 in game.actions)
        and len(_VIEWS.keys() & cards) == len(cards)
        and all(read in _VIEWS[card] for card, read in zip(dealer, seen, strict=False))
        and all(low <= (getattr(hand, name) or 0) <= high for name, (low, high) in RANGES.items())
    ):
        raise ValueError(hand)


@lru_cache(maxsize=1000)
def check_conditions(game: str, viewing: str, drill: str, known: int, bonus: str) -> None:
    Viewing.parse(viewing, game)
    sources.LABELS[drill]
    GAMES[game].with_bonus(bonus).exposures.index(known)


@lru_cache(maxsize=10_000)
def _check_verdict(game: str, action: str, best: str, standard: str, kind: str, asks: str) -> None:
    for play in (action, *best.split(" ")):
        GAMES[game].labels[Action(play)]
    GAMES[game].check_strategy(standard)
    Kind.parse(kind, game)
    if asks:
        Side.parse(asks, game)
