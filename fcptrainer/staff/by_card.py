"""A quick sift of deals by a strategy card, where an exact answer for each would be too slow."""

from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Flags, Ints
from fcpengine.games import Game
from fcpengine.simulation import Rounds
from fcpengine.strategy import strategy_card


class CardPlays(NamedTuple):
    reached: Flags  # the card checks on every street before this one
    plays: Ints  # places among the street's actions


def card_plays(game: Game, known: int, dealt: Rounds, street: int) -> CardPlays:
    """For a player who sees `known` of the dealer's cards."""
    card, seen = strategy_card(game, known), dealt.dealers[:, :known]
    plays = np.array(
        [card.place(dealt.players, seen, dealt.boards, each).plays for each in range(street + 1)]
    )
    return CardPlays(np.asarray(~plays[:-1].any(axis=0)), plays[-1])
