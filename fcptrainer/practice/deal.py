"""One dealt round, with the rules and the view of it that it was dealt under."""

import random
from dataclasses import dataclass

from fcpengine.cards import DECK, Cards
from fcpengine.reads import Read, ReadKind, read_of
from fcpengine.rules import DEALER_CARDS, PLAYER_CARDS, STANDARD_BONUS, AnteBonus
from fcpengine.situation import Situation
from fcpengine.strategy import OPTIMAL
from fcptrainer.terms.sources import NATURAL
from fcptrainer.terms.viewing import Viewing


@dataclass(frozen=True)
class Deal:
    player: Cards
    dealer: Cards  # all six, up-card first
    seen: tuple[Read, ...]  # of the first few of them
    dead: Cards = ()  # other seats' hands, five cards each
    bonus: AnteBonus = STANDARD_BONUS
    viewing: Viewing = Viewing()
    drill: str = NATURAL
    standard: str = OPTIMAL  # what the answer will be graded against
    reviewing: str = ""  # the code of the kind of mistake that this hand brings back

    @property
    def situation(self) -> Situation:
        return Situation.of(self.player, self.seen, self.dead)


def deal_natural(rng: random.Random, viewing: Viewing, bonus: AnteBonus) -> Deal:
    """A fair deal. A seed gives the same cards whatever the viewing."""
    deck = rng.sample(DECK, len(DECK))
    return lay_out(deck, viewing, bonus, exposed=100 * rng.random() < viewing.effective().share)


def lay_out(deck: list[int], viewing: Viewing, bonus: AnteBonus, exposed: bool = True) -> Deal:
    """Deal from the top: the player, the dealer, then the other seats."""
    viewing, dealt = viewing.effective(), PLAYER_CARDS + DEALER_CARDS
    dealer = tuple(deck[PLAYER_CARDS:dealt])
    whole = 1 + viewing.hole_cards - len(viewing.partial)
    kinds = (ReadKind.CARD,) * whole + viewing.partial if exposed else (ReadKind.CARD,)
    seen = tuple(map(read_of, dealer, kinds))
    dead = tuple(deck[dealt : dealt + PLAYER_CARDS * viewing.seats])
    return Deal(tuple(deck[:PLAYER_CARDS]), dealer, seen, dead, bonus, viewing)


def plain_deal(player: Cards, dealer: Cards, bonus: AnteBonus = STANDARD_BONUS) -> Deal:
    """These cards, with only the up-card showing."""
    return lay_out([*player, *dealer], Viewing(0), bonus)
