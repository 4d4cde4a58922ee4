"""The problems of many rows, gathered into a few sentences."""

from collections import defaultdict
from collections.abc import Callable

from fcpengine.game import Game
from fcptrainer.common.grammar import counted, first_few, sentence
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.checking.problems import (
    NAMING_ROWS,
    Found,
    Problem,
    ProblemKind,
)
from fcptrainer.surveillance.rundown.layout.headers import LABELS, field_labels

_MOST_NAMED = 10
_FEWEST_SHARING = 5
_SAID_APART = (ProblemKind.LIKELY_SLIP, ProblemKind.OUT_OF_RANGE)  # for each name or amount
_CURES = {
    "player": "Write the player’s name on every row",
    "hand": "If the round numbers start over, give each night its own sitting",
    "action": "Check that this is the right column, and that bets in dollars have an ante",
}


def heading(field: str, game: Game, lists_up_card: bool = False) -> str:
    """A column's name in a case. `lists_up_card` is as a `Checked` has it."""
    if field == "hole_cards" and game.up_cards and not lists_up_card:
        return "Hole cards"
    return field_labels(game).get(field, LABELS[field])


def column_faults(
    problems: dict[int, Problem], entries: Entries, name: Callable[[str], str]
) -> dict[str, str]:
    """A sentence for each column that is bad in a third of the rows. `name` heads a column."""
    faults = {}
    for field, rows in _by_field(problems).items():
        if len(rows) >= max(_FEWEST_SHARING, len(entries) / 3):
            first = problems[rows[0]]
            cure = _CURES.get(field, "Check that this is the right column")
            if first.kind is ProblemKind.ENTERED_TWICE and field != "hand":
                cure = "Delete the second copy of those rows"
            faults[field] = (
                f"{name(field)}: {len(rows):,} of {counted(len(entries), 'row')} cannot "
                f"be read. The first is row {rows[0]}: {first.cause}. {cure}."
            )
    return faults


def cell_warnings(cautions: Found, name: Callable[[str], str]) -> list[str]:
    """One for each kind in each column, in the words of its first row."""
    groups = defaultdict[tuple[str, ProblemKind, object], Found](list)
    for number, problem in cautions:
        facts = tuple(problem.facts.values()) if problem.kind in _SAID_APART else ()
        groups[problem.field, problem.kind, facts].append((number, problem))
    warnings = []
    for (field, kind, _), found in groups.items():
        rows = first_few([number for number, _ in found], _MOST_NAMED)
        where, hands = ("rows", "hands are") if len(found) > 1 else ("row", "hand is")
        warning = sentence(f"{name(field)}, {where} {rows}: {found[0][1].cause}")
        if kind is ProblemKind.UNREADABLE:
            warning += f" The {hands} used without it."
        warnings.append(warning)
    return warnings


def round_warnings(faults: Found) -> list[str]:
    """One for each of the first impossible rounds, and one for all the rest."""
    warnings = []
    for number, problem in faults[:_MOST_NAMED]:
        where = "" if problem.kind in NAMING_ROWS else f", at row {number}"
        warnings.append(f"An impossible round{where}: {problem.cause}.")
    if more := [number for number, _ in faults[_MOST_NAMED:]]:
        rows = f"{counted(len(more), 'more row')}: {first_few(more, _MOST_NAMED)}"
        warnings.append(f"There are impossible rounds at {rows}.")
    return warnings


def _by_field(problems: dict[int, Problem]) -> dict[str, list[int]]:
    rows = defaultdict(list)
    for number, problem in problems.items():
        rows[problem.field].append(number)
    return rows
