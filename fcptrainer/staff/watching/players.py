"""The first level: one player, drawn in secret, with every card showing."""

import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fcpengine.auditing import Persona, by_order_alone, deal_table, honest_players
from fcpengine.games import Game
from fcpengine.steps import Steps
from fcptrainer.common.grammar import counted
from fcptrainer.staff.watching.judging import Suspect, Truth, until_clear
from fcptrainer.staff.watching.tape import Tape

HANDS = 100
PLAYERS = {
    "novice": "a novice who often misplays",
    "gambler": "a gambler on a lucky run",
    "basic": "an honest player of basic strategy",
    "expert": "an honest expert",
    "hole-carder": "a hole-carder",
    "signaled": "a player whom the dealer signals",
}
INFORMED, HONEST = ("hole-carder",) * 3 + ("signaled",), ("gambler", *list(PLAYERS)[:4])
_LUCKY = 10  # antes


class Case(NamedTuple):
    key: str  # as it is stored
    cast: str  # who was who, as a sentence
    truth: Truth


def informed_players(game: Game) -> tuple[str, ...]:
    """Those whom the audit can find. The order of the cards cannot show one who knows them all."""
    return INFORMED[:1] if by_order_alone(game) else INFORMED


def draw_player(game: Game, rng: random.Random, informed: bool, key: str = "") -> Steps[Case]:
    key = key or rng.choice(informed_players(game) if informed else HONEST)
    told = Persona(positions=tuple(range(game.hole_cards)), cover=0.3)
    persona, who = honest_players(game).get(key, told), PLAYERS[key]
    if key == "hole-carder":
        size = rng.randint(1, (game.hole_cards + 1) // 2)
        positions = tuple(sorted(rng.sample(range(game.hole_cards), size)))
        persona = replace(persona, positions=positions, misread=0.03, cover=0.08 * size)
        who += f" who sees {counted(size, 'card')}, misreads a few and sometimes plays for cover"
    generator = np.random.default_rng(rng.getrandbits(64))

    def deal() -> Tape:
        while True:
            tape = Tape.of_one(game, deal_table(game, generator, [persona], HANDS))
            if key != "gambler" or sum(tape.net(each, 0) for each in tape.rounds) >= _LUCKY:
                return tape

    truth = yield from until_clear(deal, Suspect(0) if informed else None)
    return Case(key, f"This was {who}.", truth)
