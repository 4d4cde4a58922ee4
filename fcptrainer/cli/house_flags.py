"""The flags that give a house's rules for its side bets."""

from argparse import _ActionsContainer

from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcpengine.payouts import House, SideRule
from fcpengine.side_bets import SideBet
from fcptrainer.cli.command import Arguments
from fcptrainer.cli.game_flags import switch_hint
from fcptrainer.cli.parser import Parser, checked


def add_house(parser: Parser) -> None:
    """For every side bet of every game."""
    for game in GAMES.values():
        for bet in game.side_bets:
            add_side_rule(parser.add_argument_group(f"{bet.name}, in {game.key}"), bet)


def add_side_rule(group: _ActionsContainer, bet: SideBet) -> None:
    pays, forfeit = _flags(bet)
    meaning = f"default {bet.presets[0]}"
    group.add_argument(pays, dest=pays, type=checked(bet.parse), metavar="TABLE", help=meaning)
    if not bet.fold_forfeits:
        meaning = "by default it stands"
        group.add_argument(forfeit, dest=forfeit, action="store_const", const=True, help=meaning)


def house_of(args: Arguments) -> House:
    """Another game's bet is refused, since leaving it out would give a wrong net."""
    game, house = args.game, House.usual(args.game)
    given = {flag: value for flag, value in vars(args).items() if value is not None}
    for other in GAMES.values():
        for bet in other.side_bets:
            if bet not in game.side_bets and given.keys() & {f"--{bet.key}", *_flags(bet)}:
                ours = game.side_bets[0]
                name = f"--{ours.key}" if f"--{ours.key}" in args else ours.name
                lack = f"{game.title} has no {bet.name}: its side bet is {name}"
                raise InputError(f"{lack}. {switch_hint(other)}")
    for place, bet in enumerate(game.side_bets):
        rule = map(given.get, _flags(bet), SideRule.usual(bet))
        house = house.with_side(place, SideRule._make(rule))
    return house


def _flags(bet: SideBet) -> tuple[str, str]:
    return f"--{bet.key}-pays", f"--fold-forfeits-{bet.key}"
