"""The counting for both tests, over many hands at once, where every card is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fcpengine.cards import Cards
from fcpengine.surveillance.evidence import calls, name_test, set_test
from fcpengine.surveillance.evidence.flush_bounds import Plays
from fcpengine.surveillance.evidence.memo import Memo
from fcpengine.surveillance.evidence.models import Models
from fcpengine.surveillance.record import Holding


class Whole(NamedTuple):
    scored: set_test.Scored
    informed: Plays  # [view]
    blind: int


_counted = Memo[tuple[Models, Cards], Whole](100_000)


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
    game = models.game
    players, ups, holes = np.hsplit(np.array(deals), np.cumsum([game.player_cards, game.up_cards]))
    by_cards = calls.for_any_holes(models, players, ups)
    by_ranks = calls.for_any_ranks(models, players >> 2, ups >> 2)
    factors = (
        set_test.card_factors(models, by_cards, holes),
        set_test.rank_factors(models, by_ranks, holes >> 2),
        name_test.whole_factors(models, by_cards.hands, holes),
    )
    no_gaps = (True,) * len(set_test.GRAINS)
    scored = (set_test.Scored(logs, no_gaps, True) for logs in np.log(np.stack(factors, axis=1)))
    return [*map(Whole, scored, calls.by_view(models, by_cards, holes), by_cards.blind.tolist())]
