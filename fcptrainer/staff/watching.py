"""A player to watch, drawn in secret, whose hands hold enough evidence to be decided."""

import random
from dataclasses import dataclass, replace

import numpy as np

from fcpengine.steps import Steps, portion
from fcpengine.surveillance import (
    WATCH_AT,
    Audit,
    ChartedHand,
    Persona,
    Terms,
    audit,
    honest_players,
    rounds_of,
)
from fcptrainer.terms.staff import STAFF_GAME
from fcptrainer.text.grammar import counted

HANDS = 100
TERMS = Terms(dealt_order=True, game=STAFF_GAME)
PLAYERS = {
    "novice": "a novice who often misplays",
    "gambler": "a gambler on a lucky run",
    "basic": "an honest player of basic strategy",
    "expert": "an honest expert",
    "hole-carder": "a hole-carder",
    "signalled": "a player whom the dealer signals",
}
_WEIGHTS = (1, 1.5, 1, 1, 3.5, 1)
# In log10. An honest case ends under 0, and the line is drawn half way, so that an exam keeps its
# key under another version of the engine.
_DECIDED = 4


@dataclass(frozen=True)
class WatchCase:
    key: str
    who: str
    hands: list[ChartedHand]
    audit: Audit


def is_informed(result: Audit) -> bool:
    return result.players[0].log10_evidence >= _DECIDED / 2


def net_of(hand: ChartedHand) -> int:
    return STAFF_GAME.settle(*hand.cards, hand.stake).net


def draw_case(rng: random.Random, key: str = "") -> Steps[WatchCase]:
    key = key or rng.choices(list(PLAYERS), _WEIGHTS)[0]
    told = Persona(positions=(0, 1, 2, 3, 4), cover=0.3)
    persona, who = honest_players(STAFF_GAME).get(key, told), PLAYERS[key]
    if key == "hole-carder":
        size = rng.randint(1, 3)
        positions = tuple(sorted(rng.sample(range(5), size)))
        persona = replace(persona, positions=positions, misread=0.03, cover=0.08 * size)
        who += f" who sees {counted(size, 'card')}, misreads a few and sometimes plays for cover"
    generator, done = np.random.default_rng(rng.getrandbits(64)), 0.0
    while True:
        hands = persona.record(STAFF_GAME, generator, HANDS, "This player")
        if key == "gambler" and sum(map(net_of, hands)) < 10:
            continue
        result = yield from portion(audit(rounds_of(hands), TERMS), done, done := (1 + done) / 2)
        curve = result.players[0].curve
        if curve[-1] >= _DECIDED if persona.positions else curve.max() < WATCH_AT and curve[-1] < 0:
            return WatchCase(key, who, hands, result)
