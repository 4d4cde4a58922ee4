from fcptrainer.staff.watching.tape import arranged
from tests.staff.charters import highest_first, keys_for


def visit(user):
    tab = user.open("Staff training", "Chart a table")
    yield "chart-a-table"
    tab.rng.seed(1)
    user.press("Space")
    user.until(tab.desk.isVisible)
    game, rounds = tab.exercise.tape.game, list(tab.exercise.tape.rounds)
    for key in ("PageDown",) * 3 + tuple(keys_for(game, rounds[0])[:-1]):
        user.press(key)
    yield "chart-a-table-desk"
    user.press(keys_for(game, rounds[0])[-1])
    user.press("Return")
    rounds[1] = rounds[1]._replace(cards=arranged(game, rounds[1].cards))
    rounds[2] = rounds[2]._replace(seats=rounds[2].seats[::-1])
    for shown in (*rounds[1:3], highest_first(rounds[4])):
        for key in (*keys_for(game, shown), "Return"):
            user.press(key)
    user.press("F9")
    yield "chart-a-table-finish"
    user.click("Grade my chart")
    user.until(tab.review.isVisible)
    yield "chart-a-table-slips"
    user.click("Show: What your chart proves")
    yield "chart-a-table-weighed"
    user.press("F8")
    yield "chart-a-table-again"
