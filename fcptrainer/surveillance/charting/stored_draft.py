"""A chart's unfinished typing as JSON, which is kept with its case and put back on reopening."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fcpengine.game import Game
from fcpengine.reads import ReadKind, parse_reads
from fcptrainer.storage.cases import FIELDS, Entry
from fcptrainer.storage.screening import DAMAGE
from fcptrainer.surveillance.charting.book import CaseBook
from fcptrainer.surveillance.charting.cursor import Cursor
from fcptrainer.surveillance.charting.draft import Draft, Hand
from fcptrainer.surveillance.charting.keys import Charting
from fcptrainer.surveillance.charting.order import Order, Position

_MARKS = ("is_closed", "is_empty")


def draft_text(chart: Charting, book: CaseBook) -> str:
    """Empty if the case's rows already hold all that was typed."""
    is_typed = any(x.is_half_a_ten or x.draft != x.draft.carried() for x in chart.readings)
    if not chart.is_correcting and not is_typed:
        return ""
    shown, *others = map(_dump_reading, chart.readings)
    stored = {"game": chart.game.key, **shown, "others": others}
    if chart.set_aside is not None:
        stored["set_aside"] = _dump(chart.set_aside)
        stored["correcting"] = {number: _cells(row) for number, row in book.correcting.items()}
    return json.dumps(stored)


def reopened_chart(book: CaseBook, order: Order = Order.CARDS_FIRST) -> Charting:
    """As it was left. It starts afresh if the stored draft is damaged, or of another game."""
    game = book.editor.game
    with suppress(*DAMAGE):
        stored = json.loads(book.editor.case.draft)
        if stored["game"] == game.key:
            chart = Charting(Draft.seating(game), book)
            chart.readings = [_load_reading(x, game) for x in (stored, *stored.get("others", ()))]
            if "set_aside" in stored:
                chart.set_aside = _load(stored["set_aside"], game)
                book.correcting = {int(n): _entry(row) for n, row in stored["correcting"].items()}
            return chart
    return Charting(Draft.seating(game), book, order)


def _dump_reading(cursor: Cursor) -> dict[str, object]:
    return {
        "round": _dump(cursor.draft),
        "order": cursor.order.value,
        "suitless": cursor.suitless,
        "half_a_ten": cursor.is_half_a_ten,
    }


def _load_reading(stored: dict[str, Any], game: Game) -> Cursor:
    cursor = Cursor(_load(stored["round"], game), Order(stored.get("order", Order.CARDS_FIRST)))
    if stored.get("suitless"):
        cursor.suitless = _suitless(Position(*stored["suitless"]), cursor.draft)
    cursor.is_half_a_ten = bool(stored.get("half_a_ten"))
    cursor.go_to_first_gap()
    return cursor


def _suitless(spot: Position, draft: Draft) -> Position | None:
    read = draft.hands[spot.line].reads[spot.place]
    return spot if read is not None and read.kind is ReadKind.RANK else None


def _dump(draft: Draft) -> list[dict[str, object]]:
    return [
        {
            "cells": _cells(hand.cells),
            "cards": [read.text if read else None for read in hand.reads],
            "name": hand.name,
            "checks": hand.checks,
            **{mark: getattr(hand, mark) for mark in _MARKS},
        }
        for hand in draft.hands
    ]


def _load(stored: list[dict[str, Any]], game: Game) -> Draft:
    """It counts as reseated, so that the last round's seats do not take the place of its own."""
    dealer, first, *others = stored
    hands = [
        _filled(Hand.of_dealer(game), dealer, game),
        *(_filled(Hand(game.player_cards), seat, game) for seat in (first, *others)),
    ]
    return Draft(game, hands, is_reseated=True)


def _filled(hand: Hand, stored: dict[str, Any], game: Game) -> Hand:
    reads = [parse_reads(text)[0] if text else None for text in stored["cards"][: hand.size]]
    marks: dict[str, Any] = {mark: bool(stored[mark]) for mark in _MARKS}
    checks = range(len(game.streets)).index(stored.get("checks", 0))
    cells, name = _entry(stored["cells"]), str(stored["name"])
    return replace(hand, cells=cells, reads=reads, name=name, checks=checks, **marks)


def _cells(entry: Entry) -> dict[str, object]:
    return {field: text for field, text in zip(FIELDS, entry, strict=False) if text}


def _entry(cells: dict[str, object]) -> Entry:
    texts: dict[str, Any] = {field: str(cells.get(field, "")) for field in FIELDS}
    return Entry(**texts)
