"""The flags that give a house's rules for its side bets, and its payout cap."""

from argparse import _ActionsContainer

from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcpengine.payouts import BONUS, House, SideRule
from fcpengine.side_bets import SideBet
from fcptrainer.cli.command import Arguments
from fcptrainer.cli.game_flags import switch_hint
from fcptrainer.cli.parser import Parser, checked
from fcptrainer.common.grammar import listed
from fcptrainer.storage.settings import parse_cap


def add_house(parser: Parser) -> None:
    """For every side bet of every game."""
    add_cap(parser)
    for game in GAMES.values():
        for bet in game.side_bets:
            add_side_rule(parser.add_argument_group(f"{bet.name}, in {game.key}"), bet)


def add_cap(parser: Parser) -> None:
    meaning = "the maximum total payout on one hand"
    parser.add_argument("--cap", type=checked(parse_cap), metavar="N", help=meaning)


def add_side_rule(group: _ActionsContainer, bet: SideBet) -> None:
    pays, forfeit = _flags(bet)
    meaning = f"default {bet.presets[0]}"
    if bet.optional_top:
        meaning += f"; add a number in front for a {bet.hands[0]}"
    group.add_argument(pays, dest=pays, type=checked(bet.parse), metavar="TABLE", help=meaning)
    if not bet.fold_forfeits:
        meaning = "a fold loses this bet"
        group.add_argument(forfeit, dest=forfeit, action="store_const", const=True, help=meaning)


def house_of(args: Arguments) -> House:
    """The rules that the flags give. A pay table that is given counts as confirmed.

    Another game's bet is refused, since ignoring it would give a wrong net.
    """
    game = args.game
    given = {flag: value for flag, value in vars(args).items() if value is not None}
    for other in GAMES.values():
        for bet in other.side_bets:
            if bet not in game.side_bets and given.keys() & {f"--{bet.key}", *_flags(bet)}:
                ours = [f"--{x.key}" if f"--{x.key}" in args else x.name for x in game.side_bets]
                are = "bets are" if len(ours) > 1 else "bet is"
                lack = f"{game.title} has no {bet.name}: its side {are} {listed(ours)}"
                raise InputError(f"{lack}. {switch_hint(other)}")
    sides = (SideRule._make(map(given.get, _flags(x), SideRule.usual(x))) for x in game.side_bets)
    tables = {BONUS: "bonus"} | {bet.key: _flags(bet)[0] for bet in game.side_bets}
    confirmed = frozenset(key for key, flag in tables.items() if flag in given)
    return House(game, tuple(sides), args.cap or None, confirmed)


def _flags(bet: SideBet) -> tuple[str, str]:
    return f"--{bet.key}-pays", f"--fold-forfeits-{bet.key}"
