"""Reading a run-down from a file."""

from pathlib import Path
from typing import NamedTuple

from fcpengine.games import Game
from fcptrainer.files.grids import read_grid
from fcptrainer.files.rundown_columns import entries_in, find_columns, header_score
from fcptrainer.storage.cases import Entries


class Rundown(NamedTuple):
    source: str
    entries: Entries
    notes: tuple[str, ...]  # warnings
    details: dict[str, str]  # what its title rows say, by the names of a `Case`'s fields
    game: Game


def read_rundown(path: Path, game: Game) -> Rundown:
    grid = read_grid(path, header_score)
    return Rundown(grid.source, entries_in(grid, find_columns(grid)), grid.notes, {}, game)
