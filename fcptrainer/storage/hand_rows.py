"""A stored decision with the hand that it was made in, and what makes one sound."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, cast

from fcpengine import Action, format_cards
from fcpengine.cards import DECK, Cards
from fcpengine.games import GAMES
from fcpengine.reads import ReadKind, parse_reads, read_of
from fcpengine.rules import MAX_PAY
from fcpengine.simulation import Sight
from fcpengine.streets import BoardFlash, Flashed
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.verdicts import TOSS_UP, Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.storage.database import Database
from fcptrainer.storage.screening import check_time, screened


class HandRecord(NamedTuple):
    """A hand at one of its decisions: a row of `hands` joined to a row of `decisions`.

    The schema explains the columns. A hand that was decided on several streets has a record for
    each, and they repeat its `HAND_FIELDS`: count `net` only once. Until the hand's last decision
    is made, `net` is what best play would go on to win.
    """

    game: str
    played_at: str
    viewing: str
    drill: str
    bonus: str
    net: int | float
    player: str
    dealer: str
    dead: str
    known: int
    seen: str
    action: str
    best: str
    ev: str
    best_ev: float
    correct: bool
    cost: float
    seconds: float
    timed_out: bool
    standard: str
    obvious: bool
    kind: str
    street: int = 0
    board: str = ""
    board_seen: str = ""
    wins: int | None = None
    total: int | None = None
    asks: str = ""
    helped: bool = False
    recalled: str = ""
    misread: bool = False
    flashed: str = ""

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.correct, self.cost, self.misread, self.timed_out)

    @property
    def sight(self) -> Sight:
        return _sight(self.game, self.viewing, self.seen, self.flashed)

    @property
    def result(self) -> float | None:
        """`net`, on the decision that ended the hand."""
        return None if GAMES[self.game].goes_on(self.street, Action(self.action)) else self.net

    @property
    def ev_by_action(self) -> dict[str, float]:
        evs: dict[str, float] = json.loads(self.ev)
        return evs


@lru_cache(maxsize=10_000)
def _sight(game: str, viewing: str, seen: str, flashed: str) -> Sight:
    flash = BoardFlash(flashed) if flashed else None
    return Viewing.parse(viewing, game).sight_of(parse_reads(seen), flash)


def board_seen_text(cards: Flashed) -> str:
    """For `HandRecord.board_seen`."""
    return " ".join(_UNSEEN if card is None else format_cards([card]) for card in cards)


def ev_text(evs: Mapping[Action, float]) -> str:
    """For `HandRecord.ev`."""
    plain = {action: ev + 0.0 for action, ev in evs.items()}  # no int, and no negative zero
    return json.dumps(plain, separators=(",", ":"))


HAND, _UNSEEN = "hand", "??"
HAND_FIELDS = (
    "game",
    "played_at",
    "viewing",
    "drill",
    "bonus",
    "net",
    "player",
    "dealer",
    "board",
    "dead",
    "flashed",
)
DECISION_FIELDS = tuple(name for name in HandRecord._fields if name not in HAND_FIELDS)
COLUMNS = ", ".join(HandRecord._fields)
# A hand that has lost its decisions is still read, so that its damage is noticed.
RECORDS = "hands LEFT JOIN decisions ON hand = id"
IS_RIGHT = f"((correct OR cost <= {TOSS_UP}) AND NOT timed_out)"  # `Verdict.is_right`, in SQL
# A hand of no known game is read with every game's, so that its damage is noticed.
OF_GAME = f"(game = :game OR game NOT IN {tuple(GAMES)})"
_LEAST_WON, _MOST_WON = -10, 2 * MAX_PAY  # antes
RANGES = {
    **dict.fromkeys(("best_ev", "net"), (_LEAST_WON, _MOST_WON)),
    **dict.fromkeys(("correct", "timed_out", "obvious", "helped", "misread"), (0, 1)),
    "cost": (0, _MOST_WON),
    "seconds": (0, 10**9),
}
_CARDS = {format_cards([card]): card for card in DECK}
# For each card as it is stored, every way that it may have been seen.
_VIEWS = {text: {read_of(card, kind).text for kind in ReadKind} for text, card in _CARDS.items()}


def stored_cards(text: str) -> Cards:
    """Of a sound record, in which each card has only one spelling."""
    return tuple(map(_CARDS.__getitem__, text.split()))


def sound_hands(db: Database, rows: Iterable[Any]) -> Iterator[HandRecord]:
    """Each row is its id, then `COLUMNS`. Releases up to 2.0 stored some time-outs as correct."""
    no = cast(bool, 0)  # as SQLite gives it, and as it is exported
    for _, hand in screened(db, HAND, HandRecord, _check_hand, rows):
        yield hand._replace(correct=no) if hand.timed_out else hand


def _check_hand(hand: HandRecord) -> None:
    check_time(hand.played_at)
    game = GAMES[hand.game]
    check_conditions(hand.game, hand.viewing, hand.drill, hand.bonus)
    _check_verdict(hand.game, hand.action, hand.best, hand.standard, hand.kind, hand.asks)
    if hand.recalled:
        parse_reads(hand.recalled)
    player, dealer, seen = hand.player.split(), hand.dealer.split(), hand.seen.split()
    board, board_seen = hand.board.split(), hand.board_seen.split()
    cards, evs = [*player, *dealer, *board, *hand.dead.split()], hand.ev_by_action
    if not (
        (len(player), len(dealer), len(seen)) == (game.player_cards, game.dealer_cards, hand.known)
        and hand.known in game.exposures
        and len(_VIEWS.keys() & cards) == len(cards)
        and all(read in _VIEWS[card] for card, read in zip(dealer, seen, strict=False))
        and len(board) == game.board_cards
        and all(read in (_UNSEEN, board[place]) for place, read in enumerate(board_seen))
        and (
            not hand.flashed or (hand.flashed in game.board_flashes and hand.known > game.up_cards)
        )
        and hand.street >= 0
        and evs.keys() == game.streets[hand.street].labels.keys()
        and evs.keys() >= {hand.action, *hand.best.split()}
        and all(_LEAST_WON <= ev <= _MOST_WON for ev in evs.values())
        and all(low <= getattr(hand, name) <= high for name, (low, high) in RANGES.items())
    ):
        raise ValueError(hand)


@lru_cache(maxsize=1000)
def check_conditions(game: str, viewing: str, drill: str, bonus: str) -> None:
    Viewing.parse(viewing, game)
    sources.LABELS[drill]
    GAMES[game].with_bonus(bonus)


@lru_cache(maxsize=10_000)
def _check_verdict(game: str, action: str, best: str, standard: str, kind: str, asks: str) -> None:
    for play in (action, *best.split(" ")):
        GAMES[game].labels[Action(play)]
    GAMES[game].check_strategy(standard)
    Kind.parse(kind, game)
    if asks:
        Side.parse(asks, game)
