"""The round after which a review was called: kept as a count, and said as the sheet has it."""

from collections.abc import Sequence

from fcpengine.auditing import Round, round_numbers
from fcpengine.errors import InputError
from fcptrainer.common.grammar import counted


def sheet_numbers(rounds: Sequence[Round]) -> list[int]:
    """In order of play. Empty unless every round has a whole number of its own."""
    return sorted(round_numbers(rounds))


def rounds_up_to(number: int, numbers: Sequence[int]) -> int:
    """How many of the rounds were played by the end of that one."""
    if number not in numbers:
        span = f": its first is {numbers[0]} and its last is {numbers[-1]}" if numbers else ""
        raise InputError(f"this case has no round {number}{span}")
    return numbers.index(number) + 1


def when_called(count: int, rounds: Sequence[Round]) -> str:
    if count <= len(rounds) and (numbers := sheet_numbers(rounds)):
        return f"after round {numbers[count - 1]}"
    return f"after {counted(count, 'round')}"
