"""Taking the hands out of a grid: one for each seat of each round, and nothing that is no hand."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from fcptrainer.common.csv_out import as_typed
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.columns import ADDED_UP, Columns
from fcptrainer.surveillance.rundown.layout.dealer_rows import HOLDER, with_dealers_cards
from fcptrainer.surveillance.rundown.layout.guess import CARD_FIELDS
from fcptrainer.surveillance.rundown.layout.headers import SEAT_FIELDS, STREET_FIELDS, bare
from fcptrainer.surveillance.rundown.layout.money import MONEY_FIELDS, amount, plain_number
from fcptrainer.surveillance.rundown.layout.titles import is_label, read_titles
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, Grid, GridRow, too_many_rows
from fcptrainer.surveillance.rundown.vocabulary import (
    Result,
    is_action,
    is_dash,
    is_ditto,
    is_fold,
    is_fold_as_action,
    is_nobody,
    is_unseen,
    result_named,
    seat_named,
)
from fcptrainer.surveillance.rundown.writing import is_our_own

_TOTAL = re.compile(r"(?i)^\W*(?:(?:sub|grand)\W?)?(?:totals?|sum|average)\b|\b(?:sub)?totals?\W*$")
_RULE = re.compile(r":?[-=_–—]{3,}:?")
_PLAYED = ("action", "stake", "player_cards", "player_hand", "result", *STREET_FIELDS)
_DEALT = ("up_card", "hole_cards", "dealer_hand", "board")
_MONEY = (*MONEY_FIELDS, "bets", "blind", "lost", "house_net")
_WHO = ("player", "seat", "player_id", HOLDER)
_HOLDING = ("dealer", "dealer_id", "date", "table_name")  # from one round to the next
_OF_A_HAND = {*_PLAYED, *_DEALT, *_MONEY}
_UNSEEN = "??"
_FLOP = 3  # cards, which share a column unless each card of the board has its own
_WORD = re.compile(r"[^\W\d]{3,}")
_SUITED = re.compile(r"(?<!\w)(?:10|[2-9TJQKA])[cdhs♣♦♥♠](?!\w)|(?i:\b(?:10|[2-9])[cdhs]\b)")
_is_fold = lru_cache(maxsize=256)(is_fold)

Cells = dict[str, str]  # by field; none is blank


class SheetLine(NamedTuple):
    """One seat's hand, as the sheet has it."""

    row: int  # in the file
    cells: Cells


class Body(NamedTuple):
    lines: list[SheetLine]
    remarks: list[GridRow]  # words between or below the hands


def read_body(grid: Grid, columns: Columns, hands: Collection[int] = ()) -> Body:
    """`hands` are rows that the user says are hands, whatever they look like."""
    headers = [_folded(grid.rows[place][1]) for place in columns.headers]
    titles = [cells for _, cells in grid.rows[: columns.headers.start]]
    is_ours, seat_names = is_our_own(columns.names), columns.seat_names
    rows = [row for row in grid.rows[columns.headers.stop :] if row[1] != columns.names]
    if len(rows) > MAX_ROWS:
        raise too_many_rows(grid.source)
    body = [cells for _, cells in rows]
    parts = [list(map(_reader(_in_order(columns, seat)), body)) for seat in ("", *seat_names)]
    players = cache(lambda: _players_in(chain.from_iterable(parts)))
    lines: list[SheetLine] = []
    remarks: list[GridRow] = []
    rounds = 0
    for (number, cells), row_parts in zip(rows, zip(*parts, strict=True), strict=True):
        shared = row_parts[0]
        if number not in hands and not _has_cards_or_a_fold(row_parts):
            if _folded(cells) in headers or _is_total(cells, shared):
                continue
            if not is_ours and _is_ruled_line(cells):
                continue
            if not is_ours and (
                cells in titles or number in grid.banners or _is_remark(cells, row_parts, players())
            ):
                remarks.append((number, cells))
                continue
            if not any(row_parts):
                continue
        rounds += 1
        if seat_names:
            named = dict(zip(seat_names, row_parts[1:], strict=True))
            lines += (SheetLine(number, x) for x in _each_seat(shared, named, rounds, columns))
            if len(lines) > MAX_ROWS:
                raise too_many_rows(grid.source)
        else:
            lines.append(SheetLine(number, {"action": "?"} if number in hands else shared))
    if HOLDER in columns.fields:
        lines = list(map(SheetLine._make, with_dealers_cards(lines, columns.game.player_cards)))
    return Body(lines if is_ours else list(_seated(_without_tail(lines))), remarks)


def _in_order(columns: Columns, seat: str) -> dict[str, list[int]]:
    """`Hole 2` comes after `Hole 1`, and `Turn` after `Flop 3`, wherever each stands."""

    def rank(place: int) -> tuple[bool, bool, list[str]]:
        name = next(filter(None, columns.names[place::-1]), "").casefold()  # a heading may spread
        return "river" in name, "turn" in name, re.findall(r"\d", name)

    return {field: sorted(places, key=rank) for field, places in columns.places(seat).items()}


def _folded(cells: list[str]) -> list[str]:
    return [bare(cell) for cell in cells if cell]


def _reader(places: dict[str, list[int]]) -> Callable[[list[str]], Cells]:
    """What takes those fields out of a row's cells."""
    single = [(field, own[0]) for field, own in places.items() if len(own) == 1]
    spread = [(field, own) for field, own in places.items() if len(own) > 1]
    width = max(chain.from_iterable(places.values()), default=0) + 1

    def read(cells: list[str]) -> Cells:
        if len(cells) < width:
            cells = cells + [""] * (width - len(cells))
        texts = {}
        for field, place in single:
            if cells[place]:
                texts[field] = cells[place]
        for field, own in spread:
            if text := _joined([cells[place] for place in own], field):
                texts[field] = text
        if "'" in "".join(cells):
            texts = {field: as_typed(text) for field, text in texts.items()}
        return texts

    return read


def _joined(parts: list[str], field: str) -> str:
    """A card keeps its position. Words, written once or in every column, stand for the hand."""
    filled = [part for part in parts if part]
    sums = [_gain(part) for part in filled if not is_dash(part)] if field in ADDED_UP else []
    if sums and None not in sums:
        return plain_number(sum(filter(None, sums), Decimal(0)))
    if field not in CARD_FIELDS or not filled:
        return " ".join(filled)
    if len(set(filled)) == 1 and not looks.is_card(filled[0]):
        return filled[0]
    if field == "board" and len(parts) <= _FLOP and is_unseen(parts[0]):
        parts = [_UNSEEN] * _FLOP + parts[1:]
    return " ".join(part or _UNSEEN for part in parts)


def _gain(text: str) -> Decimal | None:
    return Decimal(0) if result_named(text) is Result.PUSHED else amount(text)


def _has_cards_or_a_fold(parts: Iterable[Cells]) -> bool:
    for cells in parts:
        if _is_fold(cells.get("action", "")):
            return True
        for field in CARD_FIELDS:
            if field in cells and looks.is_cards(cells[field]):
                return True
    return False


def _is_ruled_line(cells: list[str]) -> bool:
    """A single dash is not enough: it may be a fold, or a hand that was not seen."""
    return all(_RULE.fullmatch(cell) for cell in cells if cell)


def _is_total(cells: list[str], shared: Cells) -> bool:
    is_hand = is_action(shared.get("action", "")) or looks.is_card(shared.get("up_card", ""))
    if is_hand or any(looks.is_hand_name(shared.get(field, "")) for field in _DEALT):
        return False
    label = next(cell for cell in cells if cell)
    others = (text for field, text in shared.items() if field != "note")
    return any(_TOTAL.search(text[:60]) for text in (label, *others))


def _players_in(rows: Iterable[Cells]) -> set[str]:
    """The names and seats that have a hand somewhere."""
    played = (cells for cells in rows if _of_a_hand(cells))
    return {cells[field].casefold() for cells in played for field in _WHO if field in cells}


def _of_a_hand(cells: Cells) -> set[str]:
    """The fields that hold cards, a play or money; or one word, which may be a slip for those."""
    return {field for field, text in cells.items() if field in _OF_A_HAND and not _is_prose(text)}


def _is_prose(text: str) -> bool:
    text = text[:200]
    if _SUITED.search(text) or not (len(_WORD.findall(text)) > 1 or is_label(text)):
        return False
    tests = looks.is_hand, is_action, is_fold_as_action, is_nobody, is_unseen, is_ditto
    return not any(test(text) for test in tests)


def _is_remark(cells: list[str], parts: tuple[Cells, ...], players: Collection[str]) -> bool:
    """Words, with nothing of a hand. A player's bare row stays: it may be a fold left blank."""
    said = [(field, text) for part in parts for field, text in part.items()]
    if any(f in _WHO and (x.casefold() in players or seat_named(x)) for f, x in said):
        return False
    if any(is_nobody(text) for field, text in said if field != "note"):
        return False
    filled, held = list(filter(None, cells)), set[str]().union(*map(_of_a_hand, parts))
    if len(filled) <= 2 and (titles := read_titles([cells])).found and not titles.others:
        return not (len(filled) == 2 and held - set(_MONEY))
    if held - set(_MONEY):
        return False
    if held:  # an amount beside its caption, such as `Buy-in`, is no hand
        words = [x for field, x in said if field in ("hand", "time") and not re.search(r"\d", x)]
        return is_label(filled[0]) or any(map(_WORD.search, words))
    return any(_WORD.search(cell) and not is_ditto(cell) for cell in filled)


def _each_seat(
    shared: Cells, seats: dict[str, Cells], count: int, columns: Columns
) -> Iterator[Cells]:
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


def _is_taken(cells: Cells) -> bool:
    if any(is_nobody(text) for field, text in cells.items() if field != "note"):
        return False
    staked = "bets" in cells or any(amount(cells.get(field, "")) for field in _MONEY)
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


def _is_unused(cells: Cells) -> bool:
    is_settled = any(amount(cells.get(field, "")) for field in ("net", "lost"))
    return not cells.keys() & {*_PLAYED, *_DEALT, "note"} and not is_settled


def _is_blank_fold(cells: Cells, above: Cells) -> bool:
    """Another seat of the last round, in a sheet where nothing is written for a fold."""
    is_same_round = looks.is_carried(hand := cells.get("hand", "")) or hand == above.get("hand")
    is_staked = bool(cells.keys() & {"ante", "bets", "blind"})
    return is_same_round and is_staked and bool(cells.keys() & {"player", "seat"})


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
    left: Cells = {}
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
            left = {field: left[field] for field in _HOLDING if field in left}
        if is_empty:
            left |= own
        else:
            yield SheetLine(row, cells | left | own)
            left = {}
