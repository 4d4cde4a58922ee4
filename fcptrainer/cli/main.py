"""`fcp`: the console twin of the window."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module

from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcptrainer.cli.command import Output, check_files, warn
from fcptrainer.cli.parser import BAD_INPUT, Parser, fit_for
from fcptrainer.common.disk import DiskError, forget_inputs
from fcptrainer.common.grammar import listed
from fcptrainer.common.names import LEFT_TO_RIGHT_MARK
from fcptrainer.storage.error_log import log_error
from fcptrainer.storage.paths import adopt_portable_home

COMMANDS = {  # by module
    "hands": ("decide", "settle"),
    "strategy": ("strategy",),
    "lab": ("cycle", "edges", "simulate", "log", "side-bet"),
    "surveillance": ("audit", "luck"),
    "holdem": ("holdem",),
    "history": ("history",),
    "self_test": ("self-test",),
}
_PLAIN = str.maketrans(
    {"−": "-", "–": "-", "±": "+/-", "×": "x", "’": "'", "·": "*", LEFT_TO_RIGHT_MARK: ""}
    | dict(zip("♣♦♥♠", "cdhs", strict=True))
)


def build_parser(command: str = "") -> Parser:
    """Only that command's module is loaded, if it is one."""
    parser = Parser(
        "fcp", f"Odds and strategy for {listed([game.title for game in GAMES.values()])}."
    )
    parser.add_version()
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in [x for x, own in COMMANDS.items() if command in own] or COMMANDS:
        import_module(f"fcptrainer.cli.{module}").register(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    _survive_narrow_encodings()
    adopt_portable_home()
    forget_inputs()
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = build_parser(*arguments[:1])
    args = parser.parse_args(arguments)
    if "run" not in args:
        parser.error("a COMMAND is needed; fcp --help lists them")
    try:
        check_files(args)
        output: Output = args.run(args)
        text = json.dumps(output.data, allow_nan=False) if args.json else _text(output.lines)
        print(text.replace("−", "-"), flush=True)
    except (InputError, DiskError) as error:
        return _fail(str(error), BAD_INPUT)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        _fail("stopped", 130)
        os._exit(130)  # without waiting for threads that may be in the middle of a compile
    except Exception as error:
        return _fail(log_error(error), 1)
    return output.status


def _text(lines: Iterable[str]) -> str:
    return "\n".join(fit_for(sys.stdout, line) for line in lines)


def _fail(message: str, status: int) -> int:
    warn(message)
    return status


def _survive_narrow_encodings() -> None:
    """A Windows pipe has no suit symbols, and no room for most names."""

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        text = error.object[error.start : error.end].translate(_PLAIN)
        return text.encode("ascii", "backslashreplace").decode(), error.end

    codecs.register_error("fcp", stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="fcp")
