"""A walk through every page and dialog, first empty and then full. It yields at each sight."""

import random
from functools import partial
from pathlib import Path

from fcpengine import Action
from fcptrainer.coach.reading.run import Task
from fcptrainer.practice.analysis import analyse
from fcptrainer.storage.milestones import save_milestone
from fcptrainer.text.surveillance import ORDER_QUESTION
from tests.benchmarks.reading import Reader, take
from tests.ui.student import Student
from tests.ui.tours import charting, course, dealer, leaks

DATA = Path(__file__).parents[1] / "data"


def tour(user, hands=120, only=()):
    """`hands` is the least that are practised. `only` names some of the visits."""
    visits = {
        "empty": _empty,
        "practice": partial(_practice, hands=hands),
        "progress": _progress,
        "learn": _learn,
        "reading": _reading,
        "readiness": _readiness,
        "strategy": _strategy,
        "lab": _lab,
        "surveillance": _surveillance,
        "money": _money,
        "course": course.visit,
        "leaks": leaks.visit,
        "watch": _watch,
        "charting": charting.visit,
        "dealer": dealer.visit,
        "exam": _exam,
        "holdem": _holdem,
        "dialogs": _dialogs,
        "three-card": _three_card,
        "three-card-lab": _three_card_lab,
    }
    for name in only or visits:
        for sight in visits[name](user):
            user.until(lambda: user.window.context.is_idle)
            yield sight


def _empty(user):
    yield "practice-welcome"
    for page, tab, name in (
        ("Learn", "Path", "path"),
        ("Progress", "Overview", "progress"),
        ("Progress", "History", "history"),
        ("Learn", "Am I ready?", "readiness"),
        ("Lab", "Simulator", "simulator"),
        ("Lab", "Strategy log", "log"),
        ("Surveillance", "Review a table", "surveillance"),
        ("Staff training", "Watch", "watch"),
        ("Staff training", "Exams", "exams"),
        ("Staff training", "Records", "records"),
        ("Hold’em", "Jackpot: a house rule", "house-rule"),
    ):
        user.open(page, tab)
        yield f"{name}-empty"


def _practice(user, hands):
    """Plays well, with a few slips, and stops on one where the hole cards mattered."""
    user.open("Practice")
    for number in range(1000):
        found = analyse(user.round.deal)
        slips = found.hole_cards_matter and (number > hands or number % 2)
        graded = user.answer((found.up_card_only if slips else found.decision).best[0])
        if number > hands and slips and graded.answer.action is not Action.FOLD:
            break
        user.press("Space")
    yield "practice"
    user.click("Edge: Without")
    yield "practice-without-luck"
    controls = user.practice.controls
    for preset in ("Team play", "Glimpses"):
        user.menu(controls.view, preset)
        yield "practice-" + preset.lower().replace(" ", "-")
    user.answer(analyse(user.round.deal).decision.best[0])
    user.press("w")
    yield "practice-glimpse-why"
    user.press("Space")
    user.menu(controls.view, "Custom")
    yield "viewing"
    user.click("Cancel")
    user.menu(controls.drill, "A kind of hand")
    yield "kind-of-hand"
    user.click("Drill it")
    yield "practice-drill"
    user.menu(controls.view, "Clear view")
    user.menu(controls.drill, "A row of the card")
    yield "row-of-the-card"
    user.click("Drill the whole card")
    user.until(lambda: user.round.deal.asks)
    user.press("c")
    yield "practice-card"
    user.answer(analyse(user.round.deal).decision.best[0])
    user.press("w")
    yield "practice-card-why"
    user.press("c")
    user.menu(controls.card, "Best play")
    user.menu(controls.view, "Quick flash")
    user.until(lambda: user.round.deal.is_flashed and user.button("Fold").isEnabled())
    ev = analyse(user.round.deal).decision.ev
    user.click(user.window.session.game.labels[min(ev, key=ev.get)])
    user.sees("What did you see?")
    yield "practice-recall"
    user.click("Skip")
    user.menu(controls.drill, "Natural deals")
    user.menu(controls.view, "Clear view")


def _progress(user):
    user.open("Progress", "Overview")
    yield "progress"
    user.click("How did I look?")
    yield "how-did-i-look"
    user.click("Close")
    user.open("Progress", "History")
    yield "history"
    user.click("Replay")
    yield "replay"
    user.press("Space")
    yield "replay-answered"
    user.click("Close")


def _reading(user):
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


def _learn(user):
    """The path's first three sittings: the first pages, and one of each other step."""
    student, seen = Student(user), set()
    user.open("Learn", "Path")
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


def _readiness(user):
    tab = user.open("Learn", "Am I ready?")
    user.choose(tab.setup.view, "Glimpses")
    yield "readiness-glimpses"
    user.choose(tab.setup.view, "Clear view")
    user.press("Return")
    user.until(lambda: tab.trial)
    yield "readiness-hand"
    user.click("Stop the test")
    yield "readiness-stop"
    user.click("Cancel")
    user.sit_the_test(tab, lambda found: found.up_card_only.best[0])
    yield "readiness-result"


def _strategy(user):
    user.open("Strategy")
    yield "strategy-short"
    user.click("Card: Full card")
    yield "strategy-card"
    user.click("Card: Short card")
    user.click("Show: Colour map")
    yield "strategy"


def _lab(user):
    for tab in ("Hand calculator", "Edge by exposure", "Full cycle", "Side bets"):
        user.open("Lab", tab)
        yield tab.lower().replace(" ", "-")
    user.type(user.open("Lab", "Simulator").form.rounds.edit, "500,000")
    user.click("Simulate")
    yield "simulator"
    form = user.window.pages["Lab"].tabs.page.form
    user.choose(form.reads[0], "Ace, paint")
    user.choose(form.strategy, "Play as I do")
    yield "simulator-out-of-date"
    user.click("Simulate")
    yield "simulator-too-few-hands"
    user.type(user.open("Lab", "Strategy log").hands.edit, "1,000")
    user.click("Write the log…")
    user.pick_file(user.home / "log.csv")
    yield "log"


def _three_card_lab(user):
    user.window.context.change(game="three-card")
    user.open("Strategy")
    for view, name in (("Pictures", "card"), ("Colour map", "map")):
        user.click(f"Show: {view}")
        for known in range(4):
            user.click(f"Exposed hole cards: {known}")
            yield f"three-card-{name}-{known}"
    for tab in ("Hand calculator", "Edge by exposure", "Full cycle", "Side bets"):
        user.open("Lab", tab)
        yield "three-card-" + tab.lower().replace(" ", "-")
    user.type(user.open("Lab", "Simulator").form.rounds.edit, "100,000")
    user.click("Simulate")
    yield "three-card-simulator"
    user.open("Surveillance", "Is the table dumping?")
    yield "three-card-luck"


def _surveillance(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Open a file…")
    user.pick_file(DATA / "decisions.csv")
    yield "columns"
    user.click("Cancel")
    user.click("Try the sample")
    yield "surveillance"
    user.click("Add details…")
    yield "report-details"
    user.click("Done")
    for name in ("finding-unconfirmed", "finding-confirmed"):
        user.click(ORDER_QUESTION)
        yield name
    user.click("Show: Hands")
    yield "surveillance-hands"
    tab.open_file(DATA / "rundowns" / "table-in-money.xlsx")
    user.until(lambda: len(tab.editor.entries) == 80 and user.window.context.is_idle)
    user.click("Show: Hands")
    tab.grid.go_to(3, 2)
    for key in (*"5c 3c Tc Kc Qh", "Return"):
        user.press(key)
    user.sees("1 warning")
    user.click("Next problem")
    yield "surveillance-warning"
    user.menu(tab.new, "Type a new case")
    yield "chart-empty"
    for key in ("b", *"100", "Return", "+"):
        user.press(key)
    yield "chart-new-seat"
    for line in ("\t50\t5", "9h6dqhtdad7hff", "2cqhjs4d9c7sf5c3ctckc8d3", "as7d7c2hk"):
        for key in line:
            user.press("Tab" if key == "\t" else key)
        if line[-1] != "k":
            user.press("Return")
        user.until(lambda: user.window.context.is_idle)
    for key in "x9s9d4c4hjh3qs8d":
        user.press(key)
    yield "chart"
    for key in "9s1f":
        user.press(key)
    yield "chart-stopped"
    for key in ("Escape", *"xxxr"):
        user.press(key)
    user.press("Return")
    user.click("Show: Hands")
    for key in (*"2d6s", "Return"):
        user.press(key)
    yield "surveillance-typing"
    user.open("Surveillance", "Is the table dumping?")
    yield "luck"


def _money(user):
    tab = user.open("Surveillance", "Review a table")
    tab.open_file(DATA / "rundowns" / "table-in-money.xlsx")
    user.until(lambda: tab.editor.case.title.startswith("table-in-money"))
    yield "finding-with-a-wrong-pay-out"
    user.click("Show: Money")
    yield "money"
    user.click("Change the pay tables…")
    yield "pay-tables"
    user.click("Done")
    user.click("Is this luck?")
    yield "luck-of-a-case"


def _watch(user):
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


def _exam(user):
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


def _holdem(user):
    user.type(user.open("Hold’em", "Win percentages").board.edit, "2h 7h Tc 3s")
    yield "holdem"
    user.choose(user.open("Hold’em", "Win percentages").players, "10")
    user.click("New hands")
    user.click("Deal the next street")
    yield "holdem-full-table"
    user.open("Hold’em", "Hand frequencies")
    yield "frequencies"
    user.open("Hold’em", "Jackpot: quads against quads")
    yield "quads"
    user.type(user.open("Hold’em", "Jackpot: a house rule").games.edit, "5,000,000")
    user.click("Simulate")
    yield "house-rule"


def _dialogs(user):
    user.click("Settings")
    yield "settings"
    user.click("Done")
    user.click("Help")
    yield "help"
    user.click("About and licences")
    yield "about"
    user.click("Close")
    user.click("Close")


def _three_card(user):
    user.open("Practice")
    user.menu(user.window.game, "Three Card Poker")
    yield "three-welcome"
    for number in range(1000):  # until a fold that the exposed card made a mistake
        found = analyse(user.round.deal)
        slips = number > 5 and found.hole_cards_matter and found.decision.best == (Action.RAISE_1,)
        user.answer(Action.FOLD if slips else found.decision.best[0])
        if slips:
            break
        user.press("Space")
    yield "three-practice"
    for preset in ("Ace, paint", "Team play"):
        user.menu(user.practice.controls.view, preset)
        yield f"three-{preset[:3].lower()}"
    user.answer("raise_1")
    yield "three-played"
    for page, tab in (
        ("Progress", "Overview"),
        ("Progress", "History"),
        ("Staff training", "Course"),
    ):
        user.open(page, tab)
        yield f"three-{tab.lower()}"
    user.open("Surveillance", "Is the table dumping?")
    yield "three-luck"
    user.click("Help")
    yield "three-help"
    user.click("Close")
