"""Learn, in Ultimate Texas Hold'em."""

from fcpengine.games import ULTIMATE
from tests.driving.student import Student
from tests.driving.tours.learning import later_stages


def visit(user):
    user.window.context.change(game=ULTIMATE.key)
    user.open("Practice")
    yield "ultimate-welcome"
    for part in (_path, later_stages, _other_tabs):
        yield from (f"ultimate-{sight}" for sight in part(user))


def _path(user):
    """The rules, the opening pages, and a missed hand on the flop."""
    student = Student(user)
    user.open("Learn", "Path")
    assert student.at == "overview"
    yield "path"
    for key in "t1":
        user.press(key)
        pages = 0
        while student.at == "lesson":
            student.answer()
            yield f"path-{key}-page-{(pages := pages + 1)}"
            user.press("Space")
        if student.at == "row":
            yield "path-row"
            while student.at != "play" or student.round.deal.street == 0:
                student.answer()
                user.press("Space")
            yield "path-play"
            student.answer(right=False)
            yield "path-play-answered"
            user.press("Escape")
            assert student.at == "summary"
            yield "path-summary"
        user.press("Escape")
        assert student.at == "overview"
    user.press("3")
    assert student.at == "lesson"
    yield "path-practice"
    user.press("Escape")


def _other_tabs(user):
    user.open("Learn", "Reading cards")
    yield "reading"
    tab = user.open("Learn", "Am I ready?")
    yield "readiness"
    user.click("Start the test (Enter)")
    user.until(lambda: tab.trial)
    yield "readiness-hand"
    user.sit_the_test(tab, lambda found: found.decision.actions[0])
    yield "readiness-result"
