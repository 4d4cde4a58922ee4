"""Payouts in a game with a board: in a case, and in Check the dealer."""

import random
import tempfile
from pathlib import Path

from fcpengine.games import ULTIMATE
from fcptrainer.staff.dealer_check import board_traps, plant
from tests.driving.opening import open_rundown

RUNDOWN = """\
Round,Dealer,Player,Player cards,Dealer cards,Board,Action,Ante,Trips,Net
1,Dana,Ann,Ks 3c,Ac Qc,Kd 9c 7s 4h 2d,4x,25,5,120
2,Dana,Ann,Ah 3h,Ks Qc,Kh 9h 7h 4s 2d,4x,25,5,160
3,Dana,Ann,8s 3d,Js Jc,Ad Qc 9s 5h 2c,fold,25,5,-55
4,Dana,Ann,Td 9d,Ah 4c,8c 7s 6h Ac 2s,2x,25,5,120
"""


def open_case(user):
    user.menu(user.window.game, ULTIMATE.title)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "table 9.csv").write_text(RUNDOWN)
        tab = open_rundown(user, path)
        user.until(lambda: tab.editor.case.title.startswith("table 9"))
    user.until(lambda: user.window.context.is_idle)
    user.click("Show: Money")
    return tab


def visit(user):
    open_case(user)
    yield "board-money"
    user.click("Confirm the pay tables…")
    yield "board-pay-tables"
    user.click("Done")
    user.until(lambda: user.window.context.is_idle)
    user.click("Is this luck?")
    yield "board-luck"
    tab = user.open("Staff training", "Check the dealer")
    user.until(lambda: tab.round)
    tab.round = plant(random.Random(1), tab.round.house, board_traps.COUNTERFEIT, error=True)
    tab.view.show_round(tab.round)
    yield "board-dealer-bets"
    user.press("Space")
    user.press("f")
    yield "board-dealer-called"
