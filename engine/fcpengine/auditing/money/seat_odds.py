"""What an honest seat may be paid on its ante and its side bets, given the dealer's hand.

The chance of each pay on each wager is exact, and so is how the ante's goes with a side bet on the
player's own hand. How they vary with the dealer's hand is a model: his hands are lined up by
strength in `LEVELS` equal parts, and a kind of hand that wins 70% of the time beats the lowest 70%.
A bet on both hands' cards goes with the kind of the player's hand alone. A game with a board has
its levels from `shared_cards.py`.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.auditing.money.luck import honest_tally
from fcpengine.auditing.money.shared_cards import spread_over_levels
from fcpengine.cards import DECK
from fcpengine.cycle.tally import by_outcome
from fcpengine.game import Game
from fcpengine.payouts import House
from fcpengine.rules import Outcome
from fcpengine.side_bets import Basis, SideBet
from fcpengine.strategy import OPTIMAL

LEVELS = 16
_SPREAD = np.linspace(-0.5, 0.5, 17)[1::2]


class SeatOdds(NamedTuple):
    pays: Floats  # [result, wager]: to 1, on the ante and then on each side bet
    chances: Floats  # [result, the dealer's level]; each column adds up to 1


class _Kind(NamedTuple):
    """Hands that are played and paid alike."""

    weakest: int
    stake: int
    shares: Floats  # of all rounds, for each `Outcome` that the game has


@lru_cache(maxsize=32)
def seat_odds(house: House, side_bets: int, strategy: str = OPTIMAL) -> SeatOdds:
    """With that many of the game's side bets, since each takes a moment to count."""
    game = house.game
    bets = game.side_bets[:side_bets]
    kinds = _kinds(game, strategy)
    floors = {floor for bet in bets if not bet.needs_cards for floor in bet.floors}
    for floor in sorted(floors - {*game.hands.starts}):
        kinds = _split_at(floor, kinds, game)
    categories = [game.hands.values[kind.weakest].category for kind in kinds]
    if game.board_cards:
        played = [(category, kind.stake) for category, kind in zip(categories, kinds, strict=True)]
        levels = spread_over_levels(game, played, np.array([kind.shares for kind in kinds]))
    else:
        levels = np.array([[*_by_level(kind.shares)] for kind in kinds])
    chances: defaultdict[tuple[float, ...], Floats] = defaultdict(lambda: 0 * levels[0, 0])
    for kind, category, its_levels in zip(kinds, categories, levels, strict=True):
        for outcome, by_level in zip(Outcome, its_levels, strict=False):
            net = game.settlement(kind.stake, outcome, category).net
            results: dict[tuple[float, ...], float] = {(net,): 1}
            for bet, rule in zip(bets, house.sides, strict=False):
                lines, so_far, results = (
                    _lines(bet, kind, outcome, kinds),
                    results,
                    defaultdict(float),
                )
                for line, share in lines.items():
                    for pays, chance in so_far.items():
                        results[*pays, rule.odds(bet, line, kind.stake)] += chance * share
            for pays, chance in results.items():
                chances[pays] += chance * by_level
    possible = [pays for pays, chance in chances.items() if chance.any()]
    return SeatOdds(np.array(possible, float), np.array([chances[pays] for pays in possible]))


def _kinds(game: Game, strategy: str) -> list[_Kind]:
    tally = honest_tally(game, strategy)
    cells = np.moveaxis(tally.counts, 0, -1).tolist()
    return [
        _Kind(start, action.stake, _outcomes(cell) / tally.rounds)
        for start, row in zip(game.hands.starts, cells, strict=False)
        for action, cell in zip(game.actions, row, strict=True)
        if cell[0]
    ]


def _outcomes(counts: list[int]) -> Floats:
    return np.array(list(by_outcome(counts).values()), float)


def _split_at(floor: int, kinds: list[_Kind], game: Game) -> list[_Kind]:
    """Part the best of a category, like a pair of aces, from the others that are raised most."""
    category, counter = game.hands.values[floor].category, game.counter()
    hands, weights = counter.hand_classes()
    strengths = counter.strengths(hands)
    chosen = (floor <= strengths) & (strengths < game.hands.starts[category + 1])
    hands, dealers = hands[chosen], math.comb(len(DECK) - game.player_cards, game.dealer_cards)
    counts = game.count(
        strengths[chosen], lambda top: counter.count_rows_at_most(hands[:, :0], hands, top), dealers
    )
    ways = _outcomes([int((weights[chosen] * part).sum()) for part in counts])
    shares = ways / dealers / int(weights.sum())
    place = max(at for at, kind in enumerate(kinds) if kind.weakest < floor)
    whole = kinds[place]
    parts = whole._replace(shares=whole.shares - shares), _Kind(floor, whole.stake, shares)
    return [*kinds[:place], *parts, *kinds[place + 1 :]]


def _by_level(shares: Floats) -> Iterator[Floats]:
    """For each outcome, the chance of this kind of hand and that outcome, at each level.

    A common kind holds weaker and stronger hands, so the line between its wins and its losses is
    spread over a stretch of the dealer's hands about as long as its share of the player's.
    """
    whole = shares.sum()
    short, win, tie, lose = shares / whole
    shifts = _SPREAD * min(whole, 2 * win, 2 * lose)
    ends = np.zeros(1), np.array([short]), short + win + shifts, short + win + tie + shifts
    under = [np.clip(LEVELS * end[:, None] - np.arange(LEVELS), 0, 1).mean(0) for end in ends]
    for share, chances in zip(shares, np.diff([*under, np.ones(LEVELS)], axis=0), strict=True):
        yield whole * chances * (share > 0)


def _lines(bet: SideBet, kind: _Kind, outcome: Outcome, kinds: list[_Kind]) -> dict[int, float]:
    """The chance of each line of the bet's table, for this kind of hand and outcome."""
    if bet.count_by_strength:
        stop = min((each.weakest for each in kinds if each.weakest > kind.weakest), default=None)
        counts = bet.count_by_strength()[kind.weakest : stop].sum(axis=0)
        return dict(enumerate((counts / counts.sum()).tolist()))
    own, lost = bet.line_at(kind.weakest), len(bet.floors)
    if bet.basis is Basis.OWN_HAND or outcome is Outcome.LOSE:
        return {own: 1}
    if outcome is not Outcome.WIN:
        return {lost: 1}
    # The dealer's beaten hands are shared among the hands that could have beaten them.
    lines, ways = {}, bet.count()
    places = [bet.line_at(each.weakest) for each in kinds]
    for line in range(own, lost):
        his = sum(each.shares[-1] for each, at in zip(kinds, places, strict=True) if at == line)
        beats = [1.0 if at < line else 0.5 if at == line else 0.0 for at in places]
        rivals = sum(share * each.shares.sum() for share, each in zip(beats, kinds, strict=True))
        mine = (0.5 if own == line else 1) * kind.shares.sum() / rivals
        lines[line] = (ways[line] / sum(ways) - his) * mine / kind.shares[1]
    return {**lines, lost: 1 - sum(lines.values())}
