"""What both commands' argument parsers share."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import Any, NoReturn, TextIO, TypeVar

from fcpengine import __version__
from fcpengine.errors import InputError
from fcptrainer.common.names import in_order, plain
from fcptrainer.common.typed import parse_amount, parse_exact_amount, parse_share, parse_whole

BAD_INPUT = 2
Value = TypeVar("Value")


class Parser(argparse.ArgumentParser):
    """Complains in one line. Flags must be spelled out, so that adding one breaks no script."""

    def __init__(self, prog: str, description: str | None = None, **options: object) -> None:
        super().__init__(prog, description=description, allow_abbrev=False)
        self._negative_number_matcher = re.compile(r"-\W?\d")  # -3,000 and -$40 are not flags
        self._afterwards: dict[str, Callable[[argparse.Namespace], None]] = {}

    def afterwards(self, flag: str, step: Callable[[argparse.Namespace], None]) -> None:
        """For a flag whose meaning depends on another, which may come after it."""
        self._afterwards[flag] = step

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        parsed, rest = super().parse_known_args(args, namespace)
        for flag, step in self._afterwards.items():
            try:
                step(parsed)
            except InputError as error:
                self.error(f"argument {flag}: {error}")
        return parsed, rest

    def add_version(self) -> None:
        self.add_argument("--version", action="version", version=f"{self.prog} {__version__}")

    def error(self, message: str) -> NoReturn:
        line = fit_for(sys.stderr, " ".join(message.split()))
        self.exit(BAD_INPUT, f"{self.prog}: {line}\n")


def fit_for(stream: TextIO | None, line: str) -> str:
    """Every line but JSON goes through here. A script gets no marks added to its names."""
    return in_order(line) if stream is not None and stream.isatty() else plain(line)


def checked(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """An argument type that keeps our own explanation of a mistake."""

    def convert(text: str) -> Value:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


whole_number, amount, share = checked(parse_whole), checked(parse_amount), checked(parse_share)
exact_amount = checked(parse_exact_amount)
