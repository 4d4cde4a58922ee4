"""The questions about a sheet's cells and columns. Each function applies its own answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, pairwise
from operator import attrgetter
from typing import Any

from fcpengine.errors import quoted
from fcpengine.games import Game
from fcptrainer.storage.cases import SIDE_BETS, Entries, Entry
from fcptrainer.surveillance.rundown.checking.cells import amount_bet
from fcptrainer.surveillance.rundown.checking.column_style import no_bet_mark, style_of
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.body import SheetLine
from fcptrainer.surveillance.rundown.layout.columns import Columns, usual_counts
from fcptrainer.surveillance.rundown.layout.dealer_rows import HOLDER
from fcptrainer.surveillance.rundown.layout.headers import read_header
from fcptrainer.surveillance.rundown.layout.money import MONEY_FIELDS, amount, plain_number
from fcptrainer.surveillance.rundown.layout.which_game import foreign_game_in
from fcptrainer.surveillance.rundown.questions import Asker, Question, keyed, rows_named
from fcptrainer.surveillance.rundown.sheets.grids import Grid, cell_at, without_struck_text
from fcptrainer.surveillance.rundown.vocabulary import is_fold_as_action, is_unseen

_SAMPLE = 500  # rows
_MOST_SIZES = 8  # of a side bet
_NUMBERING = re.compile(r"(?i)\b(?:cam(?:era)?|table|pit|badge|id|frame|shift|row|line|no)\b|#")
_AS_A_DATE = re.compile(
    r"\d{4}-(\d\d)-(\d\d)|(\d\d?)[/.-](\d\d?)[/.-]\d{4}|(\d\d?)-([A-Z][a-z][a-z])(?:-\d+)?"
)
_VOID = re.compile(r"(?i)\b(?:mis-?deal|void|dead hand|bets returned)")
_LEAST_MONEY = 5  # a smaller bet may be in antes
_NO_OR_YES = {"no": "No", "yes": "Yes"}
_BETS = "ante", *SIDE_BETS, "other_bet"
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_MARKS = {"-": ("dash", "a dash"), "0": ("zero", "0"), "": ("blank", "a blank")}


def doubt_the_game(grid: Grid, columns: Columns, asker: Asker) -> None:
    """By a title, a column that says the game, or the number of cards that the players hold."""
    first = [cells for _, cells in grid.rows[: columns.headers.stop + 1]]
    unread = [x for x, field in zip(first[-1], columns.fields, strict=False) if not field]
    named = foreign_game_in([*(cell for cells in first[:-1] for cell in cells), *unread])
    count, game = usual_counts(grid, columns)[0], columns.game
    if named:
        sign = f"This looks like {named}, which the program does not cover."
    elif count and not min(game.hands.size, game.player_cards) <= count <= game.player_cards:
        sign = f"The players hold {count} cards each."
    else:
        return
    asker.ask(Question("game", f"{sign} Is it really {game.title}?", {"yes": "Yes"}))


def settle_struck_text(grid: Grid, sheet: str, asker: Asker) -> Grid:
    if not grid.struck:
        return grid
    rows = tuple(sorted({row for row, _ in grid.struck}))
    text = f"{rows_named(rows, sheet)}: some text is struck out. Does it count?"
    options = {"drop": "No, leave it out", "keep": "Yes, read it"}
    question = Question(keyed("struck", sheet), text, options, sheet=sheet, rows=rows)
    return without_struck_text(grid) if asker.ask(question) == "drop" else grid


def settle_voids(lines: list[SheetLine], sheet: str, asker: Asker) -> None:
    """A void hand's bets came back, which would look like a wrong payout."""
    void = [x for x in lines if "note" in x.cells and _VOID.search(x.cells["note"][:300])]
    if void := [line for line in void if "skipped" not in line.cells]:
        rows = tuple(dict.fromkeys(line.row for line in void))
        text = f"{rows_named(rows, sheet)}: a note says {quoted(void[0].cells['note'], 80)}."
        options = {"skip": "No, skip it", "keep": "Yes"}
        key = keyed("void", sheet)
        question = Question(key, f"{text} Does the hand count?", options, sheet=sheet, rows=rows)
        if asker.ask(question) == "skip":
            for line in void:
                line.cells["skipped"] = "yes"


def settle_bets_that_became_dates(lines: list[SheetLine], sheet: str, asker: Asker) -> None:
    """A spreadsheet makes a date of `25/5`. Which number came first is lost."""
    found: dict[str, list[tuple[SheetLine, str]]] = {}
    for field in ("bets", "ante"):
        texts = {line.cells.get(field, "") for line in lines}
        if dates := set(filter(_AS_A_DATE.fullmatch, texts)):
            for line in (each for each in lines if each.cells.get(field) in dates):
                found.setdefault(line.cells[field], []).append((line, field))
    for date, cells in found.items():
        match = _AS_A_DATE.fullmatch(date)
        assert match is not None
        parts = filter(None, match.groups())
        low, high = sorted(int(x) if x.isdecimal() else _MONTHS.find(x) // 4 + 1 for x in parts)
        options = {"unknown": "Not known"} | {x: x for x in (f"{high}/{low}", f"{low}/{high}")}
        text = f"A spreadsheet turned a bet into the date {date}. What were the ante and side bet?"
        rows = tuple(line.row for line, _ in cells)
        bets = asker.ask(Question(date, text, options, sheet=sheet, rows=rows))
        for line, field in cells:
            del line.cells[field]
            line.cells.update({"bets": bets} if bets != "unknown" else {})


def settle_unread_columns(grid: Grid, columns: Columns, asker: Asker) -> Columns:
    """A bet that is left out of the net's reckoning would make the payouts look wrong, and
    names that are left out would make one player of several."""
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]
    for place, cells in _unused_columns(body, columns):
        if "net" in columns.fields and _looks_like_bets(columns.names[place], cells):
            title = columns.title(place)
            text = f"Is the column {quoted(title)} a side bet that is included in the net?"
            if asker.ask(Question(title, text, _NO_OR_YES, is_of_layout=True)) == "yes":
                columns = columns.with_column(place, "other_bet", columns.seats[place])
        elif not _names_players(columns) and _looks_like_names(columns.names[place], cells, body):
            title = columns.title(place)
            text = f"Does the column {quoted(title)} name the players?"
            if asker.ask(Question(title, text, _NO_OR_YES, is_of_layout=True)) == "yes":
                columns = columns.with_column(place, "player")
    return columns


def unread_columns(grid: Grid, columns: Columns) -> Iterator[tuple[str, str]]:
    """The title of each that seems to hold cards or money, and which of those."""
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]
    for place, cells in _unused_columns(body, columns):
        if (
            looks.share(cells, lambda x: looks.is_hand(x) or bool(looks.SUITED_CARD.fullmatch(x)))
            > 0.6
        ):
            yield columns.title(place), "cards"
        elif _amounts(columns.names[place], cells):
            yield columns.title(place), "money"


def _unused_columns(body: list[list[str]], columns: Columns) -> Iterator[tuple[int, list[str]]]:
    """The place of each, and those of its cells that say something."""
    for place, field in enumerate(columns.fields):
        if not field:
            yield place, [x for x in (cell_at(cells, place) for cells in body) if not is_unseen(x)]


def _amounts(name: str, cells: list[str]) -> list[float]:
    """Empty unless the column holds money."""
    field = read_header(name).field
    sums = [float(value) for value in map(amount, cells) if value is not None]
    counts_up = len(set(sums)) > 2 and all(0 <= b - a <= 1 for a, b in pairwise(sums))
    is_label = field is not None and field not in (*MONEY_FIELDS, "stake", "paid", "lost", "blind")
    if is_label or counts_up or _NUMBERING.search(name[:60]):
        return []
    return sums if any(sums) and len(sums) > 0.6 * len(cells) else []


def _looks_like_bets(name: str, cells: list[str]) -> bool:
    sums = _amounts(name, cells)
    is_known = read_header(name).field not in (None, "blind")
    return not is_known and len(sums) > 2 and min(sums) >= 0 and len(set(sums)) <= _MOST_SIZES


def _names_players(columns: Columns) -> bool:
    return any(columns.seats) or bool({"player", "player_id", "seat", HOLDER} & {*columns.fields})


def _looks_like_names(name: str, cells: list[str], body: list[list[str]]) -> bool:
    """A few words or codes that take turns."""
    turns = sum(one != other for one, other in pairwise(cells))
    is_full = len(cells) > 0.9 * len(body) and not read_header(name).field
    are_words = all(len(cell) > 3 and amount(cell) is None for cell in cells)
    return is_full and are_words and len({*cells}) <= _MOST_SIZES and turns > 0.8 * len(cells) > 2


def settle_antes(entries: Entries, asker: Asker) -> Entries:
    """Without an ante, a raise in money has no size, and no payout is checked."""
    blanks = [number for number, entry in entries.items() if not entry.ante and entry.action]
    if not any(entry.ante for entry in entries.values()):
        bets = {amount_bet(action) or 0 for action in {x.action for x in entries.values()}}
        if max(bets, default=0) >= _LEAST_MONEY:
            text = "The bets are in dollars, but no column is marked Ante. Mark it above."
            asker.ask(Question("ante", text, {"none": "There is none"}, is_of_layout=True))
    elif 2 * len(blanks) > len(entries):
        text = "What does a blank ante mean?"
        options = {"unknown": "Not known", "same": "Same ante as before"}
        if any(getattr(entry, bet) for entry in entries.values() for bet in _BETS[1:]):
            options["same"] = "Same ante, no side bet"
            options["bets"] = "Same ante and side bet"
        answer = asker.ask(Question("blank-ante", text, options, is_of_layout=True))
        if answer != "unknown":
            return _as_last(entries, _BETS if answer == "bets" else ("ante",))
    return entries


def _with_whose(entries: Entries) -> Iterator[tuple[int, Entry, object]]:
    name = ""
    for number, entry in entries.items():
        name = name if looks.is_carried(entry.player) else entry.player
        yield number, entry, (name, entry.table_name, entry.sitting)


def _as_last(entries: Entries, fields: tuple[str, ...]) -> Entries:
    last, filled = defaultdict[object, dict[str, Any]](dict), {}
    for number, entry, who in _with_whose(entries):
        own = last[who]
        own.update((field, text) for field in fields if (text := getattr(entry, field)))
        filled[number] = entry._replace(**own)
    return filled


def settle_running_total(entries: Entries, asker: Asker) -> Entries:
    """Folds all lose alike. If folds' nets vary but their changes do not, it is a total."""
    if not any(map(attrgetter("net"), entries.values())):
        return entries
    some = islice(_steps(entries), _SAMPLE)
    steps = {n: step for n, step in some if is_fold_as_action(entries[n].action)}
    are_losses = sum(step < 0 for step in steps.values()) > 0.8 * len(steps) > 2
    are_steady = 1.5 * len({*steps.values()}) < len({entries[n].net for n in steps})
    if not (are_losses and are_steady):
        return entries
    text = "The net looks like each player’s running total. Is it?"
    if asker.ask(Question("running-total", text, _NO_OR_YES, is_of_layout=True)) == "no":
        return entries
    return entries | {n: entries[n]._replace(net=plain_number(x)) for n, x in _steps(entries)}


def _steps(entries: Entries) -> Iterator[tuple[int, Decimal]]:
    """How far each net is from that player's last."""
    before: dict[object, Decimal] = {}
    for number, entry, who in _with_whose(entries):
        if entry.net and (total := amount(entry.net)) is not None:
            yield number, total - before.get(who, 0)
            before[who] = total


def settle_missing_folds(entries: Entries, asker: Asker) -> Entries:
    """Where nobody ever folds, a mark such as X may be a fold."""
    actions = Counter(entry.action for entry in entries.values())
    if any(is_fold_as_action(x) or no_bet_mark(x) is not None for x in actions):
        return entries
    for mark in (
        x for x, count in actions.items() if is_unseen(x) and count > len(entries) / 5 > 1
    ):
        text = f"What does {quoted(mark)} mean in the Action column?"
        options = {"unseen": "Not seen", "fold": "A fold"}
        if asker.ask(Question(mark, text, options, is_of_layout=True)) == "fold":
            folds = {n: x._replace(action="fold") for n, x in entries.items() if x.action == mark}
            entries = entries | folds
    return entries


def settle_marks(entries: Entries, game: Game, asker: Asker) -> Entries:
    """A dash, or among bets in money a 0 or a blank, may be a fold or a bet that was not seen."""
    marks = {action: no_bet_mark(action) for action in {x.action for x in entries.values()}}
    if not any(mark is not None for mark in marks.values()):
        return entries
    style = style_of(entries, game)
    for mark in sorted(x for x in set(marks.values()) if x is not None):
        rows = [n for n, x in entries.items() if marks.get(x.action) == mark and x.ante]
        if not rows or not (style.in_money or mark == "-"):
            continue
        key, words = _MARKS[mark]
        usual = "fold" if mark == style.fold_mark else "unseen"
        options = {"unseen": "Not seen", "fold": "Always a fold"}
        text = f"What does {words} mean in the Action column?"
        question = Question(key, text, options, usual, is_of_layout=True, is_told=False)
        if (answer := asker.ask(question)) != usual:
            action = "fold" if answer == "fold" else "?"
            entries = entries | {n: entries[n]._replace(action=action) for n in rows}
    return entries
