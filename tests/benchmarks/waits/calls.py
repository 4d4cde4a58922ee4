"""The Python calls in the reference, each in a process of its own, after the import."""

import json

from fcpengine.games import GAMES
from tests.benchmarks.waits import DAILY, WEEKLY, Wait, twice
from tests.benchmarks.waits.inputs import hands

TIMED = """
import time, numpy as np
from fcpengine import *
decks = np.random.default_rng().permuted(np.tile(np.arange(52), ({rows}, 1)), axis=1)
began = time.perf_counter()
{call}
print(time.perf_counter() - began)
"""


def calls():
    """Each as how often, its name, its code, and the deals that it needs."""
    yield DAILY, "parse_cards, format_cards", f"format_cards(parse_cards({hands(7)[0]!r}))", 1
    yield WEEKLY, "AnteBonus.parse", "AnteBonus.parse('30-15-2')", 1
    for game in GAMES.values():
        size, known, key = game.player_cards, game.playbook.first_known, f"game={game.key!r}"
        mine, seen = hands(size, known)
        yield DAILY, f"decide, {game.key}", f"decide({mine!r}, {seen!r}, {key}).ev", 1
        many = f"decide_many(decks[:, :{size}], decks[:, {size}:{size + known}], {key}).ev"
        for rows in () if game.board_cards else (1000, 10**6):
            yield WEEKLY, f"decide_many, {rows:,} hands, {game.key}", many, rows


def waits():
    for often, name, call, rows in calls():
        runs = twice("-c", TIMED.format(call=call, rows=rows))
        yield Wait(name, often, *(json.loads(output) for _, output in runs))
