"""The tables that come with each game. `python -m fcpengine.derive` writes them."""

import json
from functools import cache
from typing import Any

import fcpresources

CYCLES, CARDS, EVIDENCE, WORTH = "cycles", "cards", "evidence", "worth"
LINES = "lines"  # only in a game with no board


def table_file(key: str, name: str) -> str:
    return f"tables/{key}/{name}.json"


@cache
def shipped(key: str, name: str) -> Any:
    return json.loads(fcpresources.text(table_file(key, name)))
