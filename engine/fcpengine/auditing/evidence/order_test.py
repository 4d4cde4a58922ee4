"""The order test: did the play follow *where* the dealer's cards lay?

Whatever honest players do, the order of the hole cards is uniformly random given everything else:
which cards they are, any board, every seat's cards and action, who won, and what was written down.
So for any function g of the record,

    g(the real order) / the mean of g over all orders

averages exactly 1. Here g is the chance of the recorded actions if some positions are seen. It may
be estimated, so long as the estimate never looks at the order.
"""

from functools import cache, lru_cache

import numpy as np

from fcpengine.arrays import Flags, Floats, Ints
from fcpengine.auditing.evidence import unseen_hands
from fcpengine.auditing.evidence.completions import some_deals
from fcpengine.auditing.evidence.models import STYLES, Models
from fcpengine.auditing.record import Holding, Seat, rank_in
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind
from fcpengine.rules import Outcome

_TRIES, _DEALERS_DRAWN = 2048, 128
_HANDS_KEPT = 2000  # mucked seats of one round share theirs
_DEALS_FOR_SUITS, _DEALS_FOR_CARDS = 48, 192  # of each outcome, by what is missing
_WINNERS_UNSEEN = 0.05  # as against losers, in a record that shows some raised hands

Holes = tuple[Read | None, ...]


def holes_of(models: Models, dealer: Holding) -> Holes:
    """If one suit is missing, all go: only cards that are written alike can change places."""
    reads = dealer.reads[models.game.up_cards :]
    ranks = list(map(rank_in, reads))
    if any(read and read.kind is ReadKind.RANK for read in reads):
        return tuple(None if rank is None else Read(ReadKind.RANK, rank) for rank in ranks)
    return tuple(None if rank is None else read for read, rank in zip(reads, ranks, strict=True))


def gaps_in(holes: Holes) -> int:
    """The positions that were not seen, as bits."""
    return sum(1 << place for place, read in enumerate(holes) if read is None)


def can_order(models: Models, dealer: Holding, seat: Seat) -> bool:
    says_something = len(models.actions_for(seat.stakes)) < len(models.actions)
    return says_something and sum(map(bool, holes_of(models, dealer))) >= 2


def likelihood(
    models: Models, dealer: Holding, seat: Seat, winners_show: bool, board: Holes = ()
) -> Floats:
    """[view, style]: the chance of the seat's action, over whatever was not recorded."""
    holes, actions = holes_of(models, dealer), models.actions_for(seat.stakes)
    slots = sorted(range(len(holes)), key=lambda place: _sort_key(holes[place]))
    up = dealer.reads[: models.game.up_cards]
    lost, paid = _chances(models, seat.holding, up, tuple(holes[place] for place in slots), board)
    chances = lost + paid
    if 0 not in seat.stakes:
        unsaid = _WINNERS_UNSEEN if winners_show and seat.holding.is_unseen else 1
        weighed = {True: paid, False: lost, None: lost + unsaid * paid}[seat.won]
        chances = weighed if weighed.any() else chances
    if not chances.any():  # no deal fits the record
        return np.ones((len(models.views), len(STYLES)))
    shares = chances[actions].sum(axis=0) / chances.sum(axis=0)
    return models.chance(shares[_views_among(models, tuple(slots))], shares[-1:], len(actions))


def of_whole_deals(models: Models, players: Ints, dealers: Ints, recorded: Flags) -> Floats:
    """The same for each row, where nothing is missing. `recorded[row, action]` marks the actions
    that the record allows. Any board follows the dealer's cards."""
    boards = dealers[:, models.game.dealer_cards :]
    called = _plays(models, players, models.game.strengths(np.hstack([players, boards])), dealers)
    fits = np.take_along_axis(recorded[None], called, axis=2).mean(axis=0)
    return models.chance(fits[:, :-1], fits[:, -1:], recorded.sum(axis=1)[:, None, None])


def _sort_key(read: Read | None) -> int:
    return -1 if read is None else read.value


@lru_cache(maxsize=_HANDS_KEPT)
def _chances(models: Models, mine: Holding, up: Holes, holes: Holes, board: Holes) -> Floats:
    """[lost or paid, action, view], with one more view for no hole card. `holes` are sorted."""
    game, theirs = models.game, (*up, *holes, *board)
    if game.board_cards or not (mine.is_unseen or (mine.named and mine.cards is None)):
        chances = _of_drawn_hands(models, mine, theirs)
    else:
        _, dealers = some_deals(models, Holding(()), theirs, _DEALERS_DRAWN)
        paid_from = _paid_from(game, dealers)
        chances = unseen_hands.chances(models, mine.named, dealers, paid_from)
    # Two nines are one nine to the record, so views that hold the same must get the same.
    if len(set(holes)) < len(holes):
        chances[..., :-1] = chances[..., :-1] @ _mean_of_equals(
            [tuple(holes[place] for place in view) for view in models.views]
        )
    return chances


def _of_drawn_hands(models: Models, mine: Holding, theirs: Holes) -> Floats:
    game = models.game
    chances = np.zeros((2, len(models.actions), len(models.views) + 1))
    players, dealers = some_deals(models, mine, theirs, _TRIES)
    if not len(players):
        return chances
    strengths = game.strengths(np.hstack([players, dealers[:, game.dealer_cards :]]))
    paid = (strengths >= _paid_from(game, dealers)).astype(np.int64)
    most = _DEALS_FOR_CARDS if Holding(mine.reads + theirs).ranks is None else _DEALS_FOR_SUITS
    kept, weights = _spread(strengths, paid, most)
    called = _plays(models, players[kept], strengths[kept], dealers[kept])
    np.add.at(chances, (paid[kept, None], called, np.arange(called.shape[2])), weights[:, None])
    return chances


def _paid_from(game: Game, dealers: Ints) -> Ints:
    """For each row, the weakest hand whose bet is not lost."""
    theirs = game.strengths(dealers)
    return theirs if Outcome.LOSE_UNQUALIFIED in game.pays else theirs * (theirs >= game.qualifier)


def _plays(models: Models, players: Ints, strengths: Ints, dealers: Ints) -> Ints:
    """[way, row, view]: the play that each calls for, with one more view for no hole card."""

    def seeing(places: Ints) -> Ints:
        seen = dealers[:, places].reshape(len(dealers) * len(places), places.shape[1])
        rows = np.arange(len(dealers)).repeat(len(places))
        boards = dealers[rows, models.game.dealer_cards :]
        plays = models.likely_plays(players[rows], strengths[rows], seen, boards)
        return plays.reshape(len(plays), len(dealers), -1)

    *informed, blind = map(seeing, _seen_places(models))
    return np.concatenate([*informed, blind.repeat(len(informed[0]), axis=0)], axis=2)


@cache
def _seen_places(models: Models) -> list[Ints]:
    """Among the dealer's cards, for the views of each size, and last for none."""
    up = models.game.up_cards
    views = [*map(models.views_of, models.sizes), np.empty((1, 0), np.int64)]
    return [np.hstack([np.tile(np.arange(up), (len(each), 1)), up + each]) for each in views]


def _spread(strengths: Ints, outcomes: Ints, most: int) -> tuple[Ints, Floats]:
    """Up to `most` deals of each outcome, evenly through the strengths, and their weights."""
    kept, weights = [], []
    for outcome in np.unique(outcomes):
        own = np.flatnonzero(outcomes == outcome)
        count = min(most, len(own))
        places = ((np.arange(count) + 0.5) * len(own) / count).astype(np.int64)
        kept.append(own[strengths[own].argsort(kind="stable")][places])
        weights.append(np.full(count, len(own) / count))
    return np.concatenate(kept), np.concatenate(weights)


@cache
def _views_among(models: Models, slots: tuple[int, ...]) -> Ints:
    """Where each view is once the hole cards are sorted. `slots` says where each came from."""
    moved = (tuple(sorted(map(slots.index, view))) for view in models.views)
    return np.array(list(map(models.views.index, moved)))


@cache
def averaging(models: Models, gaps: int) -> Floats:
    """[view, view]: the mean over the orders of the cards that were seen. A gap stays put."""
    return _mean_of_equals(
        [(len(view), *(place for place in view if gaps >> place & 1)) for view in models.views]
    )


def _mean_of_equals(keys: list[tuple[object, ...]]) -> Floats:
    """The matrix that gives each place the mean of all that have its key."""
    numbers: dict[object, int] = {}
    groups = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
    same = groups[:, None] == groups
    return np.asarray(same / same.sum(axis=1))
