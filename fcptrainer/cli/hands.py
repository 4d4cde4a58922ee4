"""Commands about single hands."""

from fcpengine import decide
from fcptrainer.cli.command import Arguments, Commands, Output, add_bonus, add_command
from fcptrainer.text.numbers import chance, listed, signed
from fcptrainer.text.sheet import Number, Sheet


def register(commands: Commands) -> None:
    parser = add_command(commands, "decide", _decide, "the exact best play for one hand")
    parser.add_argument("player", nargs="+", help='five cards, like "2D 6S TC JC KD"')
    for flag, meaning in (
        ("--dealer", "0 to 6 known cards; up to 3 may be K?, ?h, red, black, paint or nopaint"),
        ("--dead", "up to 30 cards seen elsewhere"),
    ):
        parser.add_argument(flag, default="", metavar="CARDS", help=meaning)
    add_bonus(parser)


def _decide(args: Arguments) -> Output:
    decision = decide(" ".join(args.player), args.dealer, args.dead, bonus=args.bonus)
    data = {
        "wins": decision.wins,
        "total": decision.total,
        "win_probability": decision.win_probability,
        "ev": decision.ev,
        "best": decision.best,
    }
    rows = [(action.label, Number(ev, signed(ev, 4))) for action, ev in decision.ev.items()]
    lines = [
        f"Best play: {listed([action.label.lower() for action in decision.best], 'or')}.",
        f"You win or tie {chance(decision.win_probability, 2)} of the time "
        f"({decision.wins:,} of {decision.total:,} dealer hands).",
        "",
        *Sheet("", ("Play", "EV in antes"), rows).lines(),
    ]
    return Output(data, lines)
