"""Kinds of hand: broad enough that a mistake recurs, narrow enough that it is one lesson."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, Self

import numpy as np

from fcpengine import Action
from fcpengine.arrays import Flags, Ints
from fcpengine.cards import Cards
from fcpengine.errors import InputError, quoted
from fcpengine.games import Game, game_named
from fcpengine.reads import MAX_PARTIAL_READS, Read, ReadKind, parse_reads
from fcpengine.simulation import Sight
from fcpengine.strategy import HandKind, Pattern, strengths_so_far
from fcpengine.streets import BoardFlash, Holder
from fcptrainer.common.card_words import reads_text
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.common.terms.viewing import View, Viewing


class Kind(NamedTuple):
    known: int
    hand: str  # this and the next are codes from the game's playbook
    dealer: str
    best: Action
    game_key: str
    glimpsed: tuple[Read, ...] = ()  # among the known cards; `dealer` describes only the others
    street: int = 0
    flashed: BoardFlash | None = None

    @classmethod
    def of(
        cls,
        game: Game,
        player: Cards,
        seen: Sequence[Read],
        best: Action,
        turned: Cards = (),
        flashed: BoardFlash | None = None,
    ) -> Self:
        """By what was seen, and never by what the cards really were."""
        book = game.playbook
        street = next(x for x in count() if game.turned(Holder.BOARD, x) == len(turned))
        if book.stated:
            (strength,) = book.stated.strengths(np.array([player + turned]))
        else:  # which needs no table
            strength = game.hands.best(player).strength
        hand = next(code for code, kind in book.hand_kinds.items() if strength < kind.end)
        whole = [read.value for read in seen if not read.is_partial]
        shown = book.features(np.array([player]), np.array([whole], np.int64))
        dealer = next(code for code, (_, each) in book.dealer_kinds.items() if each.fits(shown)[0])
        glimpsed = sorted((read for read in seen if read.is_partial), key=_as_dealt)
        return cls(len(seen), hand, dealer, best, game.key, tuple(glimpsed), street, flashed)

    @classmethod
    def parse(cls, code: str, game_key: str) -> Self:
        game = game_named(game_key)
        streets = {f"street={street}": street for street in range(1, len(game.streets))}
        flashes = {f"board={flash}": flash for flash in game.board_flashes}
        parts = code.split()
        flashed = flashes[parts.pop()] if parts and parts[-1] in flashes else None
        street = streets[parts.pop()] if parts and parts[-1] in streets else 0
        match parts:
            case [known, hand, dealer, best, *words] if (
                known in map(str, game.exposures)
                and hand in game.playbook.hand_kinds
                and dealer in game.playbook.dealer_kinds
                and best in game.streets[street].labels
                and (int(known) > game.up_cards or not flashed)
                and len(words) <= min(max(int(known) - game.up_cards, 0), MAX_PARTIAL_READS)
                and all(read.is_partial for read in parse_reads(words))
            ):
                reads = parse_reads(words)
                return cls(int(known), hand, dealer, Action(best), game_key, reads, street, flashed)
        raise InputError(f"{quoted(code)} is not a kind of hand")

    @property
    def code(self) -> str:
        more = [read.text for read in self.glimpsed]
        more += [f"street={self.street}"] if self.street else []
        more += [f"board={self.flashed}"] if self.flashed else []
        return " ".join([str(self.known), self.hand, self.dealer, self.best, *more])

    @property
    def viewing(self) -> Viewing:
        """The plainest that shows just this."""
        partial = tuple(read.kind for read in self.glimpsed)
        return Viewing((View(Sight(self.known, partial, 0, self.flashed)),), game_key=self.game_key)

    @property
    def game(self) -> Game:
        return game_named(self.game_key)

    @property
    def hands(self) -> HandKind:
        return self.game.playbook.hand_kinds[self.hand]

    @property
    def pattern(self) -> Pattern:
        return self.game.playbook.dealer_kinds[self.dealer][1]

    def fits(self, players: Ints, seen: Ints, boards: Ints) -> Flags:
        """Which deals have this hand against these dealer cards, whatever their best play."""
        game, turned = self.game, boards[:, : self.game.turned(Holder.BOARD, self.street)]
        strengths = strengths_so_far(game, players, turned)
        shown = game.playbook.features(players, seen[:, : self.known - len(self.glimpsed)])
        is_held = (self.hands.weakest <= strengths) & (strengths < self.hands.end)
        return is_held & self.pattern.fits(shown)

    @property
    def label(self) -> str:
        street = self.game.streets[self.street].title
        return f"{street}: {mid_sentence(self._cards)}" if street else self._cards

    @property
    def _cards(self) -> str:
        book, whole = self.game.playbook, self.known - len(self.glimpsed)
        hands, shows = self.hands.label, book.dealer_kinds[self.dealer][0]
        if not self.glimpsed:
            return f"{hands}; dealer shows {shows}" if whole else hands
        glimpsed = f"Glimpsed: {reads_text(self.glimpsed)}"
        if not whole:
            return f"{hands}. {glimpsed}"
        if whole == 1:
            shows = book.wording.lone_cards.get(self.dealer, shows)
        clear = "Up-card" if whole == self.game.up_cards else "In full view"
        return f"{hands}. {clear}: {shows}. {glimpsed}"


def _as_dealt(read: Read) -> tuple[int, int]:
    return list(ReadKind).index(read.kind), read.value
