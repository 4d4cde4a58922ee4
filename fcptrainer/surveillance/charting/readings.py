"""Telling from the keys which order a round is typed in.

A 3 may be a rank or a raise, and only later keys tell which. So wherever the orders part, each goes
on as a reading of its own: a cursor with its own copy of the round. A reading that cannot take a
key is dropped. The first is the one shown, so the order of the last round stands until it fails.
"""

from fcpengine.errors import InputError
from fcptrainer.surveillance.charting import filling
from fcptrainer.surveillance.charting.cursor import Cursor
from fcptrainer.surveillance.charting.order import Order


def after_key(readings: list[Cursor], key: str) -> list[Cursor]:
    """Those that can take it. If none can, raises the first one's `InputError`."""
    if key not in filling.SUIT_KEYS and key != filling.BACKSPACE:
        readings = with_branches(readings)
    taken: list[Cursor] = []
    refusals = []
    for cursor in readings:
        try:
            filling.take(cursor, key)
        except InputError as error:
            refusals.append(error)
        else:
            if not any(_has_read_the_same(cursor, other) for other in taken):
                taken.append(cursor)
    if not taken:
        raise refusals[0]
    return taken


def with_branches(readings: list[Cursor]) -> list[Cursor]:
    """Each, followed by the other ways to go on from it."""
    found: list[Cursor] = []
    for branch in (branch for cursor in readings for branch in _branches(cursor)):
        if not any(branch.spot == x.spot and _has_read_the_same(branch, x) for x in found):
            found.append(branch)
    return found


def may_be_a_slip(cursor: Cursor) -> bool:
    """Whether the order has changed, in a round with a card that one wrong key could have laid."""
    reads = (read for hand in cursor.draft.hands for read in hand.reads)
    return cursor.has_changed_order and any(read is None or read.is_partial for read in reads)


def _branches(cursor: Cursor) -> list[Cursor]:
    if cursor.is_led_to_action:  # it may be typed again, or passed over
        passed = cursor.copy(cursor.order)
        passed.move_on()
        return [cursor, *_branches(passed)]
    branches = {cursor.spot: cursor}
    if _may_change_order(cursor):
        for order in Order:
            if (spot := cursor.first_gap(order)) not in branches:
                branches[spot] = cursor.copy(order)
                branches[spot].spot = spot
    return list(branches.values())


def _may_change_order(cursor: Cursor) -> bool:
    """At the start, after the up-card, and between whole hands; not after moving elsewhere."""
    draft = cursor.draft
    if cursor.naming or cursor.is_half_a_ten or cursor.spot != cursor.first_gap(cursor.order):
        return False
    begun = [seat for seat in draft.seats if seat.is_begun]
    if draft.dealer.has_cards:
        return all(seat.is_done for seat in begun)
    return not begun and len(draft.dealer.reads) <= draft.game.up_cards


def _has_read_the_same(one: Cursor, other: Cursor) -> bool:
    if one.naming or other.naming:
        return False
    return one.draft == other.draft and one.is_half_a_ten == other.is_half_a_ten
