"""What best play earns under a viewing, in words, and what would make a losing one playable."""

import math

from fcpengine.cycle import exact_edge
from fcpengine.games import Game
from fcpengine.simulation import Worth, known_worth
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import edge, sampled_edge
from fcptrainer.common.terms.viewing import Viewing

MEASURING = "Measuring what best play earns here…"


def worth_figure(worth: Worth) -> str:
    """`+4.90%` where it is exact, and else `−0.91% ± 0.02`."""
    return sampled_edge(*worth) if worth.standard_error else edge(worth.edge)


def worth_warning(worth: Worth) -> str:
    """Empty where best play surely wins."""
    _, low, high = worth.interval
    return "" if low > 0 else "even best play loses" if high <= 0 else "too close to call"


def worth_sentence(worth: Worth) -> str:
    _, low, high = worth.interval
    figure = f"{worth_figure(worth)} of each ante"
    if low > 0:
        return f"Best play wins here: {figure}."
    if high <= 0:
        return f"Even best play loses here: {figure}."
    return f"Best play about breaks even here: {figure}."


def cards_sentence(viewing: Viewing, cards: Worth | None) -> str:
    """What playing by the printed cards earns. None is for cards that are not made yet."""
    whose = "his strategy cards" if len(viewing.shares) > 1 else "the strategy card"
    if cards is None:
        return "A strategy card earns less. This dealer’s cards are not all made yet."
    return f"By {whose} you {'win' if cards.edge > 0 else 'lose'}: {edge(cards.edge)}."


def to_be_playable(viewing: Viewing, game: Game, worth: Worth) -> str:
    """How often his views, or the next clearer one, would have to come. Empty if he wins."""
    if not worth_warning(worth):
        return ""
    unseen = (
        known_worth(game, {viewing.unexposed: 1}) or Worth(exact_edge(game, game.up_cards))
    ).edge

    def break_even(edge_if_always: float) -> int | None:
        return (
            math.floor(100 * unseen / (unseen - edge_if_always)) + 1 if edge_if_always > 0 else None
        )

    ways, share = [], viewing.share
    needed = break_even(unseen + (worth.edge - unseen) * 100 / share)
    if needed and (needed := max(needed, share + 1)) <= 100:  # his worth may be a near thing
        these = "these views, in these proportions," if len(viewing.views) > 1 else "this view"
        ways.append(f"{these} on {needed}% of hands, not {share}%")
    alone = ", even with no other view" if len(viewing.views) > 1 else ""
    for known in range(max(viewing.main.whole, game.up_cards) + 1, game.dealer_cards + 1):
        if needed := break_even(exact_edge(game, known)):
            clear = counted(known - game.up_cards, "clear hole card")
            ways.append(f"{clear} on {needed}%{'' if ways else ' of hands'}{alone}")
            break
    return f"For best play to win, it takes {', or '.join(ways)}." if ways and unseen < 0 else ""
