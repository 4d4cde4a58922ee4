"""The second level: a whole table under two dealers, as the camera shows it.

Natural rounds would take an hour to settle one table, so dull ones are thinned out. Under each
dealer they are picked for what one seat could have made of the hole cards, whether he saw them or
not. So the cards are alike with and without an informed player, and only the play differs.

In such rounds that seat mostly loses, and often folds. So they are also picked to rank the seats,
by money and by folds, in orders drawn beforehand. Counting either is then no better than a guess.
"""

import random
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fcpengine import Action
from fcpengine.arrays import Floats, Ints
from fcpengine.auditing import Persona, honest_players, usual_reader
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.decision import plays_dealt
from fcpengine.games import Game
from fcpengine.simulation import Rounds, deal_rounds, payoffs
from fcpengine.steps import Steps
from fcpengine.strategy import strategy_card
from fcptrainer.common.grammar import counted, listed
from fcptrainer.staff.progress import TABLE
from fcptrainer.staff.watching.judging import Suspect, until_clear
from fcptrainer.staff.watching.players import PLAYERS, Case
from fcptrainer.staff.watching.tape import Tape

SEATS, DEALERS, STINT = 3, ("Dealer A", "Dealer B"), 22  # the last is rounds under each
ANTES = (10, 15, 25, 50)
_POOL = 600  # rounds, from which a stint is picked
_TELLING = 140  # how much more the most telling round weighs than one that tells nothing
_LEAN = 0.03  # added at each try to a round's log weight, for each ante that helps the order
_MOST_LEAD = 4  # antes: a bonus weighs no more than this
_MOST_TRIES = 200


def draw_table(game: Game, rng: random.Random, informed: bool) -> Steps[Case]:
    honest = honest_players(game)
    cast, antes = rng.sample(list(honest), SEATS), rng.choices(ANTES, k=SEATS)
    size = len(usual_reader(game).positions)
    reader = Persona(positions=tuple(sorted(rng.sample(range(game.hole_cards), size))), cover=0.05)
    suspect = Suspect(rng.randrange(SEATS), rng.randrange(len(DEALERS)))
    by_money, by_folds = ([rng.sample(range(SEATS), SEATS) for _ in DEALERS] for _ in range(2))
    generator = np.random.default_rng(rng.getrandbits(64))

    def deal() -> Tape:
        rounds: list[DealtRound] = []
        for place, dealer in enumerate(DEALERS):
            players, featured = [honest[key] for key in cast], rng.randrange(SEATS)
            if place == suspect.dealer:
                featured = suspect.seat
                players[featured] = reader if informed else players[featured]
            pool = natural_rounds(game, generator, dealer, players, _POOL)
            factors = _factors(game, pool.seats[featured], reader.positions)
            leads = _leads(pool, by_money[place], by_folds[place])
            rounds += map(pool.round, _stint(generator, factors, leads))
        return Tape.filmed(game, rng, antes, rounds)

    truth = yield from until_clear(deal, suspect if informed else None)
    who = [PLAYERS[key].removesuffix(" on a lucky run") for key in cast]
    if informed:
        who[suspect.seat] = f"a hole-carder who saw {counted(size, 'card')}"
    seats = (f"{seat} was {each}" for seat, each in zip(truth.tape.seats, who, strict=True))
    return Case(TABLE, f"{listed(list(seats))}.", truth)


class Pool(NamedTuple):
    game: Game
    dealer: str
    seats: list[Rounds]  # as each was dealt them
    plays: Ints  # [round, seat]: places among the game's actions

    def round(self, row: int) -> DealtRound:
        stakes = (self.game.actions[play].stake for play in self.plays[row])
        held = map(DealtSeat, (tuple(own.players[row].tolist()) for own in self.seats), stakes)
        theirs, board = self.seats[0].dealers[row].tolist(), self.seats[0].boards[row].tolist()
        return DealtRound(tuple(theirs), tuple(held), self.dealer, tuple(board))


def natural_rounds(
    game: Game, rng: np.random.Generator, dealer: str, players: list[Persona], count: int
) -> Pool:
    dealt = deal_rounds(game, rng, count, SEATS - 1)
    hands = np.hstack([dealt.players, dealt.dead]).reshape(count, SEATS, -1)
    seats = [dealt._replace(players=hands[:, place]) for place in range(SEATS)]
    plays = [who.plays(game, rng, own) for who, own in zip(players, seats, strict=True)]
    return Pool(game, dealer, seats, np.transpose(plays))


def _leads(pool: Pool, by_money: list[int], by_folds: list[int]) -> Floats:
    """For each round, what each seat in those orders gains on the one before it."""
    paid = np.stack([payoffs(pool.game, own) for own in pool.seats], axis=1)
    nets = np.take_along_axis(paid, pool.plays[..., None], axis=2)[..., 0]
    folds = (pool.plays == pool.game.actions.index(Action.FOLD)).astype(int)
    return np.hstack([np.diff(nets[:, by_money]), np.diff(folds[:, by_folds])])


def _stint(rng: np.random.Generator, factors: Floats, leads: Floats) -> Ints:
    """The places in the pool of some telling rounds, over which every lead ends above zero."""
    telling = _TELLING ** (np.log(factors) / np.log(factors.max()))
    capped, leans = np.clip(leads, -_MOST_LEAD, _MOST_LEAD), np.zeros(leads.shape[1])
    for _ in range(_MOST_TRIES):
        weights = telling * np.exp(capped @ leans)
        picked = rng.choice(_POOL, STINT, replace=False, p=weights / weights.sum())
        is_behind = leads[picked].sum(axis=0) <= 0
        if not is_behind.any():
            break
        leans += _LEAN * is_behind
    return rng.permutation(picked)


def _factors(game: Game, dealt: Rounds, view: tuple[int, ...]) -> Floats:
    """Roughly the order test's, for each round, if the hole cards at `view` are seen."""

    def plays(places: tuple[int, ...]) -> Ints:
        seen = [*range(game.up_cards), *(game.up_cards + place for place in places)]
        players, known = dealt.players, dealt.dealers[:, seen]
        if game.board_cards:
            return strategy_card(game, len(seen)).stakes(players, known, dealt.boards)
        return plays_dealt(game, players, known, dealt.dead[:, :0])

    every = np.stack(list(map(plays, combinations(range(game.hole_cards), len(view)))))
    return np.asarray(1 / (every == plays(view)).mean(axis=0))
