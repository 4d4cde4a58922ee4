"""Drills: which hands are dealt. Only natural deals are a fair sample of the game.

Every drill mixes its answers, so that none can be passed with one key.
"""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

import numpy as np

from fcpengine import Action
from fcpengine.cards import DECK, Cards
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.reads import Read
from fcpengine.rules import Bonus
from fcpengine.simulation import deal_rounds
from fcpengine.steps import Progress, Steps, finish
from fcpengine.strategy import HandKind, Pattern
from fcptrainer.common.deal import Deal, deal_natural, exposed_sight, lay_out
from fcptrainer.common.terms.card_rows import CardRow, Line
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.sources import CHANGED, CHOSEN, CLOSE, FIRST, NATURAL, REVIEW, ROW
from fcptrainer.common.terms.topics import Side, Topic, both_sides, sides_to_ask
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import street_drills
from fcptrainer.practice.analysis import CLOSE_GAP, Analysis, analyze, decide_seeing
from fcptrainer.practice.sides import across_from, beside_a_line, stacked

_MOST_TRIES = 400
_TRIES_FOR_INTEREST = 12
_TRIES_FOR_BALANCE = 12  # wanted hands passed over, in search of one with a chosen answer
_PLAIN_GAP = 0.1
_LADDER, _NEAR = 200, 4  # hands ranked to find a line, and how many each side of it are near
_WITH_NO_LINE = 0.07  # how often a table at which anything is played is kept, with a worst hand
_POOL, _MOST_POOLS = 4000, 100
_NONE_CLOSE = "with so many cards known, no decision is close"


@dataclass(frozen=True)
class Drill:
    name: str = NATURAL
    hand: HandKind | None = None  # these two narrow a CHOSEN drill
    pattern: Pattern = field(default_factory=Pattern)
    title: str = ""
    topics: tuple[CardRow | Topic, ...] = ()  # to be asked from each side in turn
    side: Side | None = None  # or just this one
    answer: Action | None = None  # for a beginner's first hands
    past_limit: bool = False  # of a day's review
    _to_ask: list[Side] = field(default_factory=list, init=False, compare=False)

    @property
    def sets_exposure(self) -> bool:
        return self.name == REVIEW or bool(self.topics or self.side)

    def wants(self, found: Analysis) -> bool:
        if self.name == FIRST:
            return found.gap >= _PLAIN_GAP and found.decision.best == (self.answer,)
        if self.name == CLOSE:
            return found.gap < CLOSE_GAP
        return found.hole_cards_matter if self.name == CHANGED else not found.obvious

    def next_side(self, rng: random.Random) -> Side | None:
        """From a shuffled bag that holds each side twice."""
        if not self._to_ask:
            for topic in self.topics * 2:
                self._to_ask.extend(
                    sides_to_ask(topic) if isinstance(topic, CardRow) else both_sides(topic)
                )
            rng.shuffle(self._to_ask)
        return self._to_ask.pop() if self._to_ask else self.side


def drill_of(*topics: CardRow | Topic) -> Drill:
    title = topics[0].label if len(topics) == 1 else ""
    return Drill(CHOSEN if isinstance(topics[0], Kind) else ROW, title=title, topics=topics)


def deal_for(drill: Drill, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Deal:
    """May use the engine, so it belongs on a worker."""
    return finish(search_for(drill, rng, viewing, bonus))


def search_for(drill: Drill, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    """The same, with a step for each hand that is tried."""
    if drill.name == NATURAL:
        return deal_natural(rng, viewing, bonus)
    has_streets = len(viewing.game.streets) > 1
    if side := drill.next_side(rng):
        search = (street_drills.for_side if has_streets else _testing)(side, rng, viewing, bonus)
        return replace((yield from search), drill=drill.name, asks=side)
    if drill.name == CHANGED and not viewing.shows_hole_cards:
        raise InputError("this drill needs at least one exposed hole card")
    if drill.name == CLOSE and viewing.game.has_one_line:
        return (yield from _near_the_weakest_played(rng, viewing, bonus))
    sight = viewing.main if drill.name == CHOSEN else exposed_sight(rng, viewing)
    if has_streets:
        search = _at_any_street(drill, rng, viewing.only(sight), bonus)
        return replace((yield from search), drill=drill.name, viewing=viewing)
    decks = _decks(drill.hand, drill.pattern, (), rng, viewing.game, sight.known)
    deals = (replace(lay_out(deck, viewing, bonus, sight), drill=drill.name) for deck in decks)
    if drill.name == FIRST:
        plain = (
            deal for deal in deals if by_the_simple_rule(deal.game, deal.player) is drill.answer
        )
        return (yield from _first(drill.wants, plain, _MOST_TRIES))
    if drill.name != CHOSEN:
        return (yield from _with_any_answer(drill, deals, rng.choice(viewing.game.actions)))
    deal = yield from _first(drill.wants, deals, _TRIES_FOR_INTEREST)
    usual = analyze(deal).decision.best[0]
    return deal if rng.random() < 0.5 else (yield from across_from(deal, usual, rng))


def by_the_simple_rule(game: Game, player: Cards) -> Action:
    strength = game.hands.best(player).strength
    return game.actions[bisect_right(game.playbook.simplest.weakest, strength)]


def _at_any_street(drill: Drill, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    if drill.hand is not None:
        return street_drills.chosen(drill.hand, drill.pattern, rng, viewing, bonus)
    if drill.name == CHANGED:
        return street_drills.changed(rng, viewing, bonus)
    if deal := (yield from street_drills.close(rng, viewing, bonus)):
        return deal
    raise InputError(_NONE_CLOSE)


def _testing(side: Side, rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    topic = side.topic
    if isinstance(topic, Line):
        return (yield from beside_a_line(topic, side.above, rng, viewing, bonus))
    decks = _decks(topic.hands, topic.pattern, topic.glimpsed, rng, topic.game, topic.known)
    deals = (lay_out(deck, topic.viewing, bonus) for deck in decks)
    deal = yield from _first(
        lambda found: found.kind == topic and found.has_one_answer, deals, _MOST_TRIES
    )
    return deal if side.above else (yield from across_from(deal, topic.best, rng))


def _first(wanted: Callable[[Analysis], bool], deals: Iterator[Deal], tries: int) -> Steps[Deal]:
    """Failing that the last, which has at least the right shape."""
    deal = None
    for tried, deal in enumerate(islice(deals, tries), 1):
        if wanted(analyze(deal)):
            break
        yield Progress(tried / tries)
    if deal is None:
        raise InputError("such a hand cannot be dealt with this many exposed cards")
    return deal


def _with_any_answer(drill: Drill, deals: Iterator[Deal], answer: Action) -> Steps[Deal]:
    """A hand that the drill wants: one with that answer, unless they prove too rare."""
    wanted = []
    for tried, deal in enumerate(islice(deals, _MOST_TRIES), 1):
        if drill.wants(found := analyze(deal)):
            wanted.append(deal)
            if answer in found.decision.best or len(wanted) == _TRIES_FOR_BALANCE:
                break
        yield Progress(tried / _MOST_TRIES)
    if not wanted:
        raise InputError(_NONE_CLOSE if drill.name == CLOSE else "no such hand could be dealt")
    return wanted[-1]


def _near_the_weakest_played(rng: random.Random, viewing: Viewing, bonus: Bonus) -> Steps[Deal]:
    """One of the hands just below the weakest that is played, or as often, just above.

    By their EVs alone, nearly all close decisions would be to play junk against a low card.
    """
    game, sight = viewing.game, exposed_sight(rng, viewing)
    for tried in range(_MOST_TRIES):
        table = replace(lay_out(rng.sample(DECK, len(DECK)), viewing, bonus, sight), drill=CLOSE)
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


def _decks(
    hand: HandKind | None,
    pattern: Pattern,
    glimpsed: tuple[Read, ...],
    rng: random.Random,
    game: Game,
    known: int,
) -> Iterator[list[int]]:
    """Shuffled decks that give the player such a hand, and the dealer the pattern and the glimpses.

    Hands and dealer cards are picked apart and then paired, since both together may be very rare.
    """
    if hand is None:
        while True:
            yield rng.sample(DECK, len(DECK))

    generator = np.random.default_rng(rng.getrandbits(64))
    for _ in range(_MOST_POOLS):
        rounds = deal_rounds(game, generator, _POOL)
        strength = game.counter().strengths(rounds.players)
        seen = rounds.dealers[:, : known - len(glimpsed)]
        players = rounds.players[(hand.weakest <= strength) & (strength < hand.end)]
        dealers = seen[pattern.fits(game.playbook.features(rounds.players, seen))]
        for player, dealer in zip(players.tolist(), dealers.tolist(), strict=False):
            top = (*player, *dealer, *(rng.choice(read.cards) for read in glimpsed))
            if len(set(top)) == len(top):
                yield stacked(rng, top)


StartDrill = Callable[[Drill], None]  # goes to Practice with that drill


@dataclass(frozen=True)
class LedHand:
    """A hand that a coach asks for, in place of those that the user has chosen."""

    drill: Drill
    viewing: Viewing
    standard: str
    remark: str = ""
