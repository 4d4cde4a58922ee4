"""The flags that depend on the game. They leave `args.game` as that game, with its bonus."""

from collections.abc import Callable, Iterable

from fcpengine.errors import InputError, check_range, quoted
from fcpengine.games import DEFAULT_GAME, GAMES, Game, game_named
from fcpengine.reads import Kinds, ReadKind, in_order
from fcpengine.strategy import OPTIMAL
from fcpengine.streets import BoardFlash
from fcptrainer.cli.command import Arguments
from fcptrainer.cli.parser import Parser, checked, whole_number
from fcptrainer.common.grammar import listed

_KINDS = {kind.name.lower(): kind for kind in ReadKind if kind is not ReadKind.CARD}
_KIND_NAMES = listed(list(_KINDS), "or")


def by_game(describe: Callable[[Game], object], games: Iterable[Game] = GAMES.values()) -> str:
    """For a help text: `5 in four-card; 3 in three-card`."""
    return "; ".join(f"{describe(game)} in {game.key}" for game in games)


def switch_hint(game: Game) -> str:
    return f"For {game.title}, use --game {game.key}"


def add_game(parser: Parser, default: Game | None = DEFAULT_GAME) -> None:
    meaning = listed(list(GAMES), "or") + (f" (default {default.key})" if default else "")
    parser.add_argument("--game", type=checked(game_named), default=default, help=meaning)


def add_rules(parser: Parser, only: Game | None = None) -> None:
    """`--game` and `--bonus`; or just the bonus, for a command that serves only one game."""

    def apply(args: Arguments) -> None:
        args.game = game_named(args.game, args.bonus)

    if only:
        parser.set_defaults(game=only)
    else:
        add_game(parser)
    chosen = [game for game in GAMES.values() if not game.bonus.stake]
    usual = only.bonus if only else by_game(lambda game: game.bonus, chosen)
    meaning = f"Ante Bonus, from the best hand down (default {usual})"
    parser.add_argument("--bonus", metavar="TABLE", help=meaning)
    parser.afterwards("--bonus", apply)


def add_known(parser: Parser) -> None:
    def check(args: Arguments) -> None:
        check_range("the number of known cards", args.known, 0, args.game.dealer_cards)

    meaning = "dealer cards seen, counting any up-card and partial reads (default 1)"
    parser.add_argument("--known", type=whole_number, default=1, metavar="N", help=meaning)
    parser.afterwards("--known", check)


def add_flashed(parser: Parser) -> None:
    meaning = "a board card that is also seen early"
    parser.add_argument(
        "--flashed", type=checked(_board_flash), choices=list(BoardFlash), help=meaning
    )


def _board_flash(text: str) -> BoardFlash:
    if text not in (names := list(map(str, BoardFlash))):
        raise InputError(f"write {listed(names, 'or')}, not {quoted(text)}")
    return BoardFlash(text)


def add_partial(parser: Parser) -> None:
    def check(args: Arguments) -> None:
        if args.partial and args.known < (least := args.game.up_cards + len(args.partial)):
            raise InputError(
                f"--known counts these reads too: give --known {least}, "
                "and one more for each hole card that is seen clearly"
            )

    parser.afterwards("--partial", check)
    meaning = f"partly seen hole cards, like rank,paint: {_KIND_NAMES}"
    parser.add_argument(
        "--partial", type=checked(_read_kinds), default=(), metavar="READS", help=meaning
    )


def _read_kinds(text: str) -> Kinds:
    words = text.lower().replace("colour", "color").replace(",", " ").split()
    for word in words or [text]:
        if word not in _KINDS:
            raise InputError(f"{quoted(word)} is not a partial read: write {_KIND_NAMES}")
    return in_order(_KINDS[word] for word in words)


def add_strategy(parser: Parser, cards: bool) -> None:
    """The engine refuses one that the chosen game lacks."""
    names = dict.fromkeys(name for game in GAMES.values() for name in game.strategies(cards))
    meaning = f"not every game has each (default {OPTIMAL})"
    parser.add_argument("--strategy", choices=list(names), default=OPTIMAL, help=meaning)
