"""`fcp self-test`: does this installation work? It touches none of the user's files."""

import os
import platform
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from fcpengine import __version__, decide, parse_cards
from fcpengine.cycle import exact_tally, run_cycle
from fcpengine.games import DEFAULT_GAME, GAMES, THREE_CARD
from fcpengine.holdem import Table, equity
from fcpengine.steps import finish
from fcpengine.strategy import strategy_card
from fcptrainer.cli.command import Arguments, Commands, Output, add_command, start_printing
from fcptrainer.cli.system_check import window_problem
from fcptrainer.surveillance.rundown.reading import read_rundown

Check = tuple[str, Callable[[], str]]


def register(commands: Commands) -> None:
    parser = add_command(commands, "self-test", _self_test, "check that this installation works")
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="save a picture of the window"
    )


def _self_test(args: Arguments) -> Output:
    results = []
    with tempfile.TemporaryDirectory(
        prefix="fcp-self-test-", ignore_cleanup_errors=True
    ) as scratch:
        os.environ["FCPTRAINER_HOME"] = scratch
        for name, check in _checks(Path(scratch), args.screenshot):
            try:
                passed, detail = True, check()
            except Exception:
                passed, detail = False, traceback.format_exc()
            results.append({"name": name, "passed": passed, "detail": detail})
    failures = sum(not each["passed"] for each in results)
    system = f"{platform.platform()}, Python {platform.python_version()}"
    lines = [f"{'ok' if r['passed'] else 'FAILED':<7}{r['name']}: {r['detail']}" for r in results]
    lines = [
        f"fcp {__version__} on {system}",
        *"\n".join(lines).splitlines(),  # a failure's detail has several
        f"{len(results) - failures} passed, {failures} failed",
    ]
    data = {"version": __version__, "system": system, "passed": not failures, "checks": results}
    return Output(data, lines, int(bool(failures)))


def _checks(scratch: Path, screenshot: Path | None) -> Iterator[Check]:
    if problem := window_problem():
        yield "open the window", partial(_expect, problem, "a window")
    else:
        from fcptrainer.shell.self_test import WindowChecks

        window = WindowChecks()
        yield "open the window", window.open
        yield "play a hand", window.play
        yield "draw a chart", window.chart
        yield "open every page", window.pages
        for game in GAMES.values():
            if len(game.streets) > 1:
                yield "play street by street", partial(window.play_streets, game)
        yield "close the window", partial(window.close, screenshot)
    yield "known results", _known_results
    if getattr(sys, "frozen", False):
        yield "run the compiled code", _run_kernels
    yield "write a PDF", partial(_write_pdf, scratch / "card.pdf")
    yield "read an XLSX", partial(_read_xlsx, scratch / "hands.xlsx")
    yield "read a CSV", partial(_read_csv, scratch / "hands.csv")


def _expect(found: object, expected: object) -> str:
    if found != expected:
        raise AssertionError(f"expected {expected}, but found: {found}")
    return str(found)


def _known_results() -> str:
    heads_up = Table((parse_cards("AhKh"), parse_cards("QsQd")))
    found = (
        _expect(decide("2D 6S TC JC KD", "2C 6H JS").wins, 3542),
        _expect(
            finish(run_cycle(DEFAULT_GAME, 0)).net_antes, exact_tally(DEFAULT_GAME, 0).net_antes
        ),
        _expect(finish(run_cycle(THREE_CARD, 1)).net_antes, 42_543_552),
        _expect(finish(equity(heads_up)).players[0].wins, 787_966),
    )
    return ", ".join(found)


def _run_kernels() -> str:
    from fcpengine.every_kernel import run_every_kernel

    _expect(run_every_kernel(), [])
    return "all of it came with the program"


def _write_pdf(path: Path) -> str:
    start_printing()
    from fcptrainer.strategy.ui.card_pdf import card_document

    card_document(strategy_card(DEFAULT_GAME, 3)).save(path)
    _expect(b"/FontFile" in path.read_bytes(), True)  # with no fonts, the page is blank
    return f"{path.stat().st_size:,} bytes"


def _read_csv(path: Path) -> str:
    path.write_text("Player,Hole cards,Action\nJosé,6h Js Jh 8d 4s,fold\n", encoding="utf-16")
    _expect(read_rundown(path, DEFAULT_GAME).entries[2].player, "José")
    return f"{path.stat().st_size:,} bytes"


def _read_xlsx(path: Path) -> str:
    rows = (("Hole cards", "Action"), ("6h Js Jh 8d 4s", "fold"))
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    data = "".join(f"<row>{''.join(map(cell.format, row))}</row>" for row in rows)
    link = (
        '<Relationships><Relationship Id="a" Target="{}" Type="http://schemas.openxmlformats.org/'
        'officeDocument/2006/relationships/{}"/></Relationships>'
    )
    parts = {
        "_rels/.rels": link.format("xl/workbook.xml", "officeDocument"),
        "xl/workbook.xml": '<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": link.format("worksheets/a.xml", "worksheet"),
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{data}</sheetData></worksheet>",
    }
    with ZipFile(path, "w") as book:
        for name, xml in parts.items():
            book.writestr(name, xml)
    return _expect(read_rundown(path, DEFAULT_GAME).entries[2].hole_cards, rows[1][0])
