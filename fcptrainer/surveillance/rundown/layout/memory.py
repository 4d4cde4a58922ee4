"""What the user said of a file's layout, kept for the next one with the same headers."""

import json
from typing import NamedTuple

from fcpengine.games import GAMES
from fcptrainer.common.disk import DiskError, read_file, replacing, writing
from fcptrainer.storage.paths import columns_file
from fcptrainer.surveillance.rundown.layout.columns import Columns, game_of
from fcptrainer.surveillance.rundown.layout.headers import field_labels
from fcptrainer.surveillance.rundown.questions import Answers
from fcptrainer.surveillance.rundown.sheets.grids import Grid

# For each column, its field and the seat that it is for; or for each question, its key and answer.
Pairs = list[tuple[str | None, str]]

_MOST = 100  # layouts; the one used longest ago goes first
_ANSWERS = " answers"  # after a layout's key
_FIELDS = (None, *{field for game in GAMES.values() for field in field_labels(game)})


class Layout(NamedTuple):
    columns: Columns
    answers: Answers


def remember(layout: Layout) -> None:
    """A file with no headers has nothing to be known by."""
    columns, answers = layout
    if not any(columns.names):
        return
    choices: Pairs = list(zip(columns.fields, columns.seats, strict=True))
    new = {columns.key: choices, columns.key + _ANSWERS: list(answers.items())}
    kept = [item for item in _stored().items() if item[0] not in new] + list(new.items())
    with writing(path := columns_file()):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, ours=True) as scratch:
            scratch.write_text(json.dumps(dict(kept[-2 * _MOST :])), encoding="utf-8")


def recalled(grid: Grid, guess: Columns) -> Layout | None:
    """None unless there is one for these headers that works."""
    stored = _stored() if guess.headers else {}
    choices = stored.get(guess.key)
    if choices is None or not all(f in _FIELDS and seat.isprintable() for f, seat in choices):
        return None
    choices = (choices + [(None, "")] * len(guess.names))[: len(guess.names)]
    fields, seats = map(list, zip(*choices, strict=True))
    columns = guess._replace(fields=fields, seats=seats)
    columns = columns.for_game(game_of(grid, columns))
    answers = {key: answer for key, answer in stored.get(guess.key + _ANSWERS, ()) if key}
    return None if columns.problem else Layout(columns, answers)


def _stored() -> dict[str, Pairs]:
    """Empty if the file is lost or damaged: the user is then only asked again."""
    try:
        content = read_file(columns_file(), chosen=False)
        import msgspec  # slow to import, and many users have no such file

        return msgspec.convert(json.loads(content), dict[str, Pairs])
    except (DiskError, ValueError, RecursionError):
        return {}
