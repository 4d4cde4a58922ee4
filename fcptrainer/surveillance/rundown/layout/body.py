"""Taking the hands out of a grid: one for each seat of each round, and nothing that is no hand."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from fcptrainer.common.csv_out import as_typed
from fcptrainer.storage.cases import SIDE_BETS
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.dealer_changes import new_dealer
from fcptrainer.surveillance.rundown.layout.guess import CARD_FIELDS
from fcptrainer.surveillance.rundown.layout.headers import SEAT_FIELDS, bare
from fcptrainer.surveillance.rundown.layout.money import MONEY_FIELDS, amount
from fcptrainer.surveillance.rundown.layout.remarks import (
    is_lone_sentence,
    is_only_words,
    players_in,
)
from fcptrainer.surveillance.rundown.layout.titles import read_titles
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, Grid, GridRow, too_many_rows
from fcptrainer.surveillance.rundown.vocabulary import is_action, is_fold, is_nobody
from fcptrainer.surveillance.rundown.writing import own_headers

_TOTAL = re.compile(r"(?i)^\W*(?:(?:sub|grand)\W?)?(?:totals?|sum|average)\b|\b(?:sub)?totals?\W*$")
_RULE = re.compile(r":?[-=_–—]{3,}:?")
_PLAYED = ("action", "stake", "player_cards", "player_hand", "result")
_DEALT = ("up_card", "hole_cards", "dealer_hand")
_MONEY = (*MONEY_FIELDS, "lost")
_UNSEEN = "??"


class SheetLine(NamedTuple):
    """One seat's hand, as the sheet has it."""

    row: int  # in the file
    cells: dict[str, str]  # by field; none is blank


class Body(NamedTuple):
    lines: list[SheetLine]
    remarks: list[GridRow]  # words between or below the hands, and titles that come again


def read_body(grid: Grid, columns: Columns) -> Body:
    headers = [_folded(grid.rows[place][1]) for place in columns.headers]
    titles = [cells for _, cells in grid.rows[: columns.headers.start]]
    is_ours = columns.names[: len(own := own_headers(columns.game))] == list(own.values())
    lines: list[SheetLine] = []
    remarks: list[GridRow] = []
    rounds, last_hand, is_past_total = 0, list[str](), False
    rows = [row for row in grid.rows[columns.headers.stop :] if row[1] != columns.names]
    if len(rows) > MAX_ROWS:
        raise too_many_rows(grid.source)
    seat_names, body = columns.seat_names, [cells for _, cells in rows]
    parts = [list(map(_reader(_in_order(columns, seat)), body)) for seat in ("", *seat_names)]
    players = cache(lambda: players_in(chain.from_iterable(parts)))
    for (number, cells), row_parts in zip(rows, zip(*parts, strict=True), strict=True):
        shared, seats = row_parts[0], row_parts[1:]
        if not (shared or any(seats)):  # it is all in columns that are not read
            is_words = any(re.search(r"[^\W\d]{3}", cell) for cell in cells)
            if is_words and _folded(cells) not in headers and not _is_total(cells, shared):
                remarks.append((number, cells))
            continue
        if _has_play(row_parts):
            is_past_total = False
        elif _folded(cells) in headers or (not is_ours and _is_ruled_line(cells)):
            continue  # on each printed page
        elif _is_total(cells, shared):
            is_past_total = True
            continue
        elif (
            cells in titles
            or number in grid.banners
            or _is_heading(cells, columns)
            or (not is_ours and _is_dealer_change(cells, shared))
            or (not is_ours and _is_remark(cells, shared, is_past_total))
            or (not is_ours and is_only_words([shared, *seats], players()))
        ):
            remarks.append((number, _without_ticks(cells, last_hand, columns)))
            continue
        rounds, last_hand = rounds + 1, cells
        if seats:
            named = dict(zip(seat_names, seats, strict=True))
            lines += (
                SheetLine(number, each) for each in _each_seat(shared, named, rounds, columns)
            )
        else:
            lines.append(SheetLine(number, shared))
        if len(lines) > MAX_ROWS:
            raise too_many_rows(grid.source)
    return Body(lines if is_ours else list(_seated(_without_tail(lines))), remarks)


def _in_order(columns: Columns, seat: str) -> dict[str, list[int]]:
    """`Hole 2` comes after `Hole 1`, wherever it stands."""
    return {
        field: sorted(places, key=lambda place: re.findall(r"\d", columns.names[place]))
        for field, places in columns.places(seat).items()
        if field != "other_bet"
    }


def _folded(cells: list[str]) -> list[str]:
    return [bare(cell) for cell in cells if cell]


def _reader(places: dict[str, list[int]]) -> Callable[[list[str]], dict[str, str]]:
    """What takes those fields out of a row's cells."""
    single = [(field, own[0]) for field, own in places.items() if len(own) == 1]
    spread = [(field, own) for field, own in places.items() if len(own) > 1]
    width = max(chain.from_iterable(places.values()), default=0) + 1

    def read(cells: list[str]) -> dict[str, str]:
        if len(cells) < width:
            cells = cells + [""] * (width - len(cells))
        texts = {}
        for field, place in single:
            if cells[place]:
                texts[field] = cells[place]
        for field, own in spread:
            if text := _joined([cells[place] for place in own], field in CARD_FIELDS):
                texts[field] = text
        if "'" in "".join(cells):
            texts = {field: as_typed(text) for field, text in texts.items()}
        return _bets_in(texts.pop("bets")) | texts if "bets" in texts else texts

    return read


def _bets_in(text: str) -> dict[str, str]:
    """`25/5` is an ante and a side bet."""
    amounts = map(str.strip, re.split(r"(?<![Nn])[/+]", text, maxsplit=len(SIDE_BETS)))
    return {field: x for field, x in zip(("ante", *SIDE_BETS), amounts, strict=False) if x}


def _joined(parts: list[str], are_cards: bool) -> str:
    """A card keeps its position. Words, written once or in every column, stand for the hand."""
    filled = [part for part in parts if part]
    if not are_cards or not filled:
        return " ".join(filled)
    if len(set(filled)) == 1 and not looks.is_card(filled[0]):
        return filled[0]
    return " ".join(part or _UNSEEN for part in parts)


def _has_play(parts: Iterable[dict[str, str]]) -> bool:
    for cells in parts:
        for field in CARD_FIELDS:
            if field in cells and looks.is_cards(cells[field]):
                return True
        if is_fold(cells.get("action", "")):
            return True
    return False


def _is_ruled_line(cells: list[str]) -> bool:
    """A single dash is not enough: it may be a fold, or a hand that was not seen."""
    return all(_RULE.fullmatch(cell) for cell in cells if cell)


def _without_ticks(cells: list[str], hand: list[str], columns: Columns) -> list[str]:
    """A checker's initials run down a column that is not read, and name no dealer."""
    above = zip(hand, columns.fields, strict=False)
    ticks = {(place, text) for place, (text, field) in enumerate(above) if not field}
    return ["" if (place, cell) in ticks else cell for place, cell in enumerate(cells)]


def _is_total(cells: list[str], shared: dict[str, str]) -> bool:
    is_hand = is_action(shared.get("action", "")) or looks.is_card(shared.get("up_card", ""))
    if is_hand or any(looks.is_hand_name(shared.get(field, "")) for field in _DEALT):
        return False
    label = next(cell for cell in cells if cell)
    others = (text for field, text in shared.items() if field != "note")
    return any(_TOTAL.search(text[:60]) for text in (label, *others))


def _is_heading(cells: list[str], columns: Columns) -> bool:
    """`Seat 4` or `Dealer: Bo` over a block of hands, in a sheet with no column for that."""
    return sum(map(bool, cells)) <= 2 and bool(shared_in([cells], columns))


def _is_dealer_change(cells: list[str], shared: dict[str, str]) -> bool:
    """In whichever column it is written, unless it is a note on a hand."""
    if sum(map(bool, cells)) > 3 or len(shared.keys() - {"hand", "time", "date"}) > 1:
        return False
    return new_dealer(cells) is not None


def shared_in(rows: list[list[str]], columns: Columns) -> dict[str, str]:
    """What those titles say in place of a column."""
    has = set(columns.fields)
    if has & {"player", "seat"} or any(columns.seats):
        has |= {"player", "seat"}
    if "bets" in has:
        has.add("ante")
    titles = read_titles(rows)
    if titles.get("dealer") in columns.seat_names:  # "Dealer" heads his columns, and "Kim" hers
        del titles["dealer"]
    return {f: titles[f] for f in ("player", "seat", "dealer", "ante") if f in titles.keys() - has}


def _is_remark(cells: list[str], shared: dict[str, str], is_past_total: bool) -> bool:
    """Words where a number or a time belongs, or `Signed:`, with nothing of a hand beside them."""
    filled = [cell for cell in cells if cell]
    if len(filled) > 4 or "action" in shared:
        return False
    if len(filled) == 1 and is_lone_sentence(shared):
        return True
    is_label = bool(re.match(r"[^\W\d][\w .#]{2,30}:(?!\d\d)", filled[0]))
    if is_label and filled[0] != shared.get("note"):
        return True
    if shared.keys() & {*_PLAYED, *_DEALT, *_MONEY} and not is_past_total:
        return False
    labels = " ".join(shared.get(field, "") for field in ("hand", "time", "date"))
    is_words = re.search(r"[^\W\d]{4}", labels) and not re.search(r"\d\W*$", labels[-20:])
    return (is_past_total and filled[0] == cells[0] and not shared.keys() & {*_DEALT}) or (
        bool(is_words) or shared.keys() == {"note"}
    )


def _each_seat(
    shared: dict[str, str], seats: dict[str, dict[str, str]], count: int, columns: Columns
) -> Iterator[dict[str, str]]:
    """Each row is a round of its own, so a blank here never means "as above"."""
    if not shared.keys() & {*_DEALT}:
        shared = shared | {"hole_cards": _UNSEEN}
    if "hand" not in columns.fields:
        shared = shared | {"hand": str(count)}
    taken = {name: cells for name, cells in seats.items() if _is_taken(cells)}
    for name, cells in taken.items():
        yield shared | {"seat": name} | cells
    if not taken:
        yield shared | {"action": "empty"}


def _is_taken(cells: dict[str, str]) -> bool:
    if any(is_nobody(text) for field, text in cells.items() if field != "note"):
        return False
    staked = any(amount(cells.get(field, "")) for field in _MONEY)
    played = (cells.get(field, "").strip("-–— ").casefold() for field in _PLAYED)
    is_blank_form = cells.get("ante") == "0" and not cells.get("player_cards")
    return staked or (any(text not in ("", "n/a") for text in played) and not is_blank_form)


def _without_tail(lines: list[SheetLine]) -> list[SheetLine]:
    """A form's unused rows, which are numbered already; and sums that have no label."""
    end = len(lines)
    while end > 1 and (_is_unused(lines[end - 1].cells) or _is_sum(lines, end - 1)):
        end -= 1
    while end < len(lines) and _is_blank_fold(lines[end].cells, lines[end - 1].cells):
        end += 1
    return lines[:end]


def _is_unused(cells: dict[str, str]) -> bool:
    is_settled = any(amount(cells.get(field, "")) for field in ("net", "lost"))
    return not cells.keys() & {*_PLAYED, *_DEALT, "note"} and not is_settled


def _is_blank_fold(cells: dict[str, str], above: dict[str, str]) -> bool:
    """Another seat of the last round, in a sheet where nothing is written for a fold."""
    is_same_round = looks.is_carried(hand := cells.get("hand", "")) or hand == above.get("hand")
    return is_same_round and "ante" in cells and bool(cells.keys() & {"player", "seat"})


def _is_sum(lines: list[SheetLine], last: int) -> bool:
    cells = lines[last].cells
    if last < 3 or not cells.keys() <= {*_MONEY, "action", "stake"}:
        return False
    return any(
        amount(text) == sum(amount(line.cells.get(field, "")) or 0 for line in lines[:last])
        for field, text in cells.items()
    )


def _seated(lines: list[SheetLine]) -> Iterator[SheetLine]:
    """Without the empty seats. What such a row says of the round passes to the next one in it."""
    left: dict[str, str] = {}
    says_nobody = cache(is_nobody)
    for line in lines:
        row, cells = line
        if action := cells.get("action"):
            is_empty = says_nobody(action) and says_nobody(cells.get("player_cards", action))
        else:
            is_empty = says_nobody(cells.get("player_cards") or cells.get("player", ""))
        if not (is_empty or left):
            yield line
            continue
        own = {f: x for f, x in cells.items() if f not in SEAT_FIELDS and not looks.is_carried(x)}
        if any(own.get(field, left.get(field)) != left.get(field) for field in ("hand", *_DEALT)):
            left = {field: left[field] for field in ("dealer", "date") if field in left}
        if is_empty:
            left |= own
        else:
            yield SheetLine(row, cells | left | own)
            left = {}
