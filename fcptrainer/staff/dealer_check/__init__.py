"""Settled rounds, half of them with an error. The key is worked out from a round, never stored."""

from fcptrainer.staff.dealer_check.dealing import plant, settled_round
from fcptrainer.staff.dealer_check.mix import mix_of, spread
from fcptrainer.staff.dealer_check.settled import SettledRound, handling, part_names, staked

__all__ = [
    "SettledRound",
    "handling",
    "mix_of",
    "part_names",
    "plant",
    "settled_round",
    "spread",
    "staked",
]
