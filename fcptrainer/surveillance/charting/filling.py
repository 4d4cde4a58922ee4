"""What the keys put into a hand: its cards or its name, and a seat's action.

A seat has all its cards or none. If it could be closed with some, it would hide a card that had
spilled over from the hand before.
"""

from fcpengine.auditing.record import any_action, exactly
from fcpengine.errors import InputError
from fcpengine.reads import Read, ReadKind, read_of
from fcptrainer.surveillance.charting.cursor import Cursor, Position
from fcptrainer.surveillance.charting.draft import FOLD, Hand, action_text
from fcptrainer.surveillance.charting.naming import Naming


def lay_rank(cursor: Cursor, rank: int) -> None:
    cursor.suitless = _lay(cursor, Read(ReadKind.RANK, rank))


def add_suit(cursor: Cursor, suit: int) -> None:
    if (spot := cursor.suitless) is None:
        raise InputError("a card’s rank comes before its suit")
    reads, cursor.suitless = cursor.draft.hands[spot.line].reads, None
    rank = reads[spot.place]
    assert rank is not None
    card = read_of(rank.cards[suit])
    try:
        cursor.draft.check_free(card, rank)
    except InputError:
        cursor.lift(spot)  # the rank may be what was wrong
        cursor.is_led_to_action = False
        raise
    reads[spot.place] = card


def mark_unseen(cursor: Cursor) -> None:
    if cursor.is_on_action:
        act(cursor, any_action(cursor.draft.game))
    else:
        _lay(cursor, None)


def muck(cursor: Cursor) -> None:
    if not (hand := _hand_for_cards(cursor)).is_dealer:
        _check_no_cards(hand)
    hand.is_closed = len(hand.reads) < hand.size
    cursor.leave_cards()


def begin_name(cursor: Cursor) -> None:
    hand, game = cursor.open_hand(), cursor.draft.game
    shown = game.up_cards if hand.is_dealer else 0
    if len(hand.reads) < shown:
        raise InputError("the up-card comes first: X if it was not seen")
    if hand.reads[shown:]:
        raise InputError("a name stands in for the cards: take those back first")
    cursor.naming = Naming(game.hands)


def give_name(cursor: Cursor, name: str) -> None:
    hand = cursor.open_hand()
    hand.name, hand.is_closed, cursor.naming = name, True, None
    cursor.leave_cards()


def fold(cursor: Cursor) -> None:
    seat = cursor.open_seat()
    if not cursor.is_on_action:
        _check_no_cards(seat)
        seat.is_closed = True
    act(cursor, exactly(0))


def act(cursor: Cursor, stakes: range) -> None:
    seat = cursor.open_seat()
    seat.write(action=action_text(cursor.draft.game, stakes))
    if seat.cells.action == FOLD:
        seat.write(result="")
    cursor.move_on(cursor.spot.line)


def toggle_empty(cursor: Cursor) -> None:
    if (seat := cursor.hand) is not None and seat.is_empty:
        cursor.draft.bring_back(seat)
    elif (seat := cursor.open_seat()).is_begun and not seat.is_done:
        raise InputError(f"{seat.title}’s hand is begun: take it back if the seat was empty")
    else:
        seat.is_empty = True
    cursor.move_on(cursor.spot.line)


def toggle_result(cursor: Cursor, result: str) -> None:
    if (seat := cursor.seat_just_done).cells.action == FOLD:
        raise InputError(f"{seat.title} folded")
    if not seat.cells.action:
        raise InputError(f"won or lost comes after {seat.title}’s action")
    seat.write(result="" if seat.cells.result == result else result)


def _lay(cursor: Cursor, read: Read | None) -> Position:
    """Over the card that is there if the hand is full, and otherwise in front of it."""
    hand, spot = _hand_for_cards(cursor), cursor.spot
    faces, was_whole = hand.faces, hand.has_cards and not hand.name
    if read:
        cursor.draft.check_free(read, faces[spot.place] if was_whole else None)
    hand.reads = faces if was_whole else hand.reads
    hand.reads[spot.place : spot.place + was_whole] = [read]
    hand.is_closed, hand.name = False, ""
    if spot.place + 1 < hand.size and (was_whole or not hand.has_cards):
        cursor.spot = Position(spot.line, spot.place + 1)
    else:
        cursor.leave_cards()
    return spot


def _hand_for_cards(cursor: Cursor) -> Hand:
    hand = cursor.open_hand()
    if cursor.is_on_action:
        raise InputError(f"that hand is full: now {hand.title}’s action")
    return hand


def _check_no_cards(seat: Hand) -> None:
    if seat.reads and seat.has_cards:
        raise InputError(f"{seat.title}’s cards are in: → leads to the action")
    if seat.reads:
        count = f"{len(seat.reads)} of {seat.size} cards"
        raise InputError(f"{seat.title} has only {count}: X for each that was not seen")
