"""Learn and Strategy."""

import random
from functools import partial

from fcptrainer.kit.widgets.layout import scroll_to
from fcptrainer.learn.reading.run import Task
from fcptrainer.learn.ui.readiness.result import earlier_result
from fcptrainer.storage.milestones import save_milestone
from tests.benchmarks.reading import Reader, take
from tests.driving.student import Student


def learn(user):
    """The path's first three sittings: the first pages, and one of each other step."""
    student, seen = Student(user), set()
    user.open("Learn", "Path")
    user.press("t")
    for page in (1, 2):
        if student.at == "lesson":  # his play may have placed him further on
            yield f"path-in-brief-{page}"
            user.press("Space")
    user.press("Escape")
    assert student.at == "overview"
    for stage in "123":
        user.press(stage)
        while (at := student.at) not in ("overview", "summary"):
            name = f"path-{at}"
            if at == "lesson":
                name += f"-{stage}-{len(seen)}"
            is_new = name not in seen
            seen.add(name)
            yield from [name] * is_new
            if student.answer(right=not is_new) and is_new:
                yield f"{name}-answered"
                if at != "play":
                    student.answer()
                    yield f"{name}-put-right"
            if "path-which" in seen:
                user.press("Escape")
            else:
                user.press("Space")
        yield from ["path-summary"] * (at == "summary")
        user.press("Escape")
    yield "path"
    user.press("t")
    user.until(lambda: student.path.is_in_a_sitting)
    user.click("Glossary (F2)")
    yield "glossary"
    user.click("Close")
    student.go_to("play")
    user.press("c")
    yield "path-with-the-card"
    user.press("Escape")


def later_stages(user):
    """The pages of each, and its first other step."""
    student = Student(user)
    user.open("Learn", "Path")
    assert student.at == "overview"
    for line in student.path.overview.stages.lines[3:]:
        if line.stage.is_a_sitting:
            user.press(line.key)
            while student.at == "lesson":
                yield f"stage-{line.key}-page-{student.sitting.lesson.place + 1}"
                student.answer()
                user.press("Space")
            yield from [f"stage-{line.key}-row"] * (student.at == "row")
            user.press("Escape")
            assert student.at == "overview"


def reading(user):
    tab = user.open("Learn", "Reading cards")
    yield "reading-empty"
    user.click("Start")
    yield "reading-start"
    user.press("Space")
    user.until(tab.drill.pad.isVisible)
    user.press("7")
    yield "reading-asked"
    for key in "hkd":
        user.press(key)
    yield "reading-answered"
    user.press("Escape")
    yield "reading-stopped"
    game, records = user.window.context.game, user.window.records
    for speed in (0.9, 0.6, 0.45):
        result = take(Reader(speed).chance, Task.usual(game), random.Random(1))
        records.keep(partial(save_milestone, trainee=None, milestone=result.milestone(game)))
    user.until(lambda: len(tab.history.results) == 4)
    yield "reading"


def readiness(user):
    tab = user.open("Learn", "Am I ready?")
    user.menu(tab.setup.dealer, "Real table")
    yield "readiness-losing"
    user.menu(tab.setup.dealer, "Clear view")
    user.click("Start the test (Enter)")
    user.until(lambda: tab.trial)
    yield "readiness-hand"
    user.press("f")
    user.sees("Hand 2 of")
    user.click("Stop the test")
    yield "readiness-stop"
    user.click("Cancel")
    user.sit_the_test(tab, lambda found: found.up_card_only.best[0])
    yield "readiness-result"
    tab.outcome.fill(earlier_result(tab.results[-1]))
    yield "readiness-earlier"


def strategy(user):
    page = user.open("Strategy")
    yield "strategy-short"
    user.choose(page.cards, "Full card: 2 hole cards")
    yield "strategy-card"
    user.choose(page.cards, "Short card: 2 hole cards")
    user.click("Show: Color map")
    yield "strategy"
    user.click("Later rows")
    yield "strategy-later-rows"
    user.choose(page.cards, "Full card: 2 hole cards")
    yield "strategy-full-map"
    user.click("Show: Pictures")
    for known in (1, 3):
        user.choose(page.cards, f"Full card: {known} hole card")
        yield f"strategy-card-{known}"
    user.qtbot.wait(50)
    scroll_to(page.worth)
    yield "strategy-notes"


def three_card(user):
    """The same again, in the other game."""
    user.window.context.change(game="three-card")
    for visit in (learn, later_stages, reading, readiness):
        yield from (f"three-{sight}" for sight in visit(user))
