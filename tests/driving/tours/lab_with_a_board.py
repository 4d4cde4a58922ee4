"""The Lab, in a game with a board."""


def visit(user):
    user.window.context.change(game="ultimate")
    calculator = user.open("Lab", "Hand calculator")
    user.type(calculator.fields["board"].edit, "Ks 9d 2d")
    user.type(calculator.fields["flashed"].edit, "?? 8h")
    yield "ultimate-calculator"
    for tab in ("Edge by exposure", "Full cycle", "Side bets", "Simulator"):
        page = user.open("Lab", tab)
        yield "ultimate-" + tab.lower().replace(" ", "-")
    user.choose(page.form.strategy, "Best play")
    user.until(lambda: user.window.context.is_idle)
    if not page.form.rounds.isVisible():
        user.click("▸ Advanced")
    user.type(page.form.rounds.edit, "50,000")
    user.click("Check by dealing")
    yield "ultimate-simulator-checked"
