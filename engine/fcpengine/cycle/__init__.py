"""The whole game in exact integers: every hand against every set of known dealer cards."""

from fcpengine.cycle.exact import (
    exact_edge,
    exact_tally,
    fixed_tally,
    published_error,
    read_tally,
    solved_edge,
    solved_views,
)
from fcpengine.cycle.run import cycle_strategies, run_cycle
from fcpengine.cycle.tally import ReturnLine, Tally, bonus_variance

__all__ = [
    "ReturnLine",
    "Tally",
    "bonus_variance",
    "cycle_strategies",
    "exact_edge",
    "exact_tally",
    "fixed_tally",
    "published_error",
    "read_tally",
    "run_cycle",
    "solved_edge",
    "solved_views",
]
