"""The shape of an `fcp` command: its arguments in, one answer out, as text or as JSON."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from fcpengine.errors import InputError
from fcpengine.steps import Progress, Steps, finish
from fcptrainer.cli.parser import Parser, fit_for, whole_number
from fcptrainer.cli.system_check import missing_libraries
from fcptrainer.common.disk import DiskError, check_save, note_input
from fcptrainer.common.grammar import sentence
from fcptrainer.common.pace import Pace
from fcptrainer.common.sheet import Sheet

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[Parser]
else:
    Commands = argparse._SubParsersAction

Arguments = argparse.Namespace
Result = TypeVar("Result")


class Output(NamedTuple):
    data: object  # for --json
    lines: Iterable[str]
    status: int = 0


def add_command(
    commands: Commands, name: str, run: Callable[[Arguments], Output], summary: str
) -> Parser:
    parser = commands.add_parser(name, help=summary, description=sentence(summary))
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    parser.set_defaults(run=run)
    return parser


def add_seed(parser: Parser) -> None:
    meaning = "the same seed gives the same result (default 1)"
    parser.add_argument("--seed", type=whole_number, default=1, metavar="S", help=meaning)


def check_files(args: Arguments) -> None:
    """Before any work: `files` are what a command reads, and any other path is a place to save."""
    paths = {name: value for name, value in vars(args).items() if isinstance(value, Path)}
    for source in vars(args).get("files", ()):
        note_input(source)
    if any(map(os.path.isfile, paths.values())):
        _note_case_sources()
    for path in paths.values():
        check_save(path)


def _note_case_sources() -> None:
    """They are evidence, so no command saves over one. Unreadable records stop no command."""
    from fcptrainer.storage.cases import source_files
    from fcptrainer.storage.database import Database
    from fcptrainer.storage.paths import records_file

    with suppress(DiskError), Database(records_file(), read_only=True) as db:
        for source in source_files(db):
            note_input(source)


def warn(message: str) -> None:
    print(f"fcp: {fit_for(sys.stderr, message)}", file=sys.stderr, flush=True)


def watched(steps: Steps[Result]) -> Result:
    """Run long work, showing progress and the time left if a person is watching."""
    if not sys.stderr.isatty():
        return finish(steps)
    pace = Pace()

    def show(progress: Progress) -> None:
        print(f"\r{pace.describe(progress.done):<40}", end="", file=sys.stderr, flush=True)

    try:
        return finish(steps, show)
    finally:
        print(f"\r{'':<40}\r", end="", file=sys.stderr, flush=True)


def sheets(*tables: Sheet) -> Iterator[str]:
    for table in tables:
        yield from ("", table.title, *table.lines())


def add_pdf(parser: Parser) -> None:
    parser.add_argument("--pdf", type=Path, metavar="OUT", help="also write it as a PDF")


def start_printing() -> None:
    """Call before importing a report."""
    if problem := missing_libraries("offscreen"):
        raise InputError(problem)

    from fcptrainer.kit.paper.headless import start_qt

    start_qt()


def as_number(amount: Decimal) -> int | float:
    """Money, for JSON."""
    return int(amount) if amount == int(amount) else float(amount)
