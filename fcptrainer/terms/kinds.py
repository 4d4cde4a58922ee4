"""Kinds of hand: broad enough that a mistake recurs, narrow enough that it is one lesson."""

from typing import NamedTuple, Self

import numpy as np

from fcpengine import Action
from fcpengine.cards import Cards
from fcpengine.errors import InputError, quoted
from fcpengine.games import Game, game_named
from fcpengine.strategy import HandKind, Pattern


class Kind(NamedTuple):
    known: int
    hand: str  # this and the next are codes from the game's playbook
    dealer: str
    best: Action
    game_key: str

    @classmethod
    def of(cls, game: Game, player: Cards, known_cards: Cards, best: Action) -> Self:
        book, strength = game.playbook, game.hands.best(player).strength
        hand = next(code for code, kind in book.hand_kinds.items() if strength < kind.end)
        shown = book.features(np.array([player]), np.array([known_cards], np.int64))
        dealer = next(code for code, (_, each) in book.dealer_kinds.items() if each.fits(shown)[0])
        return cls(len(known_cards), hand, dealer, best, game.key)

    @classmethod
    def parse(cls, code: str, game_key: str) -> Self:
        game = game_named(game_key)
        match code.split():
            case [known, hand, dealer, best] if (
                known in map(str, game.exposures)
                and hand in game.playbook.hand_kinds
                and dealer in game.playbook.dealer_kinds
                and best in game.actions
            ):
                return cls(int(known), hand, dealer, Action(best), game_key)
        raise InputError(f"{quoted(code)} is not a kind of hand")

    @property
    def code(self) -> str:
        return f"{self.known} {self.hand} {self.dealer} {self.best}"

    @property
    def game(self) -> Game:
        return game_named(self.game_key)

    @property
    def hands(self) -> HandKind:
        return self.game.playbook.hand_kinds[self.hand]

    @property
    def pattern(self) -> Pattern:
        return self.game.playbook.dealer_kinds[self.dealer][1]

    @property
    def label(self) -> str:
        shows = self.game.playbook.dealer_kinds[self.dealer][0]
        return self.hands.label + (f"; dealer shows {shows}" if self.known else "")
