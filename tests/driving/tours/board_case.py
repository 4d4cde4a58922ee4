import tempfile
from pathlib import Path

from tests.driving.opening import confirm_opening, opening_screen
from tests.surveillance.board_sheets import as_paid, saved


def visit(user):
    tab = user.open("Surveillance", "Review a table")
    user.until(lambda: user.window.context.is_idle)
    with tempfile.TemporaryDirectory() as folder:
        tab.open_file(saved(Path(folder, "UTH-3.csv"), as_paid()))
        opening_screen(user)
        yield "board-opening"
        confirm_opening(user)
    user.until(lambda: user.window.context.is_idle)
    user.click("Show: Hands")
    yield "board-hands"
    user.click("Show: Chart")
    for key in "40ks7d2c":
        user.press(key)
    yield "board-chart-flop"
    for key in "09h4s1qhjsahkd8c8d":
        user.press(key)
    yield "board-chart-whole"
    user.click("Small window")
    yield "board-chart-in-the-small-window"
    user.click("Chart here")
