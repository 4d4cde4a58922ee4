"""Run-downs spoiled at random are read, or refused with a short message. None crashes.

The slow runs take other seeds, and many more of them.
"""

import io
import random
import re
from decimal import Decimal
from zipfile import ZipFile

import pytest

from fcpengine.games import GAMES
from fcpengine.steps import finish
from fcptrainer.surveillance.cases.preview import preview_of
from fcptrainer.surveillance.rundown.checking import cells
from fcptrainer.surveillance.rundown.hand_names import strengths_named
from fcptrainer.surveillance.rundown.layout.columns import header_score
from fcptrainer.surveillance.rundown.layout.headers import field_labels
from fcptrainer.surveillance.rundown.layout.memory import Layout
from fcptrainer.surveillance.rundown.reading import open_sheets
from fcptrainer.surveillance.rundown.sheets.grid_files import SheetFile, read_sheets
from fcptrainer.surveillance.rundown.sheets.grids import collect
from tests.support import DATA
from tests.surveillance import board_sheets
from tests.test_bad_input import read_or_refused

CARDS = "Ah|Kd|10c|9s|2♣|K|A|T|??|x|-|AKs|AKo|pocket|K?|?h|paint|red|mucked|(|)|,|ace of spades"
NAMES = "pair|of|9s|aces|up|two|full|house|flush|straight|royal|high|trips|or better|with|DNQ|kings"
PLAYS = "fold|F|check|bet|raise|call|flop|river|pre|4x|3|1|0|25|$5|1e9|1.000|(5)|5-|25/5|max|only|W"
REMARKS = (
    'Dealer|Dealer: Ann|Dealer change|Seat 3|Seat 4: Bo|Table 2|Ante: 5|Player:|void|empty|"|Total'
    "|Ann (back)|swap seats|2026-03-14|5-Oct|23:59|1:05 am|²|٣|İ|ß|yes|n/a|---"
)
HEADERS = (
    "Round|Date|Time|Table|Dealer|Up|Hole 2|Dealer 1|Board|Flop|Turn|River|Pre-flop|Player|Seat"
    "|Cards|Hand|Ante|Blind|Ante/AU|Action|Bet|Seat 4 Play|Ante 3|Trips|W/L|Won|Lost|Net|Note"
    "|Skipped"
)
WORDS = "|".join([CARDS, NAMES, PLAYS, REMARKS, HEADERS]).split("|")
SHEETS = (
    *("as-kept/seat-change.xlsx", "as-kept/three-card-side-bets.xlsx", "as-kept/shorthand.csv"),
    *("as-kept/swept.csv", "rundowns/table-names.csv", "rundowns/table-in-money.xlsx"),
)
WORKBOOKS = [f"workbooks/{name}.{kind}" for name in ("form", "struck") for kind in ("xlsx", "ods")]
ODD_VALUES = b"|0|-1|7|1.5|99999|4294967296|A0|ZZZ9|B1048576|A1:A9999|C3:A1|s|e|str|true".split(
    b"|"
)


@pytest.fixture(params=[range(1), pytest.param(range(1, 101), marks=pytest.mark.slow)], ids=str)
def rngs(request):
    return map(random.Random, request.param)


def phrase(rng, words):
    return rng.choice([" ", " ", "", ", "]).join(rng.choices(words, k=rng.randint(1, 6)))


def test_any_cell_in_any_game(rngs):
    vocabularies = [each.split("|") for each in (CARDS, NAMES, PLAYS, f"{CARDS}|{NAMES}")]
    for rng in rngs:
        for game in [*GAMES.values()] * 40:
            text = phrase(rng, rng.choice(vocabularies))
            size = rng.choice([1, game.player_cards, game.dealer_cards])
            with read_or_refused():
                names = rng.choice([True, False, None])
                assert len(cells.read_holding(text, size, game, names).reads) == size, text
            with read_or_refused():
                assert len(cells.read_board(text, game)) <= game.board_cards, text
            with read_or_refused():
                named = strengths_named(text, game)
                assert named is None or 0 <= named.start < named.stop <= len(game.hands.values)
            with read_or_refused():
                ante, in_money = rng.choice([None, Decimal(5)]), rng.random() < 0.5
                stakes = cells.read_stakes(text, ante, game, in_money)
                assert 0 <= stakes.start < stakes.stop <= game.actions[-1].stake + 1, text


def spoiled(rng, sheet):
    rows = [list(map(str, row)) for row in sheet]
    for _ in range(rng.randint(1, 8)):
        place = rng.randrange(len(rows))
        row = rows[place]
        column, word = rng.randrange(len(row)), rng.choice(WORDS)
        match rng.randrange(7):
            case 0:
                rows.insert(place, [word])
            case 1:
                rows.insert(rng.randrange(len(rows)), list(row))
            case 2:
                for each in rows[place:]:
                    each[column : column + 1] = [rng.choice([word, word, ""])]
            case 3:
                header = max(rows, key=header_score)
                header[column : column + 1] = [rng.choice(HEADERS.split("|"))]
            case 4:
                row[column] = phrase(rng, WORDS)
            case _:
                row[column] = word
    return rows


def opened_with_any_choices(rng, file):
    """As a user who picks any game, any meaning for a column and any answer."""
    opened = open_sheets(file, rng.choice([*GAMES.values()]))
    columns, answers = opened.layout.columns, {}
    if rng.random() < 0.2:
        columns = columns.for_game(rng.choice([*GAMES.values()]))
    if rng.random() < 0.3:
        field, seat = rng.choice([*field_labels(columns.game)]), rng.choice(["", "", "Seat 3"])
        columns = columns.with_column(rng.randrange(len(columns.names)), field, seat)
    for _ in range(2):
        preview = finish(preview_of(opened, Layout(columns, answers)))
        answers = {x.key: rng.choice([*x.options]) for x in preview.rundown.questions}
        if not answers:
            break


def test_any_layout_with_any_answers(rngs):
    grids = (read_sheets(DATA / name, header_score).grids[0] for name in SHEETS)
    sheets = [[row for _, row in grid.rows[:14]] for grid in grids] + [
        board_sheets.as_paid(5),
        board_sheets.wide("Ante|Pre-flop|Flop|River", lambda h: [h.ante, *h.by_street("bet")]),
    ]
    for rng in rngs:
        for sheet in sheets * 3:
            with read_or_refused():
                opened_with_any_choices(rng, SheetFile([collect("it", spoiled(rng, sheet))]))


def with_odd_markup(rng, markup):
    """Some values are changed, and an element may be cut."""
    for _ in range(rng.randint(1, 4)):
        spots = [*re.finditer(rb'(?<==")[^"]{0,12}(?=")|(?<=>)\d+(?=<)', markup)]
        start, end = rng.choice(spots).span() if spots else (0, 0)
        markup = markup[:start] + rng.choice(ODD_VALUES) + markup[end:]
    elements = [*re.finditer(rb"<[^<>]*/>|<([\w:]+)[^<>]*>[^<]*</\1>", markup)]
    start, end = rng.choice(elements).span() if elements and rng.random() < 0.5 else (0, 0)
    return markup[:start] + markup[end:]


def damaged(rng, name):
    content = (DATA / name).read_bytes()
    if content.startswith(b"<"):
        return with_odd_markup(rng, content[:5000])
    if name.endswith(".xls"):
        changed = bytearray(content)
        for _ in range(rng.randint(1, 6)):
            changed[rng.randrange(8, len(changed))] = rng.randrange(256)
        return changed
    with ZipFile(io.BytesIO(content)) as book, ZipFile(saved := io.BytesIO(), "w") as copy:
        for part in book.namelist():
            is_read = re.search(r"content\.xml|sheet\d|xl/(styles|shared|workbook)", part)
            is_hit = is_read and rng.random() < (1 if name.endswith("ods") else 0.4)
            copy.writestr(
                part, with_odd_markup(rng, book.read(part)) if is_hit else book.read(part)
            )
    return saved.getvalue()


@pytest.mark.parametrize("name", [*WORKBOOKS, "workbooks/struck.xls", "as-kept/page-comment.xls"])
def test_any_damage_to_a_workbook(rngs, tmp_path, name):
    for rng in rngs:
        (path := tmp_path / "book").write_bytes(damaged(rng, name))
        with read_or_refused():
            opened_with_any_choices(rng, read_sheets(path, header_score))
