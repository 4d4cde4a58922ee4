"""What the keys put into a hand: its cards or its name, and a seat's action.

A seat has all its cards or none. If it could be closed with some, it would hide a card that had
spilled over from the hand before.
"""

from collections.abc import Callable
from functools import partial

from fcpengine.auditing.record import any_action, any_raise, exactly
from fcpengine.cards import SUITS
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.reads import Read, ReadKind, read_of
from fcpengine.rules import Action
from fcptrainer.common.grammar import listed
from fcptrainer.surveillance.charting.cursor import Cursor
from fcptrainer.surveillance.charting.draft import FOLD, LOST, WON, Hand, action_text
from fcptrainer.surveillance.charting.naming import RANK_KEYS, Naming
from fcptrainer.surveillance.charting.order import Position
from fcptrainer.surveillance.rundown.street_words import bets_on

BACKSPACE, ESCAPE = "Backspace", "Esc"
CHECK_KEY = "0"  # C is a suit, and K a rank
SUIT_KEYS = tuple(SUITS.upper())
HAND_KEYS = frozenset([*RANK_KEYS, *SUIT_KEYS, *"01XMFNEWLRP", BACKSPACE])


def stake_keys(game: Game, street: int | None = None) -> dict[str, range]:
    """For a hand's whole play, or for the bets of one street."""
    raises = any_raise(game) if street is None else bets_on(game, street)
    folds = [0] if len(game.streets) == 1 else []  # elsewhere, 0 is a check
    keys = {str(stake): exactly(stake) for stake in (*raises, *folds)}
    return keys | {game.play_code[0].upper() if game.has_one_line else "R": raises}


def may_check(cursor: Cursor) -> bool:
    street = cursor.street
    return street is not None and Action.CHECK in cursor.draft.game.streets[street].labels


def take(cursor: Cursor, key: str) -> None:
    """One of `HAND_KEYS`; or any key while a ten or a hand's name is half typed."""
    if cursor.is_half_a_ten:
        cursor.is_half_a_ten = False
        if key == "0":
            take(cursor, "T")
        elif key not in (BACKSPACE, ESCAPE):
            raise InputError("a lone 1 is not a card, and no action is due: a ten is 10 or T")
    elif cursor.naming:
        _name(cursor, cursor.naming, key)
    elif key in SUIT_KEYS:
        add_suit(cursor, SUIT_KEYS.index(key))
    else:
        hand, cursor.suitless, cursor.is_led_to_action = cursor.hand, None, False
        _fill(cursor, key)
        if key not in ("W", "L"):
            is_seat = hand is not None and not hand.is_dealer
            cursor.typed_in = hand if is_seat and key != BACKSPACE else None


def _fill(cursor: Cursor, key: str) -> None:
    stakes = stake_keys(cursor.draft.game, cursor.street)
    if key == CHECK_KEY and may_check(cursor):
        cursor.open_seat().checks += 1
        cursor.go_to_first_gap()
    elif cursor.street is not None and key.isdigit() and key not in stakes:
        raise _not_on_this_street(cursor)
    elif cursor.is_on_action and key in stakes and (key != "0" or cursor.open_hand().has_cards):
        act(cursor, stakes[key])
    elif key == "1":
        cursor.open_hand()
        cursor.is_half_a_ten = True
    elif key in RANK_KEYS:
        lay_rank(cursor, RANK_KEYS[key])
    elif key in _MOVES:
        _MOVES[key](cursor)
    elif key == "0":
        raise InputError("a lone 0 is not a card: a ten is 10 or T")
    elif key in stakes:
        cursor.open_seat()
        raise InputError("cards are due here: M if they were not seen")
    else:
        raise InputError(f"{key} means nothing here")


def _not_on_this_street(cursor: Cursor) -> InputError:
    game, street = cursor.draft.game, cursor.street or 0
    bets = listed([str(stake) for stake in reversed(bets_on(game, street))], "or")
    other = f"{CHECK_KEY} checks" if may_check(cursor) else "F folds"
    return InputError(f"{game.streets[street].title.lower()}, {bets} bets and {other}")


def _name(cursor: Cursor, naming: Naming, key: str) -> None:
    if key == "1" and naming.category is not None:
        cursor.is_half_a_ten = True
    elif key == ESCAPE or (key == BACKSPACE and not naming.back()):
        cursor.naming = None
    elif key != BACKSPACE and (name := naming.take(key)):
        give_name(cursor, name)


def lay_rank(cursor: Cursor, rank: int) -> None:
    cursor.suitless = _lay(cursor, Read(ReadKind.RANK, rank))


def add_suit(cursor: Cursor, suit: int) -> None:
    if (spot := cursor.suitless) is None:
        if cursor.street is not None:
            raise _not_on_this_street(cursor)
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
    if cursor.is_on_board and not cursor.draft.dealer.has_cards:
        while cursor.is_on_board and len(cursor.draft.board) < cursor.draft.game.board_cards:
            _lay(cursor, None)
        return
    if not (hand := _hand_for_cards(cursor)).is_dealer:
        _check_no_cards(hand)
    was_whole, hand.is_closed = hand.has_cards, len(hand.reads) < hand.size
    cursor.leave_cards(was_whole)


def begin_name(cursor: Cursor) -> None:
    hand, game = cursor.open_hand(), cursor.draft.game
    if not hand.has_cards:
        _hand_for_cards(cursor)
    shown = game.up_cards + game.board_cards if hand.is_dealer else 0
    if len(hand.reads) < shown:
        first = "the board" if game.board_cards else "the up-card"
        raise InputError(f"{first} comes first: X if it was not seen")
    if hand.reads[shown:]:
        raise InputError("a name stands in for the cards: take those back first")
    cursor.naming = Naming(game.hands)


def give_name(cursor: Cursor, name: str) -> None:
    hand = cursor.open_hand()
    hand.name, hand.is_closed, cursor.naming = name, True, None
    cursor.leave_cards()


def fold(cursor: Cursor) -> None:
    seat = cursor.open_seat()
    if may_check(cursor):
        raise _not_on_this_street(cursor)
    if not cursor.is_on_action:
        _check_no_cards(seat)
        if not seat.has_cards and seat.cells.action not in ("", FOLD):
            raise InputError(f"{seat.title} did not fold: M if the cards were not seen")
    seat.is_closed = seat.is_closed or not seat.reads
    act(cursor, exactly(0))


def act(cursor: Cursor, stakes: range) -> None:
    seat = cursor.open_seat()
    seat.write(action=action_text(cursor.draft.game, stakes))
    if seat.cells.action == FOLD:
        seat.write(result="")
    cursor.move_on()


def toggle_empty(cursor: Cursor) -> None:
    if (seat := cursor.hand) is not None and seat.is_empty:
        cursor.draft.bring_back(seat)
    elif (seat := cursor.open_seat()).is_begun and not seat.is_done:
        raise InputError(f"{seat.title}’s hand is begun: take it back if the seat was empty")
    else:
        seat.is_empty = True
    cursor.move_on()


def toggle_result(cursor: Cursor, result: str) -> None:
    if (seat := cursor.seat_just_done).cells.action == FOLD:
        raise InputError(f"{seat.title} folded")
    if not seat.is_done:
        raise InputError(f"won or lost comes after {seat.title}’s action and cards")
    seat.write(result="" if seat.cells.result == result else result)


def _lay(cursor: Cursor, read: Read | None) -> Position:
    """Over the card that is there if the hand is full, and otherwise in front of it."""
    hand, spot = _hand_for_cards(cursor), cursor.spot
    if hand.name and cursor.is_on_board:  # the dealer's name stands
        if read:
            cursor.draft.check_free(read, hand.reads[spot.place])
        hand.reads[spot.place], cursor.spot = read, Position(0, spot.place + 1)
        return spot
    faces, was_whole = hand.faces, hand.has_cards and not hand.name
    if read:
        cursor.draft.check_free(read, faces[spot.place] if was_whole else None)
    hand.reads = faces if was_whole else hand.reads
    hand.reads[spot.place : spot.place + was_whole] = [read]
    hand.is_closed, hand.name = False, ""
    if not hand.has_cards and spot.place + 1 == len(hand.reads) and hand.is_dealer:
        cursor.move_on()  # the decisions may follow the up-card
    elif spot.place + 1 < hand.size and (was_whole or not hand.has_cards):
        cursor.spot = Position(spot.line, spot.place + 1)
    else:
        cursor.leave_cards(was_whole)
    return spot


def _hand_for_cards(cursor: Cursor) -> Hand:
    hand = cursor.open_hand()
    if cursor.is_on_action:
        cause = "that hand is full" if hand.has_cards else "no card is due yet"
        raise InputError(f"{cause}: now {hand.title}’s action")
    return hand


def _check_no_cards(seat: Hand) -> None:
    if seat.reads and seat.has_cards:
        raise InputError(f"{seat.title}’s cards are in: → leads to the action")
    if seat.reads:
        count = f"{len(seat.reads)} of {seat.size} cards"
        raise InputError(f"{seat.title} has only {count}: X for each that was not seen")


_MOVES: dict[str, Callable[[Cursor], None]] = {
    "X": mark_unseen,
    "M": muck,
    "F": fold,
    "N": begin_name,
    "E": toggle_empty,
    "W": partial(toggle_result, result=WON),
    "L": partial(toggle_result, result=LOST),
    BACKSPACE: Cursor.back,
}
