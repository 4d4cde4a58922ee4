"""Which round of the tape each charted round is, and which seat each of its hands.

It goes by the cards and not by the count, so a round left out puts no later one in the wrong.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from fcpengine.auditing.record import rank_in
from fcpengine.cards import Card, rank_of
from fcpengine.dealt import DealtRound
from fcpengine.reads import Read
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.surveillance.charting.draft import Draft, Hand

_CHANCE, _SAME = 0.55, 0.75  # likenesses: what unrelated rounds seldom pass, and hardly ever
_GAP = 0.03  # the price of supposing a round left out, or one too many


def match_rounds(written: Sequence[Draft], tape: Tape) -> list[int | None]:
    """For each, its place on the tape. Two may share one, and a stranger has none."""
    alike = [[_likeness(draft, shown) for shown in tape.rounds] for draft in written]
    places = _in_order(alike, len(tape.rounds))
    for at, (place, own) in enumerate(zip(places, alike, strict=True)):
        if max(own) >= _SAME and (place is None or own[place] < _CHANCE):
            places[at] = own.index(max(own))  # entered late, or again
    return places


def match_seats(draft: Draft, tape: Tape) -> list[Hand | None]:
    """For each seat of the tape: by its name, or else the first hand that has a strange one."""
    named = {hand.cells.player: hand for hand in draft.seats}
    renamed = (hand for hand in draft.seats if hand.cells.player not in tape.seats)
    hands = (named.get(name) or next(renamed, None) for name in tape.seats)
    return [hand if hand and not hand.is_empty else None for hand in hands]


def _in_order(alike: list[list[float]], rounds: int) -> list[int | None]:
    """The best pairing that keeps both orders. The chart may stop before the tape does."""
    Pairing = tuple[float, tuple[int | None, ...]]
    best: list[Pairing] = [(-_GAP * passed, ()) for passed in range(rounds + 1)]
    for own in alike:
        before, best = best, [(best[0][0] - _GAP, (*best[0][1], None))]
        for place, likeness in enumerate(own):
            paired = before[place][0] + max(likeness - _CHANCE, 0), (*before[place][1], place)
            extra = before[place + 1][0] - _GAP, (*before[place + 1][1], None)
            left_out = best[-1][0] - _GAP, best[-1][1]
            best.append(max(paired, extra, left_out, key=lambda each: each[0]))
    return list(max(best, key=lambda each: each[0])[1])


def _likeness(draft: Draft, shown: DealtRound) -> float:
    """From 0 to 1, whatever the order of the cards and of the seats."""
    theirs = [read for read in draft.dealer.reads if read]
    mine = [read for hand in draft.playing for read in hand.reads if read]
    found = _found(theirs, shown.board + shown.cards)
    found += _found(mine, (card for seat in shown.seats for card in seat.cards))
    return found / max(len(theirs) + len(mine), len(shown.cards))


def _found(reads: list[Read], cards: Iterable[Card]) -> float:
    """How many of those were among the cards. A rank alone counts for less."""
    left = set(cards)
    whole = {read.value for read in reads if not read.is_partial} & left
    ranks = Counter(map(rank_of, left - whole))
    bare = Counter(rank_in(read) for read in reads if read.is_partial)
    return len(whole) + 0.8 * sum(min(count, bare[rank]) for rank, count in ranks.items())
