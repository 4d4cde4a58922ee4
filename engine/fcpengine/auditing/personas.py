"""Simulated players, honest and otherwise, for samples, drills and measurements."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.auditing.evidence.models import models_of
from fcpengine.auditing.findings import Detail
from fcpengine.auditing.record import Holding, Round, Seat, observed
from fcpengine.cards import Cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.decision import plays_dealt
from fcpengine.game import Game
from fcpengine.reads import ReadKind
from fcpengine.simulation.dealing import Rounds, deal_rounds
from fcpengine.simulation.rounds import perceive
from fcpengine.strategy import OPTIMAL
from fcpengine.streets import BoardFlash


@dataclass(frozen=True)
class Persona:
    """In a game with a board, the strategy card for what he sees stands in for best play."""

    strategy: str = OPTIMAL  # what he does without hole cards
    mistakes: float = 0.0
    boldness: float = 0.0  # share of hands on which he raises the most, whatever he holds
    positions: tuple[int, ...] = ()  # the hole cards that he sees; all of them is being told
    misread: float = 0.0
    cover: float = 0.0  # share of hands on which he ignores them
    shares: bool = False  # he sees the other seats' cards, which no strategy card asks about
    flashed: BoardFlash | None = None  # a board card that he sees along with the hole cards
    timidity: float = 0.0  # share of hands on which he makes only the smallest bet

    def plays(self, game: Game, rng: np.random.Generator, rounds: Rounds) -> Ints:
        """What each hand ends with, as a place among the game's actions: never a check."""
        players, count, up = rounds.players, len(rounds.players), game.up_cards
        if self.strategy == OPTIMAL:
            plays = self._best(game, rounds, rounds.dealers[:, :up])
        else:
            stakes = game.playbook.fixed[self.strategy].stakes(game, players, rounds.boards)
            plays = models_of(game).places_of(stakes)
        if self.positions:
            first = [*range(up), *(up + place for place in self.positions)]
            order = first + [place for place in range(game.dealer_cards) if place not in first]
            wrong = rng.random((count, len(self.positions))) < self.misread
            seen = perceive(
                rng, rounds._replace(dealers=rounds.dealers[:, order]), len(first), wrong
            )
            informed = self._best(game, rounds, seen, self.flashed)
            plays = np.where(rng.random(count) < self.cover, plays, informed)
        if self.timidity:
            plays = np.where(rng.random(count) < self.timidity, np.minimum(plays, 1), plays)
        endings = np.array([*map(game.actions.index, models_of(game).actions)])
        plays = np.where(rng.random(count) < self.boldness, len(endings) - 1, plays)
        slips = (rng.random(count) < self.mistakes) * rng.integers(1, len(endings), count)
        return np.asarray(endings[(plays + slips) % len(endings)])

    def _best(
        self, game: Game, rounds: Rounds, seen: Ints, flashed: BoardFlash | None = None
    ) -> Ints:
        """As places in `Models.actions`."""
        if not game.board_cards:
            dead = rounds.dead if self.shares else rounds.dead[:, :0]
            return plays_dealt(game, rounds.players, seen, dead)
        return models_of(game).by_the_card(rounds.players, seen, rounds.boards, flashed)


def honest_players(game: Game) -> dict[str, Persona]:
    if game.board_cards:
        return {
            "expert": Persona(),
            "basic": Persona(mistakes=0.03, timidity=0.1),
            "novice": Persona(mistakes=0.15, timidity=0.6),
            "gambler": Persona(mistakes=0.05, boldness=0.3),
        }
    simplest = "ko" if "ko" in game.playbook.fixed else "basic"
    return {
        "expert": Persona(),
        "basic": Persona("basic", mistakes=0.03),
        "novice": Persona(simplest, mistakes=0.25),
        "gambler": Persona(simplest, mistakes=0.05, boldness=0.3),
    }


def usual_reader(game: Game) -> Persona:
    """He sees the last cards dealt, as many as it takes to beat the game."""
    return Persona(positions=tuple(range(game.hole_cards)[-models_of(game).usual_size :]))


def deal_table(
    game: Game, rng: np.random.Generator, players: Sequence[Persona], count: int, dealer: str = ""
) -> list[DealtRound]:
    dealt = deal_rounds(game, rng, count, len(players) - 1)
    hands = np.hstack([dealt.players, dealt.dead]).reshape(count, len(players), -1)
    seats = []
    for place, persona in enumerate(players):
        others = np.delete(hands, place, axis=1).reshape(count, -1)
        plays = persona.plays(game, rng, dealt._replace(players=hands[:, place], dead=others))
        own = zip(hands[:, place].tolist(), plays, strict=True)
        seats.append([DealtSeat(tuple(cards), game.actions[play].stake) for cards, play in own])
    return [
        DealtRound(tuple(theirs), tuple(played), dealer, tuple(board))
        for theirs, board, *played in zip(
            dealt.dealers.tolist(), dealt.boards.tolist(), *seats, strict=True
        )
    ]


def play_table(
    game: Game, rng: np.random.Generator, seats: Mapping[str, Persona], count: int, dealer: str = ""
) -> list[Round]:
    """A record of that table with every card, in dealt order."""
    return observed(game, deal_table(game, rng, [*seats.values()], count, dealer), [*seats])


def as_charted(game: Game, played: Round, detail: Detail) -> Round:
    """What a record of that kind would keep of a round whose cards are all known."""
    theirs, board = played.holding.cards or (), Holding(played.board).cards or ()

    def written(cards: Cards, up_cards: int = 0) -> Holding:
        if detail is not Detail.NAMES:
            return Holding.of(cards, ReadKind.RANK if detail is Detail.RANKS else ReadKind.CARD)
        value, first = game.hands.best(cards + board).value, game.hands.first_strength
        name = range(
            first(value.category, value.ranks[0]), first(value.category, value.ranks[0] + 1)
        )
        up = Holding.of(cards[:up_cards], ReadKind.RANK).reads
        return Holding(up + (None,) * (len(cards) - up_cards), name)

    def shown(seat: Seat) -> Holding:
        mine = seat.holding.cards or ()
        is_mucked = detail is Detail.ACTIONS or (detail is not Detail.EVERY_CARD and not seat.stake)
        if detail is Detail.LOSERS_MUCKED and not is_mucked:
            is_mucked = game.pays[game.settle(mine, theirs, 1, board).outcome].play < 0
        return Holding.unseen(len(mine)) if is_mucked else written(mine)

    seats = tuple(seat._replace(holding=shown(seat)) for seat in played.seats)
    has_board = board and detail not in (Detail.NO_BOARD, Detail.ACTIONS, Detail.NAMES)
    shared = written(board) if has_board else Holding.unseen(len(board))
    return played._replace(holding=written(theirs, game.up_cards), seats=seats, board=shared.reads)
