"""`fcp holdem`: poker-room odds."""

from fcpengine import limits, parse_cards
from fcpengine.errors import InputError
from fcpengine.holdem import (
    HouseRule,
    Room,
    Table,
    deal_games,
    equity,
    outs,
    parse_minimum,
    parse_seat,
    quads_against_quads,
    simulate_rule,
)
from fcpengine.holdem.hands import Category
from fcpengine.intervals import Rate
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_command,
    add_seed,
    sheets,
    watched,
)
from fcptrainer.cli.parser import amount, checked, whole_number
from fcptrainer.holdem import words

_KEYS = {Category.TRIPS: "three_of_a_kind", Category.QUADS: "four_of_a_kind"}


def register(commands: Commands) -> None:
    about = "Texas Hold’em: win percentages, hand frequencies and jackpots"
    own = commands.add_parser("holdem", help=about, description=about).add_subparsers(
        metavar="COMMAND", required=True
    )
    equity = add_command(own, "equity", _equity, "who wins how often")
    equity.add_argument(
        "hands", nargs="+", metavar="HAND", help="like AhKh; ?? or random if unknown"
    )
    equity.add_argument("--board", default="", metavar="CARDS", help="3, 4 or 5 cards")
    equity.add_argument("--dead", default="", metavar="CARDS", help="cards out of play")
    rates = add_command(own, "frequencies", _frequencies, "deal games and count each kind of hand")
    beat = add_command(
        own, "bad-beat", _bad_beat, "the odds of quads against quads, or of a house rule"
    )
    beat.add_argument(
        "--one-card", action="store_true", help="quads may be made with one hole card"
    )
    beat.add_argument(
        "--minimum",
        type=checked(parse_minimum),
        metavar="HAND",
        help="simulate a house rule: the lowest hand beaten, like AAAJJ or 2222",
    )
    beat.add_argument("--both-play", action="store_true", help="both hole cards must play")
    beat.add_argument("--pocket-pair", action="store_true", help="quads need a pocket pair")
    for name in limits.ROOM:
        flag, meaning = "--" + name.replace("_", "-"), "default %(default)s"
        beat.add_argument(flag, type=amount, default=getattr(Room, name), metavar="N", help=meaning)
    for parser, players in ((rates, 2), (beat, 10)):
        meaning = f"default {players}"
        parser.add_argument(
            "--players", type=whole_number, default=players, metavar="N", help=meaning
        )
    for parser, games in ((equity, 1_000_000), (rates, 100_000), (beat, 160_000_000)):
        meaning = f"games to simulate (default {games:,})"
        parser.add_argument("--games", type=whole_number, default=games, metavar="N", help=meaning)
        add_seed(parser)


def _equity(args: Arguments) -> Output:
    table = Table(
        tuple(map(parse_seat, args.hands)), parse_cards(args.board), parse_cards(args.dead)
    )
    result = watched(equity(table, args.games, args.seed))
    players = [share._asdict() for share in result.players]
    data = {"boards": result.boards, "exact": table.all_known, "players": players}
    sheet = words.equity_sheet(table, result, outs(table))
    return Output(data, [sheet.title, *sheet.lines()])


def _frequencies(args: Arguments) -> Output:
    result = watched(deal_games(args.games, args.players, args.seed))
    total, sheet = result.trace[-1], words.frequency_sheet(result)
    categories = {
        _KEYS.get(category, category.name.lower()): {
            "count": int(total.sums[0, place]),
            "exact": result.exact[place],
        }
        | dict(zip(("rate", "low", "high"), total.rate(place), strict=True))
        for place, category in enumerate(Category)
    }
    data = {"games": total.games, "players": total.players, "categories": categories}
    return Output(data, [sheet.title, *sheet.lines()])


def _bad_beat(args: Arguments) -> Output:
    room = Room(*(getattr(args, name) for name in limits.ROOM))
    if args.minimum is None:
        if args.both_play or args.pocket_pair:
            raise InputError("--both-play and --pocket-pair go with --minimum")
        deals = quads_against_quads(args.players, args.one_card)
        rate = Rate(*[deals.probability] * 3)
        data: dict[str, object] = {"semi_deals": deals.every.ways, "qualifying": deals.qualifying}
        intro, tables = "Two players both make four of a kind", [words.counting_sheet(deals)]
    else:
        if args.one_card:
            raise InputError("--one-card is for the exact count, and does not go with --minimum")

        rule = HouseRule(args.minimum, args.both_play, args.pocket_pair)
        found = watched(simulate_rule(rule, args.players, args.games, args.seed))
        rate, intro, tables = found.rate, words.rule_text(rule), []
        data = {"games": found.games, "qualifying": found.hits, "low": rate.low, "high": rate.high}
    data |= {
        "probability": rate.value,
        "hours_between": room.hours_between(rate.value) if rate.value else None,
        "share_returned": room.share_returned(rate.value),
    }
    lines = [f"{intro}, with {args.players} players:", *words.jackpot_lines(rate, room)]
    return Output(data, [*lines, words.NOBODY_FOLDS, *sheets(*tables)])
