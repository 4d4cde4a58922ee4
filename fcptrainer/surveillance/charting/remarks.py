"""What the cards of a round come to while it is charted: each hand's name, and what is due."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from fcpengine.auditing import Holding, settle_record
from fcpengine.cards import Cards
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.common.numbers import money
from fcptrainer.storage.cases import SIDE_BETS, Entries
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.rundown.checking.cells import read_net
from fcptrainer.surveillance.rundown.checking.checker import check_rows


class Remark(NamedTuple):
    name: str = ""
    due: str = ""
    tells_net: bool = False  # `due` also says what the player got

    @property
    def spoken(self) -> str:
        return f"{self.name} {self.due}"


Remarks = dict[int, Remark]  # by line


def remarking(draft: Draft, house: House) -> Callable[[], Remarks]:
    """A job for any thread."""
    cards, rows = {}, {}
    for line, hand in enumerate(draft.hands):
        if hand.is_empty or not hand.is_done:
            continue
        has_board = len(draft.board) == draft.game.board_cards
        if has_board and (known := Holding((*hand.own_faces, *draft.board)).cards):
            cards[line] = known
        if line and draft.dealer.is_done:
            rows[line] = draft.entry(hand, "1")
    return partial(_remarks, cards, rows, house)


def _remarks(cards: dict[int, Cards], rows: Entries, house: House) -> Remarks:
    names = {line: house.game.hands.best(each).value.name for line, each in cards.items()}
    dues = _dues(rows, house) if rows else {}
    return {
        line: dues.get(line, Remark())._replace(name=names.get(line, "")) for line in names | dues
    }


def _dues(rows: Entries, house: House) -> Remarks:
    no_sides: dict[str, Any] = dict.fromkeys(SIDE_BETS[: len(house.game.side_bets)], "0")
    unpaid = {line: entry._replace(net="") for line, entry in rows.items()}
    for line, entry in unpaid.items():
        if not entry.ante:
            unpaid[line] = entry._replace(ante="1", **no_sides)
    rounds, dues = finish(check_rows(unpaid, house.game)).rounds, {}
    for line, due in settle_record(rounds, house).results.items():
        said, got = f"Due {money(float(due), sign=True)}", None
        if not rows[line].ante:
            said += " ante" if abs(due) == 1 else " antes"
        elif (got := read_net(rows[line].net)) is not None:
            said += ", and got it" if got == due else f", but got {money(float(got), True)}"
        dues[line] = Remark(due=said, tells_net=got is not None)
    return dues
