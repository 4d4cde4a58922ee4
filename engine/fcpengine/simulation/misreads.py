"""How often a player can misread hole cards before his edge is gone.

With h hole cards, each misread with chance m, the edge is a polynomial in m: the edges with
exactly 0, 1, ... h misreads, binomially weighted. Those are measured on the same deals by the true
EV of each play, so the luck of the dealer's hidden cards adds no noise.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.cycle.exact import exact_edge
from fcpengine.decision import decide_dealt
from fcpengine.intervals import Z_95, Rate
from fcpengine.simulation.dealing import Batch, batches, deal_rounds
from fcpengine.simulation.player import Player
from fcpengine.simulation.rounds import batch_size, choose, perceive
from fcpengine.steps import Progress, Steps, in_parallel

_STREAM = 1
_BATCHES = 30


class BreakEven(NamedTuple):
    clean_edge: float  # with no misreads
    rate: float | None  # None if there is no edge to lose, or no rate loses it
    standard_error: float | None


def batches_needed(player: Player) -> int:
    """More with shared cards, whose batches are smaller and have no exact edge to lean on."""
    return _BATCHES * (4 if player.seats else 1)


def break_even(player: Player, seed: int, edge: Rate | None = None) -> Steps[BreakEven]:
    """If his own `edge` is known, the curve is made to pass through it."""
    count = _BATCHES if edge else batches_needed(player)
    size = max(1, batch_size(player) // (player.hole_cards + 2))
    found = []
    for edges in in_parallel(partial(_edges, player), batches(seed, count * size, size, _STREAM)):
        found.append(edges)
        yield Progress(len(found) / count)
    samples = np.array(found)
    if edge:
        samples += edge.value - samples @ _weights(player.hole_cards, np.array([player.misread]))
    rates = np.linspace(0, 1, 2001)
    curve = samples.mean(axis=0) @ _weights(player.hole_cards, rates)
    if curve[0] <= 0 or curve.min() > 0:
        return BreakEven(float(curve[0]), None, None)
    after = int(np.argmax(curve <= 0))
    slope = (curve[after] - curve[after - 1]) / rates[1]
    rate = rates[after] - curve[after] / slope
    noise = (samples @ _weights(player.hole_cards, np.array([rate]))).std(ddof=1)
    doubt = (edge.high - edge.value) / Z_95 if edge else 0
    error = math.hypot(noise / math.sqrt(count), doubt)
    return BreakEven(float(curve[0]), float(rate), float(error / -slope))


def _weights(hole_cards: int, rates: Floats) -> Floats:
    return np.array(
        [
            math.comb(hole_cards, wrong) * rates**wrong * (1 - rates) ** (hole_cards - wrong)
            for wrong in range(hole_cards + 1)
        ]
    )


def _edges(player: Player, batch: Batch) -> Floats:
    """The mean EV with exactly 0, 1, ... misreads on each exposed hand."""
    rng, count = batch
    rounds, edges = (
        deal_rounds(player.game, rng, count, player.seats),
        np.zeros(player.hole_cards + 1),
    )
    views = (
        (player.exposed, player.known, True),
        (1 - player.exposed, player.known_when_hidden, False),
    )
    for share, known, exposed in (view for view in views if view[0]):
        ev = decide_dealt(player.game, rounds.players, rounds.dealers[:, :known], rounds.dead).ev
        if not player.seats:  # take out the luck of these particular deals as well
            ev += exact_edge(player.game, known) - ev.max(axis=1).mean()
        order = rng.random((count, player.hole_cards)).argsort(axis=1)
        for wrong in range(len(edges)):
            if exposed or wrong == 0:
                seen = perceive(rng, rounds, player.known, order < wrong)
                chosen = ev[np.arange(count), choose(player, rounds, seen, np.full(count, exposed))]
                others = (ev.sum(axis=1) - chosen) / (ev.shape[1] - 1)
                mean = (chosen + player.mistakes * (others - chosen)).mean()
            edges[wrong] += share * mean
    return edges
