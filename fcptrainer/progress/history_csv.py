"""A trainee's hands as a spreadsheet."""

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
_HEADERS = "trainee", "played_at", *_BEFORE_EVS, *_EVS, *_AFTER_EVS, "verdict"
_before_evs, _after_evs = attrgetter(*_BEFORE_EVS), attrgetter(*_AFTER_EVS)


def write_history(path: Path, hands: Iterable[tuple[str, HandRecord]], count: int) -> Steps[int]:
    """Times are local, in the form that spreadsheets read as dates."""
    return write_rows(path, _HEADERS, (_row(name, hand) for name, hand in hands), count)


def _row(trainee: str, hand: HandRecord) -> tuple[Cell | float, ...]:
    cells = *_before_evs(hand), *map(hand.ev_by_action.get, _ACTIONS), *_after_evs(hand)
    return (
        trainee,
        f"{datetime.fromisoformat(hand.played_at).astimezone():%Y-%m-%d %H:%M:%S}",
        *("" if cell is None else cell for cell in cells),
        hand.verdict.code,
    )
