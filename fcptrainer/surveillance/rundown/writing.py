"""Saving a case as a CSV file that reads back the same."""

from pathlib import Path

from fcpengine.games import DEFAULT_GAME, Game
from fcpengine.steps import finish
from fcptrainer.common.csv_out import write_rows
from fcptrainer.storage.cases import FIELDS, SIDE_BETS, Entries
from fcptrainer.surveillance.rundown.cell_limits import check_lengths
from fcptrainer.surveillance.rundown.layout.money import MONEY_FIELDS, amount, plain_number


def own_headers(game: Game) -> dict[str, str]:
    """For each field that the game has."""
    bets = {f: bet.key.replace("-", "_") for f, bet in zip(SIDE_BETS, game.side_bets, strict=False)}
    headers = {
        field: bets.get(field, field) for field in FIELDS if field in bets or field not in SIDE_BETS
    }
    for field in ("other_bet", "table_name", "sitting", "player_id", "dealer_id"):
        del headers[field]
    if not game.up_cards:
        del headers["up_card"]
        headers["hole_cards"] = "dealer_cards"
    return headers


def write_rundown(path: Path, entries: Entries, game: Game = DEFAULT_GAME) -> None:
    """With no entries, this is the blank template. What could not be read back is refused."""
    for number, entry in entries.items():
        check_lengths("the case cannot be saved as CSV", number, entry)
    headers = own_headers(game)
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
