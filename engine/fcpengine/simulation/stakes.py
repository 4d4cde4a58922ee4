"""What a player bets, for how long, and what it costs him to be at the table."""

import math
from dataclasses import dataclass

from fcpengine import limits
from fcpengine.errors import InputError, check_range
from fcpengine.intervals import Rate

MOST_HANDS = 200_000


@dataclass(frozen=True)
class Stakes:
    ante: float
    hands_per_hour: float
    bankroll: float
    hours: float
    tips: float = 0  # per hour, whatever the ante
    expenses: float = 0  # likewise
    table_max: float = math.inf  # the largest ante; a raise may be larger

    def __post_init__(self) -> None:
        for name, limit in limits.STAKES.items():
            limit.check(getattr(self, name))
        if self.table_max != math.inf:
            limits.TABLE_MAX.check(self.table_max)
        check_ante(self.ante, self.table_max)
        check_hours(self.hours, self.hands_per_hour)

    @property
    def hands(self) -> int:
        return round(self.hours * self.hands_per_hour)

    @property
    def hourly_antes(self) -> float:
        """The money that he antes in an hour."""
        return self.ante * self.hands_per_hour

    @property
    def hourly_costs(self) -> float:
        return self.tips + self.expenses

    def after_costs(self, edge: Rate) -> Rate:
        """What he keeps of each ante, with his costs spread evenly over the hands."""
        return Rate(*(each - self.hourly_costs / self.hourly_antes for each in edge))


def check_ante(ante: float, table_max: float) -> None:
    if ante > table_max:
        raise InputError(f"the ante is over the table maximum of {table_max:,.15g}")


def check_hours(hours: float, hands_per_hour: float) -> None:
    check_range("hours times hands per hour", round(hours * hands_per_hour), 1, MOST_HANDS)
