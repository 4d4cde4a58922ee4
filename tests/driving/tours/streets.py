"""Practice and Progress in a game with a board."""

from fcptrainer.practice.analysis import analyze
from tests.practice.test_streets import STRONG, WEAK, dealt

SEATS = "2c 2h 3c 3d 4c 4d 5d 6s 8h 8d Tc Ts"


def visit(user):
    user.open("Practice")
    user.menu(user.window.game, "Ultimate")
    user.window.context.change_for(user.window.context.game, show_welcome=False)
    session = user.window.session
    session.play(dealt(f"{WEAK} {SEATS}", "1 board=turn seats=6"))
    yield "streets-seats"
    session.play(dealt(WEAK, "1 board=turn"))
    user.answer("check")
    yield "streets-flop"
    user.answer("check")
    user.answer("fold")
    yield "streets-folded"
    session.play(dealt(STRONG))
    user.answer("check")
    yield "streets-mistake"
    user.press("Space")
    user.press("s")
    yield "streets-card"
    user.press("s")
    user.answer("raise_2")
    yield "streets-won"
    user.press("Space")
    for _ in range(12):
        if user.answer(analyze(user.round.deal).decision.best[0]).is_showdown:
            user.press("Space")
    user.menu(user.practice.controls.dealer, "New dealer")
    yield "streets-new-dealer"
    user.click("Cancel")
    for tab in ("Overview", "History"):
        user.open("Progress", tab)
        yield f"streets-{tab.lower()}"
    user.click("Replay")
    user.press("Space")
    yield "streets-replay"
    user.click("Close")
    for dialog, button in (("Help", "Close"), ("Settings", "Cancel")):
        user.click(dialog)
        yield f"streets-{dialog.lower()}"
        user.click(button)
