"""The Lab's commands."""

import math
from pathlib import Path

from fcpengine import format_cards, limits
from fcpengine.cycle import ReturnLine, Tally, exact_tally, read_tally, run_cycle, solved_views
from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcpengine.simulation import (
    USUAL_RISK,
    Player,
    Stakes,
    appraise,
    check_by_dealing,
    outlook,
    prospects_of,
    usual_rounds,
)
from fcpengine.streets import BoardFlash
from fcptrainer.cli.command import (
    Arguments,
    Commands,
    Output,
    add_command,
    add_seed,
    sheets,
    watched,
)
from fcptrainer.cli.game_flags import (
    add_flashed,
    add_game,
    add_known,
    add_partial,
    add_rules,
    add_strategy,
    switch_hint,
)
from fcptrainer.cli.house_flags import add_cap
from fcptrainer.cli.parser import amount, exact_amount, share, whole_number
from fcptrainer.common.grammar import listed, sentence
from fcptrainer.common.kept_cards import obtain
from fcptrainer.common.numbers import sampled_edge
from fcptrainer.lab import words as lab
from fcptrainer.lab.prospects import USUAL_STAKES, prospects_lines
from fcptrainer.lab.published import published_sheet
from fcptrainer.lab.strategy_log import has_log, write_log

_SIDE_BETS = {bet.key: (game, bet) for game in GAMES.values() for bet in game.side_bets}


def register(commands: Commands) -> None:
    cycle = add_command(commands, "cycle", _cycle, "solve the whole game exactly")
    add_strategy(cycle, cards=False)
    edges = add_command(commands, "edges", _edges, "the exact edge for every exposure")
    meaning = "in JSON, also list the exact edges for one partly seen card"
    edges.add_argument("--reads", action="store_true", help=meaning)

    simulate = add_command(
        commands, "simulate", _simulate, "what a player takes home, checked by dealing"
    )
    add_strategy(simulate, cards=True)
    meaning = "rounds to deal (default a million, or fewer if they are slow to play)"
    simulate.add_argument("--rounds", type=whole_number, metavar="N", help=meaning)
    for flag, kind, default, meaning in (
        ("--exposed", share, 1.0, "share of hands exposed, like 0.5 or 50%%"),
        ("--misread", share, Player.misread, "chance of misreading each hole card"),
        ("--mistakes", share, Player.mistakes, "chance of a mistake"),
        ("--seats", whole_number, 0, "other seats who share their cards, up to 6"),
        ("--ante", amount, USUAL_STAKES.ante, "in dollars"),
        ("--hands-per-hour", amount, USUAL_STAKES.hands_per_hour, "the speed of the game"),
        ("--hours", amount, USUAL_STAKES.hours, "hours played"),
        ("--tips", amount, Stakes.tips, "dollars per hour"),
        ("--expenses", amount, Stakes.expenses, "dollars per hour"),
    ):
        meaning += " (default %(default)s)"
        simulate.add_argument(flag, type=kind, default=default, metavar="N", help=meaning)
    simulate.add_argument(
        "--bankroll", type=amount, metavar="N", help="in dollars (default 200 antes)"
    )
    meaning = "the largest ante allowed (default no limit)"
    simulate.add_argument(
        "--table-max", type=amount, default=Stakes.table_max, metavar="N", help=meaning
    )
    add_partial(simulate)
    meaning = "the risk of going broke that you accept (default 5%%); adds keys to JSON"
    simulate.add_argument("--risk", type=share, metavar="N", help=meaning)

    (logged,) = filter(has_log, GAMES.values())
    summary = f"write dealt {logged.title} hands and their best plays to a CSV file"
    log = add_command(commands, "log", _log, summary)
    log.add_argument(
        "--hands", type=whole_number, default=1_000_000, metavar="N", help="default a million"
    )
    log.add_argument("--out", type=Path, required=True, metavar="FILE", help="where to save it")

    side = add_command(commands, "side-bet", _side_bet, "the exact return of a side bet")
    side.add_argument(
        "bet", choices=list(_SIDE_BETS), metavar="BET", help=listed(list(_SIDE_BETS), "or")
    )
    side.add_argument(
        "--pays", metavar="TABLE", help="from the best hand down (default the usual table)"
    )
    add_cap(side)
    side.add_argument(
        "--bet", dest="amount", type=exact_amount, metavar="N", help="in dollars, with --cap"
    )
    add_game(side, default=None)

    for parser in (cycle, simulate, log):
        add_known(parser)
    for parser in (cycle, simulate):
        add_flashed(parser)
    for parser in (cycle, edges, simulate):
        add_rules(parser)
    add_rules(log, only=logged)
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


def _cycle_json(known: int, tally: Tally, flashed: BoardFlash | None = None) -> dict[str, object]:
    counts = {"known": known, "situations": tally.situations, "completions": tally.completions}
    return counts | ({"flashed": flashed} if tally.game.board_cards else {}) | _tally_json(tally)


def _return_json(line: ReturnLine) -> dict[str, object]:
    """In ids, which stay the same when the printed `outcome` is reworded."""
    return {
        "action": line.action,
        "result": line.outcome.name.lower(),
        "bonus_hand": None if line.bonus_hand is None else line.bonus_hand.name.lower(),
        "pays": line.pays,
        "ways": line.ways,
    }


def _cycle(args: Arguments) -> Output:
    tally = watched(run_cycle(args.game, args.known, args.strategy, args.flashed))
    table = lab.return_sheet(tally)
    returns = [
        {"outcome": row[0]} | _return_json(line)
        for line, row in zip(tally.returns, table.rows, strict=False)
    ]
    lines = [sentence(lab.edge_in_words(tally.edge)), *sheets(lab.cycle_sheet(tally), table)]
    return Output(_cycle_json(args.known, tally, args.flashed) | {"returns": returns}, lines)


def _edges(args: Arguments) -> Output:
    game = args.game
    data = [_cycle_json(n, exact_tally(game, n, flash), flash) for n, flash in solved_views(game)]
    for kind in game.solved_reads if args.reads else ():
        data.append({"read": kind} | _cycle_json(game.up_cards + 1, read_tally(game, kind)))
    glimpses = lab.glimpses_sheet(game) if game.takes_reads else None
    tables = lab.exposure_sheet(game), lab.reads_sheet(game), published_sheet(game), glimpses
    return Output(data, [lab.conclusion(game), *sheets(*filter(None, tables))])


def _simulate(args: Arguments) -> Output:
    errors = args.misread, args.mistakes
    player = Player.of_one_view(
        args.game,
        args.known,
        args.strategy,
        args.exposed,
        *errors,
        args.seats,
        args.partial,
        args.flashed,
    )
    bankroll = 200 * args.ante if args.bankroll is None else args.bankroll
    costs = args.tips, args.expenses
    stakes = Stakes(args.ante, args.hands_per_hour, bankroll, args.hours, *costs, args.table_max)
    rounds = usual_rounds(player) if args.rounds is None else args.rounds
    limits.ROUNDS.check(rounds)
    limits.SEED.check(args.seed)
    risk = USUAL_RISK if args.risk is None else args.risk
    limits.RISK.check(round(100 * risk, 12))
    player = watched(player.with_cards(obtain))
    appraisal = watched(appraise(player, args.seed))
    found = prospects_of(appraisal, stakes, risk)
    check = watched(check_by_dealing(player, found.edge, rounds, args.seed))
    if not args.json:
        ahead = watched(outlook(appraisal.tally, stakes, args.seed, found.edge))
        lines = [*prospects_lines(found, ahead), *sheets(lab.check_sheet(check))]
        if check.by_card:
            lines += "", lab.DEALT_BY_CARD
        return Output(
            None, [*lines, "", "Each range, and each ± in the dealt rounds, is a 95% interval."]
        )
    tally = check.simulation.tally
    as_dealt = watched(outlook(tally, stakes, args.seed))
    data = {
        **dict(zip(("edge", "edge_low", "edge_high"), found.edge, strict=True)),
        "take_home": found.take_home.value,
        "least_ante": found.least_ante,
        "rounds": tally.rounds,
        **_tally_json(tally),
        "standard_error": tally.standard_error,
        "hourly_win": tally.edge * stakes.hourly_antes,
        "risk_of_ruin": as_dealt.ruin,
        "risk_of_ruin_ever": as_dealt.ruin_ever,
        "break_even_misread": check.break_even and check.break_even.rate,
    }
    if args.game.board_cards:
        data["dealt_by_card"] = check.by_card
    if args.risk is not None:
        figures = {name: getattr(found, name) for name in ("bankroll_needed", "kelly_ante", "n0")}
        data |= {name: rate and rate.value for name, rate in figures.items()}
    return Output(data, [])


def _log(args: Arguments) -> Output:
    summary = watched(write_log(args.game, args.out, args.known, args.hands, args.seed))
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
    home, bet = _SIDE_BETS[args.bet]
    if args.game and bet not in args.game.side_bets:
        own = listed([each.key for each in args.game.side_bets], "or")
        raise InputError(f"{args.game.title} has no {bet.name}: write {own}. {switch_hint(home)}")
    most = math.inf
    if args.cap:
        if args.amount is None:
            raise InputError("what a cap costs depends on the bet: give --bet too")
        limits.SIDE_BET.check(float(args.amount))
        most = float(args.cap / args.amount)
    returns = bet.returns(bet.parse(bet.presets[0] if args.pays is None else args.pays), most)
    data = {
        "player_edge": returns.edge,
        "hit_rate": returns.hit_rate,
        "returns": [
            {"outcome": hand, "pays": pays, "ways": ways} for hand, pays, ways in returns.lines
        ],
    }
    return Output(data, lab.side_bet_sheet(bet.name, returns).lines())
