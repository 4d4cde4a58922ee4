"""What is wrong with many rows, said once."""

from collections import defaultdict

from fcpengine.game import Game
from fcptrainer.common.grammar import counted, sentence
from fcptrainer.common.lists import first_few
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.checking.status import Problem
from fcptrainer.surveillance.rundown.columns import LABELS

_MOST_NAMED = 10
_FEWEST_SHARING = 5
_CURES = {
    "player": "Write the player’s name on every row",
    "hand": "If the numbers start again, add the date or the time; or else clear that column",
    "action": "Check that this column holds what each player did, and its ante if it is in money",
}


def heading(field: str, game: Game) -> str:
    """A column's name in this game."""
    bets = dict(zip(("side_bet", "second_side_bet"), game.side_bets, strict=False))
    if field in bets:
        return bets[field].name
    return "Dealer cards" if field == "hole_cards" and not game.up_cards else LABELS[field]


def column_faults(problems: dict[int, Problem], entries: Entries, game: Game) -> dict[str, str]:
    """By field, where a third of the rows have it. Folds may be blank, or there would be more."""
    faults = {}
    for field, rows in _by_field(problems).items():
        if len(rows) >= max(_FEWEST_SHARING, len(entries) / 3):
            cause = problems[rows[0]].cause
            cure = _CURES.get(field, "Check that it is the right column, and correct it all")
            if "entered twice" in cause and field != "hand":
                cure = "Delete the second copy of those rows"
            faults[field] = (
                f"{heading(field, game)}: {len(rows):,} of {counted(len(entries), 'row')} cannot "
                f"be read. The first is row {rows[0]}: {cause}. {cure}."
            )
    return faults


def cell_warnings(cautions: list[tuple[int, Problem]], game: Game) -> list[str]:
    """One for each column, and kind of caution in it. What is quoted is only an example."""
    kinds = defaultdict[tuple[str, str], list[tuple[int, str]]](list)
    for number, (field, cause) in cautions:
        kinds[field, "" if cause.startswith('"') else cause.split(":")[0]].append((number, cause))
    warnings = []
    for (field, kind), found in kinds.items():
        rows = first_few([number for number, _ in found], _MOST_NAMED)
        where = f"{heading(field, game)}, row{'s' * (len(found) > 1)} {rows}"
        outcome = "" if kind else f" The hand{'s are' if found[1:] else ' is'} used without it."
        warnings.append(sentence(f"{where}: {found[0][1]}") + outcome)
    return warnings


def round_warnings(faults: list[tuple[int, Problem]]) -> list[str]:
    warnings = [
        f"An impossible round{'' if 'row' in cause else f', at row {number}'}: {cause}."
        for number, (_, cause) in faults[:_MOST_NAMED]
    ]
    if more := [number for number, _ in faults[_MOST_NAMED:]]:
        rows = f"{counted(len(more), 'more row')}: {first_few(more, _MOST_NAMED)}"
        warnings.append(f"There are impossible rounds at {rows}.")
    return warnings


def _by_field(problems: dict[int, Problem]) -> dict[str, list[int]]:
    rows = defaultdict(list)
    for number, problem in problems.items():
        rows[problem.field].append(number)
    return rows
