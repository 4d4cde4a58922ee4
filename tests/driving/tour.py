"""A walk through every page and dialog, first empty and then full. It yields at each sight."""

from functools import partial

from fcptrainer.storage.settings import PLAYING, PROTECTING
from tests.driving.tours import (
    board_case,
    board_money,
    charting,
    course,
    dealer,
    finding_with_a_board,
    lab,
    lab_with_a_board,
    leaks,
    learning,
    learning_streets,
    own_dealer,
    people,
    playing,
    signing,
    small_chart,
    staff,
    staff_board,
    staff_records,
    street_cards,
    streets,
    surveillance,
)

_CASINOS = {
    *("surveillance", "money", "people", "signing", "small-chart", "course", "leaks", "watch"),
    *("charting", "dealer", "exam", "staff-records", "staff-board", "board-money", "board-case"),
    "ultimate-finding",
}


def tour(user, hands=120, only=()):
    """`hands` is the least that are practiced. `only` names some of the visits."""
    visits = {
        "empty": _empty,
        "practice": partial(playing.practice, hands=hands),
        "progress": playing.progress,
        "learn": learning.learn,
        "later-stages": learning.later_stages,
        "reading": learning.reading,
        "readiness": learning.readiness,
        "strategy": learning.strategy,
        "own-dealer": own_dealer.own_dealer,
        "lab": lab.lab,
        "surveillance": surveillance.surveillance,
        "money": surveillance.money,
        "people": people.visit,
        "signing": signing.visit,
        "small-chart": small_chart.visit,
        "course": course.visit,
        "leaks": leaks.visit,
        "watch": staff.watch,
        "charting": charting.visit,
        "dealer": dealer.visit,
        "exam": staff.exam,
        "staff-records": staff_records.visit,
        "holdem": lab.holdem,
        "dialogs": playing.dialogs,
        "three-card": playing.three_card,
        "three-card-lab": lab.three_card_lab,
        "three-card-learn": learning.three_card,
        "staff-board": staff_board.visit,
        "board-money": board_money.visit,
        "board-case": board_case.visit,
        "ultimate-learn": learning_streets.visit,
        "ultimate-finding": finding_with_a_board.visit,
        "ultimate-lab": lab_with_a_board.visit,
        "streets": streets.visit,
        "street-cards": street_cards.visit,
    }
    for name in only or visits:
        if name != "empty":  # which answers the question
            user.window.context.change(used_for=PROTECTING if name in _CASINOS else PLAYING)
            user.until(lambda: not user.window.loading.busy)
        for sight in visits[name](user):
            user.until(lambda: user.window.context.is_idle)
            yield sight


def _empty(user):
    yield "first-screen"
    user.click("Playing")
    yield "practice-welcome"
    for page, tab, name in (
        ("Learn", "Path", "path"),
        ("Progress", "Overview", "progress"),
        ("Progress", "History", "history"),
        ("Learn", "Am I ready?", "readiness"),
        ("Lab", "Simulator", "simulator"),
        ("Strategy log", None, "log"),
        ("Surveillance", "Review a table", "surveillance"),
        ("Staff training", "Watch", "watch"),
        ("Staff training", "Exams", "exams"),
        ("Staff training", "Records", "records"),
        ("Hold’em odds", "Jackpot: a house rule", "house-rule"),
    ):
        user.open(page, tab)
        yield f"{name}-empty"
