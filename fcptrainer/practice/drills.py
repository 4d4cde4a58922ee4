"""Drills: which hands are dealt. Only natural deals are a fair sample of the game."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

import numpy as np

from fcpengine import Action
from fcpengine.cards import DECK, Cards
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.rules import Bonus
from fcpengine.simulation import deal_rounds
from fcpengine.steps import Progress, Steps, finish
from fcpengine.strategy import HandKind, Pattern
from fcptrainer.practice.analysis import CLOSE_GAP, Analysis, analyse, decide_seeing
from fcptrainer.practice.deal import Deal, deal_natural, lay_out
from fcptrainer.terms.kinds import Kind
from fcptrainer.terms.sources import CHANGED, CHOSEN, CLOSE, NATURAL
from fcptrainer.terms.viewing import Viewing

_MOST_TRIES = 400
_TRIES_FOR_INTEREST = 12
_LADDER, _NEAR = 200, 4  # hands ranked to find a line, and how many each side of it are near
_WITH_NO_LINE = 0.07  # how often a table at which anything is played is kept, with a worst hand
_POOL, _MOST_POOLS = 4000, 100
_NONE_CLOSE = "with so many cards known, no decision is close"


@dataclass(frozen=True)
class Drill:
    name: str = NATURAL
    hand: HandKind | None = None  # these three narrow a CHOSEN drill
    pattern: Pattern = field(default_factory=Pattern)
    kind: Kind | None = None
    title: str = ""

    def wants(self, found: Analysis) -> bool:
        if self.name == CLOSE:
            return found.gap < CLOSE_GAP
        if self.name == CHANGED:
            return found.hole_cards_matter
        return found.kind == self.kind if self.kind else not found.obvious


def drill_of_kind(kind: Kind, name: str = CHOSEN) -> Drill:
    return Drill(name, kind.hands, kind.pattern, kind, kind.label)


def deal_for(drill: Drill, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Deal:
    """May use the engine, so it belongs on a worker."""
    return finish(search_for(drill, rng, viewing, bonus))


def search_for(drill: Drill, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    """The same, with a step for each hand that is tried."""
    if drill.name == NATURAL:
        return deal_natural(rng, viewing, bonus)
    if drill.name == CHANGED and viewing.hole_cards < 1:
        raise InputError("this drill needs at least one exposed hole card")
    if drill.name == CLOSE and viewing.game.has_one_line:
        return (yield from _beside_a_line(rng, viewing, bonus))
    decks = _decks(drill, rng, viewing.game, viewing.known)
    deals = (replace(lay_out(deck, viewing, bonus), drill=drill.name) for deck in decks)
    tries = _TRIES_FOR_INTEREST if drill.name == CHOSEN and not drill.kind else _MOST_TRIES
    deal = None
    for tried, deal in enumerate(islice(deals, tries), 1):
        if drill.wants(analyse(deal)):
            return deal
        yield Progress(tried / tries)
    if deal is None:
        raise InputError("such a hand cannot be dealt with this many exposed cards")
    if drill.name == CLOSE:
        raise InputError(_NONE_CLOSE)
    return deal  # of the right shape, if not the whole kind


def _beside_a_line(rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    """One of the hands just below the weakest that is played, or as often, just above.

    By their EVs alone, nearly all close decisions would be to play rubbish against a low card.
    """
    game = viewing.game
    for tried in range(_MOST_TRIES):
        table = replace(lay_out(rng.sample(DECK, len(DECK)), viewing, bonus), drill=CLOSE)
        rest = [card for card in DECK if card not in table.dealer + table.dead]
        hands = [tuple(rng.sample(rest, game.player_cards)) for _ in range(_LADDER)]
        hands.sort(key=game.counter().strength)
        is_played = partial(_is_played, table)
        if not is_played(hands[_NEAR]):
            line = bisect_left(hands, True, _NEAR, _LADDER - _NEAR, key=is_played)
            return replace(table, player=hands[line + rng.randrange(-_NEAR, _NEAR)])
        if rng.random() < _WITH_NO_LINE:
            return replace(table, player=hands[rng.randrange(_NEAR)])
        yield Progress(tried / _MOST_TRIES)
    raise InputError(_NONE_CLOSE)


def _is_played(table: Deal, player: Cards) -> bool:
    return decide_seeing(replace(table, player=player), table.seen).best != (Action.FOLD,)


def _decks(drill: Drill, rng: random.Random, game: Game, known: int) -> Iterator[list[int]]:
    """Shuffled decks that give the player the drill's hand and the dealer its pattern.

    Hands and dealer cards are picked apart and then paired, since both together may be very rare.
    """
    if drill.hand is None:
        while True:
            yield rng.sample(DECK, len(DECK))

    generator = np.random.default_rng(rng.getrandbits(64))
    for _ in range(_MOST_POOLS):
        rounds = deal_rounds(game, generator, _POOL)
        strength, seen = game.counter().strengths(rounds.players), rounds.dealers[:, :known]
        players = rounds.players[(drill.hand.weakest <= strength) & (strength < drill.hand.end)]
        dealers = seen[drill.pattern.fits(game.playbook.features(rounds.players, seen))]
        for player, dealer in zip(players.tolist(), dealers.tolist(), strict=False):
            if not set(player) & set(dealer):
                rest = [card for card in DECK if card not in player + dealer]
                yield player + dealer + rng.sample(rest, len(rest))
