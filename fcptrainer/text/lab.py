"""The Lab's results as tables and sentences, the same in the window and in `fcp`."""

import math
from typing import TYPE_CHECKING

from fcpengine import Action, AnteBonus, Decision
from fcpengine.cycle import Tally, exact_edge, exact_tally
from fcpengine.cycle.exact import EXPOSURES
from fcpengine.cycle.tally import Outcome
from fcpengine.games.four_card.published import PUBLISHED
from fcpengine.intervals import FEWEST_HANDS, Z_95
from fcpengine.lookahead import Ending
from fcpengine.rules import STANDARD_BONUS
from fcpengine.side_bets import Returns
from fcptrainer.text.game import exposure_name
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import (
    NO_VALUE,
    chance,
    edge,
    give_or_take,
    money,
    percent,
    sampled_edge,
    sampled_money,
    sampled_share,
    signed,
)
from fcptrainer.text.sheet import Cell, Number, Sheet

if TYPE_CHECKING:
    from fcpengine.simulation import BreakEven, Outlook, Study

ELEMENT_OF_RISK = (
    "It spreads the same result over every chip wagered, raises included, so using it on the "
    "ante gives less than half the true win."
)
_WORDS = ("no", "one", "two", "three", "four", "five")


def edge_in_words(value: float) -> str:
    side = "the player wins" if value > 0 else "the house keeps"
    return f"{side} {percent(abs(value), 2)} of each ante"


def conclusion(bonus: AnteBonus) -> str:
    enough = next(known for known in EXPOSURES if exact_edge(known, bonus) > 0) - 1
    if enough < 1:
        return "With this bonus, best play beats the game without any hole card."
    if enough == 1:
        return "With this bonus, a single hole card beats the game."
    short = "One hole card does" if enough == 2 else f"{_WORDS[enough - 1].title()} hole cards do"
    return f"{short} not beat this game. {_WORDS[enough].title()} do."


def _share(share: float, places: int = 2) -> Number:
    return Number(share, chance(share, places))


def _edge(value: float, places: int = 3) -> Number:
    return Number(value, edge(value, places))


def _plain(value: float, places: int = 3) -> Number:
    return Number(value, f"{value:,.{places}f}")


def _action_shares(tally: Tally) -> dict[str, Cell]:
    return {action.label: _share(n / tally.situations) for action, n in tally.actions.items()}


def _listing(title: str, figures: dict[str, Cell]) -> Sheet:
    return Sheet(title, ("Figure", "Value"), list(figures.items()))


def exposure_sheet(bonus: AnteBonus) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for known in EXPOSURES:
        tally = exact_tally(known, bonus)
        shares = (_share(count / tally.situations, 1) for count in tally.actions.values())
        rows.append((exposure_name(known), _edge(tally.edge), *shares))
    headers = ("Exposure", "Edge", *(action.label for action in Action))
    return Sheet(f"Exact edge with best play, {bonus}", headers, rows)


def published_sheet() -> Sheet:
    rows = []
    for each in PUBLISHED:
        error = each.standard_error
        margin = Number(Z_95 * error, give_or_take(Z_95 * error, 2)) if error else None
        gap = each.edge - exact_edge(each.known)
        cells = (
            _edge(each.edge, 2),
            margin or Number(math.nan, NO_VALUE),
            Number(gap, signed(100 * gap)),
        )
        rows.append((exposure_name(each.known), each.source, *cells))
    headers = ("Exposure", "Source", "Edge", "95% error", "Off by")
    return Sheet(f"Published figures, {STANDARD_BONUS}", headers, rows)


def cycle_sheet(tally: Tally) -> Sheet:
    figures: dict[str, Cell] = {
        "Player’s edge": _edge(tally.edge, 6),
        "Average wager, in antes": _plain(tally.average_wager, 6),
        "Standard deviation, in antes": _plain(tally.standard_deviation),
        **_action_shares(tally),
        "Situations": tally.situations,
        "Dealer hands to each": tally.completions,
        "Net antes": Number(tally.net_antes, f"{tally.net_antes:+,}".replace("-", "−")),
    }
    return _listing("Full cycle", figures)


def _outcome_name(line: Outcome) -> str:
    if line.action is Action.FOLD:
        return "Fold"
    hand = "" if line.bonus_hand is None else f", {line.bonus_hand.label.lower()}"
    return f"{line.action.label}, {'win' if line.won else 'lose'}{hand}"


def _returns(title: str, first: str, lines: list[tuple[str, int, int]]) -> Sheet:
    total = sum(ways for _, _, ways in lines)
    rows: list[tuple[Cell, ...]] = [
        (
            name,
            Number(pays, signed(pays, 0)),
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
    lines = [(_outcome_name(line), line.pays, line.ways) for line in tally.outcomes]
    return _returns("Return table", "Outcome", lines)


def side_bet_sheet(name: str, returns: Returns) -> Sheet:
    return _returns(f"{name} return table", "Hand", list(returns.lines))


def endings_sheet(endings: list[Ending], decision: Decision) -> Sheet:
    total = decision.total
    rows = [
        (each.category.label, _share(each.ways / total), _share(each.beating / total))
        for each in reversed(endings)
    ]
    return Sheet("What the dealer ends with", ("Hand", "Chance", "Beats you"), rows)


def break_even_text(result: "BreakEven") -> str:
    if result.rate is None or result.standard_error is None:
        return "no edge to lose" if result.clean_edge <= 0 else "never"
    return sampled_share(result.rate, result.standard_error)


def rounds_needed(tally: Tally) -> str:
    """Empty once there are enough to say anything of an edge."""
    short = FEWEST_HANDS - tally.rounds
    return f"needs {counted(short, 'more round')}" if short > 0 else ""


def ruin_range(outlook: "Outlook") -> str:
    return f"{percent(outlook.ruin_low)} to {percent(outlook.ruin_high)}"


def simulation_sheet(study: "Study") -> Sheet:
    tally, outlook, limit = study.simulation.tally, study.outlook, study.break_even
    hourly, swing, ruin = outlook.hourly_win, outlook.hourly_deviation, outlook.ruin
    hours = f"{study.stakes.hours:,g} hours"

    def estimated(value: float, text: str) -> Number:
        needed = rounds_needed(tally)
        return Number(math.nan, needed) if needed else Number(value, text)

    figures: dict[str, Cell] = {
        "Rounds": tally.rounds,
        "Player’s edge": estimated(tally.edge, sampled_edge(tally.edge, tally.standard_error)),
        "Standard error": Number(tally.standard_error, percent(tally.standard_error, 3)),
        "Standard deviation, in antes": _plain(tally.standard_deviation),
        **_action_shares(tally),
        "Hourly win": estimated(hourly, sampled_money(hourly, outlook.hourly_error)),
        "Hourly standard deviation": estimated(swing, money(swing)),
        f"Risk of ruin in {hours}": estimated(ruin, f"{percent(ruin)} ({ruin_range(outlook)})"),
        "Risk of ruin ever, at that edge": estimated(*_share(outlook.ruin_ever, 1)),
        "Misread rate that ends the edge": Number(limit.rate or math.nan, break_even_text(limit)),
    }
    return _listing("Simulation", figures)
