"""The report's last pages: the operator's notes, and the log of every hand."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from fcpengine.auditing import (
    Holding,
    Round,
    Seat,
)
from fcptrainer.common.grammar import part_title, shortened
from fcptrainer.common.names import plain
from fcptrainer.common.numbers import money
from fcptrainer.common.sheet import Cell, Sheet
from fcptrainer.surveillance.findings.telling import action_words, holding_words
from fcptrainer.surveillance.report.contents import EDITED, LONGEST_CELL, CaseReport, amount_or_dash

_IN_DOUBT = "In doubt"


def notes_sheet(report: CaseReport) -> Sheet:
    """The log has no room for them, so it only points here."""
    rows: list[list[Cell]] = []
    for number, dealt, seat in _hands(report):
        if note := report.notes.get(seat.row):
            cells = dealt.name(number), seat.player
            rows.append([*(shortened(cell, LONGEST_CELL) for cell in cells), plain(note)])
    return Sheet("The operator’s notes on hands", ("Round", "Player", "Note"), rows)


def hand_log(report: CaseReport, most: int) -> Sheet:
    """A column that would be empty is left out. A round's own cells are given once."""
    game, ledger = report.audit.terms.game, report.ledger
    has_several = len(report.audit.dealers) > 1
    has_boards = any(any(each.board) for each in report.rounds)
    wrong = {
        error.row: f"Due {money(float(error.due), sign=True, symbol=report.symbol)}"
        for error in ledger.errors
    }

    def line(number: int, dealt: Round, seat: Seat) -> list[Cell]:
        shared = [dealt.name(number), dealt.time, dealt.dealer if has_several else ""]
        shared = [shortened(cell, LONGEST_CELL) for cell in shared]
        board = holding_words(Holding(dealt.board), game) if has_boards else ""
        shared += [board, holding_words(dealt.holding, game)]
        remark = _IN_DOUBT if seat.doubted else wrong.get(seat.row, "")
        edited = f"{EDITED} (row {seat.row})" if seat.row in report.edits.originals else ""
        sides = sum(filter(None, (*seat.sides, seat.other_bet)), Decimal(0))
        note = "See note" if seat.row in report.notes else ""
        return [
            *(shared if seat is dealt.seats[0] else [""] * len(shared)),
            shortened(seat.player, LONGEST_CELL),
            holding_words(seat.holding, game),
            action_words(seat, game),
            amount_or_dash(seat.ante, sign=False, symbol=report.symbol) if seat.ante else "",
            amount_or_dash(sides, sign=False, symbol=report.symbol) if sides else "",
            amount_or_dash(ledger.results[seat.row], symbol=report.symbol)
            if seat.row in ledger.results
            else "",
            "; ".join(filter(None, (edited, remark, note))),
        ]

    rows = [line(*each) for each in islice(_hands(report), most)]
    headers = ["Round", "Time", "Dealer", "Board", "Dealer’s cards", "Player", "Player’s cards"]
    headers += ["Played", "Ante", "Side", "Result", "Note"]
    filled = [column for column in range(len(headers)) if any(row[column] for row in rows)]
    return Sheet(
        part_title("Hand log", len(rows), sum(len(each.seats) for each in report.rounds)),
        [headers[column] for column in filled],
        [[row[column] for column in filled] for row in rows],
    )


def log_key(report: CaseReport, most: int) -> str:
    """Empty unless the log needs it."""
    if not any(seat.doubted for _, _, seat in islice(_hands(report), most)):
        return ""
    return (
        f"“{_IN_DOUBT}” marks a hand that was skipped, unreadable or at odds with the record. "
        "It can count only in the player’s favor."
    )


def _hands(report: CaseReport) -> Iterator[tuple[int, Round, Seat]]:
    """Sitting by sitting."""
    rounds = sorted(enumerate(report.rounds, 1), key=lambda numbered: numbered[1].visit)
    return ((number, each, seat) for number, each in rounds for seat in each.seats)
