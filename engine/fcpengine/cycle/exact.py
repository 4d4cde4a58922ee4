"""The shipped full cycles, which give every exposure's exact edge at once.

`python -m fcpengine.cycle.exact` computes them again and writes the files.
"""

import json
from functools import cache, lru_cache
from typing import Any

import numpy as np

import fcpresources
from fcpengine.cycle.tally import Tally, categories_of
from fcpengine.rules import DEALER_CARDS, STANDARD_BONUS, AnteBonus
from fcpengine.steps import finish
from fcpengine.strategy.strategies import FIXED

FILE, FIXED_FILE = "tables/cycles.json", "tables/fixed_cycles.json"
EXPOSURES = range(DEALER_CARDS + 1)
_DEVIATION_SAMPLE = 2_000_000


def exact_tally(known: int, bonus: AnteBonus = STANDARD_BONUS) -> Tally:
    return _tally(shipped()[known], bonus)


def fixed_tally(strategy: str, bonus: AnteBonus) -> Tally:
    """Of one of the `FIXED` strategies, which take no notice of the dealer's cards."""
    return _tally(json.loads(fcpresources.text(FIXED_FILE))[strategy], bonus)


@lru_cache(maxsize=256)
def exact_edge(known: int, bonus: AnteBonus = STANDARD_BONUS) -> float:
    return exact_tally(known, bonus).edge


def exact_edge_on_share(known: int, exposed: float, bonus: AnteBonus) -> float:
    """With that many cards known on a share of the hands, and at most the up-card on the rest."""
    return exposed * exact_edge(known, bonus) + (1 - exposed) * exact_edge(min(known, 1), bonus)


def ev_deviation(known: int) -> float:
    """How much the EV of best play varies from deal to deal, to two places, under 25-20-2."""
    return float(shipped()[known]["ev_deviation"])


@cache
def shipped() -> list[dict[str, Any]]:
    return list(json.loads(fcpresources.text(FILE)))


def _tally(entry: dict[str, Any], bonus: AnteBonus) -> Tally:
    played, wins = (np.array(entry[name], np.int64) for name in ("played", "wins"))
    return Tally(played, wins, entry["completions"], bonus)


def _entry(tally: Tally) -> dict[str, Any]:
    counts = {"played": tally.played.tolist(), "wins": tally.wins.tolist()}
    return {"completions": tally.completions, **counts}


def compute_fixed() -> dict[str, Any]:
    from fcpengine.games.four_card.cycle import run_cycle

    return {name: _entry(finish(run_cycle(1, STANDARD_BONUS, name))) for name in FIXED}


def compute(known: int) -> dict[str, Any]:
    from fcpengine.decision import decide_many
    from fcpengine.games.four_card.cycle import run_cycle
    from fcpengine.games.four_card.queries import strengths
    from fcpengine.simulation.dealing import deal_rounds

    tally = finish(run_cycle(known))
    rounds = deal_rounds(np.random.default_rng(known), _DEVIATION_SAMPLE)
    best = decide_many(rounds.players, rounds.dealers[:, :known]).ev.max(axis=1)
    # Weighted to the true share of each category, since a few spare quads would swamp the rest.
    categories = categories_of(strengths(rounds.players))
    weights = (tally.played.sum(axis=1) / np.bincount(categories))[categories]
    deviation = np.average((best - tally.edge) ** 2, weights=weights) ** 0.5
    return {"known": known, **_entry(tally), "ev_deviation": round(float(deviation), 2)}


if __name__ == "__main__":
    fcpresources.path(FIXED_FILE).write_text(json.dumps(compute_fixed()) + "\n", encoding="utf-8")
    entries = ",\n".join(json.dumps(compute(known)) for known in EXPOSURES)
    fcpresources.path(FILE).write_text(f"[\n{entries}\n]\n", encoding="utf-8")
