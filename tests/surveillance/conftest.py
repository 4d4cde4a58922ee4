import csv

import pytest

from fcpengine.games import DEFAULT_GAME
from fcptrainer.surveillance.rundown.reading import read_rundown


@pytest.fixture
def read(tmp_path):
    """Reads rows, each a list or text with bars, as a file. Keywords answer its questions."""

    def run(rows, game=DEFAULT_GAME, delimiter=",", **answers):
        rows = [row.split("|") if isinstance(row, str) else row for row in rows]
        with (path := tmp_path / "play.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
        return read_rundown(path, game, answers)

    return run
