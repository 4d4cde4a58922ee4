"""The record of graded hands."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from fcpengine import Action, format_cards
from fcpengine.cards import DECK
from fcpengine.games import GAMES
from fcpengine.reads import ReadKind, parse_reads, read_of
from fcpengine.rules import MAX_PAY
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import as_text, check_time, screened
from fcptrainer.storage.trainees import OWNED, Trainee, row_id, uid_of
from fcptrainer.terms import sources
from fcptrainer.terms.kinds import Kind
from fcptrainer.terms.topics import Side
from fcptrainer.terms.verdicts import TOSS_UP, Verdict
from fcptrainer.terms.viewing import Viewing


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
        return Verdict.of(self.correct, self.cost, self.misread)


HAND = "hand"
COLUMNS = ", ".join(HandRecord._fields)
IS_RIGHT = f"(correct OR cost <= {TOSS_UP})"  # `Verdict.is_right`, in SQL
RANGES = {
    **dict.fromkeys(("ev_fold", "ev_raise_1", "ev_raise_3", "net"), (-10, 2 * MAX_PAY)),
    **dict.fromkeys(("correct", "timed_out", "obvious", "helped", "misread"), (0, 1)),
    "cost": (0, 2 * MAX_PAY),
    "seconds": (0, 10**9),
}
# For each card as it is stored, every way that it may have been seen.
_VIEWS = {format_cards([card]): {read_of(card, kind).text for kind in ReadKind} for card in DECK}


def add_hands(db: Database, trainee: Trainee | None, records: Iterable[HandRecord]) -> None:
    marks = ", ".join("?" * len(HandRecord._fields))
    with db.transaction() as connection:
        owner = row_id(connection, trainee)
        connection.executemany(
            f"INSERT INTO hands (trainee, {COLUMNS}) VALUES (?, {marks})",
            ((owner, *record) for record in records),
        )


def all_hands(db: Database, trainee: Trainee | None = None) -> Iterator[tuple[str, HandRecord]]:
    """Everyone's hands, or one trainee's, each with the trainee's name and in the order played."""
    with db.connected() as connection:
        names = dict(connection.execute(f"SELECT id, {as_text(['name'])} FROM trainees"))
        rows = connection.execute(
            f"SELECT trainee, id, {COLUMNS} FROM hands WHERE :uid IS NULL OR {OWNED} ORDER BY id",
            {"uid": trainee and trainee.uid},
        )
        for owner, own in groupby(rows, itemgetter(0)):
            for hand in sound_hands(db, (row[1:] for row in own)):
                yield names.get(owner, ""), hand


def latest_hands(
    db: Database, trainee: Trainee | None, game: str, known: int, most: int
) -> list[HandRecord]:
    """With that many of the dealer's cards seen, in the order played."""
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM hands WHERE {OWNED} AND game = :game AND known = :known "
            "ORDER BY id DESC LIMIT :most",
            {"uid": uid_of(db, trainee), "game": game, "known": known, "most": most},
        )
        return list(sound_hands(db, rows))[::-1]


def recalled_hands(db: Database, trainee: Trainee | None, game: str) -> list[HandRecord]:
    """Those after which he said what he had taken the flashed cards for."""
    with db.connected() as connection:
        rows = connection.execute(
            f"SELECT id, {COLUMNS} FROM hands WHERE {OWNED} AND game = :game AND recalled != ''",
            {"uid": uid_of(db, trainee), "game": game},
        )
        return list(sound_hands(db, rows))


def sound_hands(db: Database, rows: Iterable[Any]) -> Iterator[HandRecord]:
    """Each row is its id, then `COLUMNS`."""
    return (hand for _, hand in screened(db, HAND, HandRecord, _check_hand, rows))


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
