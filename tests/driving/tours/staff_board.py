"""Staff training in a game with a board."""

from fcptrainer.storage.paths import records_file
from tests.staff.charters import keys_for
from tests.staff.papers import small_exam


def visit(user):
    user.menu(user.window.game, "Ultimate Texas Hold’em")
    for part in (_lessons, _watch, _chart, _exam):
        yield from part(user)
    user.menu(user.window.game, "Four Card Poker")


def _press(user, *keys):
    for key in keys:
        user.press(key)


def _lessons(user):
    tab = user.open("Staff training", "Course")
    user.sees("equal Blind")
    user.press("Space")
    yield "board-course"
    _press(user, *["Space"] * 4)
    yield "board-course-check"
    tab.lessons.setCurrentRow(3)
    user.sees("A good hand is checked")
    _press(user, "Space", "Space")
    yield "board-course-tell"
    user.open("Staff training", "See the leak")
    user.sees("The shuffler puts out")
    user.press("Space")
    yield "board-leak"


def _watch(user):
    tab = user.open("Staff training", "Watch")
    tab.rng.seed(1)
    user.press("Space")
    user.until(tab.view.isVisible)
    _press(user, "Down", "Down")
    yield "board-watch"
    user.press("h")
    user.click("Level: A whole table")
    yield "board-camera-briefing"
    user.click("Watch a tape")
    user.until(tab.view.isVisible)
    _press(user, "Down", "Right", "Right", "Right")
    yield "board-camera-flop"
    _press(user, "Down", "2")
    yield "board-camera"
    _press(user, *["Down"] * 42, "c")
    for name in ("Who: Seat 2", "Under: Dealer B", "Call it"):
        user.click(name)
    yield "board-camera-debrief"


def _chart(user):
    tab = user.open("Staff training", "Chart a table")
    yield "board-chart"
    tab.rng.seed(1)
    user.press("Space")
    user.until(tab.desk.isVisible)
    game, shown = tab.exercise.tape.game, tab.exercise.tape.rounds[0]
    _press(user, *["PageDown"] * 5, *keys_for(game, shown._replace(board=shown.board[::-1])))
    yield "board-chart-desk"
    _press(user, "Return", "F9")
    user.click("Grade my chart")
    user.until(tab.review.isVisible)
    yield "board-chart-slips"
    user.press("F8")


def _exam(user):
    path = records_file().with_name("Board.fcpexam")
    path.write_text(small_exam((3,), (2,), user.window.context.game, shows_key=True))
    tab = user.open("Staff training", "Exams")
    yield "board-exams"
    user.click("Take another…" if tab.take_latest.isVisible() else "Take an exam…")
    user.pick_file(path)
    user.sees("will take")
    user.click("Begin")
    user.sees("Question 1")
    yield "board-exam-decision"
    _press(user, *"bbb")
    user.sees("Answer given")
    yield "board-exam-review"
    user.click("Done")
