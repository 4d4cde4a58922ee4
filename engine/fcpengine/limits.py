"""The range of each number that a person may give. Fields, flags and the engine share them."""

from typing import NamedTuple

from fcpengine.errors import check_range


class Limit(NamedTuple):
    name: str  # as a refusal says it
    low: float
    high: float
    unit: str = ""

    def check(self, value: float) -> None:
        check_range(self.name, value, self.low, self.high, self.unit)


SEED = Limit("the seed", 0, 2**64 - 1)
ROUNDS = Limit("the number of rounds", 1, 100_000_000_000)
GAMES = ROUNDS._replace(name="the number of games")
LOG_HANDS = Limit("the number of hands", 1, 100_000_000)
LUCK_HANDS = Limit("the number of hands", 1, 1_000_000)
RESULT = Limit("the result", -(10**15), 10**15)
ONE_IN = Limit("the false-alarm odds", 10, 1_000_000_000)
CALLED_AFTER = Limit("the rounds before the call", 0, 1_000_000)
ANTE = Limit("the ante", 0.01, 1_000_000_000)
TABLE_MAX = ANTE._replace(name="the table maximum")
PAYOUT_CAP = ANTE._replace(name="the payout cap")
SIDE_BET = ANTE._replace(name="a side bet")
HANDS_AN_HOUR = Limit("hands per hour", 1, 1000)
RISK = Limit("the risk of ruin", 0.0001, 99.99, "%")

# By the fields of `Stakes` and of `Room`.
STAKES = {
    "ante": ANTE,
    "hands_per_hour": HANDS_AN_HOUR,
    "bankroll": Limit("the bankroll", 0.01, 1_000_000_000_000),
    "hours": Limit("hours", 1, 100_000),
    "tips": Limit("tips", 0, 1_000_000),
    "expenses": Limit("expenses", 0, 1_000_000),
}
ROOM = {
    "tables": Limit("tables", 1, 10_000),
    "hands_per_hour": HANDS_AN_HOUR,
    "drop": Limit("the drop per hand", 0.01, 1_000_000),
    "prize": Limit("the prize", 0, 1_000_000_000_000),
}
