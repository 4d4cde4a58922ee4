"""Models of a player with extra information: what he sees, and how faithfully he acts on it.

Every test is fair to an honest player under any model. A good one only brings the evidence sooner.
"""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import combinations, pairwise
from math import comb
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import DECK, Cards, rank_of
from fcpengine.game import Game
from fcpengine.rules import Action, Counts
from fcpengine.strategy.card import strategy_card
from fcpengine.streets import BoardFlash

ALL_RANKS = tuple(range(13))
_MOST_SEEN = 3  # any more is much like being told the result
_MOST_IN_A_SET = 2  # every set is counted for each hand, and there are 15,180 sets of three
# More cover and more slips, where a strategy card stands in for a player's own way of playing.
_CARD_COVER, _CARD_SLIPS = 0.1, 0.03
_WITHOUT_A_FLASH = 3  # the weight of the card for no board card, against 1 for each that may show


class Style(NamedTuple):
    cover: float  # share of hands played as if no hole card were seen
    slips: float  # share played at random: never 0, or one slip would erase the case
    weight: float


STYLES = (Style(0.01, 0.005, 0.5), Style(0.15, 0.04, 0.25), Style(0.5, 0.06, 0.25))
COVER, SLIPS, STYLE_WEIGHTS = np.array(STYLES).T


@dataclass(frozen=True, eq=False)  # a quick key for caches: `models_of` makes each just once
class Models:
    """For one game. With fewer `ranks` the deck is small enough to deal out every round."""

    game: Game
    ranks: tuple[int, ...] = ALL_RANKS

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if rank_of(card) in self.ranks)

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """The ways to play a whole hand, in order of stake."""
        return tuple(action for action in self.game.actions if action is not Action.CHECK)

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """How many hole cards a view may have."""
        return tuple(range(1, min(_MOST_SEEN, self.game.hole_cards - 1) + 1))

    @cached_property
    def set_sizes(self) -> tuple[int, ...]:
        """The same, for the set test. The last is all of them: being told the result."""
        return (*self.sizes[:_MOST_IN_A_SET], self.game.hole_cards)

    @property
    def usual_size(self) -> int:
        return self.game.playbook.first_known - self.game.up_cards

    @cached_property
    def views(self) -> list[tuple[int, ...]]:
        """Each set of positions that a player might see in every round."""
        holes = range(self.game.hole_cards)
        return [view for size in self.sizes for view in combinations(holes, size)]

    @cached_property
    def size_of_view(self) -> Ints:
        """As a place in `sizes`."""
        return np.array([self.sizes.index(len(view)) for view in self.views])

    @cached_property
    def set_size_of_view(self) -> Ints:
        """The nearest, as a place in `set_sizes`."""
        return np.minimum(self.size_of_view, _MOST_IN_A_SET - 1)

    @cached_property
    def views_by_size(self) -> list[slice]:
        """As places in `views`."""
        ends = np.bincount(self.size_of_view).cumsum().tolist()
        return list(map(slice, [0, *ends], ends))

    def views_of(self, size: int) -> Ints:
        return self._views_of[size]

    @cached_property
    def _views_of(self) -> dict[int, Ints]:
        return {
            len(self.views[each.start]): np.array(self.views[each]) for each in self.views_by_size
        }

    def actions_for(self, stakes: range) -> list[int]:
        """As places in `actions`. A stake that the game lacks is scored as the next one up."""
        allowed = [action.stake for action in self.actions]
        return sorted({sum(each < stake for each in allowed) for stake in stakes})

    def places_of(self, stakes: Ints) -> Ints:
        """In `actions`."""
        return np.searchsorted([action.stake for action in self.actions], stakes).astype(np.int64)

    def chance(self, informed: Floats, blind: Floats, actions: int | Ints = 1) -> Floats:
        """Of what was done, in each style, on a new last axis: from the chance that the seen
        cards call for it, and that the up-card alone does."""
        cover, slips = COVER, SLIPS
        if self.game.board_cards:
            cover, slips = cover + _CARD_COVER, slips + _CARD_SLIPS
        meant = (1 - cover) * informed[..., None] + cover * blind[..., None]
        return np.asarray(slips * actions / len(self.actions) + (1 - slips) * meant)

    def plays(self, players: Ints, strengths: Ints, seen: Ints, boards: Ints) -> Ints:
        """The best action for each row, as a place in `actions`. With a board, solving thousands
        of hands would take minutes, so it is the strategy card's."""
        if self.game.board_cards:
            return self.by_the_card(players, seen, boards)
        counts = self.counts(players, strengths, seen)
        return self.game.best_plays(counts, self.game.bonuses(strengths))

    def likely_plays(self, players: Ints, strengths: Ints, seen: Ints, boards: Ints) -> Ints:
        """[way, row], each way as likely. Whoever sees a dealer's card may see any one of the
        board's too, and there is a strategy card for that."""
        plain = self.plays(players, strengths, seen, boards)[None]
        if not (self.game.board_cards and seen.size):
            return plain
        ways = [plain] * _WITHOUT_A_FLASH
        for flash, orders in self._flashed_orders.items():
            mine, theirs = (np.tile(each, (len(orders), 1)) for each in (players, seen))
            moved = np.vstack([boards[:, order] for order in orders])
            ways.append(self.by_the_card(mine, theirs, moved, flash).reshape(len(orders), -1))
        return np.vstack(ways)

    @cached_property
    def _flashed_orders(self) -> dict[BoardFlash, list[list[int]]]:
        """Orders of the board that bring each card of a street to the place of the one flashed."""
        places = list(range(self.game.board_cards))
        starts = [*map(self.game.flashed_place, self.game.board_flashes), len(places)]
        return {
            flash: [
                places[:start] + places[first:end] + places[start:first] + places[end:]
                for first in range(start, end)
            ]
            for flash, (start, end) in zip(self.game.board_flashes, pairwise(starts), strict=True)
        }

    def by_the_card(
        self, players: Ints, seen: Ints, boards: Ints, flashed: BoardFlash | None = None
    ) -> Ints:
        card = strategy_card(self.game, seen.shape[1], flashed=flashed)
        return self.places_of(card.stakes(players, seen, boards))

    def outcomes(self, players: Ints, strengths: Ints, seen: Ints) -> Counts[Ints]:
        """The dealer's possible hands, out of this deck."""
        return self.counts(self._with_missing(players), strengths, seen)

    def counts(self, blocked: Ints, strengths: Ints, seen: Ints) -> Counts[Ints]:
        at_most = partial(self.game.counter().count_rows_at_most, seen, blocked)
        return self.game.count(strengths, at_most, self._total(blocked, seen))

    def _with_missing(self, players: Ints) -> Ints:
        if len(self.deck) == len(DECK):
            return players
        missing = np.setdiff1d(DECK, self.deck)
        return np.hstack([players, np.tile(missing, (len(players), 1))])

    def _total(self, blocked: Ints, seen: Ints) -> int:
        known = seen.shape[1]
        return comb(len(DECK) - blocked.shape[1] - known, self.game.dealer_cards - known)


def models_of(game: Game, ranks: tuple[int, ...] = ALL_RANKS) -> Models:
    """Best play is the same under every Ante Bonus table, so they all share one."""
    return _made(game.with_bonus(game.usual_bonuses[0]), ranks)


_made = cache(Models)
