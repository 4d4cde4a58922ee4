"""What is wrong with one charted round."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise, permutations, product
from typing import NamedTuple

from fcpengine.auditing.record import exactly, rank_in
from fcpengine.cards import Card, Cards, rank_of
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.game import Game
from fcpengine.reads import Read, read_of
from fcpengine.streets import Holder
from fcptrainer.staff.charting.matching import match_seats
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.staff.watching.tape import Tape, arranged
from fcptrainer.surveillance.charting.draft import Draft, Hand, action_text

Faces = tuple[Read | None, ...]


class SlipKind(Enum):
    """Each with its name, and what to do about it."""

    ARRANGED = (
        "Dealer’s cards charted too late",
        "The dealer had already moved his cards. Step back to where he first turns them over.",
    )
    HIGHEST_UP = (
        "Highest card as the up-card",
        "The up-card is the one that shows before anyone acts, however low it is.",
    )
    OUT_OF_ORDER = (
        "Dealer’s cards out of order",
        "Chart them from left to right, just as he turns them over.",
    )
    WRONG_STREET = (
        "Card on the wrong street",
        "The flop’s three cards come first. Each bet is weighed by what was turned at the time.",
    )
    SWAPPED = "Seats swapped", "That gives one player’s decision to another. Stay in seat order."
    ROUND_LEFT_OUT = "Round left out", "Chart every round, even one in which everybody folds."
    TWICE = "Round entered twice", "After a rewind, check your round’s number against the tape’s."
    NOT_ON_TAPE = "Round not on the tape", "No round of the tape is like this one."
    WRONG_ACTION = "Wrong action", "Read the chips beside the ante. A mucked hand was still played."
    WRONG_CARD = "Wrong card", "Check the hand against the tape before you press Enter."
    WRONG_SUIT = "Wrong suit", "One suit can make or break a flush. Look at its shape."
    NO_SUIT = "Suit left out", "Ranks alone can be weighed, but this camera shows every suit."
    NO_CARD = "Cards left out", "They were on the tape. Step forward until the hand is turned up."
    NEVER_SHOWN = "Cards never shown", "Chart only what you see: F is a fold, and M a mucked hand."
    SEAT_LEFT_OUT = "Seat left out", "A seat that antes and folds is not an empty one."
    NO_SUCH_SEAT = "Seat not at the table", "The seats are set up for you, and nobody joins."

    def __init__(self, label: str, advice: str) -> None:
        self.label, self.advice = label, advice


ORDER_SLIPS = SlipKind.ARRANGED, SlipKind.HIGHEST_UP, SlipKind.OUT_OF_ORDER


class ShownHand(NamedTuple):
    """A hand, as the chart or the tape has it."""

    faces: Faces = ()
    words: str = ""  # its action, or why there are no cards
    ringed: frozenset[int] = frozenset()  # the places of the cards at fault


class Slip(NamedTuple):
    kind: SlipKind
    number: int  # of the tape's round; or of the nearest before, for one that is not on it
    seat: int | None  # its place; None for the dealer, or the whole round
    written: ShownHand
    true: ShownHand
    seats: tuple[int, ...] = ()  # all those that were swapped
    is_of_board: bool = False

    def whose(self, tape: Tape) -> str:
        if self.seat is not None:
            return tape.seats[self.seat]
        return "Board" if self.is_of_board else "Dealer"

    @property
    def frame(self) -> Frame:
        """The one that shows the truth of it."""
        return Frame.TURNED if self.seat is None else Frame.SETTLED


def faces_of(cards: Cards) -> Faces:
    return tuple(map(read_of, cards))


def slips_in(draft: Draft, tape: Tape, number: int) -> Iterator[Slip]:
    game, shown, hands = tape.game, tape.rounds[number - 1], match_seats(draft, tape)
    board, own = tuple(draft.board), tuple(draft.dealer.own_faces)
    by_street = _within_streets(game, board, shown.board)
    for kind, ringed in _boards_faults(board, by_street):
        written, true = (ShownHand(x, "", ringed) for x in (board, faces_of(by_street)))
        yield Slip(kind, number, None, written, true, is_of_board=True)
    for kind, ringed in _dealers_faults(game, own, shown.cards, shown.board):
        written = ShownHand(own, draft.dealer.name, ringed)
        yield Slip(kind, number, None, written, ShownHand(faces_of(shown.cards), "", ringed))
    sources = _sources(game, hands, shown.seats)
    moved = [place for place, source in enumerate(sources) if source != place]
    for place in moved[:1]:
        written, true = _sides(game, hands[place], shown, place)
        yield Slip(SlipKind.SWAPPED, number, place, written, true, tuple(moved))
    for place, source in enumerate(sources):
        written, true = _sides(game, hands[source], shown, place)
        for kind, ringed in _seats_faults(game, hands[source], shown.seats[place]):
            sides = written._replace(ringed=ringed), true._replace(ringed=ringed)
            yield Slip(kind, number, place, *sides)
    for hand in draft.playing:
        if all(hand is not each for each in hands):
            written = ShownHand(tuple(hand.reads), hand.cells.action)
            yield Slip(
                SlipKind.NO_SUCH_SEAT, number, None, written, ShownHand(words="no such seat")
            )


Faults = list[tuple[SlipKind, frozenset[int]]]


def _card_fault(read: Read | None, card: Card) -> SlipKind | None:
    if read is None:
        return SlipKind.NO_CARD
    if rank_in(read) != rank_of(card):
        return SlipKind.WRONG_CARD
    return (
        SlipKind.NO_SUIT if read.is_partial else None if read.value == card else SlipKind.WRONG_SUIT
    )


def _card_faults(faces: Faces, cards: Cards) -> Faults:
    """Place by place, with one entry for each kind."""
    kinds = list(map(_card_fault, faces, cards))
    places = {kind: frozenset(at for at, x in enumerate(kinds) if x is kind) for kind in kinds}
    return [(kind, at) for kind, at in places.items() if kind]


def _misfits(faces: Faces, cards: Cards) -> int:
    return sum(bool(read and x not in read.cards) for read, x in zip(faces, cards, strict=True))


def _nearest_order(faces: Faces, cards: Cards) -> Cards:
    """The cards, laid out to agree with those faces as far as they can."""
    order: dict[int, Card] = {}
    ever_looser: tuple[set[SlipKind | None], ...] = (
        {None},
        {SlipKind.NO_SUIT, SlipKind.WRONG_SUIT},
        set(SlipKind),
    )
    pairs = sorted(product(range(len(cards)), repeat=2), key=lambda pair: pair[0] != pair[1])
    for allowed, (place, source) in product(ever_looser, pairs):
        is_free = place not in order and cards[source] not in order.values()
        if is_free and _card_fault(faces[place], cards[source]) in allowed:
            order[place] = cards[source]
    return tuple(order[place] for place in range(len(cards)))


def _within_streets(game: Game, faces: Faces, board: Cards) -> Cards:
    """The board in its nearest order. Cards that are turned together may be charted in any."""
    ends = (game.turned(Holder.BOARD, street) for street in range(len(game.streets)))
    return tuple(x for a, b in pairwise(ends) for x in _nearest_order(faces[a:b], board[a:b]))


def _boards_faults(faces: Faces, by_street: Cards) -> Faults:
    order = _nearest_order(faces, by_street)
    if _misfits(faces, by_street) - _misfits(faces, order) < 2:
        return _card_faults(faces, by_street)
    moved = frozenset(at for at, card in enumerate(by_street) if card != order[at])
    return [(SlipKind.WRONG_STREET, moved), *_card_faults(faces, order)]


def _dealers_faults(game: Game, faces: Faces, dealt: Cards, board: Cards) -> Faults:
    order = _nearest_order(faces, dealt)
    # A wrong card may happen to be one of his others, so one card is no sign of a new order.
    if _misfits(faces, dealt) - _misfits(faces, order) < 2:
        return _card_faults(faces, dealt)
    ranks, true_ranks = list(map(rank_of, order)), list(map(rank_of, dealt))
    is_sorted = ranks == sorted(ranks, reverse=True) != true_ranks
    if is_sorted or _misfits(faces, arranged(game, dealt, board)) == _misfits(faces, order):
        kind = SlipKind.ARRANGED
    elif game.up_cards and ranks[0] == max(ranks) > true_ranks[0]:
        kind = SlipKind.HIGHEST_UP
    else:
        kind = SlipKind.OUT_OF_ORDER
    moved = frozenset(at for at, card in enumerate(dealt) if card != order[at])
    return [(kind, moved), *_card_faults(faces, order)]


def _seats_faults(game: Game, hand: Hand | None, seat: DealtSeat) -> Faults:
    if hand is None:
        return [(SlipKind.SEAT_LEFT_OUT, frozenset())]
    faces, faults = tuple(hand.faces), Faults()
    if seat.cards:
        faults = _card_faults(faces, _nearest_order(faces, seat.cards))
    elif any(faces) or hand.name:
        faults = [(SlipKind.NEVER_SHOWN, frozenset())]
    if hand.cells.action != action_text(game, exactly(seat.stake)):
        faults.append((SlipKind.WRONG_ACTION, frozenset()))
    return faults


def _sources(game: Game, hands: list[Hand | None], seats: Sequence[DealtSeat]) -> tuple[int, ...]:
    """For each seat, where its hand was written. A swap must explain most of what is wrong."""

    def errors(hand: Hand | None, seat: DealtSeat) -> int:
        faults = _seats_faults(game, hand, seat)
        return sum(len(places) or 1 for kind, places in faults if kind is not SlipKind.NO_SUIT)

    wrong = [[errors(hand, seat) for hand in hands] for seat in seats]

    def gain(order: tuple[int, ...]) -> int:
        moved = [(place, source) for place, source in enumerate(order) if place != source]
        before, after = (sum(wrong[x[0]][x[side]] for x in moved) for side in (0, 1))
        is_clear = 3 * after <= before and all(wrong[place][place] for place, _ in moved)
        return (before - after) * is_clear

    return max(permutations(range(len(seats))), key=gain)


def _sides(
    game: Game, hand: Hand | None, shown: DealtRound, place: int
) -> tuple[ShownHand, ShownHand]:
    seat = shown.seats[place]
    cards, did = arranged(game, seat.cards, shown.board) if seat.cards else (), exactly(seat.stake)
    true = action_text(game, did) + (", mucked" if seat.stake and not cards else "")
    if hand is None:
        return ShownHand(words="nothing"), ShownHand(faces_of(cards), true)
    faces = tuple(hand.faces) if any(hand.faces) else ()
    written = ShownHand(faces, ", ".join(filter(None, [hand.name, hand.cells.action])))
    return written, ShownHand(
        faces_of(_nearest_order(faces, cards) if faces and cards else cards), true
    )
