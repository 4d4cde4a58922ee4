"""The columns that the user chose for a file, kept for the next one with the same headers."""

import hashlib
import json

from fcpengine.games import GAMES
from fcptrainer.common.disk import DiskError, read_file, replacing, writing
from fcptrainer.storage.paths import columns_file
from fcptrainer.surveillance.rundown.layout.columns import Columns, game_of
from fcptrainer.surveillance.rundown.layout.headers import field_labels
from fcptrainer.surveillance.rundown.sheets.grids import Grid

Choice = tuple[str | None, str]  # the field that a column holds, and the seat that it is for

_UNUSED: Choice = (None, "")
_MOST = 100  # layouts; the one chosen longest ago goes first
_FIELDS = (None, *{field for game in GAMES.values() for field in field_labels(game)})


def remember(chosen: Columns, guess: Columns) -> None:
    """Choosing what would have been guessed anyway forgets an earlier choice."""
    if not any(chosen.names):
        return
    stored = _stored()
    stored.pop(key := _key(chosen), None)
    if _choices(chosen) != _choices(guess):
        stored[key] = _choices(chosen)
    with writing(path := columns_file()):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, ours=True) as scratch:
        scratch.write_text(json.dumps(dict(list(stored.items())[-_MOST:])), encoding="utf-8")


def recalled(grid: Grid, guess: Columns) -> Columns | None:
    """The columns that were chosen for these headers before; None if there are none that work."""
    choices = _stored().get(_key(guess)) if guess.headers else None
    if choices is None or not all(f in _FIELDS and seat.isprintable() for f, seat in choices):
        return None
    choices = (choices + [_UNUSED] * len(guess.names))[: len(guess.names)]
    fields, seats = map(list, zip(*choices, strict=True))
    columns = guess._replace(fields=fields, seats=seats, is_remembered=True)
    columns = columns._replace(game=game_of(grid, columns))
    return None if columns.problem else columns


def _choices(columns: Columns) -> list[Choice]:
    pairs = zip(columns.fields, columns.seats, strict=True)
    return [(field, seat) if field and field in _FIELDS else _UNUSED for field, seat in pairs]


def _key(columns: Columns) -> str:
    names = "\n".join("".join(name.casefold().split()) for name in columns.names).rstrip("\n")
    return hashlib.sha256(names.encode(errors="replace")).hexdigest()


def _stored() -> dict[str, list[Choice]]:
    """By `_key`. Empty if the file is lost or damaged: the user is then only asked again."""
    try:
        content = read_file(columns_file(), chosen=False)
        import msgspec  # slow to import, and most users have no such file

        return msgspec.convert(json.loads(content), dict[str, list[Choice]])
    except (DiskError, ValueError, RecursionError):
        return {}
