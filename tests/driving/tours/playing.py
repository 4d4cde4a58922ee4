"""Practice, Progress and the dialogs."""

from fcpengine import Action
from fcptrainer.practice.analysis import analyze


def practice(user, hands):
    """Plays well, with a few slips, and stops on one where the hole cards mattered."""
    user.open("Practice")
    for number in range(1000):
        found = analyze(user.round.deal)
        slips = found.hole_cards_matter and (number > hands or number % 2)
        graded = user.answer((found.up_card_only if slips else found.decision).best[0])
        if number > hands and slips and graded.answer.action is not Action.FOLD:
            break
        user.press("Space")
    yield "practice"
    controls = user.practice.controls
    for preset in ("Team play", "Glimpses"):
        user.menu(controls.dealer, preset)
        yield "practice-" + preset.lower().replace(" ", "-")
    user.answer(analyze(user.round.deal).decision.best[0])
    user.press("w")
    yield "practice-glimpse-why"
    user.press("Space")
    user.menu(controls.dealer, "New dealer")
    yield "new-dealer"
    user.click("Add a view")
    user.click("Flash, clock and other seats")
    yield "new-dealer-in-full"
    user.click("Cancel")
    user.menu(controls.drill, "A kind of hand")
    yield "kind-of-hand"
    user.click("Drill it")
    yield "practice-drill"
    user.menu(controls.dealer, "Clear view")
    user.menu(controls.drill, "A row of the card")
    yield "row-of-the-card"
    user.click("Drill the whole card")
    user.until(lambda: user.round.deal.asks)
    user.press("c")
    yield "practice-card"
    user.answer(analyze(user.round.deal).decision.best[0])
    user.press("w")
    yield "practice-card-why"
    user.press("c")
    user.menu(controls.card, "Best play")
    user.menu(controls.dealer, "Quick flash")
    user.until(lambda: user.round.deal.is_flashed and user.button("Fold").isEnabled())
    ev = analyze(user.round.deal).decision.ev
    user.click(user.window.session.game.labels[min(ev, key=ev.get)])
    user.sees("What did you see?")
    yield "practice-recall"
    user.click("Skip")
    user.menu(controls.drill, "Natural deals")
    user.menu(controls.dealer, "Clear view")


def progress(user):
    user.open("Progress", "Overview")
    yield "progress"
    user.click("Surveillance’s view")
    yield "how-did-i-look"
    user.click("Close")
    user.open("Progress", "History")
    yield "history"
    user.click("Replay")
    yield "replay"
    user.press("Space")
    yield "replay-answered"
    user.click("Close")


def dialogs(user):
    user.click("Settings")
    yield "settings"
    user.click("Protecting games")
    yield "settings-for-casinos"
    user.click("Set a manager’s PIN…")
    yield "set-pin"
    user.click("Cancel")
    user.click("Done")
    user.click("Help")
    yield "help"
    user.click("About and licenses")
    yield "about"
    user.click("Close")
    user.click("Close")


def three_card(user):
    user.open("Practice")
    user.menu(user.window.game, "Three Card Poker")
    yield "three-welcome"
    for number in range(1000):  # until a fold that the exposed card made a mistake
        found = analyze(user.round.deal)
        slips = number > 5 and found.hole_cards_matter and found.decision.best == (Action.RAISE_1,)
        user.answer(Action.FOLD if slips else found.decision.best[0])
        if slips:
            break
        user.press("Space")
    yield "three-practice"
    for preset in ("Ace, paint", "Team play"):
        user.menu(user.practice.controls.dealer, preset)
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
