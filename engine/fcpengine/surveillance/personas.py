"""Simulated players, honest and otherwise, for samples, drills and measurements."""

from dataclasses import dataclass

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.decision import decide_many
from fcpengine.simulation.dealing import Rounds, deal_rounds
from fcpengine.simulation.rounds import perceive, slip
from fcpengine.strategy import OPTIMAL
from fcpengine.surveillance.findings import ChartedHand
from fcpengine.surveillance.models import GAME


@dataclass(frozen=True)
class Persona:
    strategy: str = OPTIMAL  # what he does on the up-card
    mistakes: float = 0.0
    boldness: float = 0.0  # share of hands that he raises 3 whatever he holds
    positions: tuple[int, ...] = ()  # the hole cards that he sees; all five is being told
    misread: float = 0.0
    cover: float = 0.0  # share of hands on which he ignores them

    def plays(self, rng: np.random.Generator, rounds: Rounds) -> Ints:
        players, count = rounds.players, len(rounds.players)
        if self.strategy == OPTIMAL:
            plays = decide_many(players, rounds.dealers[:, :1]).play
        else:
            fixed, strengths = GAME.playbook.fixed[self.strategy], GAME.counter().strengths(players)
            plays = fixed.play(players, strengths, rounds.dealers[:, :1])
        if self.positions:
            first = [0, *(1 + place for place in self.positions)]
            order = first + [place for place in range(6) if place not in first]
            wrong = rng.random((count, len(self.positions))) < self.misread
            seen = perceive(
                rng, rounds._replace(dealers=rounds.dealers[:, order]), len(first), wrong
            )
            plays = np.where(rng.random(count) < self.cover, plays, decide_many(players, seen).play)
        plays = np.where(rng.random(count) < self.boldness, len(GAME.actions) - 1, plays)
        return slip(GAME, rng, plays, self.mistakes)

    def record(
        self, rng: np.random.Generator, hands: int, name: str = "Player"
    ) -> list[ChartedHand]:
        rounds = deal_rounds(GAME, rng, hands)
        deals = zip(
            rounds.players.tolist(), rounds.dealers.tolist(), self.plays(rng, rounds), strict=True
        )
        return [
            ChartedHand(name, GAME.actions[play].stake, (tuple(player), tuple(dealer)), str(number))
            for number, (player, dealer, play) in enumerate(deals, 1)
        ]


HONEST = {
    "expert": Persona(),
    "basic": Persona("basic", mistakes=0.03),
    "novice": Persona("ko", mistakes=0.25),
    "gambler": Persona("ko", mistakes=0.05, boldness=0.3),
}
