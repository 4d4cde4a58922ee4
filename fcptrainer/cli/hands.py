"""Commands about single hands."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from fcpengine import Decision, parse_cards
from fcpengine.cards import Cards
from fcpengine.dealt import DealtRound
from fcpengine.decision import decide_spot
from fcpengine.errors import InputError
from fcpengine.games import GAMES, Game
from fcpengine.payouts import pay_each
from fcpengine.rules import Outcome
from fcpengine.side_bets import SideBet
from fcpengine.spot import Spot
from fcptrainer.cli.command import Arguments, Commands, Output, add_command, as_number
from fcptrainer.cli.game_flags import add_rules, switch_hint
from fcptrainer.cli.house_flags import add_cap, add_side_rule, house_of
from fcptrainer.cli.parser import Parser, exact_amount, whole_number
from fcptrainer.common.game_words import plays_text
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import chance, money, signed
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.practice.why import explain_spot


def register(commands: Commands) -> None:
    hand = "the player’s cards, like 2D TC"
    reads = "up to 3 may be K?, ?h, red, black, paint, nopaint or pip"

    parser = add_command(commands, "decide", _decide, "the exact best play for one hand")
    parser.add_argument("player", nargs="+", help=hand)
    for flag, meaning in (
        ("--dealer", f"the dealer’s cards that are seen; {reads}"),
        ("--dead", "up to 30 cards seen elsewhere"),
        ("--board", "the board cards that are turned"),
        ("--flashed", "board cards seen early, in order, with ?? for any not seen"),
    ):
        parser.add_argument(flag, default="", metavar="CARDS", help=meaning)
    parser.add_argument("--why", action="store_true", help="give the reason in plain words")
    add_rules(parser)

    parser = add_command(commands, "settle", _settle, "pay one round, as the dealer should")
    parser.add_argument("player", nargs="+", help=hand)
    parser.add_argument("--dealer", required=True, metavar="CARDS", help="all the dealer’s cards")
    parser.add_argument("--board", default="", metavar="CARDS", help="the whole board")
    meaning = "in dollars; omit it and --raise for a side bet alone"
    parser.add_argument("--ante", type=exact_amount, default=Decimal(0), metavar="N", help=meaning)
    parser.add_argument(
        "--raise", dest="stake", type=whole_number, metavar="N", help="in antes; 0 folds"
    )
    for game in GAMES.values():
        for bet in game.side_bets:
            _add_side_bet(parser, game, bet)
    add_cap(parser)
    add_rules(parser)


def _add_side_bet(parser: Parser, game: Game, bet: SideBet) -> None:
    group = parser.add_argument_group(f"{bet.name}, in {game.key}")
    wager = f"--{bet.key}"
    meaning = "in dollars; a fold loses it" if bet.fold_forfeits else "in dollars"
    group.add_argument(wager, dest=wager, type=exact_amount, metavar="N", help=meaning)
    add_side_rule(group, bet)


def _player(args: Arguments) -> Cards:
    cards = parse_cards(" ".join(args.player))
    fitting = [game for game in GAMES.values() if game.player_cards == len(cards)]
    if fitting and len(cards) != args.game.player_cards:
        try:
            Spot(args.game, cards)
        except InputError as error:
            raise InputError(f"{error}. {switch_hint(fitting[0])}") from None
    return cards


def _stake(args: Arguments) -> int:
    """A game with several raises also takes those between them, which the engine checks."""
    if args.ante and args.stake is None:
        raise InputError("with an ante, --raise is required: 0 folds")
    game, stake = args.game, int(args.stake or 0)
    if len(game.actions) == 2 and all(stake != action.stake for action in game.actions):
        ways = [f"{action.stake} to {label.lower()}" for action, label in game.labels.items()]
        raise InputError(f"{game.title} has no raise of {stake}: write {listed(ways, 'or')}")
    return stake


def _settle(args: Arguments) -> Output:
    player, dealer = _player(args), parse_cards(args.dealer)
    game, house = args.game, house_of(args)
    sides = [vars(args)[f"--{bet.key}"] or Decimal(0) for bet in game.side_bets]
    if not (args.ante or any(sides)):
        raise InputError("there is no bet to settle: give an --ante, or a side bet")
    dealt = DealtRound.heads_up(player, dealer, _stake(args), args.ante, *sides)
    dealt = dealt._replace(board=parse_cards(args.board))
    gains = pay_each(dealt, house)
    ante, play, bonus, *on_sides = gains
    parts = {
        "ante": ("Ante", ante),
        "raise": (game.play_wager, play),
        "blind" if game.bonus.stake else "bonus": (game.bonus.name, bonus),
    }
    for bet, amount, gain in zip(game.side_bets, sides, on_sides, strict=True):
        if amount or bet is house.side_bet:
            parts[bet.key.replace("-", "_")] = bet.name, gain
    parts["net"] = "Net", (net := sum(gains, Decimal(0)))
    rows = [(name, Number(as_number(x), money(float(x), True))) for name, x in parts.values()]
    lines = [_showdown(game, dealt), "", *Sheet("", ("Bet", "Player’s gain"), rows).lines()]
    if held_back := sum(pay_each(dealt, replace(house, cap=None))) - net:
        lines += "", f"The payout cap held back {money(float(held_back))}."
    return Output({key: as_number(gain) for key, (_, gain) in parts.items()}, lines)


def _showdown(game: Game, dealt: DealtRound) -> str:
    mine, theirs = (game.hands.best(each + dealt.board) for each in (dealt.seat.cards, dealt.cards))
    hands = f"{mine.value.name} against {theirs.value.name.lower()}."
    for bet, amount in zip(game.side_bets, dealt.seat.sides, strict=True):
        if amount and bet.order:
            best = bet.order.best(dealt.seat.cards + dealt.cards).value
            hands += f" Together they make: {best.name.lower()}."
    if not dealt.seat.ante:
        return hands
    outcome = game.outcome(mine.strength, theirs.strength)
    if outcome in (Outcome.UNQUALIFIED, Outcome.LOSE_UNQUALIFIED):
        ending = "" if game.pays[outcome].ante else ", so the Ante pushes"
        if not dealt.seat.stake:
            ending = ", but a fold loses all the same"
        return f"{hands} The dealer does not qualify{ending}."
    pushes = outcome is Outcome.TIE and dealt.seat.stake and not game.ties_win
    return f"{hands} A tie pushes." if pushes else hands


def _decide(args: Arguments) -> Output:
    game = args.game
    spot = Spot.parse(game, _player(args), args.dealer, args.dead, args.board, args.flashed)
    decision = decide_spot(spot)
    data = {
        "wins": decision.wins,
        **({} if game.ties_win else {"ties": decision.ties}),
        **(
            {"unqualified": decision.unqualified} if game.qualifier and not game.board_cards else {}
        ),
        "total": decision.total,
        "win_probability": decision.win_probability,
        "ev": decision.ev,
        "best": decision.best,
    }
    rows = [(game.labels[action], Number(ev, signed(ev, 4))) for action, ev in decision.ev.items()]
    first = "Action" if game.has_one_line else "Play"
    lines = [
        f"Best play: {plays_text(game, decision.best)}.",
        *_chances(decision),
        "",
        *Sheet("", (first, "EV in antes"), rows).lines(),
    ]
    if args.why:
        data["why"] = why = explain_spot(spot).text
        lines += "", *textwrap.wrap(why, 80, break_on_hyphens=False)
    return Output(data, lines)


def _chances(decision: Decision) -> Iterator[str]:
    game, total = decision.game, decision.total
    if game.board_cards:
        wins, ties = decision.wins, decision.ties
        yield (
            f"Of the {counted(total, 'way')} that the hand can end, you win {wins:,}, "
            f"tie {ties:,} and lose {total - wins - ties:,}."
        )
        return
    yield (
        f"You {'win or tie' if game.ties_win else 'win'} {chance(decision.win_probability, 2)} "
        f"of the time ({decision.wins:,} of {total:,} dealer hands)."
    )
    if decision.unqualified:
        yield (
            f"That includes {decision.unqualified:,} that do not qualify: "
            f"the ante wins, and the {game.play_wager.lower()} bet pushes."
        )
    elif game.qualifier:
        yield "The dealer is sure to qualify."
    if decision.ties:
        yield f"You tie {chance(decision.ties / total, 2)} of the time, and both bets push."
