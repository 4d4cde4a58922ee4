"""The counting behind the evidence: best play for every way that the hole cards could have lain."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import Cards, mask_of
from fcpengine.counting.card_sets import all_sets
from fcpengine.decision import Decisions
from fcpengine.games.four_card import queries
from fcpengine.steps import Progress, Steps, in_parallel
from fcpengine.surveillance.models import GAME, POSITIONS, SIZES, InformedPlays

_DEALS_PER_STEP = 10


def informed_plays(deals: Sequence[tuple[Cards, Cards]]) -> Steps[InformedPlays]:
    """Each deal is the player's five cards and the dealer's six, up-card first."""
    parts = [
        deals[start : start + _DEALS_PER_STEP] for start in range(0, len(deals), _DEALS_PER_STEP)
    ]
    found: list[tuple[int, bytes, Floats]] = []
    yield Progress(0)
    for part in in_parallel(lambda part: [_plays_on(*deal) for deal in part], parts):
        found += part
        yield Progress(len(found) / len(deals))
    seeing = np.frombuffer(b"".join(each[1] for each in found), np.int8).astype(np.int64)
    return InformedPlays(
        np.array([each[0] for each in found], np.int64),
        seeing.reshape(len(found), len(POSITIONS)),
        np.array([each[2] for each in found]).reshape(len(found), len(SIZES), len(GAME.actions)),
    )


@lru_cache(maxsize=100_000)  # so that editing one row of a case does not count them all again
def _plays_on(player: Cards, dealer: Cards) -> tuple[int, bytes, Floats]:
    """Best play is the same under every bonus table, so none is asked for."""
    mine, up_card, strength = mask_of(player), 1 << dealer[0], queries.strength(player)
    bonus = GAME.bonus.pays(GAME.hands.values[strength].category)

    def decisions(holes: Ints) -> Decisions:
        known = holes | up_card
        wins = queries.count_masks(known, np.full_like(known, mine), np.full_like(known, strength))
        total = queries.completions(int(known[0]).bit_count(), GAME.player_cards)
        return Decisions(wins, total, np.full_like(wins, bonus))

    blind, seeing, shares = decisions(np.zeros(1, np.int64)), [], []
    for size in SIZES[:-1]:
        holes = all_sets(size)[all_sets(size) & (mine | up_card) == 0]
        plays = decisions(holes).play
        real = [
            mask_of(dealer[1 + place] for place in chosen)
            for chosen in POSITIONS
            if len(chosen) == size
        ]
        seeing += plays[holes.searchsorted(real)].tolist()
        shares.append(np.bincount(plays, minlength=len(GAME.actions)) / len(holes))
    losing, winning = Decisions(np.array([0, 1]), 1, np.array([bonus] * 2)).play
    seeing.append(int(winning if strength >= queries.strength(dealer) else losing))
    chance = float(blind.win_probability[0])
    shares.append(
        np.bincount([losing, winning], [1 - chance, chance], len(GAME.actions)).astype(float)
    )
    return int(blind.play[0]), bytes(seeing), np.array(shares)
