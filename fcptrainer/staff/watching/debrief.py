"""What a trainee is told after his call on a case."""

from typing import NamedTuple

from fcptrainer.staff.watching.judging import Call
from fcptrainer.staff.watching.players import Case
from fcptrainer.storage.results import GUESS, WATCH, Result, new_result


class Debrief(NamedTuple):
    result: Result
    account: str
    tags: dict[int, str]  # for the plainest tells, by number


def debrief(case: Case, call: Call, marks: set[int]) -> Debrief:
    """`marks` are the rounds that he marked for the seat of the case's finding."""
    truth, tape = case.truth, case.truth.tape
    result = new_result(
        WATCH, case.key, bool(truth.suspect), bool(call.suspect), call.seen, tape.game
    )._replace(fault=truth.fault(call))
    telling = {  # a trainee cannot be asked to mark a normal play, or a hand that is never shown
        hand.number
        for hand in truth.finding.telling
        if hand.on_up_card is not None and hand.on_up_card.stake != hand.seat.stake
    }
    reached = {number for number in telling if number <= call.seen}
    tags = {
        x: "marked" if x in marks else "missed" if x in reached else "not reached" for x in telling
    }
    said = [
        f"You called “{call.words(tape)}”.",
        truth.words
        + (" Your call came before that, so it does not count." if result.fault == GUESS else ""),
        (
            f"You marked {len(marks & reached)} of the {len(reached)} clearest tells."
            if reached
            else ""
        ),
        case.cast,
    ]
    return Debrief(result, "\n\n".join(filter(None, said)), tags)
