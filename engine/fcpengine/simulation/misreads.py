"""How often a player can misread hole cards before his edge is gone.

With h hole cards, each misread with chance m, the edge is a polynomial in m: the edges with
exactly 0, 1, ... h misreads, binomially weighted. Those are measured on the same deals by the true
EV of each play, so the luck of the dealer's hidden cards adds no noise. A game of several streets
goes by what each play really paid, and makes up for that luck with many more deals.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.decision import decide_dealt
from fcpengine.intervals import Z_95, Rate
from fcpengine.simulation.dealing import Batch, batches, deal_rounds
from fcpengine.simulation.player import Player
from fcpengine.simulation.rounds import batch_size, choose, payoffs, perceive, with_slips
from fcpengine.steps import Progress, Steps, in_parallel

_STREAM = 1
BATCHES, _LEAST_BATCH = 30, 3000


class BreakEven(NamedTuple):
    clean_edge: float  # with no misreads
    rate: float | None  # None if there is no edge to lose, or no rate loses it
    standard_error: float | None


def break_even(player: Player, edge: Rate, seed: int, most: float = math.inf) -> Steps[BreakEven]:
    """The curve is made to pass through `edge`, which is his at his own rate of misreads.

    It takes about as long as dealing `most` rounds, if that is less than usual.
    """
    hole_cards, found = player.most_hole_cards, []
    size = int(min(batch_size(player), max(most / BATCHES, _LEAST_BATCH)))
    size = max(1, size // (hole_cards + 2))
    for edges in in_parallel(partial(_edges, player), batches(seed, BATCHES * size, size, _STREAM)):
        found.append(edges)
        yield Progress(len(found) / BATCHES)
    samples = np.array(found)
    samples += edge.value - samples @ _weights(hole_cards, np.array([player.misread]))
    rates = np.linspace(0, 1, 2001)
    curve = samples.mean(axis=0) @ _weights(hole_cards, rates)
    if curve[0] <= 0 or curve.min() > 0:
        return BreakEven(float(curve[0]), None, None)
    after = int(np.argmax(curve <= 0))
    slope = (curve[after] - curve[after - 1]) / rates[1]
    rate = rates[after] - curve[after] / slope
    noise = (samples @ _weights(hole_cards, np.array([rate]))).std(ddof=1)
    error = math.hypot(noise / math.sqrt(BATCHES), (edge.high - edge.value) / Z_95)
    return BreakEven(float(curve[0]), float(rate), float(error / -slope))


def _weights(hole_cards: int, rates: Floats) -> Floats:
    return np.array(
        [
            math.comb(hole_cards, wrong) * rates**wrong * (1 - rates) ** (hole_cards - wrong)
            for wrong in range(hole_cards + 1)
        ]
    )


def _edges(player: Player, batch: Batch) -> Floats:
    """The mean EV, less a constant, with 0, 1, ... misreads among the most hole cards that he sees.

    A sight with fewer has only the misreads that fall on its own cards.
    """
    (rng, count), most = batch, player.most_hole_cards
    rounds, edges = deal_rounds(player.game, rng, count, player.seats), np.zeros(most + 1)
    for sight, share in player.shares.items():
        if not (hole_cards := player.hole_cards(sight)):
            continue  # it adds the same at every rate
        order = rng.random((count, most)).argsort(axis=1)[:, :hole_cards]
        beliefs = (perceive(rng, rounds, sight.known, order < wrong) for wrong in range(most + 1))
        plays = np.array([choose(player, sight, rounds, believed) for believed in beliefs])
        differs = (plays != plays[0]).any(axis=0)  # the other deals add the same at every rate too
        own = rounds.only(differs)
        if len(player.game.streets) > 1:
            ev = payoffs(player.game, own)
        else:
            ev = decide_dealt(player.game, own.players, own.dealers[:, : sight.known], own.dead).ev
        edges += [share * with_slips(player, ev, each[differs]).sum() / count for each in plays]
    return edges
