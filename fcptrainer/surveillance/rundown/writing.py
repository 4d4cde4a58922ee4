"""Saving a case as a CSV file that reads back the same."""

from collections.abc import Iterable
from pathlib import Path

from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.steps import finish
from fcptrainer.common.csv_out import write_rows
from fcptrainer.storage.cases import FIELDS, SIDE_BETS, Entries
from fcptrainer.surveillance.rundown.cell_limits import check_lengths
from fcptrainer.surveillance.rundown.layout.money import MONEY_FIELDS, amount, plain_number

_RARE = ("other_bet", "player_id", "dealer_id")  # written only if some row has them
_PLACES = ("table_name", "sitting")  # only if the rows differ in them
_OURS = {"player", "hand", "player_cards", "action", "ante", "dealer", "time", "note"}


def is_our_own(headers: Iterable[str]) -> bool:
    """In such a file every row is a hand, however little it holds."""
    return _OURS.issubset(headers)


def _headers(entries: Entries, game: Game) -> dict[str, str]:
    """By field."""
    bets = zip(SIDE_BETS, game.side_bets, strict=False)
    names = {"table_name": "table"} | {field: bet.key.replace("-", "_") for field, bet in bets}
    lacking = set(SIDE_BETS) - names.keys()
    rows = entries.values()
    lacking |= {field for field in _RARE if not any(getattr(entry, field) for entry in rows)}
    lacking |= {field for field in _PLACES if len({getattr(entry, field) for entry in rows}) < 2}
    if not game.board_cards and not any(entry.board for entry in rows):
        lacking.add("board")
    if not game.up_cards:
        lacking.add("up_card")
        names["hole_cards"] = "dealer_cards"
    return {field: names.get(field, field) for field in FIELDS if field not in lacking}


def write_rundown(path: Path, entries: Entries, game: Game = DEFAULT_GAME) -> None:
    """With no entries, this is the blank template. What could not be read back is refused."""
    for number, entry in entries.items():
        check_lengths("the case cannot be saved as CSV", number, entry)
    headers = _headers(entries, game)
    if any(entry.skipped for entry in entries.values()):
        headers["skipped"] = "skipped"
    rows = [[_cell(f, getattr(entry, f)) for f in headers] for entry in entries.values()]
    finish(write_rows(path, list(headers.values()), rows, len(rows)))


def _cell(field: str, text: str) -> str | float:
    """Money is written plainly, or one ante typed as `2,50` would change what `1.250` means."""
    if field == "skipped":
        return "yes" if text else ""
    if field not in MONEY_FIELDS or (value := amount(text)) is None:
        return text
    if value >= 0:
        return plain_number(value)
    return int(value) if value == int(value) else float(value)  # as text it would need a quote mark
