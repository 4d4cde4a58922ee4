"""The questions about a sheet's cells and columns. Each function applies its own answer."""

import re
from collections.abc import Iterator
from itertools import pairwise

from fcpengine.errors import quoted
from fcpengine.games import Game
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.checking.column_style import no_bet_mark, style_of
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.body import SheetLine
from fcptrainer.surveillance.rundown.layout.columns import Columns, usual_counts
from fcptrainer.surveillance.rundown.layout.headers import read_header
from fcptrainer.surveillance.rundown.layout.money import MONEY_FIELDS, amount
from fcptrainer.surveillance.rundown.layout.which_game import foreign_game_in
from fcptrainer.surveillance.rundown.questions import Asker, Question, keyed, rows_named
from fcptrainer.surveillance.rundown.sheets.grids import Grid, cell_at, without_struck_text
from fcptrainer.surveillance.rundown.vocabulary import is_unseen

_SAMPLE = 500  # rows
_MOST_SIZES = 8  # of a side bet
_NUMBERING = re.compile(r"(?i)\b(?:cam(?:era)?|table|pit|badge|id|frame|shift|row|line|no)\b|#")
_SUITED = re.compile(r"(?i)(?:10|[2-9tjqka]) ?[cdhs♣♦♥♠]")
_AS_A_DATE = re.compile(
    r"\d{4}-(\d\d)-(\d\d)|(\d\d?)[/.-](\d\d?)[/.-]\d{4}|(\d\d?)-([A-Z][a-z][a-z])(?:-\d+)?"
)
_VOID = re.compile(r"(?i)\b(?:mis-?deal|void|dead hand|bets returned)")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_MARKS = {"-": ("dash", "a dash"), "0": ("zero", "0"), "": ("blank", "a blank")}


def doubt_the_game(grid: Grid, columns: Columns, asker: Asker) -> None:
    """By a title, a column that says the game, or the number of cards that the players hold."""
    first = [cells for _, cells in grid.rows[: columns.headers.stop + 1]]
    unread = [x for x, field in zip(first[-1], columns.fields, strict=False) if not field]
    named = foreign_game_in([*(cell for cells in first[:-1] for cell in cells), *unread])
    count, game = usual_counts(grid, columns)[0], columns.game
    if named:
        text = f"This seems to be a record of {named}"
    elif count and not game.hands.size <= count <= game.player_cards:
        text = f"The players hold {count} cards, so this seems to be a record of another game"
    else:
        return
    options = {"yes": f"Yes, it is {game.title}"}
    asker.ask(Question("game", f"{text}, which cannot be weighed. Is it {game.title}?", options))


def settle_struck_text(grid: Grid, sheet: str, asker: Asker) -> Grid:
    if not grid.struck:
        return grid
    rows = tuple(sorted({row for row, _ in grid.struck}))
    text = f"{rows_named(rows, sheet)}: some text is struck out. Does it count?"
    options = {"drop": "No, leave it out", "keep": "Yes, read it"}
    question = Question(keyed("struck", sheet), text, options, sheet=sheet, rows=rows)
    return without_struck_text(grid) if asker.ask(question) == "drop" else grid


def settle_voids(lines: list[SheetLine], sheet: str, asker: Asker) -> None:
    """Its bets came back, which would look like a wrong payout."""
    void = [x for x in lines if "note" in x.cells and _VOID.search(x.cells["note"][:300])]
    if void := [line for line in void if "skipped" not in line.cells]:
        rows = tuple(dict.fromkeys(line.row for line in void))
        text = f"{rows_named(rows, sheet)}: a note says {quoted(void[0].cells['note'], 80)}."
        options = {"skip": "No, skip it", "keep": "Yes"}
        key = keyed("void", sheet)
        question = Question(key, f"{text} Does such a hand count?", options, sheet=sheet, rows=rows)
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
    """A bet that is left out of the net's reckoning would make the payouts look wrong."""
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]
    for place in (place for place, field in enumerate(columns.fields) if not field):
        cells = [x for x in (cell_at(cells, place) for cells in body) if not is_unseen(x)]
        if "net" in columns.fields and _looks_like_bets(columns.names[place], cells):
            title = columns.title(place)
            text = f"The column {quoted(title)} holds amounts. Is it a bet that the net includes?"
            options = {"no": "No", "yes": "Yes, a side bet"}
            if asker.ask(Question(title, text, options, is_of_layout=True)) == "yes":
                columns = columns.with_column(place, "other_bet", columns.seats[place])
    return columns


def unread_columns(grid: Grid, columns: Columns) -> Iterator[tuple[str, str]]:
    """The title of each that seems to hold cards or money, and which of those."""
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]
    for place, name in enumerate(columns.names):
        cells = [x for x in (cell_at(each, place) for each in body) if not is_unseen(x)]
        if columns.fields[place]:
            continue
        if looks.share(cells, lambda x: looks.is_hand(x) or bool(_SUITED.fullmatch(x))) > 0.6:
            yield columns.title(place), "cards"
        elif _amounts(name, cells):
            yield columns.title(place), "money"


def _amounts(name: str, cells: list[str]) -> list[float]:
    """Empty unless the column holds money."""
    field = read_header(name).field
    sums = [float(value) for value in map(amount, cells) if value is not None]
    counts_up = len(set(sums)) > 2 and all(0 <= b - a <= 1 for a, b in pairwise(sums))
    is_label = field is not None and field not in (*MONEY_FIELDS, "stake", "paid", "lost")
    if is_label or counts_up or _NUMBERING.search(name[:60]):
        return []
    return sums if any(sums) and len(sums) > 0.6 * len(cells) else []


def _looks_like_bets(name: str, cells: list[str]) -> bool:
    sums = _amounts(name, cells)
    is_known = read_header(name).field is not None
    return not is_known and len(sums) > 2 and min(sums) >= 0 and len(set(sums)) <= _MOST_SIZES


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
        options = {"unseen": "Not seen, or swept away", "fold": "Always a fold"}
        text = f"What does {words} mean, in the column for the action?"
        question = Question(key, text, options, usual, is_of_layout=True, is_told=False)
        if (answer := asker.ask(question)) != usual:
            action = "fold" if answer == "fold" else "?"
            entries = entries | {n: entries[n]._replace(action=action) for n in rows}
    return entries
