"""The Lab and Hold’em."""


def lab(user):
    for tab in ("Hand calculator", "Edge by exposure", "Full cycle", "Side bets"):
        user.open("Lab", tab)
        yield tab.lower().replace(" ", "-")
    user.type(user.open("Lab", "Side bets").bets[0].pays.edit, "50-40")
    yield "side-bets-out-of-date"
    calculator = user.open("Lab", "Hand calculator")
    user.type(calculator.fields["player"].edit, "Ah Kd")
    user.type(calculator.fields["dealer"].edit, "Qs K? red")
    yield "hand-calculator-unfinished"
    tab = user.open("Lab", "Simulator")
    for name, amount in (
        ("bankroll", "10,000"),
        ("ante", "25"),
        ("table_max", "25"),
        ("tips", "5"),
    ):
        user.type(tab.form.stakes[name].edit, amount)
    yield "simulator"
    user.click("▸ Advanced")
    user.type(tab.form.rounds.edit, "500,000")
    user.click("Check by dealing")
    yield "simulator-checked"
    user.type(tab.form.stakes["ante"].edit, "50")
    yield "simulator-out-of-date"
    user.type(tab.form.stakes["ante"].edit, "25")
    user.menu(tab.form.dealer, "Real table")
    user.choose(tab.form.strategy, "As I do")
    yield "simulator-too-few-hands"
    user.choose(tab.form.strategy, "Short card")
    yield "simulator-losing"
    user.menu(tab.form.dealer, "Clear view")
    user.type(user.open("Strategy log").hands.edit, "1,000")
    user.click("Write the log…")
    user.pick_file(user.home / "log.csv")
    yield "log"


def three_card_lab(user):
    user.window.context.change(game="three-card")
    page = user.open("Strategy")
    for view, name in (("Pictures", "card"), ("Color map", "map")):
        user.click(f"Show: {view}")
        for known, seen in enumerate(("no dealer card", "1 hole", "2 hole", "3 hole")):
            user.choose(page.cards, f"Strategy card: {seen}")
            yield f"three-card-{name}-{known}"
    for tab in ("Hand calculator", "Edge by exposure", "Full cycle", "Side bets"):
        user.open("Lab", tab)
        yield "three-card-" + tab.lower().replace(" ", "-")
    user.open("Lab", "Simulator")
    yield "three-card-simulator"
    user.open("Surveillance", "Is the table dumping?")
    yield "three-card-luck"


def holdem(user):
    user.open("Hold’em odds", "Win percentages")
    yield "holdem-pre-flop"
    user.type(user.open("Hold’em odds", "Win percentages").board.edit, "2h 7h Tc 3s")
    yield "holdem"
    user.choose(user.open("Hold’em odds", "Win percentages").players, "3")
    yield "holdem-unknown-hand"
    user.choose(user.open("Hold’em odds", "Win percentages").players, "10")
    user.click("New hands")
    user.click("Deal the next street")
    yield "holdem-full-table"
    user.open("Hold’em odds", "Hand frequencies")
    yield "frequencies"
    user.click("List: Sample games")
    yield "sample-games"
    user.open("Hold’em odds", "Jackpot: quads against quads")
    yield "quads"
    user.type(user.open("Hold’em odds", "Jackpot: a house rule").games.edit, "5,000,000")
    user.click("Simulate")
    yield "house-rule"
