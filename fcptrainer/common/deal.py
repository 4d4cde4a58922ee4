"""One dealt round at one of its decisions, with the rules and the view that it was dealt under."""

import random
from dataclasses import dataclass, replace
from functools import cached_property

from fcpengine.cards import DECK, Cards
from fcpengine.games import Game
from fcpengine.reads import Read, reads_of
from fcpengine.rules import Action, Bonus
from fcpengine.simulation import Sight
from fcpengine.spot import Spot
from fcpengine.strategy import OPTIMAL
from fcpengine.streets import BoardFlash, Flashed, Holder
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
    board: Cards = ()  # all of it
    flashed: BoardFlash | None = None  # which of those showed as it was dealt
    street: int = 0  # he has checked on those before it

    @cached_property
    def game(self) -> Game:
        return self.viewing.game.with_bonus(self.bonus)

    @property
    def spot(self) -> Spot:
        return Spot.of(self.game, self.player, self.seen, self.dead, self.turned, self.ahead)

    @property
    def ahead(self) -> Flashed:
        """What he has seen of the board's cards that are still to be turned."""
        return self.game.flashed(self.board, self.flashed, self.street)

    @property
    def turned(self) -> Cards:
        """Of the board."""
        return self.board[: self.game.turned(Holder.BOARD, self.street)]

    def after(self, action: Action) -> "Deal | None":
        """At the next decision; None if that action was his last."""
        goes_on = self.game.goes_on(self.street, action)
        return replace(self, street=self.street + 1, asks=None) if goes_on else None

    @property
    def is_flashed(self) -> bool:
        return bool(self.viewing.flash) and len(self.seen) > self.game.up_cards

    @cached_property
    def sight(self) -> Sight:
        return self.viewing.sight_of(self.seen, self.flashed)

    @cached_property
    def card(self) -> CardId | None:
        """A beginner's first hands come before any card."""
        if self.drill == FIRST:
            return None
        return CardId.covering(self.game, self.sight, self.standard)


def deal_natural(rng: random.Random, viewing: Viewing, bonus: Bonus) -> Deal:
    """A fair deal. A seed gives the same cards whatever the viewing."""
    deck, shares = rng.sample(DECK, len(DECK)), viewing.shares
    return lay_out(deck, viewing, bonus, *rng.choices(list(shares), list(shares.values())))


def exposed_sight(rng: random.Random, viewing: Viewing) -> Sight:
    """For a drill: one of the views, as often as the dealer gives it."""
    sights, shares = zip(*viewing.views, strict=True)
    return viewing.main if len(sights) == 1 else Sight._make(*rng.choices(sights, shares))


def lay_out(deck: list[int], viewing: Viewing, bonus: Bonus, sight: Sight | None = None) -> Deal:
    """Deal from the top: the player, the dealer, any board, then the other seats."""
    game, (known, partial, _, flashed) = viewing.game, sight or viewing.main
    dealt = game.player_cards + game.dealer_cards
    player, dealer = tuple(deck[: game.player_cards]), tuple(deck[game.player_cards : dealt])
    board, rest = tuple(deck[dealt : dealt + game.board_cards]), deck[dealt + game.board_cards :]
    dead, seen = tuple(rest[: game.player_cards * viewing.seats]), reads_of(dealer[:known], partial)
    return Deal(player, dealer, seen, dead, bonus, viewing, board=board, flashed=flashed)


def plain_deal(game: Game, player: Cards, dealer: Cards, board: Cards = ()) -> Deal:
    """These cards, with no hole card showing."""
    return lay_out([*player, *dealer, *board], Viewing.clear(game, game.up_cards), game.bonus)
