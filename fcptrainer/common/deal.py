"""One dealt round, with the rules and the view of it that it was dealt under."""

import random
from dataclasses import dataclass
from functools import cached_property

from fcpengine.cards import DECK, Cards
from fcpengine.games import Game
from fcpengine.reads import Read, ReadKind, read_of
from fcpengine.rules import Bonus
from fcpengine.spot import Spot
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.sources import FIRST, NATURAL
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.viewing import Viewing


@dataclass(frozen=True)
class Deal:
    player: Cards
    dealer: Cards  # all of them, up-card first
    seen: tuple[Read, ...]  # of the first few
    dead: Cards  # other seats' hands
    bonus: Bonus
    viewing: Viewing
    drill: str = NATURAL
    standard: str = OPTIMAL  # what the answer will be graded against
    asks: Side | None = None  # what a drill or a review dealt it to test

    @cached_property
    def game(self) -> Game:
        return self.viewing.game.with_bonus(self.bonus)

    @property
    def spot(self) -> Spot:
        return Spot.of(self.game, self.player, self.seen, self.dead)

    @property
    def is_flashed(self) -> bool:
        return bool(self.viewing.flash) and len(self.seen) > self.game.up_cards

    @property
    def card(self) -> CardId | None:
        """A beginner's first hands come before any card."""
        if self.drill == FIRST:
            return None
        return card_covering(self.viewing, len(self.seen), self.standard)


def card_covering(viewing: Viewing, known: int, standard: str) -> CardId | None:
    """A hand on which nothing was exposed is played by the card for the normal game."""
    shown = viewing if known == viewing.known else Viewing.clear(viewing.game, known)
    return CardId.covering(shown, standard)


def deal_natural(rng: random.Random, viewing: Viewing, bonus: Bonus) -> Deal:
    """A fair deal. A seed gives the same cards whatever the viewing."""
    deck = rng.sample(DECK, len(DECK))
    return lay_out(deck, viewing, bonus, exposed=100 * rng.random() < viewing.effective().share)


def lay_out(deck: list[int], viewing: Viewing, bonus: Bonus, exposed: bool = True) -> Deal:
    """Deal from the top: the player, the dealer, then the other seats."""
    viewing, game = viewing.effective(), viewing.game
    dealt = game.player_cards + game.dealer_cards
    player, dealer = tuple(deck[: game.player_cards]), tuple(deck[game.player_cards : dealt])
    whole, partial = (viewing.known, viewing.partial) if exposed else (game.up_cards, ())
    seen = tuple(map(read_of, dealer, (ReadKind.CARD,) * (whole - len(partial)) + partial))
    dead = tuple(deck[dealt : dealt + game.player_cards * viewing.seats])
    return Deal(player, dealer, seen, dead, bonus, viewing)


def plain_deal(game: Game, player: Cards, dealer: Cards) -> Deal:
    """These cards, with no hole card showing."""
    return lay_out([*player, *dealer], Viewing.clear(game, game.up_cards), game.bonus)
