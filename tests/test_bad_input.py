"""Every parser either reads what it is given or refuses it with a short message. None crashes.

The slow runs try many more examples: `pytest -m slow tests/test_bad_input.py`.
"""

import contextlib
import io
import json
import zipfile
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fcpengine import AnteBonus, parse_cards
from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME, FOUR_CARD
from fcpengine.games.four_card.side_bets import ACES_UP, BAD_BEAT
from fcpengine.holdem import parse_minimum, parse_seat
from fcpengine.reads import parse_reads
from fcpengine.spot import parse_flashed
from fcpengine.steps import finish
from fcptrainer.cli.main import main
from fcptrainer.common.disk import MAX_BYTES, DiskError, read_file
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.typed import (
    parse_amount,
    parse_decimal,
    parse_exact_amount,
    parse_share,
    parse_whole,
)
from fcptrainer.staff import roster
from fcptrainer.staff.exams.exam_file import parse_exam, read_exam
from fcptrainer.staff.exams.marking import mark
from fcptrainer.staff.exams.results_file import parse_results, results_text
from fcptrainer.storage import cases, results
from fcptrainer.storage.database import Database
from fcptrainer.storage.merging import merge
from fcptrainer.storage.pin import parse_pin
from fcptrainer.storage.settings import load_settings, parse_cap, save_settings
from fcptrainer.storage.trainees import Trainee, clean_name
from fcptrainer.surveillance.cases.preview import preview_of
from fcptrainer.surveillance.rundown.checking import cells
from fcptrainer.surveillance.rundown.layout.columns import header_score
from fcptrainer.surveillance.rundown.reading import open_sheets
from fcptrainer.surveillance.rundown.sheets.grid_files import SheetFile, read_sheets
from fcptrainer.surveillance.rundown.sheets.grids import text_grid
from tests.staff.papers import KEY, STORED_EXAM, attempt, regraded

RUNDOWN = (Path(__file__).parent / "data" / "rundown-as-typed.csv").read_bytes()[:1500]
PARSERS = {
    "cards": parse_cards,
    "reads": parse_reads,
    "flashed": parse_flashed,
    "cap": parse_cap,
    "exact amount": parse_exact_amount,
    "decimal": parse_decimal,
    "bonus": AnteBonus.parse,
    "aces up": ACES_UP.parse,
    "bad beat": BAD_BEAT.parse,
    "minimum": parse_minimum,
    "seat": parse_seat,
    "whole": parse_whole,
    "amount": parse_amount,
    "share": parse_share,
    "name": clean_name,
    "pin": parse_pin,
    "viewing": lambda text: Viewing.parse(text).label,
    "action": lambda text: cells.read_stakes(text, Decimal(5), DEFAULT_GAME),
    "ante": cells.read_ante,
    "net": cells.read_net,
    "result": cells.read_result,
    "side bet": cells.read_side_bet,
    "card cell": lambda text: cells.read_holding(text, 5, DEFAULT_GAME, names=True),
    "paste": lambda text: read_rows(SheetFile([text_grid("the clipboard", text, header_score)])),
}
PIECES = (
    *"0123456789AaKkTtcdhs?♠♥-–−+.,;:%$€()=eEx\"' \t\n\r\0٣²½ßİ\ud800\ufeff",
    *("10", "nan", "inf", "e99", "paint", "raise", "random", "flash=", "partial=card", "AAA"),
)
TEXT = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20)
ODD_VALUES = (
    *(None, True, -1, 0, 2, 10**30, 1.5, float("nan"), float("inf")),
    *("", "x", "\ud800", "1e99", "-5", "As", "{}", "[]", "null", "9" * 5000, "x" * 5000),
    *("0001-01-01", '{"dealer": [1, 0]}', '{"x": [1, 2]}', '["x"]', "[[]]", [], [[]], [1], {}),
)


@pytest.fixture(params=[1, pytest.param(60, marks=pytest.mark.slow)], ids=["quick", "long"])
def tried(request):
    """Runs a check on examples from these strategies."""

    def run(check, *strategies, examples=40):
        effort = settings(
            max_examples=examples * request.param, suppress_health_check=list(HealthCheck)
        )
        effort(given(st.tuples(*strategies))(lambda values: check(*values)))()

    return run


@contextlib.contextmanager
def read_or_refused():
    try:
        yield
    except (InputError, DiskError) as error:
        message = str(error)
        assert message.isprintable()
        assert 0 < len(message) < 400


def read_rows(file):
    opened = open_sheets(file, DEFAULT_GAME)
    return finish(preview_of(opened, opened.layout)).rundown.entries


def spliced(content):
    """The bytes with a few stretches replaced."""
    edit = st.tuples(st.integers(0, len(content)), st.integers(0, 30), st.binary(max_size=4))

    def apply(edits):
        result = bytearray(content)
        for start, length, new in edits:
            result[start : start + length] = new
        return bytes(result)

    return st.lists(edit, min_size=1, max_size=4).map(apply)


def places(tree):
    """Each value in some JSON, as its container and key; of a list, only the first item."""
    for key in list(tree) if isinstance(tree, dict) else range(min(len(tree), 1)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


def with_one_odd_value(text):
    tree = json.loads(text)
    for container, key in list(places(tree)):
        original = container[key]
        for container[key] in ODD_VALUES:
            yield json.dumps(tree).encode()
        container[key] = original


@cache
def workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["player cards", "up", "hole cards", "action", "ante"])
    book.active.append(["2d 6s Tc Jc Kd", "2c", "6h Js Jh 8d 4s", 3, 2.5])
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", PARSERS)
def test_any_text(tried, name):
    def check(text):
        with read_or_refused():
            PARSERS[name](text)

    for piece in PIECES:
        check(piece)
    tried(check, TEXT)


@pytest.mark.parametrize("name", PARSERS)
@pytest.mark.parametrize("piece", ["9", "As ", "1,", '"', "x"])
def test_oversized_text_is_refused(name, piece):
    with read_or_refused():
        PARSERS[name](piece * 200_000)
        pytest.fail("it was accepted")


def test_a_damaged_rundown(tried, db, tmp_path):
    def check(content):
        (path := tmp_path / "hands").write_bytes(content)
        with read_or_refused():
            entries = read_rows(read_sheets(path, header_score))
            cases.add_case(db, case := cases.Case("1", ""), entries)
            cases.delete_case(db, case)

    def rezipped(sheet):
        with zipfile.ZipFile(saved := io.BytesIO(), "w") as copy:
            for name in book.namelist():
                copy.writestr(name, sheet if name.endswith("sheet1.xml") else book.read(name))
        return saved.getvalue()

    book = zipfile.ZipFile(io.BytesIO(workbook()))
    tried(check, spliced(RUNDOWN) | spliced(RUNDOWN.decode(errors="ignore").encode("utf-16")))
    tried(check, spliced(workbook()) | spliced(book.read("xl/worksheets/sheet1.xml")).map(rezipped))


def test_an_exam_that_is_read_can_be_saved_and_marked():
    short = json.loads(STORED_EXAM.read_text())
    short["watching"] = [short["watching"][0][:2]]
    for content in with_one_odd_value(json.dumps(short)):
        exam = None
        with read_or_refused():
            exam = read_exam(content, "the file")
        if exam is not None:
            assert parse_exam(exam).settings
            paper = finish(mark(Trainee("", ""), results.Attempt(*results.stamp(), exam)))
            assert paper.result.startswith("Not passed")


@pytest.mark.slow
def test_results_that_are_read_can_be_stored_and_shown(tmp_path):
    exam = json.dumps(json.loads(STORED_EXAM.read_text()) | {"watching": []})
    call = results.new_result("watch", "novice")
    record = results.Record(Trainee("1", "A"), [call], [attempt(KEY[:3], exam)])
    unsealed = results_text([record]).replace('"version": 3', '"version": 1')  # or none is read
    unsealed = unsealed.replace('"seal"', '"other"')
    for content in with_one_odd_value(unsealed):
        records = []
        with read_or_refused():
            records = [each.record for each in parse_results(content, "the file")]
        with Database(tmp_path / "in memory", read_only=True) as db:
            merge(db, records)
            for stored in results.all_records(db):
                file = roster.File.of(regraded(stored), 12, date.max)
                assert list(roster.training_sheet([file], FOUR_CARD).lines())
                assert len(roster.attempts_sheet(file.attempts).rows) == len(stored.attempts)


def test_settings_of_any_value_give_usable_settings(tmp_path):
    path = tmp_path / "settings.json"
    for content in with_one_odd_value(
        json.dumps(vars(usual := load_settings(path)[0]) | usual.by_game)
    ):
        path.write_bytes(content)
        loaded, _ = load_settings(path)
        assert AnteBonus.parse(loaded.of(FOUR_CARD).bonus)
        assert (loaded.trainee + loaded.pin).isprintable()
    save_settings(path, {"theme": "light"})
    assert load_settings(path)[0].theme == "light"


def test_an_oversized_file_is_refused(tmp_path):
    with (path := tmp_path / "big").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="big is over the limit of 50 MB"):
        read_file(path)


COMMANDS = {
    "decide 2d6sTcJcKd": "--dealer --dead --bonus",
    "settle 2d6sTcJcKd --dealer 2c6hJsJh8d4s --ante 5 --raise 1": (
        "--dealer --ante --raise --aces-up --aces-up-pays"
    ),
    "strategy": "--known --bonus",
    "edges": "--bonus",
    "side-bet aces-up": "--pays",
    "luck --hands 9 --ante 5 --result 0": "--hands --ante --result --bonus",
    "holdem equity AhKh ?? --games 9": "--board --dead --seed",
    "holdem frequencies --games 9": "--players --seed",
    "holdem bad-beat": "--players --tables --hands-per-hour --drop --prize",
    "holdem bad-beat --minimum 2222 --games 9": "--minimum --players --seed",
    "simulate --rounds 1 --hours 1 --game three-card": (
        "--known --seed --exposed --ante --bankroll --hands-per-hour --tips --expenses "
        "--table-max --risk --misread --mistakes --partial"
    ),
    "decide Kd5d --dealer 8c --board Ks9d2d --game ultimate": "--board --flashed --dead --bonus",
    "settle Kd5d --dealer 8c8d --board Ks9d2d3c4h --ante 5 --raise 2 --game ultimate": (
        "--board --ante --raise --trips --trips-pays --cap"
    ),
    "strategy --game ultimate": "--known --flashed --partial",
    "side-bet trips --cap 100 --bet 5": "--pays --cap --bet",
}
EXTREMES = (
    *("", "0", "1", "-1", "0.01", "2,5", "1e9", "1e15", "1e99", "nan", "1-1-1", "\udc80"),
    *("99.99%", "1e6", "??", "?? ?? ?? 9h", "turn"),
)


@pytest.mark.parametrize("command", COMMANDS)
def test_any_value_for_a_flag(tried, capsys, command):
    def check(flag, value, form):
        try:
            status = main([*command.split(), f"{flag}={value}", *form])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert (status, bool(out), err.count("\n")) in ((0, True, 0), (2, False, 1)), err

    flags, forms = st.sampled_from(COMMANDS[command].split()), st.sampled_from([[], ["--json"]])
    tried(check, flags, st.sampled_from(EXTREMES), forms, examples=6)
