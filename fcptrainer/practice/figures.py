"""A score's figures in words: plain counts at first, and rates once there are enough hands."""

from fcpengine.games import Game
from fcptrainer.common.numbers import NO_VALUE, cost, edge, edge_range, percent, signed
from fcptrainer.practice.totals import Totals, is_enough

RIGHT_MEANING = (
    "Best plays, toss-ups and the plays of your chosen card. Answers that were helped or misread "
    "are left out."
)
COST_MEANING = "The antes that your answers give up against best play. 0 is perfect."
ANTES_MEANING = (
    "<b>Won:</b> how the hands really came out.<br>"
    "<b>Your choices:</b> what your answers win on those cards, on average.<br>"
    "<b>Best play:</b> the same, for the best answers."
)
_EDGE = "What you win on an average hand, as a share of the ante"


def right_figure(right: int, hands: int) -> str:
    if not hands:
        return NO_VALUE
    return percent(right / hands) if is_enough(hands) else f"{right} of {hands}"


def right_caption(game: Game) -> str:
    """Over several streets, a hand can have several decisions."""
    return "decisions\nright" if len(game.streets) > 1 else "right"


def cost_figure(totals: Totals) -> tuple[str, str]:
    """With its caption."""
    if is_enough(totals.unaided):
        return f"{totals.cost_per_100:,.1f}", "cost per\n100 hands"
    return cost(totals.cost) if totals.unaided else NO_VALUE, "cost,\nin antes"


def result_figure(totals: Totals) -> tuple[str, str]:
    """Of natural deals, with its caption."""
    if rate := totals.edge:
        return edge(rate.value, 1), f"your edge, likely\n{edge_range(rate)}"
    return won_text(totals.won) if totals.unaided else NO_VALUE, "antes won"


def won_text(antes: float) -> str:
    return signed(antes, 1 if antes % 1 else 0)


def edge_meaning(totals: Totals) -> str:
    if totals.solved:
        return f"{_EDGE}: best play’s edge, less what your mistakes cost. Luck does not move it."
    return f"{_EDGE}: what your choices were worth, on the cards that you were dealt."
