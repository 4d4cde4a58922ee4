"""The cards for "Which row is this?", and what to say of each choice."""

import random
from typing import NamedTuple

import numpy as np

from fcpengine.cards import DECK
from fcpengine.rules import Bonus
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.common.terms.sources import ROW
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.learn.steps import WhichRow
from fcptrainer.practice.drills import Drill, deal_for
from fcptrainer.strategy.row_words import why_row

_OTHER_HANDS = 100


class RowQuestion(NamedTuple):
    step: WhichRow
    asked: list[Group]  # with the player's hand, if the row depends on it
    answered: list[Group]
    because: dict[CardRow, str]


def row_question(step: WhichRow, rng: random.Random, bonus: Bonus) -> RowQuestion:
    """It uses the engine, so it belongs on a worker."""
    card = step.row.card
    deal = deal_for(Drill(ROW, side=step.side), rng, card.viewing, bonus)
    seen = deal.dealer[: card.known]
    rest = [each for each in DECK if each not in seen]
    others = np.array([rng.sample(rest, len(deal.player)) for _ in range(_OTHER_HANDS)])
    rows = card.strategy.row_for(others, np.tile(seen, (_OTHER_HANDS, 1)))
    hand = Group.of(tuple(sorted(deal.player, reverse=True)), "You hold")
    own = [hand] if (rows != step.row.place).any() else []
    asked, answered = (Group.seen(card, seen, "The dealer shows", row) for row in (None, step.row))
    because = {row: why_row(card.strategy, deal.player, seen, row.place) for row in step.choices}
    return RowQuestion(step, [asked, *own], [answered, *own], because)
