"""A finished chart, marked against its tape."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fcptrainer.staff.charting.matching import match_rounds, match_seats
from fcptrainer.staff.charting.slips import ShownHand, Slip, SlipKind, faces_of, slips_in
from fcptrainer.staff.charting.tapes import SHORT
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.cases import Entries
from fcptrainer.storage.results import CHART, Result, new_result
from fcptrainer.surveillance.charting.draft import FOLD, LOST, NOT_SEEN, Draft, Hand


class Marked(NamedTuple):
    tape: Tape
    written: Sequence[Draft]
    places: list[int | None]  # of each written round, on the tape
    slips: list[Slip]
    clean: int  # rounds of the tape that were charted once, with no slip

    @property
    def reached(self) -> int:
        """The last round of the tape that was charted. Those after it are not held against him."""
        return max((place + 1 for place in self.places if place is not None), default=1)

    @property
    def charted(self) -> int:
        return len(set(self.places) - {None})

    @property
    def lacking(self) -> int:
        """How many more rounds a score takes. They count as wrong, lest one round score 100%."""
        return max(min(SHORT, len(self.tape.rounds)) - self.reached, 0)

    @property
    def out_of(self) -> int:
        return self.reached + self.lacking + self.places.count(None)

    @property
    def accuracy(self) -> float:
        return self.clean / self.out_of

    @property
    def tally(self) -> list[tuple[SlipKind, int]]:
        """In how many rounds each kind of slip was made, the commonest first."""
        return Counter(kind for kind, _ in dict.fromkeys(x[:2] for x in self.slips)).most_common()

    def result(self, seconds: float) -> Result:
        subject = "short" if len(self.tape.rounds) <= SHORT else "long"
        result = new_result(CHART, subject, hands=self.charted, game=self.tape.game)
        return result._replace(accuracy=self.accuracy, seconds=seconds)

    def entries(self) -> Entries:
        """As a case would hold it, with the tape's names. A mucked hand lost, said or not."""
        rows = []
        for number, (draft, place) in enumerate(zip(self.written, self.places, strict=True), 1):
            draft = draft.copy()
            draft.dealer.write(hand=str(number))
            if place is not None:
                draft.dealer.write(dealer=self.tape.rounds[place].dealer)
            for name, hand in zip(self.tape.seats, match_seats(draft, self.tape), strict=True):
                if hand is not None:
                    hand.write(player=name)
            for hand in filter(_is_mucked, draft.playing):
                hand.write(result=hand.cells.result or LOST)
            rows += draft.entries("")
        return dict(enumerate(rows, 1))


def mark(written: Sequence[Draft], tape: Tape) -> Marked:
    places, slips, number = match_rounds(written, tape), [], 1
    copies: dict[int, list[Draft]] = {}
    for draft, place in zip(written, places, strict=True):
        if place is None:
            sides = ShownHand(tuple(draft.dealer.own_faces)), ShownHand(words="no such round")
            slips.append(Slip(SlipKind.NOT_ON_TAPE, number, None, *sides))
        else:
            copies.setdefault(number := place + 1, []).append(draft)
    clean = 0
    for number in range(1, max(copies, default=0) + 1):
        found = _slips_of(copies.get(number, []), tape, number)
        slips, clean = slips + found, clean + (not found)
    return Marked(tape, written, places, sorted(slips, key=lambda slip: slip.number), clean)


def _is_mucked(hand: Hand) -> bool:
    return not any(hand.faces) and not hand.name and hand.cells.action not in (FOLD, NOT_SEEN)


def _slips_of(copies: list[Draft], tape: Tape, number: int) -> list[Slip]:
    """Of a round that was entered twice, the better copy is marked."""
    true = ShownHand(faces_of(tape.rounds[number - 1].cards))
    if not copies:
        return [Slip(SlipKind.ROUND_LEFT_OUT, number, None, ShownHand(words="nothing"), true)]
    slips = min((list(slips_in(draft, tape, number)) for draft in copies), key=len)
    again = (ShownHand(tuple(draft.dealer.own_faces), "again") for draft in copies[1:])
    return slips + [Slip(SlipKind.TWICE, number, None, written, true) for written in again]
