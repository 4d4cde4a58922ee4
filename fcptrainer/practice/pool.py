"""Fair deals in bulk, sifted by what a strategy card does with them on each street.

A game of several streets is too slow to solve hand after hand in search of the right one.
"""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fcpengine.arrays import Flags, Ints
from fcpengine.cards import DECK, Cards
from fcpengine.rules import Bonus
from fcpengine.simulation import deal_rounds
from fcpengine.strategy import CARD, HandKind, Pattern, strengths_so_far
from fcpengine.streets import Holder
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.viewing import Viewing

_SIZE = 4000


class Pool:
    """Under a viewing that has one view. Its flags are for each of its deals."""

    def __init__(self, viewing: Viewing, bonus: Bonus, rng: random.Random) -> None:
        self._viewing, self._bonus, self._rng = viewing, bonus, rng
        rounds = deal_rounds(viewing.game, np.random.default_rng(rng.getrandbits(64)), _SIZE)
        self._players, self._boards = rounds.players, rounds.boards
        self._seen = rounds.dealers[:, : viewing.main.known]

    def plays(self, street: int, sees: bool = True) -> Ints:
        """The card's, as places among the street's actions; or those of the normal game's card."""
        viewing = self._viewing
        card = CardId.of(viewing.game, viewing.main if sees else viewing.unexposed, CARD)
        assert card is not None
        seen = self._seen[:, : card.known]
        return card.strategy.place(self._players, seen, self._boards, street).plays

    def reaches(self, street: int) -> Flags:
        """Whether the card would have checked until then."""
        checks = [self.plays(earlier) == 0 for earlier in range(street)]
        return np.asarray(np.all([np.ones(_SIZE, np.bool_), *checks], axis=0))

    def holds(self, hand: HandKind, street: int) -> Flags:
        game = self._viewing.game
        turned = self._boards[:, : game.turned(Holder.BOARD, street)]
        strengths = strengths_so_far(game, self._players, turned)
        return (hand.weakest <= strengths) & (strengths < hand.end)

    def shows(self, pattern: Pattern) -> Flags:
        return pattern.fits(self._viewing.game.playbook.features(self._players, self._seen))

    def deals(self, street: int, *choices: Flags) -> Iterator[Deal]:
        """At that street: those of the first choice that has any."""
        found = next((np.flatnonzero(each) for each in choices if each.any()), ())
        for at in found:
            cards = (tuple(x[at].tolist()) for x in (self._players, self._seen, self._boards))
            yield deal_with(self._rng, self._viewing, self._bonus, street, *cards)


def deal_with(
    rng: random.Random,
    viewing: Viewing,
    bonus: Bonus,
    street: int,
    player: Cards,
    seen: Cards,
    board: Cards,
) -> Deal:
    """The dealer's other cards, and the other seats', are dealt at random."""
    rest = [card for card in DECK if card not in player + seen + board]
    rest, hidden = rng.sample(rest, len(rest)), viewing.game.dealer_cards - len(seen)
    deck = [*player, *seen, *rest[:hidden], *board, *rest[hidden:]]
    return replace(lay_out(deck, viewing, bonus), street=street)
