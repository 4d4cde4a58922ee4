"""Folding the columns that a sheet may have into those of a case."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import repeat

from fcpengine.errors import InputError, quoted
from fcpengine.games import Game
from fcptrainer.storage.cases import FIELDS, SIDE_BETS, Entry
from fcptrainer.surveillance.rundown.batches import batches
from fcptrainer.surveillance.rundown.cell_limits import check_lengths, length_problem
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.body import Cells, SheetLine
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.money import amount, plain_number
from fcptrainer.surveillance.rundown.layout.seating import seat_of
from fcptrainer.surveillance.rundown.layout.sittings import sittings_of
from fcptrainer.surveillance.rundown.layout.street_columns import take_blind, take_streets
from fcptrainer.surveillance.rundown.layout.titles import DATE
from fcptrainer.surveillance.rundown.vocabulary import is_action, is_ditto, is_fold, is_unseen

_YES = ("yes", "y", "true", "1", "x", "skip", "skipped")
_NO = ("", "no", "n", "false", "0", "-")
_TWO_BETS = re.compile(r"\W?\d+(?: ?[/+] ?\W?\d+){1,2}")
_BLANKS = ("",) * len(FIELDS)


def entries_from(
    source: str, lines: list[SheetLine], columns: Columns, sitting: str
) -> list[Entry]:
    """One for each line. `sitting` is for those that have no date. It alters their cells."""
    game, has_dates = columns.game, "date" in columns.fields
    rows = [line.cells for line in lines]
    given = set[str]().union(*(set[str]().union(*batch) for batch in batches(rows)))
    has_names, rounds = "dealer_hand" in given, list(range(len(rows)))
    if given & {"first_name", "player_id", "dealer_id"}:
        _complete_names(rows)
    if "table_name" in given:
        _carry_down(rows, "table_name")
    if "sitting" not in columns.fields:
        dates = sittings_of(rows) if given & {"date", "time"} else repeat("")
        for cells, name in zip(rows, dates, strict=False):
            cells.setdefault("sitting", name or sitting)
    if has_names or given & {"seat", "date"}:
        rounds = _rounds(rows)
    if "seat" in given:
        _name_players(rows, rounds)
    if has_dates:
        _date_times(rows, rounds)
    seen: set[int] = set()  # the rounds whose dealer's cards are given
    for cells, round_ in zip(rows, rounds, strict=True):
        if "up_card" in cells:
            _place_dealers_cards(cells, game)
        if game.board_cards:
            take_blind(cells)
            take_streets(cells)
        if "ante" in cells and "bets" not in cells and _TWO_BETS.fullmatch(cells["ante"]):
            cells["bets"] = cells.pop("ante")
        if has_names and not (is_ditto(holes := cells.get("hole_cards", "")) or is_unseen(holes)):
            seen.add(round_)
        if has_names and round_ not in seen:
            _fall_back(cells, "hole_cards", "dealer_hand", game.hole_cards, game)
        if "player_hand" in cells:
            _fall_back(cells, "player_cards", "player_hand", game.player_cards, game)
        if "stake" in cells or "action" not in cells:
            _find_action(cells)
        if "house_net" in cells:
            cells["net"] = _negated(cells["house_net"])
        if "bets" in cells:
            cells |= _bets_in(cells["bets"], game) | cells
    return [entry for batch in batches(lines) for entry in _as_entries(source, batch)]


def _as_entries(source: str, lines: list[SheetLine]) -> list[Entry]:
    """Column by column, since most are blank."""
    rows = [cells for _, cells in lines]
    given, blank = set[str]().union(*rows), [""] * len(rows)
    texts = {field: [cells.get(field, "") for cells in rows] for field in given & {*FIELDS}}
    skipped = ("skipped" in x and _is_skipped(source, row, x["skipped"]) for row, x in lines)
    columns = (texts.get(field, blank) for field in FIELDS)
    entries = list(map(Entry._make, zip(*columns, skipped, strict=True)))
    if any(length_problem(field, max(column, key=len)) for field, column in texts.items()):
        for line, entry in zip(lines, entries, strict=True):
            check_lengths(source, line.row, entry)
    return entries


def _rounds(rows: list[Cells]) -> list[int]:
    """A number for each row's round, as nearly as the layout tells."""
    marks = ("table_name", "sitting", "hand", "up_card", "hole_cards", "dealer_hand")
    numbers: dict[tuple[str, ...], int] = {}
    key, above, rounds = ("",) * len(marks), None, list[int]()
    for cells in rows:
        if (texts := [*map(cells.get, marks, _BLANKS)]) != above:
            pairs, above = zip(texts, key, strict=True), texts
            key = tuple([old if looks.is_carried(x) else x for x, old in pairs])
        rounds.append(numbers.setdefault(key, len(numbers)))
    return rounds


def _bets_in(text: str, game: Game) -> Cells:
    """`25/5` is an ante and a side bet."""
    most = len(game.side_bets) + game.bonus.stake
    amounts = [part.strip() for part in re.split(r"(?<![Nn])[/+]", text, maxsplit=most)]
    if len(amounts) > 1 + len(game.side_bets):
        del amounts[1]  # the Blind
    return {field: x for field, x in zip(("ante", *SIDE_BETS), amounts, strict=False) if x}


def _negated(text: str) -> str:
    value = amount(text)
    return text if value is None else plain_number(-value)


def _complete_names(rows: list[Cells]) -> None:
    """Someone with only an ID goes by that."""
    for cells in rows:
        if not looks.is_carried(first := cells.get("first_name", "")):
            cells["player"] = f"{first} {cells.get('player', '')}".strip()
        for field in ("player", "dealer"):
            if field not in cells and f"{field}_id" in cells:
                cells[field] = cells[f"{field}_id"]


def _carry_down(rows: list[Cells], field: str) -> None:
    above = ""
    for cells in rows:
        cells[field] = above = above if looks.is_carried(x := cells.get(field, "")) else x


def _name_players(rows: list[Cells], rounds: list[int]) -> None:
    """A name holds for its seat until the next. Somebody in two seats at once is two players."""
    seated: dict[tuple[str, str, str], str] = {}
    taken: dict[tuple[int, str], set[str]] = defaultdict(set)
    seat = name = ""
    for cells, round_ in zip(rows, rounds, strict=True):
        written, given = cells.get("seat", ""), cells.get("player", "")
        if not written or (looks.is_carried(written) and not seat):
            continue
        if not looks.is_carried(written):
            seat = seat_of(cells)
        place = cells.get("table_name", ""), cells.get("sitting", ""), seat
        if looks.is_carried(given):
            given = seated.get(place, name if given else "")
        seated[place] = name = given
        cells["seat"], cells["player"] = seat, name or seat
        if "player_id" not in cells:
            taken[round_, name.casefold()].add(seat)
    in_two = {name for (_, name), seats in taken.items() if name and len(seats) > 1}
    for cells in rows if in_two else ():
        if "seat" in cells and cells.get("player", "").casefold() in in_two:
            cells["player"] += f" ({cells['seat']})"


def _date_times(rows: list[Cells], rounds: list[int]) -> None:
    """A date holds until another is written, and a time for the rest of its round."""
    date, time, last = "", "", -1

    @lru_cache(maxsize=4096)  # so that the seats of a round share one text
    def dated(date: str, time: str) -> str:
        if not date or DATE.search(time[:60]):
            return ""
        return time if time.startswith(date) else f"{date} {time}".strip()

    for cells, round_ in zip(rows, rounds, strict=True):
        if not looks.is_carried(given := cells.get("date", "")):
            date = given
        if not looks.is_carried(given := cells.get("time", "")):
            time = given
        elif round_ != last and not given:
            time = ""
        last = round_
        if both := dated(date, time):
            cells["time"] = both


def _place_dealers_cards(cells: Cells, game: Game) -> None:
    """They may have been merged across both columns, or the game may have no up-card."""
    up, holes = cells["up_card"], cells.get("hole_cards", "")
    if up and not holes and looks.is_hand(up):
        cells["hole_cards"] = cells.pop("up_card")
    elif up and not game.up_cards:
        del cells["up_card"]
        if looks.card_count(holes) == game.dealer_cards - 1:
            cells["hole_cards"] = f"{up} {holes}"


def _fall_back(cells: Cells, cards: str, name: str, size: int, game: Game) -> None:
    """Not on the cards that play, such as the best four of six: they are out of place."""
    text = cells.get(name, "")
    count = looks.card_count(text) if looks.is_cards(text) else 0
    are_playing = count > size if game.board_cards else 2 < count < size  # two may be a name
    if not looks.is_carried(text) and not are_playing:
        given = cells.get(cards, "")
        if not given or (is_unseen(given) and not is_unseen(text)):
            cells[cards] = text


def _find_action(cells: Cells) -> None:
    action, stake = cells.get("action", ""), cells.get("stake", "")
    is_bare = not action or (is_action(action) and not re.search(r"\d", action))
    if is_bare and not is_fold(action) and re.search(r"[1-9]", stake):
        cells["action"] = stake
    elif not action and is_fold(cells.get("player_cards", "")):
        cells["action"] = cells.pop("player_cards")
    elif not action and any(is_fold(cells.get(field, "")) for field in ("stake", "result")):
        cells["action"] = "fold"


def _is_skipped(source: str, number: int, text: str) -> bool:
    if (word := text.casefold()) in _YES + _NO:
        return word in _YES
    raise InputError(
        f"{source}, row {number}, column skipped: write yes or leave it blank, not {quoted(text)}"
    )
