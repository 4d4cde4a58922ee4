"""The counting for both tests, over many hands at once, where every card is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fcpengine.cards import Cards, rank_of
from fcpengine.surveillance.evidence import calls, name_test, set_test
from fcpengine.surveillance.evidence.flush_bounds import Plays
from fcpengine.surveillance.evidence.memo import HANDS_KEPT, Memo
from fcpengine.surveillance.evidence.models import Models
from fcpengine.surveillance.record import Holding


class Whole(NamedTuple):
    scored: set_test.Scored
    informed: Plays  # [view]
    blind: int


_counted = Memo[tuple[Models, Cards], Whole](HANDS_KEPT)


def deal_of(mine: Holding, dealer: Holding) -> Cards | None:
    """The player's cards and then the dealer's, unless one is missing or is there twice."""
    cards = Holding(mine.reads + dealer.reads).cards
    return cards if cards and len(set(cards)) == len(cards) else None


def count(models: Models, deals: Sequence[Cards | None]) -> list[Whole | None]:
    found = {deal: _counted.get((models, deal)) for deal in deals if deal}
    if new := [deal for deal, whole in found.items() if whole is None]:
        fresh = dict(zip(new, _count(models, new), strict=True))
        _counted.keep(((models, deal), whole) for deal, whole in fresh.items())
        found |= fresh
    return [found[deal] if deal else None for deal in deals]


def _count(models: Models, deals: list[Cards]) -> list[Whole]:
    mine, up = models.game.player_cards, models.game.up_cards
    starts, dealers = tuple(deal[: mine + up] for deal in deals), np.array(deals)[:, mine:]
    holes = dealers[:, up:]
    by_cards = calls.for_any_holes(models, starts)
    by_ranks = calls.for_any_ranks(models, tuple(tuple(map(rank_of, each)) for each in starts))
    factors = (
        set_test.card_factors(models, by_cards, holes),
        set_test.rank_factors(models, by_ranks, holes >> 2),
        name_test.whole_factors(models, starts, dealers),
    )
    no_gaps = (True,) * len(set_test.GRAINS)
    scored = (set_test.Scored(logs, no_gaps, True) for logs in np.log(np.stack(factors, axis=1)))
    return [*map(Whole, scored, calls.by_view(models, by_cards, holes), by_cards.blind.tolist())]
