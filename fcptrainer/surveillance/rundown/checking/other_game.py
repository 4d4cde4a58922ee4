"""Noticing that a case's rows belong to another game."""

from itertools import islice

from fcpengine.games import GAMES, Game
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.checking.column_style import style_of
from fcptrainer.surveillance.rundown.checking.row_cells import row_reader
from fcptrainer.surveillance.rundown.layout.which_game import is_plainly_better

_SAMPLE = 200


def other_game_advice(entries: Entries, game: Game) -> str:
    """Empty unless another game reads the rows plainly better."""
    some = dict(islice(entries.items(), _SAMPLE))
    misfits = _misfits(some, game)
    for other in GAMES.values() if misfits else ():
        if is_plainly_better(misfits, _misfits(some, other), len(some)):
            return (
                f"These hands fit {other.title}, not {game.title}. If that was the game, "
                f"choose This case > Change to {other.title}."
            )
    return ""


def _misfits(entries: Entries, game: Game) -> int:
    rows = map(row_reader(game, style_of(entries, game)), entries.values())
    return sum(
        bool(row.problem) or any(each.field == "player_cards" for each in row.cautions)
        for row in rows
    )
