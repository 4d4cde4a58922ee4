"""The shape of an `fcp` command: its arguments in, one answer out, as text or as JSON."""

import argparse
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from fcpengine.rules import STANDARD_BONUS, AnteBonus
from fcptrainer.cli.parser import Parser, checked

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[Parser]
else:
    Commands = argparse._SubParsersAction

Arguments = argparse.Namespace


class Output(NamedTuple):
    data: object  # for --json
    lines: Iterable[str]
    status: int = 0


def add_command(
    commands: Commands, name: str, run: Callable[[Arguments], Output], summary: str
) -> Parser:
    parser = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    parser.set_defaults(run=run)
    return parser


def add_bonus(parser: Parser) -> None:
    parser.add_argument(
        "--bonus",
        type=checked(AnteBonus.parse),
        default=STANDARD_BONUS,
        metavar="TABLE",
        help=f"Ante Bonus for quads, straight flush and trips (default {STANDARD_BONUS})",
    )
