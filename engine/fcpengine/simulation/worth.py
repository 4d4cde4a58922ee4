"""What perfect play earns on what a player gets to see.

A sight that has not been solved is worth the exact edge on its whole cards alone, plus what the
rest of it gains on the same deals. On most deals that is nothing, and no dealer's hand is played
out, so there is little luck left. A hand with a bonus is never folded, so the gain is the same
under every Ante Bonus table.

In a game of several streets, the gain is what the plainer sight's best plays would cost, street by
street, a player who sees the rest too.
"""

import json
import math
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.cycle import exact_edge, solved_edge
from fcpengine.decision import decide_dealt
from fcpengine.game import Game
from fcpengine.intervals import Z_95, Rate
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.shipped import WORTH, shipped
from fcpengine.simulation.dealing import Batch, batch_size_for, batches, deal_rounds
from fcpengine.simulation.sight import Shares, Sight, effort, weigh
from fcpengine.spot import Spot
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.streets import Holder

TEAM_SEATS = 3
_STREAM = 3
_BATCHES = 150
_SHIPPED_BATCHES, _SHIPPED_SEED = 300, 2**63
_CLOSE_ENOUGH, _SHIPPED_ERROR = 0.0002, 0.0001  # standard errors at which a sample may stop
_SHARE_OF_EDGE = 0.002  # or that much of a large edge
_FEWEST_DEALS = 100  # for an estimate to be shown
_UNSEEN_GAIN = 1.0  # antes: a sample's variance allows for one more deal that gains so much


class Worth(NamedTuple):
    edge: float
    standard_error: float = 0.0  # 0 where every situation was counted

    @property
    def interval(self) -> Rate:
        margin = Z_95 * self.standard_error
        return Rate(self.edge, self.edge - margin, self.edge + margin)


def coarse_read(game: Game) -> ReadKind:
    """The one that players of this game use."""
    return ReadKind.PIP if ReadKind.PIP in game.solved_reads else ReadKind.PAINT


def known_worth(game: Game, shares: Shares) -> Worth | None:
    """At once, from exact or shipped figures; None if it has to be measured."""
    parts = [part for each in shares if (part := _looked_up(game, each))]
    return _mixed(parts, list(shares.values())) if len(parts) == len(shares) else None


def measured_worth(game: Game, shares: Shares, seed: int = 0, most: int = _BATCHES) -> Steps[Worth]:
    """Each step's snapshot is the `Worth` so far, or None while there are too few deals."""
    yield Progress(0)
    runs = [
        repeat(known) if (known := _looked_up(game, each)) else _estimates(game, each, seed)
        for each in shares
    ]
    for step, parts in enumerate(zip(*runs, strict=False), 1):
        if None in parts:
            yield Progress(0)
            continue
        so_far = _mixed(parts, list(shares.values()))
        yield Progress(min(step / most, 1), so_far)
        if step >= most or so_far.standard_error <= _CLOSE_ENOUGH:
            break
    return so_far


def worth_text(game: Game) -> str:
    """The shipped table: what each usual sight gains on its whole cards, and the standard error."""
    table = {}
    for sight in (each for each in usual_sights(game) if _solved(game, each) is None):
        for found in filter(None, islice(_estimates(game, sight, _SHIPPED_SEED), _SHIPPED_BATCHES)):
            if found.standard_error <= max(_SHIPPED_ERROR, _SHARE_OF_EDGE * abs(found.edge)):
                break
        gain = found.edge - exact_edge(game, sight.whole)
        table[sight.code] = [round(gain, 6), round(found.standard_error, 6)]
    return json.dumps(table).replace("], ", "],\n") + "\n"


def usual_sights(game: Game) -> list[Sight]:
    """Those whose worth and strategy card are shipped."""
    if game.board_cards:
        return [Sight(known, flashed=flash) for known, flash in game.flashed_views]
    coarse, sights = coarse_read(game), []
    glimpses = [(coarse,), (ReadKind.RANK, coarse)]
    glimpses += [(coarse,) * MAX_PARTIAL_READS] if coarse in game.solved_reads else []
    for known in game.exposures:
        sights.append(Sight(known, seats=TEAM_SEATS))
        if (hole_cards := known - game.up_cards) > 0:
            sights += [Sight(known, kinds[:hole_cards]) for kinds in glimpses]
    return list(dict.fromkeys(sights))


def _solved(game: Game, sight: Sight) -> float | None:
    if sight.seats and (sight.whole < game.dealer_cards or game.board_cards):
        return None
    return solved_edge(game, sight.known, partial=sight.partial, flashed=sight.flashed)


def _looked_up(game: Game, sight: Sight) -> Worth | None:
    if (exact := _solved(game, sight)) is not None:
        return Worth(exact)
    if (entry := shipped(game.key, WORTH).get(sight.code)) is None:
        return None
    gain, error = entry
    return Worth(exact_edge(game, sight.whole) + gain, error)


def _mixed(parts: Sequence[Worth], shares: Sequence[float]) -> Worth:
    """Errors are added outright, since two parts may have been measured on the same shuffles."""
    edge, error = np.array(shares) @ np.array(parts)
    return Worth(float(edge), float(error))


def _estimates(game: Game, sight: Sight, seed: int) -> Iterator[Worth | None]:
    """An endless series of ever closer estimates.

    With no other seats, what the cards would gain if seen whole is known exactly. So deals on which
    that is unusually high are marked down for it, by regression.
    """
    game.warm_up()
    size = batch_size_for(effort(game, sight) + effort(game, Sight(sight.whole)))
    work = batches(seed, size * sys.maxsize, size, _STREAM)
    plain = _plainer(game, sight)
    base, sums = exact_edge(game, plain.known, plain.flashed), np.zeros((3, 3))
    gains = _gains if len(game.streets) == 1 else _gains_by_street
    for products in in_parallel(partial(gains, game, sight), work):
        sums += products
        if (deals := sums[0, 0]) < _FEWEST_DEALS:
            yield None
            continue
        gain, if_whole = means = sums[0, 1:] / deals
        (variance, shared), (_, spread) = sums[1:, 1:] / deals - np.outer(means, means)
        if spread and not sight.seats:
            gain -= shared / spread * (if_whole - (exact_edge(game, sight.known) - base))
            variance -= shared**2 / spread
        yield Worth(base + gain, math.sqrt((variance + _UNSEEN_GAIN**2 / deals) / deals))


def _plainer(game: Game, sight: Sight) -> Sight:
    """The sight without its partial reads and other seats, which has an exact edge."""
    return Sight(sight.whole, flashed=sight.flashed)


def _gains_by_street(game: Game, sight: Sight, batch: Batch) -> Floats:
    """As `_gains`. No card is partly seen, so the last column is 0."""
    players, others, dealers, _, boards = deal_rounds(game, batch.rng, batch.size, sight.seats)
    columns, plain = np.zeros((3, batch.size)), _plainer(game, sight)
    columns[0] = 1
    for deal, cards in enumerate(
        zip(players, others, dealers[:, : sight.known], boards, strict=True)
    ):
        player, dead, seen, board = (tuple(each.tolist()) for each in cards)
        for street in range(len(game.streets)):
            at = partial(Spot.at, game, player, seen, board[: game.turned(Holder.BOARD, street)])
            plainly = at(game.flashed(board, plain.flashed, street)).solve().best[0]
            columns[1, deal] += (
                at(game.flashed(board, sight.flashed, street), dead).solve().cost(plainly)
            )
            if not game.goes_on(street, plainly):
                break
    return np.asarray(columns @ columns.T)


def _gains(game: Game, sight: Sight, batch: Batch) -> Floats:
    """Sums of the products of 1, each deal's gain, and its gain were every card seen whole."""
    players, dead, dealers, *_ = deal_rounds(game, batch.rng, batch.size, sight.seats)
    found = weigh(game, players, dealers[:, : sight.known], dead, sight.partial)
    without = decide_dealt(game, players, dealers[:, : sight.whole], dead[:, :0]).play
    base = found.ev[np.arange(batch.size), without]
    columns = np.stack([np.ones(batch.size), found.ev.max(axis=1) - base, found.ev_if_whole - base])
    return np.asarray(np.einsum("in,jn->ij", columns, columns))
