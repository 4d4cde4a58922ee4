"""The Lab's commands. Each loads the compiled engine only once its arguments have been checked."""

from pathlib import Path

from fcpengine.strategy.strategies import FIXED, LABELS

from fcpengine import format_cards
from fcpengine.cycle import Tally, exact_tally
from fcpengine.cycle.exact import EXPOSURES
from fcpengine.side_bets import SIDE_BETS
from fcpengine.simulation import Player, Stakes
from fcpengine.strategy import OPTIMAL
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_bonus,
    add_command,
    add_known,
    add_seed,
    sheets,
    watched,
)
from fcptrainer.cli.parser import amount, share, whole_number
from fcptrainer.text import lab
from fcptrainer.text.grammar import sentence
from fcptrainer.text.numbers import edge, sampled_edge


def register(commands: Commands) -> None:
    cycle = add_command(commands, "cycle", _cycle, "solve the whole game exactly")
    cycle.add_argument("--strategy", choices=[OPTIMAL, *FIXED], default=OPTIMAL)
    edges = add_command(commands, "edges", _edges, "the exact edge for every exposure, at once")

    simulate = add_command(commands, "simulate", _simulate, "deal rounds to a chosen player")
    simulate.add_argument("--strategy", choices=list(LABELS), default=OPTIMAL)
    for flag, kind, default, meaning in (
        ("--rounds", whole_number, 1_000_000, "rounds to deal"),
        ("--exposed", share, Player.exposed, "share of hands exposed, like 0.5 or 50%%"),
        ("--misread", share, Player.misread, "chance of misreading each hole card"),
        ("--mistakes", share, Player.mistakes, "chance of a mistake"),
        ("--seats", whole_number, Player.seats, "other seats who share their cards, up to 6"),
        ("--ante", amount, Stakes.ante, "the ante, in money"),
        ("--hands-per-hour", amount, Stakes.hands_per_hour, "the speed of the game"),
        ("--hours", amount, Stakes.hours, "hours played, for the risk of ruin"),
    ):
        meaning += " (default %(default)s)"
        simulate.add_argument(flag, type=kind, default=default, metavar="N", help=meaning)
    simulate.add_argument(
        "--bankroll", type=amount, metavar="N", help="in money (default 200 antes)"
    )

    log = add_command(commands, "log", _log, "write dealt hands and their best plays to a CSV file")
    log.add_argument("--hands", type=whole_number, default=1_000_000, metavar="N")
    log.add_argument("--out", type=Path, required=True, metavar="FILE")

    side = add_command(commands, "side-bet", _side_bet, "the exact return of a side bet")
    side.add_argument("bet", choices=list(SIDE_BETS))
    side.add_argument(
        "--pays", metavar="TABLE", help="from four of a kind down, like 50-40-9-6-4-2-1"
    )

    for parser in (cycle, simulate, log):
        add_known(parser)
    for parser in (cycle, edges, simulate, log):
        add_bonus(parser)
    for parser in (simulate, log):
        add_seed(parser)


def _tally_json(tally: Tally) -> dict[str, object]:
    return {
        **{action.value: count for action, count in tally.actions.items()},
        "net_antes": tally.net_antes,
        "player_edge": tally.edge,
        "element_of_risk": tally.element_of_risk,
        "average_wager": tally.average_wager,
        "standard_deviation": tally.standard_deviation,
    }


def _cycle_json(known: int, tally: Tally) -> dict[str, object]:
    counts = {"known": known, "situations": tally.situations, "completions": tally.completions}
    return counts | _tally_json(tally)


def _cycle(args: Arguments) -> Output:
    from fcpengine.games.four_card.cycle import run_cycle

    tally = watched(run_cycle(args.known, args.bonus, args.strategy))
    table = lab.return_sheet(tally)
    returns = [
        {"outcome": row[0], "pays": line.pays, "ways": line.ways}
        for line, row in zip(tally.outcomes, table.rows, strict=False)
    ]
    lines = [
        sentence(lab.edge_in_words(tally.edge)),
        *sheets(lab.cycle_sheet(tally), table),
        "",
        f"Element of risk: {edge(tally.element_of_risk, 3)}. {lab.ELEMENT_OF_RISK}",
    ]
    return Output(_cycle_json(args.known, tally) | {"returns": returns}, lines)


def _edges(args: Arguments) -> Output:
    data = [_cycle_json(known, exact_tally(known, args.bonus)) for known in EXPOSURES]
    tables = sheets(lab.exposure_sheet(args.bonus), lab.published_sheet())
    return Output(data, [lab.conclusion(args.bonus), *tables])


def _simulate(args: Arguments) -> Output:
    player = Player(
        args.known, args.strategy, args.exposed, args.misread, args.mistakes, args.seats, args.bonus
    )
    bankroll = 200 * args.ante if args.bankroll is None else args.bankroll
    stakes = Stakes(args.ante, args.hands_per_hour, bankroll, args.hours)

    from fcpengine.simulation.study import study

    result = watched(study(player, args.rounds, args.seed, stakes))
    tally = result.simulation.tally
    data = {
        "rounds": tally.rounds,
        **_tally_json(tally),
        "standard_error": tally.standard_error,
        "hourly_win": result.outlook.hourly_win,
        "risk_of_ruin": result.outlook.ruin,
        "risk_of_ruin_ever": result.outlook.ruin_ever,
        "break_even_misread": result.break_even.rate,
    }
    lines = [*lab.simulation_sheet(result).lines(), "", "Each ± and each range is a 95% interval."]
    return Output(data, lines)


def _log(args: Arguments) -> Output:
    from fcptrainer.files.strategy_log import write_log

    summary = watched(write_log(args.out, args.known, args.hands, args.seed, args.bonus))
    weakest = summary.weakest
    data = {
        "hands": summary.hands,
        "player_edge": summary.edge,
        "standard_error": summary.standard_error,
        "weakest_played": weakest
        and {
            "player": format_cards(weakest.player),
            "seen": format_cards(weakest.seen),
            "code": weakest.code,
            "ev": weakest.ev,
        },
    }
    lines = [
        f"Wrote {summary.hands:,} hands to {args.out}.",
        f"Mean EV: {sampled_edge(summary.edge, summary.standard_error)}.",
        f"Weakest hand played: {weakest.description if weakest else 'none'}.",
    ]
    return Output(data, lines)


def _side_bet(args: Arguments) -> Output:
    bet = SIDE_BETS[args.bet]
    returns = bet.returns(bet.parse(bet.presets[0] if args.pays is None else args.pays))
    data = {
        "player_edge": returns.edge,
        "hit_rate": returns.hit_rate,
        "returns": [
            {"outcome": hand, "pays": pays, "ways": ways} for hand, pays, ways in returns.lines
        ],
    }
    return Output(data, lab.side_bet_sheet(bet.name, returns).lines())
