def visit(user):
    tab = user.open("Staff training", "See the leak")
    yield "leak"
    user.press("Space")
    user.press("Space")
    yield "leak-lift"
    tab.drill.rng.seed(5)
    user.press("d")
    user.until(lambda: tab.drill.case)
    user.press(str(tab.drill.case.carry.taken[0]))
    yield "leak-drill"
    user.press("Space")
    yield "leak-called"
    user.press("l")
