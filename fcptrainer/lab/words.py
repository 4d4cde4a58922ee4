"""The Lab's results as tables and sentences, the same in the window and in `fcp`."""

import math
from collections.abc import Sequence

from fcpengine import Decision
from fcpengine.cycle import ReturnLine, Tally, exact_edge, exact_tally, read_tally, solved_views
from fcpengine.games import Game
from fcpengine.intervals import FEWEST_HANDS, Z_95
from fcpengine.lookahead import Ending
from fcpengine.reads import ReadKind
from fcpengine.rules import Outcome
from fcpengine.side_bets import Returns
from fcpengine.simulation import BreakEven, Check, Sight, known_worth, usual_sights
from fcpengine.streets import BoardFlash
from fcptrainer.common.game_words import sight_name
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import (
    chance,
    edge,
    give_or_take,
    percent,
    sampled_edge,
    sampled_share,
    signed,
)
from fcptrainer.common.sheet import Cell, Number, Sheet

_READ_NAMES = {
    ReadKind.RANK: "Its rank",
    ReadKind.PIP: "Ace, paint or pip",
    ReadKind.PAINT: "Paint or not",
    ReadKind.SUIT: "Its suit",
    ReadKind.COLOR: "Its color",
}
CHECK = "Dealt rounds"
DEALT_BY_CARD = "Best play is too slow to deal, so these rounds go by the card, which earns less."
_UNQUALIFIED = {  # in a game where such a hand still plays
    Outcome.UNQUALIFIED: "win, ante pushes",
    Outcome.LOSE_UNQUALIFIED: "lose, ante pushes",
}
_NUMBER_WORDS = ("No", "One", "Two", "Three", "Four", "Five", "Six")


def edge_in_words(value: float) -> str:
    side = "the player wins" if value > 0 else "the house keeps"
    return f"{side} {percent(abs(value), 2)} of each ante"


def under_bonus(title: str, game: Game) -> str:
    """The title, with the Ante Bonus table if the game has a choice of them."""
    return title if game.bonus.stake else f"{title}, {game.bonus}"


def conclusion(game: Game) -> str:
    enough = next(known for known in game.exposures if exact_edge(game, known) > 0) - game.up_cards
    if enough < 1:
        return "With this bonus, best play beats the game without any hole card."
    if enough == 1:
        usual = game.bonus == game.usual_bonuses[0]
        return f"{'A' if usual else 'With this bonus, a'} single hole card beats the game."
    fewer, needed = _NUMBER_WORDS[enough - 1], _NUMBER_WORDS[enough]
    short = "One hole card does" if enough == 2 else f"{fewer} hole cards do"
    return f"{short} not beat this game. {needed} do."


def _share(share: float, places: int = 2) -> Number:
    return Number(share, chance(share, places))


def _edge(value: float, places: int = 3) -> Number:
    return Number(value, edge(value, places))


def _plain(value: float, places: int = 3) -> Number:
    return Number(value, f"{value:,.{places}f}")


def _action_shares(tally: Tally) -> dict[str, Cell]:
    labels = tally.game.labels
    return {labels[action]: _share(n / tally.situations) for action, n in tally.actions.items()}


def _listing(title: str, figures: dict[str, Cell]) -> Sheet:
    return Sheet(title, ("Figure", "Value"), list(figures.items()))


def _edges(game: Game, title: str, first: str, tallies: dict[str, Tally]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for name, tally in tallies.items():
        shares = (_share(count / tally.situations, 1) for count in tally.actions.values())
        rows.append((name, _edge(tally.edge), *shares))
    return Sheet(
        under_bonus(title, game),
        (first, "Edge", *map(game.labels.__getitem__, game.last_actions)),
        rows,
    )


def view_names(game: Game) -> dict[tuple[int, BoardFlash | None], str]:
    """The name of each view that has an exact edge."""
    return {
        (n, flash): sight_name(game, Sight(n, flashed=flash)) for n, flash in solved_views(game)
    }


def exposure_sheet(game: Game) -> Sheet:
    tallies = {name: exact_tally(game, *view) for view, name in view_names(game).items()}
    return _edges(game, "Exact edge with best play", "Exposure", tallies)


def reads_sheet(game: Game) -> Sheet | None:
    """None for a game with no coarse read solved."""
    tallies = {_READ_NAMES[kind]: read_tally(game, kind) for kind in game.solved_reads}
    return _edges(game, "One hole card, partly seen", "Read", tallies) if tallies else None


def glimpses_sheet(game: Game) -> Sheet:
    """The usual glimpses, whose worth comes with the program. A game may have none."""
    rows: list[tuple[Cell, ...]] = []
    for sight in usual_sights(game):
        if sight.partial and (worth := known_worth(game, {sight: 1})):
            margin = Z_95 * worth.standard_error
            error = Number(margin, give_or_take(margin, 2) if margin else "exact")
            rows.append((sight_name(game, sight), _edge(worth.edge, 2), error))
    return Sheet(under_bonus("Edge from glimpses", game), ("Seen", "Edge", "95% error"), rows)


def cycle_sheet(tally: Tally) -> Sheet:
    counted_in = {"Situations": tally.situations, "Dealer hands per situation": tally.completions}
    if tally.game.board_cards:
        counted_in = {"Deals": tally.rounds}
    figures: dict[str, Cell] = {
        "Player’s edge": _edge(tally.edge, 6),
        "Element of risk (edge on all bets)": _edge(tally.element_of_risk),
        "Average wager, in antes": _plain(tally.average_wager, 6),
        "Standard deviation, in antes": _plain(tally.standard_deviation),
        **_action_shares(tally),
        **counted_in,
        "Net antes": Number(tally.net_antes, f"{tally.net_antes:+,}".replace("-", "−")),
    }
    return _listing("Full cycle", figures)


def _outcome_name(game: Game, line: ReturnLine) -> str:
    if not line.action.stake:
        return game.labels[line.action]
    hand = "" if line.bonus_hand is None else f", {line.bonus_hand.label.lower()}"
    outcome = line.outcome.value
    if Outcome.LOSE_UNQUALIFIED in game.pays:
        outcome = _UNQUALIFIED.get(line.outcome, outcome)
    return f"{game.labels[line.action]}, {outcome}{hand}"


def _returns(title: str, first: str, lines: Sequence[tuple[str, float, int]]) -> Sheet:
    total = sum(ways for _, _, ways in lines)
    rows: list[tuple[Cell, ...]] = [
        (
            name,
            Number(pays, signed(pays, 2 if pays % 1 else 0)),
            ways,
            _share(ways / total, 5),
            _edge(pays * ways / total, 4),
        )
        for name, pays, ways in lines
    ]
    net = sum(pays * ways for _, pays, ways in lines)
    rows.append(("All", "", total, _share(1, 5), _edge(net / total, 4)))
    return Sheet(title, (first, "Pays", "Ways", "Chance", "Return"), rows)


def return_sheet(tally: Tally) -> Sheet:
    lines = [(_outcome_name(tally.game, line), line.pays, line.ways) for line in tally.returns]
    return _returns("Return table", "Outcome", lines)


def side_bet_sheet(name: str, returns: Returns) -> Sheet:
    return _returns(f"{name} return table", "Hand", returns.lines)


def _ending_name(ending: Ending) -> str:
    return "Does not qualify" if ending.category is None else ending.category.label


def endings_sheet(endings: list[Ending], decision: Decision) -> Sheet:
    total = decision.total
    rows = [
        (_ending_name(each), _share(each.ways / total), _share(each.beating / total))
        for each in reversed(endings)
    ]
    return Sheet("What the dealer ends with", ("Hand", "Chance", "Beats you"), rows)


def _break_even_text(result: BreakEven) -> str:
    if result.rate is None or result.standard_error is None:
        return "no edge to lose" if result.clean_edge <= 0 else "never"
    return sampled_share(result.rate, result.standard_error)


def rounds_needed(tally: Tally) -> str:
    """Empty once there are enough to say anything of an edge."""
    short = FEWEST_HANDS - tally.rounds
    return f"needs {counted(short, 'more round')}" if short > 0 else ""


def dealt_figures(check: Check) -> dict[str, Cell]:
    tally, limit = check.simulation.tally, check.break_even
    dealt = Number(tally.edge, sampled_edge(tally.edge, tally.standard_error))
    figures: dict[str, Cell] = {
        "Rounds": tally.rounds,
        "Player’s edge": Number(math.nan, needed) if (needed := rounds_needed(tally)) else dealt,
        "Standard deviation, in antes": _plain(tally.standard_deviation),
        **_action_shares(tally),
    }
    if limit is not None:
        rate = Number(limit.rate or math.nan, _break_even_text(limit))
        figures["Misread rate that ends the edge"] = rate
    return figures


def check_sheet(check: Check) -> Sheet:
    return _listing(CHECK, dealt_figures(check))
