"""A trainee's chart while he makes it. It is kept apart from the real cases."""

import time
from collections.abc import Callable

from fcpengine.errors import InputError
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.charting.keys import Charting
from fcptrainer.surveillance.charting.order import usual_order

LONGEST_PAUSE = 60  # seconds. Beyond that, he has been called away


class WorkClock:
    """Adds up the time between one key or frame and the next."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.now, self.seconds = now, 0.0
        self._last: float | None = None

    def start(self) -> None:
        self.tick()
        self._last = self.now()

    def tick(self) -> None:
        if self._last is not None:
            before, self._last = self._last, self.now()
            self.seconds += min(self._last - before, LONGEST_PAUSE)

    def stop(self) -> None:
        self.tick()
        self._last = None


class PracticeBook:
    def __init__(self, most: int) -> None:
        self.rounds: list[Draft] = []
        self._most = most

    @property
    def next_number(self) -> str:
        return str(len(self.rounds) + 1)

    def last_time(self, is_correcting: bool) -> str:
        return ""

    def add(self, draft: Draft) -> None:
        if len(self.rounds) >= self._most:
            raise InputError("not saved: that is far more rounds than the tape has")
        self.rounds.append(draft.copy())
        self.rounds[-1].dealer.write(hand=draft.dealer.cells.hand or str(len(self.rounds)))

    def last(self) -> Draft:
        if not self.rounds:
            raise InputError("there is no round to go back to")
        return self.rounds[-1].copy()

    def correct(self, draft: Draft | None) -> None:
        self.rounds.pop()
        if draft is not None:
            self.add(draft)


class Work(Charting):
    """With the tape's seats, antes and dealer filled in."""

    asks_time = False  # a tape has no clock

    def __init__(self, tape: Tape) -> None:
        seats = zip(tape.seats, tape.antes, strict=True)
        cells = [Entry(player=name, ante=str(ante)) for name, ante in seats]
        book = PracticeBook(most=2 * len(tape.rounds))
        draft = Draft.seating(tape.game, cells, tape.dealers[0])
        super().__init__(draft, book, usual_order(tape.game))
        self.tape, self.rounds, self.clock = tape, book.rounds, WorkClock()

    @property
    def is_begun(self) -> bool:
        return bool(self.rounds) or self.is_unfinished

    def press(self, key: str) -> None:
        before = len(self.rounds)
        super().press(key)
        if len(self.rounds) < before:  # a case would offer to bring it back
            self.news = f"Round {before} is deleted."

    def follow_dealer(self, name: str) -> None:
        """The one on the screen, unless a round is under way."""
        if not self.is_unfinished:
            self.draft.dealer.write(dealer=name)
