"""A trainee's hands as a spreadsheet, with a row for each decision."""

from collections.abc import Iterable
from datetime import datetime
from operator import attrgetter
from pathlib import Path

from fcpengine.steps import Steps
from fcptrainer.common.csv_out import write_rows
from fcptrainer.common.sheet import Cell
from fcptrainer.storage.hands import HandRecord

# Scripts rely on these columns and their order.
_BEFORE_EVS = (
    "player",
    "dealer",
    "seen",
    "dead",
    "known",
    "viewing",
    "bonus",
    "action",
    "best",
    "wins",
    "total",
)
_ACTIONS = "fold", "raise_1", "raise_3"
_AFTER_EVS = (
    "correct",
    "cost",
    "net",
    "seconds",
    "timed_out",
    "drill",
    "standard",
    "obvious",
    "kind",
    "game",
    "helped",
    "recalled",
    "misread",
)
_EVS = [f"ev_{action}" for action in _ACTIONS]
_STREET, _STREET_ACTIONS = ("street", "board", "board_seen"), ("check", "raise_2", "raise_4")
_HEADERS = (
    *("trainee", "played_at", *_BEFORE_EVS, *_EVS, *_AFTER_EVS, "verdict"),
    *(*_STREET, *(f"ev_{action}" for action in _STREET_ACTIONS)),
)
_before_evs, _street = attrgetter(*_BEFORE_EVS), attrgetter(*_STREET)
_after_evs = attrgetter(*("result" if name == "net" else name for name in _AFTER_EVS))


def write_history(path: Path, hands: Iterable[tuple[str, HandRecord]], count: int) -> Steps[int]:
    """Times are local, in the form that spreadsheets read as dates."""
    return write_rows(path, _HEADERS, (_row(name, hand) for name, hand in hands), count)


def _row(trainee: str, hand: HandRecord) -> tuple[Cell | float, ...]:
    ev = hand.ev_by_action.get
    cells = *_before_evs(hand), *map(ev, _ACTIONS), *_after_evs(hand), hand.verdict.code
    cells += *_street(hand), *map(ev, _STREET_ACTIONS)
    return (
        trainee,
        f"{datetime.fromisoformat(hand.played_at).astimezone():%Y-%m-%d %H:%M:%S}",
        *("" if cell is None else cell for cell in cells),
    )
