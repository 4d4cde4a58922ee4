"""The round after which a review was called: kept as a count, and said as the sheet has it."""

from collections.abc import Sequence
from typing import NamedTuple

from fcpengine.auditing import Round, by_visit, round_numbers
from fcptrainer.common.grammar import counted, shortened

_LONGEST_VISIT = 40


class RoundName(NamedTuple):
    """What the user calls a round."""

    visit: int
    visit_name: str
    number: int
    is_counted: bool  # from the visit's first round, for want of the sheet's own numbers

    @property
    def text(self) -> str:
        where = shortened(self.visit_name, _LONGEST_VISIT)
        return f"{self.number} ({where})" if where else str(self.number)


def round_names(rounds: Sequence[Round]) -> list[RoundName]:
    """In order of play."""
    names = []
    for visit in by_visit(rounds):
        first, own = visit[0], round_numbers(visit)
        numbers = own or range(1, len(visit) + 1)
        names += [RoundName(first.visit, first.visit_name, each, not own) for each in numbers]
    return names


def when_called(count: int, rounds: Sequence[Round]) -> str:
    names = round_names(rounds)
    if count <= len(names) and ((last := names[count - 1]).visit_name or not last.is_counted):
        return f"after round {last.text}"
    return f"after {counted(count, 'round')}"
