import pytest

from fcptrainer.staff.exams.sitting import Ending, ExamSitting
from fcptrainer.storage.results import Attempt, stamp
from tests.staff.papers import KEY, STORED_EXAM


class Room:
    """A sitting of the five-minute stored exam, with a clock that is moved by hand."""

    def __init__(self, interrupted=False, **stored):
        self.now, self.endings = 1000.0, []
        self.saved = [Attempt(*stamp(), STORED_EXAM.read_text(), **stored)]
        self.sitting = ExamSitting(self.saved[0], lambda: self.now, self.save, self.endings.append)
        self.sitting.begin(interrupted)

    def save(self, read, attempt):
        assert read == self.saved[-1]  # or the records would refuse it
        self.saved.append(attempt)

    def wait(self, seconds, writes_waiting=False):
        self.now += seconds
        self.sitting.tick(writes_waiting)
        return self.saved[-1].seconds


def test_each_answer_is_saved_at_once_and_the_last_hands_in():
    room, asked = Room(), []
    for number, answer in enumerate(KEY, 1):
        assert room.endings == []
        asked.append(room.sitting.question.section)
        room.sitting.answer(answer)
        assert room.saved[-1].answers_given == KEY[:number]
    assert asked == [*["decisions"] * 3, "watching", "dealer", "dealer"]
    assert (room.endings, room.saved[-1].interruptions) == ([Ending.HANDED_IN], 0)
    assert room.saved[-1].answers == '["raise_3", "raise_1", "fold", "flag", "flag", "pass"]'


def test_the_time_is_saved_every_two_seconds_unless_writes_are_waiting():
    room = Room()
    assert [room.wait(1.5), room.wait(1), room.wait(1.5)] == [0, 2.5, 2.5]
    assert [room.wait(10, writes_waiting=True), room.wait(0)] == [2.5, 14]


def test_an_interrupted_attempt_carries_on_where_it_stopped():
    room = Room(interrupted=True, answers='["fold", "fold"]', seconds=120, interruptions=1)
    assert room.saved[-1].interruptions == 2
    assert room.sitting.question is room.sitting.exam.questions[2]
    assert (room.sitting.unanswered, room.wait(30), room.sitting.seconds_left) == (4, 150, 150)


def test_one_that_was_interrupted_after_its_last_answer_is_handed_in():
    room = Room(interrupted=True, answers='["fold", "fold", "fold", "pass", "pass", "pass"]')
    assert room.endings == [Ending.HANDED_IN]


def test_time_runs_out_and_no_more_than_the_limit_is_recorded():
    room = Room()
    assert (room.wait(299), room.endings) == (299, [])
    assert (room.wait(60, writes_waiting=True), room.endings) == (300, [Ending.HANDED_IN])


@pytest.mark.parametrize(
    ("end", "ending", "seconds"),
    [(ExamSitting.hand_in, Ending.HANDED_IN, 1), (ExamSitting.give_up, Ending.TAKEN_OVER, 0)],
)
def test_nothing_changes_once_it_is_over(end, ending, seconds):
    room = Room()
    room.wait(1)
    end(room.sitting)
    saved = list(room.saved)
    room.sitting.answer("fold")
    room.sitting.give_up()
    room.sitting.hand_in()
    assert room.wait(500) == seconds
    assert (room.saved, room.endings, room.sitting.question) == (saved, [ending], None)
    assert room.sitting.attempt == saved[-1]
