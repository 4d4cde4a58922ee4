"""Watching a table, and exams."""

from tests.support import DATA


def watch(user):
    tab = user.open("Staff training", "Watch")
    tab.rng.seed(1)
    user.press("Space")
    yield "watch"
    for key in ("Down",) * 21 + ("h",):
        user.press(key)
    yield "watch-debrief"
    user.click("Level: The camera")
    user.click("Watch a case")
    yield "camera-dealt"
    for key in ("Down",) * 2 + ("Right",) * 3:
        user.press(key)
    yield "camera-turned"
    for key in ("Down", "2"):
        user.press(key)
    yield "camera"
    for key in ("Down",) * 50 + ("c",):
        user.press(key)
    user.click("Who: Seat 2")
    user.click("Under: Dealer B")
    yield "camera-call"
    user.click("Call it")
    yield "camera-debrief"


def exam(user):
    user.open("Staff training", "Exams")
    user.click("Set an exam…")
    yield "exam-setup"
    user.click("Cancel")
    user.click("Take an exam…")
    user.pick_file(DATA / "format-1.fcpexam")
    yield "exam-offer"
    user.click("Begin")
    user.sees("Question 1")
    for keys, name in (
        ("f13", "exam-decision"),
        ("h", "exam-watch"),
        (("Space", "p", "Space", "f"), "exam-dealer"),
    ):
        yield name
        for key in keys:
            user.press(key)
    yield "exam-result"
    user.open("Staff training", "Records")
    yield "records"
    user.click("Review the exam")
    yield "records-review"
    user.click("Done")
    user.open("Staff training", "Exams")
    user.click("Done")
    user.click("Set a PIN…")
    yield "pin"
    user.click("Cancel")
