import random

from fcptrainer.staff.dealer_check import plant, traps


def visit(user):
    tab = user.open("Staff training", "Check the dealer")
    user.until(lambda: tab.round)
    tab.round = plant(random.Random(1), tab.round.house, traps.ADDED_TO, error=True)
    tab.view.show_round(tab.round)
    yield "dealer-bets"
    user.press("Space")
    yield "dealer"
    user.press("f")
    yield "dealer-called"
