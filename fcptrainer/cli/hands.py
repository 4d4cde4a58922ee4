"""Commands about single hands."""

from fcpengine import decide, parse_cards
from fcpengine.hands import best_four
from fcpengine.payouts import PARTS, House, Wagers, pay
from fcpengine.side_bets import ACES_UP
from fcptrainer.cli.command import Arguments, Commands, Output, add_bonus, add_command
from fcptrainer.cli.parser import checked, whole_number
from fcptrainer.text.game import plays_text
from fcptrainer.text.numbers import chance, money, signed
from fcptrainer.text.sheet import Number, Sheet
from fcptrainer.text.typed import parse_number


def register(commands: Commands) -> None:
    parser = add_command(commands, "decide", _decide, "the exact best play for one hand")
    parser.add_argument("player", nargs="+", help='five cards, like "2D 6S TC JC KD"')
    for flag, meaning in (
        ("--dealer", "0 to 6 known cards; up to 3 may be K?, ?h, red, black, paint or nopaint"),
        ("--dead", "up to 30 cards seen elsewhere"),
    ):
        parser.add_argument(flag, default="", metavar="CARDS", help=meaning)
    add_bonus(parser)

    parser = add_command(commands, "settle", _settle, "pay one round, as the dealer should")
    parser.add_argument("player", nargs="+", help="five cards")
    parser.add_argument("--dealer", required=True, metavar="CARDS", help="all six")
    parser.add_argument("--ante", type=checked(parse_number), required=True, metavar="N")
    parser.add_argument(
        "--raise",
        dest="stake",
        type=whole_number,
        required=True,
        metavar="N",
        help="in antes; 0 folds",
    )
    parser.add_argument("--aces-up", type=checked(parse_number), default="0", metavar="N")
    parser.add_argument(
        "--aces-up-pays",
        type=checked(ACES_UP.parse),
        default=ACES_UP.presets[0],
        metavar="TABLE",
        help="default %(default)s",
    )
    parser.add_argument("--fold-forfeits-aces-up", action="store_true", help="by default it stands")
    add_bonus(parser)


def _settle(args: Arguments) -> Output:
    player, dealer = parse_cards(" ".join(args.player)), parse_cards(args.dealer)
    house = House(args.bonus, args.aces_up_pays, args.fold_forfeits_aces_up)
    paid = pay(Wagers(player, dealer, args.ante, args.stake, args.aces_up), house)
    amounts = [int(each) if each == int(each) else float(each) for each in (*paid, paid.net)]
    rows = [
        (part, Number(each, money(each, True)))
        for part, each in zip((*PARTS, "Net"), amounts, strict=True)
    ]
    hands = f"{best_four(player).value.name} against {best_four(dealer).value.name.lower()}."
    data = dict(zip(("ante", "raise", "bonus", "aces_up", "net"), amounts, strict=True))
    return Output(data, [hands, "", *Sheet("", ("Bet", "Player’s gain"), rows).lines()])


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
        f"Best play: {plays_text(decision.best)}.",
        f"You win or tie {chance(decision.win_probability, 2)} of the time "
        f"({decision.wins:,} of {decision.total:,} dealer hands).",
        "",
        *Sheet("", ("Play", "EV in antes"), rows).lines(),
    ]
    return Output(data, lines)
