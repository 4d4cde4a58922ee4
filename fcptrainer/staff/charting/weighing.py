"""The audit of a trainee's chart beside that of the true one, and what his slips cost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fcpengine.auditing import Audit, Finding, audit
from fcpengine.steps import Steps, portion
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import odds
from fcptrainer.common.sheet import Bad, Sheet
from fcptrainer.staff.charting.marking import Marked, mark
from fcptrainer.staff.charting.slips import ORDER_SLIPS
from fcptrainer.staff.charting.tapes import Exercise
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.findings.guarantee import by_habit, cure, symptom
from fcptrainer.surveillance.findings.standing import evidence, who
from fcptrainer.surveillance.rundown.checking.checker import check_rows

_ALIKE = 0.3  # log10: evidence within a factor of two


class Pair(NamedTuple):
    """One seat or dealer. Either chart may lack him."""

    own: Finding | None
    true: Finding | None

    @property
    def name(self) -> str:
        finding = self.true or self.own
        assert finding is not None
        return who(finding)

    @property
    def differs(self) -> bool:
        own, true = self
        if _standing(own) == _standing(true):
            return False
        if own is None or true is None or own.obstacle or _is_flagged(own) != _is_flagged(true):
            return True
        return abs(own.log10_evidence - true.log10_evidence) >= _ALIKE


class Weighed(NamedTuple):
    exercise: Exercise
    marked: Marked
    own: Audit
    true: Audit  # of the rounds up to the last that he charted

    @property
    def pairs(self) -> list[Pair]:
        """The seats, and then the dealers."""
        own, true = (
            {(each.is_dealer, each.name): each for each in (*found.players, *found.dealers)}
            for found in (self.own, self.true)
        )
        keys = sorted(true | own, key=lambda key: key[0])
        return [Pair(own.get(key), true.get(key)) for key in keys]

    @property
    def informed(self) -> int:
        """That seat's place among the pairs."""
        return self.exercise.tape.seats.index(self.exercise.informed)

    @property
    def sheet(self) -> Sheet:
        rows = [
            (x.name, (Bad if x.differs else str)(_standing(x.own)), _standing(x.true))
            for x in self.pairs
        ]
        return Sheet("The evidence", ("Who", "Your chart", "True chart"), rows)

    @property
    def cost(self) -> list[str]:
        """In sentences, the gravest first."""
        return [*self._accused(), self._case(), *self._habits(), *self._rest_of_tape()]

    def _accused(self) -> Iterator[str]:
        seats = (x for x in self.pairs if x.own and not x.own.is_dealer and x.own.flagged_at)
        if honest := [x.name for x in seats if x.name != self.exercise.informed]:
            yield f"Your chart flags {listed(honest)}, who played honestly."

    def _case(self) -> str:
        pair = self.pairs[self.informed]
        own, true, name = pair.own, pair.true, pair.name
        assert true is not None
        has = f"{name} was hole-carding"
        has += "." if true.log10_evidence > 0 else ", though these rounds do not yet show it."
        if not self.marked.slips:
            return f"{has} Your chart matches the true one: {_standing(true)}."
        if own is None or own.obstacle:
            return f"{has} Your mistakes cost the case: your chart of him cannot be weighed."
        both = f"The true chart is {evidence(true.log10_evidence)}, "
        both += f"and yours is {evidence(own.log10_evidence)}."
        if true.flagged_at and not own.flagged_at:
            return f"{has} Your mistakes cost the case: your chart does not flag him. {both}"
        gained = own.log10_evidence - true.log10_evidence
        late = own.flagged_at - true.flagged_at if own.flagged_at and true.flagged_at else 0
        delay = f" The flag comes {counted(late, 'round')} later." if late > 0 else ""
        if abs(gained) < _ALIKE:
            return f"{has} This time your mistakes hardly moved the evidence. {both}{delay}"
        if gained > 0:
            return f"{has} Your mistakes overstate the case. {both}"
        return f"{has} Your mistakes weakened the case. {both}{delay}"

    def _habits(self) -> Iterator[str]:
        for habit, faults in by_habit(self.own).items():
            yield f"The audit’s checks noticed a habit. {symptom(faults, self.own)} {cure(habit)}"
        disordered = sum(count for kind, count in self.marked.tally if kind in ORDER_SLIPS)
        if disordered and not self.own.faults:
            yield (
                f"The dealer’s cards were out of order in {counted(disordered, 'round')}, and the "
                "audit’s checks did not notice. In a real case, nothing would have warned you."
            )

    def _rest_of_tape(self) -> Iterator[str]:
        whole, reached = self.exercise.audit.players[self.informed], self.marked.reached
        if whole.flagged_at is None:
            flag = odds(self.true.terms.threshold)
            yield f"A flag takes {flag}. The long tape has enough rounds for one."
        elif whole.flagged_at > reached:
            yield (
                f"You stopped at round {reached}. A true chart of the whole tape flags "
                f"{whole.name} at round {whole.flagged_at}."
            )


def weigh(written: Sequence[Draft], exercise: Exercise) -> Steps[Weighed]:
    """By the same checks and the same audit as a case, with dealt order confirmed."""
    tape = exercise.tape
    marked = mark(written, tape)
    checked = yield from portion(check_rows(marked.entries(), tape.game), 0, 0.1)
    own = yield from portion(audit(checked.rounds, tape.terms), 0.1, 0.7)
    true = yield from portion(audit(tape.as_charted()[: marked.reached], tape.terms), 0.7, 1)
    return Weighed(exercise, marked, own, true)


def _is_flagged(finding: Finding | None) -> bool:
    return bool(finding and finding.flagged_at)


def _standing(finding: Finding | None) -> str:
    if finding is None:
        return "not charted"
    if finding.obstacle:
        return "not weighed"
    return evidence(finding.log10_evidence) + (", flagged" if _is_flagged(finding) else "")
