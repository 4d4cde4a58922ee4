"""Reading a run-down: its sheets, by a layout and the answers so far, into a case's rows."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from pathlib import Path, PurePath
from types import MappingProxyType
from typing import NamedTuple

from fcpengine.errors import InputError, quoted
from fcpengine.games import Game
from fcptrainer.common.grammar import first_few, listed
from fcptrainer.storage.cases import DETAILS, Entries, Entry, Source
from fcptrainer.surveillance.rundown.layout import doubts, name_doubts
from fcptrainer.surveillance.rundown.layout.columns import Columns, find_columns, header_score
from fcptrainer.surveillance.rundown.layout.headers import field_labels
from fcptrainer.surveillance.rundown.layout.memory import Layout, recalled
from fcptrainer.surveillance.rundown.layout.seating import ways_to_answer
from fcptrainer.surveillance.rundown.layout.titles import read_titles
from fcptrainer.surveillance.rundown.questions import NOTHING, Answers, Asker, Question
from fcptrainer.surveillance.rundown.sheet_reading import ReadSheet, read_sheet, titles_of
from fcptrainer.surveillance.rundown.sheets.grid_files import SheetFile, read_sheets
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, Grid, too_many_rows

_REMEMBERED = "Your column choices from an earlier file were used."
_NONE: Mapping[str, str] = MappingProxyType({})
_WHERE = attrgetter("table_name", "sitting")
_MOST_ASKED = 3  # in one refusal

Origins = dict[int, tuple[str, int]]  # each entry's sheet, if there are several, and its row


class Opened(NamedTuple):
    """A file, and the layout that it is first read by."""

    file: SheetFile
    grid: Grid  # the sheet with the best headers, which the layout is of
    layout: Layout
    guess: Columns
    is_known: bool  # the user has seen this layout before


class Rundown(NamedTuple):
    name: str
    source: Source | None
    game: Game
    entries: Entries
    origins: Origins
    details: dict[str, str]  # what its title rows say, by the names of a `Case`'s fields
    columns: dict[str, Columns]  # of each sheet that was read, by its name
    questions: list[Question]
    notes: tuple[str, ...]  # warnings

    def place_of(self, number: int) -> str:
        """`row 7`; and where that is in the file, if it is elsewhere."""
        sheet, row = self.origins[number]
        if sheet or row != number:
            return f"row {number}, which is row {row} of {sheet or 'the file'}"
        return f"row {number}"

    @property
    def open_questions(self) -> list[Question]:
        return [each for each in self.questions if each.answer is None]

    @property
    def assumed(self) -> list[str]:
        """What was taken without asking, for a user who has not seen the questions."""
        usual = [each for each in self.questions if each.usual and not each.given]
        remarks = [x for x in usual if x.places is not None and x.usual == NOTHING]
        others = [x for x in usual if x not in remarks and x.is_told]
        return [each.as_assumed for each in remarks[:5] + others]


def open_sheets(file: SheetFile, game: Game) -> Opened:
    """It is taken to be of `game`, unless it is plainly of another."""
    grid = max(file.grids, key=lambda each: _fit(each, find_columns(each, game)))
    guess = find_columns(grid, game)
    known = recalled(grid, guess._replace(game=game))
    return Opened(file, grid, known or Layout(guess, {}), guess, known is not None)


def read_rundown(
    path: Path, game: Game, answers: Answers = _NONE, columns: Mapping[str, str] = _NONE
) -> Rundown:
    """With nobody to ask, so whatever is left open is refused. `columns` are fields, by title."""
    opened = open_sheets(read_sheets(path, header_score), game)
    chosen, name = _with_fields(opened.layout.columns, columns), opened.grid.source
    if chosen.game != game:
        raise InputError(f"{other_game(name, chosen.game)}: add --game {chosen.game.key}")
    if chosen.problem:
        cure = "Say what a column holds with --column TITLE=FIELD, or open the file in the window"
        raise InputError(f"{name} has {chosen.problem}. {cure}")
    rundown = interpret(opened, Layout(chosen, {**opened.layout.answers, **answers}))
    if questions := rundown.open_questions:
        more = f" And {len(questions) - _MOST_ASKED:,} more." if questions[_MOST_ASKED:] else ""
        asked = " ".join(map(_with_its_flag, questions[:_MOST_ASKED]))
        raise InputError(f"{name} needs an answer. {asked}{more}".removesuffix("."))
    is_other = opened.layout.columns != opened.guess
    return rundown._replace(notes=(*[_REMEMBERED][:is_other], *rundown.notes, *rundown.assumed))


def other_game(name: str, game: Game) -> str:
    return f"{name} holds hands of {game.title}"


def interpret(opened: Opened, layout: Layout) -> Rundown:
    """The layout's columns must have no `problem`. Open questions take their first option."""
    asker, main = Asker(layout.answers), opened.grid
    doubts.doubt_the_game(main, layout.columns, asker)
    columns = doubts.settle_unread_columns(main, layout.columns, asker)
    chosen = _sheets_to_read(opened, columns, asker)
    unread = [grid for grid in opened.file.grids if all(grid is not x for x, _ in chosen)]
    sheets, stem = {}, PurePath(main.source).stem if opened.file.source else ""
    for grid, its in chosen:
        name = grid.sheet if len(chosen) > 1 else ""
        titles = _player_of(grid, its, unread) | titles_of(grid, its)
        kept = doubts.settle_struck_text(grid, name, asker)
        its = _with_headers_of(kept, grid, its)
        sheets[name] = read_sheet(kept, its, titles, name, name or stem, asker)
    entries, origins = _numbered(main.source, sheets)
    entries = doubts.settle_missing_folds(doubts.settle_antes(entries, asker), asker)
    entries = doubts.settle_marks(entries, columns.game, asker)
    entries = doubts.settle_running_total(entries, asker)
    entries = name_doubts.settle_longer_names(entries, asker)
    notes = dict.fromkeys(_notes(main, columns, sheets, origins))
    questions = list(asker.questions.values())
    said = tuple(each.as_answered for each in questions if each.answer)
    source = opened.file.source and opened.file.source._replace(answers=said)
    details, read = _details(sheets, entries), {grid.sheet: its for grid, its in chosen}
    return Rundown(
        main.source, source, columns.game, entries, origins, details, read, questions, tuple(notes)
    )


def _fit(grid: Grid, columns: Columns) -> tuple[bool, bool, int]:
    """Ranks the sheets. One that has rows under its headers beats a blank form."""
    has_rows = len(grid.rows) > columns.headers.stop
    return not columns.problem and has_rows, not columns.problem, header_score(columns.names)


def _sheets_to_read(opened: Opened, columns: Columns, asker: Asker) -> list[tuple[Grid, Columns]]:
    """All with the same headers. One that has hands under other headers is asked about."""
    found = []
    for grid in opened.file.grids:
        own = columns if grid is opened.grid else find_columns(grid, columns.game)
        is_alike, has_rows = own.key == columns.key, len(grid.rows) > own.headers.stop
        if is_alike and own.game.key in (columns.game.key, opened.guess.game.key):
            own, usual = columns._replace(headers=own.headers), "read"
            text = f"The sheet {quoted(grid.sheet)} has the same headers. Read it too?"
        elif not own.problem and own.game == columns.game:
            usual = None
            text = f"The sheet {quoted(grid.sheet)} has different headers. Read it too?"
        elif not own.problem:
            text = f"{other_game(f'The sheet {quoted(grid.sheet)}', own.game)}."
            asker.ask(
                Question(grid.sheet, text, {"skip": "Leave it out"}, "skip", sheet=grid.sheet)
            )
            continue
        else:
            continue
        options = {"skip": "Leave it out", "read": "Read it"}
        question = Question(grid.sheet, text, options, usual, sheet=grid.sheet, is_told=False)
        if grid is opened.grid or (has_rows and asker.ask(question) == "read"):
            found.append((grid, own))
    return found


def _with_headers_of(kept: Grid, grid: Grid, columns: Columns) -> Columns:
    """A struck-out row above the headers has moved them up."""
    numbers = {number for number, _ in kept.rows[: columns.headers.stop]}
    start, stop = (
        sum(number in numbers for number, _ in grid.rows[:end])
        for end in (columns.headers.start, columns.headers.stop)
    )
    return columns._replace(headers=range(start, stop))


def _player_of(grid: Grid, columns: Columns, unread: Sequence[Grid]) -> dict[str, str]:
    """The patron of a cover sheet, if this sheet's titles have his name too."""
    own = read_titles(cells for _, cells in grid.rows[: columns.headers.start]).others
    covers = (read_titles(cells for _, cells in each.rows[:10]).found for each in unread)
    return next(({"player": x["player"]} for x in covers if x.get("player") in own), {})


def _numbered(name: str, sheets: dict[str, ReadSheet]) -> tuple[Entries, Origins]:
    """Entries keep the file's row numbers if each row is one hand. Two sheets are two sittings."""
    entries, origins, taken = list[Entry](), list[tuple[str, int]](), set[tuple[str, str]]()
    for sheet, read in sheets.items():
        own = list(read.entries.values())
        entries += (
            x._replace(sitting=f"{x.sitting}, {sheet}") if taken and _WHERE(x) in taken else x
            for x in own
        )
        origins += ((sheet, read.rows[number]) for number in read.entries)
        taken.update(map(_WHERE, own if len(sheets) > 1 else ()))
    if len(entries) > MAX_ROWS:
        raise too_many_rows(name)
    numbers: Sequence[int] = [row for _, row in origins]
    if len(sheets) > 1 or len(set(numbers)) < len(numbers):
        numbers = range(1, len(entries) + 1)
    return dict(zip(numbers, entries, strict=True)), dict(zip(numbers, origins, strict=True))


def _details(sheets: dict[str, ReadSheet], entries: Entries) -> dict[str, str]:
    titles = [read.titles for read in sheets.values()]
    details = {name: x[name] for x in reversed(titles) for name in DETAILS if name in x}
    if dates := list(dict.fromkeys(x["date"] for x in titles if "date" in x)):
        details["date"] = dates[0] if len(dates) == 1 else f"{dates[0]} to {dates[-1]}"
    if tables := list(filter(None, dict.fromkeys(x.table_name for x in entries.values()))):
        details["table_name"] = first_few(tables, 4)
    if cameras := [x["camera"] for x in titles if "camera" in x]:
        details["video"] = f"Camera {cameras[0]}"
    return {name: details[name] for name in DETAILS if name in details}


def _notes(
    grid: Grid, columns: Columns, sheets: dict[str, ReadSheet], origins: Origins
) -> Iterator[str]:
    if grid.is_hidden:
        yield f"The hidden sheet {quoted(grid.sheet)} was read, since the others are empty."
    if len(sheets) > 1:
        yield f"The sheets {first_few(list(sheets), 10)} were read. Their rows were renumbered."
    elif any(number != row for number, (_, row) in origins.items()):
        yield "The case has a row for each seat, so its row numbers differ from the file’s."
    for read in sheets.values():
        yield from read.notes
    for title, kind in doubts.unread_columns(grid, columns):
        cure = " If it is a win or loss, mark it as Net." if kind == "money" else ""
        yield f"The column {quoted(title)} was not used, but seems to hold {kind}.{cure}"
    below = [" ".join(filter(None, cells)) for x in sheets.values() for _, cells in x.afterwords]
    if below:
        yield f"Ignored below the last hand: {first_few([quoted(text, 80) for text in below], 5)}."


def _with_fields(columns: Columns, fields: Mapping[str, str]) -> Columns:
    titles = [columns.title(place).casefold() for place in range(len(columns.names))]
    known = [*field_labels(columns.game), "ignore"]
    for title, field in fields.items():
        if field not in known:
            raise InputError(f"a column cannot hold {quoted(field)}: write {listed(known, 'or')}")
        if title.casefold() in titles:  # or it is a column of another of the files
            place = titles.index(title.casefold())
            held = None if field == "ignore" else field
            columns = columns.with_column(place, held, columns.seats[place])
    return columns


def _with_its_flag(question: Question) -> str:
    return f'{question.text} Add --answer "{question.key}=ANSWER", with {ways_to_answer(question)}.'
