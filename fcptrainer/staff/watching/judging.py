"""What a tape shows, by the audit's own evidence, and whether a call on it was right."""

import math
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from fcpengine.auditing import WATCH_AT, Audit, Finding, audit
from fcpengine.steps import Steps, portion
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import odds
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.results import GUESS, WRONG_PERSON

# In log10. A tape is kept only if each seat ends well to one side of this, so that an exam keeps
# its key under another version of the engine.
SUPPORTED = 2
_SHOWS_WITHIN = 2 / 3  # of a dealer's rounds
# Versions of the engine differ on the round from which a call is safe. They agree that it comes
# while the evidence climbs between these, in log10, give or take a few rounds.
_CLOSE_FROM, _CLOSE_UNTIL, _CLOSE_ROUNDS = 0.3, 3, 2


class Suspect(NamedTuple):
    """By their places on the tape."""

    seat: int
    dealer: int = 0

    def words(self, tape: Tape) -> str:
        if tape.is_of_one:
            return "Hole-carding"
        return f"{tape.seats[self.seat]}, under {tape.dealers[self.dealer]}"


def suspect_words(suspect: Suspect | None, tape: Tape) -> str:
    return suspect.words(tape) if suspect else "Ordinary" if tape.is_of_one else "Nobody"


class Call(NamedTuple):
    suspect: Suspect | None
    seen: int  # rounds

    @classmethod
    def parse(cls, code: str, tape: Tape) -> Self:
        seen, *who = map(int, code.split())
        call = cls(Suspect(*who) if who else None, seen)
        is_possible = call.suspect in choices(tape) and 0 <= seen <= len(tape.rounds)
        if call.code != code or not is_possible:
            raise ValueError(code)
        return call

    @property
    def code(self) -> str:
        return " ".join(map(str, (self.seen, *(self.suspect or ()))))

    def words(self, tape: Tape) -> str:
        return f"{suspect_words(self.suspect, tape)}, after {counted(self.seen, 'round')}"


def choices(tape: Tape) -> list[Suspect | None]:
    places = np.ndindex(len(tape.seats), len(tape.dealers))
    return [None, *(Suspect(*place) for place in places)]


class Truth(NamedTuple):
    tape: Tape
    audit: Audit
    suspect: Suspect | None
    supported_from: int  # the round by which the record bears that out

    @property
    def finding(self) -> Finding:
        """The informed player's; or with none, that of the seat which came nearest to it."""
        if self.suspect:
            return self.audit.players[self.suspect.seat]
        return max(self.audit.players, key=lambda each: each.curve.max())

    @property
    def is_clear(self) -> bool:
        """Just one seat is flagged, in good time and under one dealer; or none is even in doubt."""
        suspect, found = self.suspect, self.audit
        honest = [each for each in found.players if not suspect or each is not self.finding]
        if found.faults or any(x.curve.max() >= WATCH_AT or x.log10_evidence >= 0 for x in honest):
            return False
        if suspect is None:
            return True
        others = [x for at, x in enumerate(self.finding.parts) if at != suspect.dealer]
        return (
            self.finding.log10_evidence >= found.terms.threshold
            and self.supported_from <= _shown_by(self.tape, suspect.dealer)
            and all(part.log10_evidence < 0 for part in others)
        )

    def fault(self, call: Call) -> str:
        """Of a call that is right about whether anyone was informed."""
        if bool(call.suspect) != bool(self.suspect):
            return ""
        if call.suspect != self.suspect:
            return WRONG_PERSON
        return GUESS if call.seen < self.supported_from else ""

    def is_right(self, call: Call) -> bool:
        return call.suspect == self.suspect and not self.fault(call)

    def is_close(self, call: Call) -> bool:
        """Whether another version of the engine may honestly have marked it the other way."""
        if self.suspect is None or call.suspect != self.suspect:
            return False
        first, last = (_first_round_at(self.finding, x) for x in (_CLOSE_FROM, _CLOSE_UNTIL))
        return first - _CLOSE_ROUNDS <= call.seen < last + _CLOSE_ROUNDS

    @property
    def verdict(self) -> str:
        if self.suspect is None:
            return "Nobody had hole-card information."
        seat, dealer = self.tape.seats[self.suspect.seat], self.tape.dealers[self.suspect.dealer]
        under = f" under {dealer}" if dealer else ""
        return f"{seat} had hole-card information{under}."

    @property
    def words(self) -> str:
        why = "a hole-carder would have shown himself"
        if self.suspect:
            why = f"the evidence had passed {odds(SUPPORTED)}"
        supported = f"A call was safe from round {self.supported_from}: by then, {why}."
        return f"{self.verdict} {supported}"


def truth_of(tape: Tape) -> Steps[Truth]:
    found = yield from audit(tape.as_charted(), tape.terms)
    seat = int(np.argmax([each.log10_evidence for each in found.players]))
    if (finding := found.players[seat]).log10_evidence < SUPPORTED:
        return Truth(tape, found, None, _shown_by(tape, len(tape.dealers) - 1))
    dealer = int(np.argmax([part.log10_evidence for part in finding.parts] or [0]))
    return Truth(tape, found, Suspect(seat, dealer), _first_round_at(finding, SUPPORTED))


def until_clear(deal: Callable[[], Tape], suspect: Suspect | None) -> Steps[Truth]:
    """The first tape from which the audit finds just that."""
    done = 0.0
    while True:
        truth = yield from portion(truth_of(deal()), done, done := (1 + done) / 2)
        if truth.suspect == suspect and truth.is_clear:
            return truth


def _first_round_at(finding: Finding, log10_evidence: float) -> int:
    """One past the last round, if the evidence never gets there."""
    return int(np.argmax(np.append(finding.curve >= log10_evidence, True))) + 1


def _shown_by(tape: Tape, dealer: int) -> int:
    """The round by which anyone who is informed under him has given himself away."""
    his = [n for n, each in enumerate(tape.rounds, 1) if each.dealer == tape.dealers[dealer]]
    return his[math.ceil(_SHOWS_WITHIN * len(his)) - 1]
