"""All the strategy cards of one dealer, as they are printed together."""

import math
from typing import NamedTuple, Self

from fcpengine.simulation import Worth
from fcpengine.strategy import StrategyCard
from fcptrainer.common.game_words import pays_text, sight_phrase
from fcptrainer.common.grammar import sentence_case
from fcptrainer.common.numbers import edge, percent
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.common.worth_words import worth_figure


class ViewCard(NamedTuple):
    card: StrategyCard
    share: float
    heading: str


class DealerCards(NamedTuple):
    dealer: Dealer
    cards: list[ViewCard]

    @classmethod
    def of(cls, dealer: Dealer, standard: str) -> Self:
        """Raises InputError if one of them has not been made."""
        cards = []
        for sight, share in dealer.viewing.shares.items():
            if card := CardId.of(dealer.game, sight, standard):
                cards.append(ViewCard(card.under(dealer.game), share, view_heading(card, share)))
        return cls(dealer, cards)

    @property
    def title(self) -> str:
        return f"Strategy card: {self.dealer.name if self.dealer.is_own else self.dealer.title}"

    @property
    def worth(self) -> Worth:
        """Of playing by the cards, which take no account of other seats."""
        errors = (each.share * each.card.standard_error for each in self.cards)
        return Worth(sum(each.share * each.card.edge for each in self.cards), math.fsum(errors))

    @property
    def about(self) -> str:
        game, house = self.dealer.game, self.dealer.house
        side = house.side_bet.returns(house.side_pays).edge
        return (
            f"{game.title}, {game.bonus.name} {game.bonus}. "
            f"Your edge with this strategy is {worth_figure(self.worth)} of the ante. "
            f"The {house.side_bet.name} bet, at {pays_text(house.side_pays)}, earns {edge(side)}."
        )


def view_heading(card: CardId, share: float) -> str:
    """`On 40% of hands: 1 clear card and a paint read`."""
    seen = sight_phrase(card.game, card.sight)
    return sentence_case(seen) if share == 1 else f"On {percent(share, 0)} of hands: {seen}"
