"""The limit on false alarms rests on this: an honest table's next round multiplies its
evidence by at most 1, on average.

Every deal of a small deck goes through the whole audit. It comes after a few telling rounds, since
at first the models weigh alike and their errors would cancel.
"""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

import numpy as np
import pytest

from fcpengine import parse_cards
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.reads import ReadKind, read_of
from fcpengine.rules import Outcome
from fcpengine.steps import finish
from fcpengine.surveillance import (
    Detail,
    Holding,
    Persona,
    Round,
    Seat,
    Terms,
    any_action,
    as_charted,
    audit,
    exactly,
    play_table,
    usual_reader,
)
from fcpengine.surveillance.evidence.models import ALL_RANKS

SMALL = 0, 5, 11  # twos, sevens and kings
LARGER = 0, 1, 2, 3  # enough for Four Card Poker to leave some cards over
slow = pytest.mark.slow


def table(dealer, *hands, names="AB", first_row=50):
    seats = (
        Seat(row, name, Holding.of(cards), exactly(stake))
        for row, name, (cards, stake) in zip(range(first_row, 99), names, hands, strict=False)
    )
    return Round(Holding.of(dealer), tuple(seats))


def lost(game, played, seat):
    return game.settle(seat.holding.cards, played.holding.cards, 1).outcome is Outcome.LOSE


def losers(change):
    def chart(game, played):
        seats = (change(game, seat) if lost(game, played, seat) else seat for seat in played.seats)
        return played._replace(seats=tuple(seats))

    return chart


def without_a_suit(holding):
    return Holding((read_of(holding.cards[0], ReadKind.RANK), *holding.reads[1:]))


def where_the_first_lost(change):
    return lambda game, played: (
        change(game, played) if lost(game, played, played.seats[0]) else played
    )


def last_card_unseen(_, played):
    return played._replace(holding=Holding((*played.holding.reads[:-1], None)))


def winners_mucked(game, played):
    return (
        played if lost(game, played, played.seats[0]) else as_charted(game, played, Detail.ACTIONS)
    )


def coarsely(game, played, detail):
    """With the folds shown too."""
    raised = played._replace(seats=tuple(s._replace(stakes=exactly(1)) for s in played.seats))
    charted = as_charted(game, raised, detail)
    seats = zip(played.seats, charted.seats, strict=True)
    return charted._replace(seats=tuple(old._replace(holding=new.holding) for old, new in seats))


GAPS = {
    "losers mucked": losers(
        lambda game, seat: seat._replace(holding=Holding.unseen(game.player_cards))
    ),
    "losers skipped": losers(lambda _, seat: seat._replace(doubted=True)),
    "losers lack a suit": losers(
        lambda _, seat: seat._replace(holding=without_a_suit(seat.holding))
    ),
    "losers lack an action": losers(lambda game, seat: seat._replace(stakes=any_action(game))),
    "losers as ranks": where_the_first_lost(lambda game, each: coarsely(game, each, Detail.RANKS)),
    "losers as names": where_the_first_lost(lambda game, each: coarsely(game, each, Detail.NAMES)),
    "a dealer's card unseen if he won": where_the_first_lost(last_card_unseen),
    "winners mucked": winners_mucked,
    "names": lambda game, played: coarsely(game, played, Detail.NAMES),
    "ranks": lambda game, played: coarsely(game, played, Detail.RANKS),
}


@cache
def telling_rounds(game, ranks, names):
    """Each seat in turn folds just when the first hole card is the highest."""
    rng, rounds = np.random.default_rng(1), []
    for row, name in enumerate(names * 2, 1):
        cards = rng.permutation([card for card in range(52) if card // 4 in ranks]).tolist()
        mine, theirs = cards[: game.player_cards], cards[-game.dealer_cards :]
        holes = theirs[game.up_cards :]
        rounds.append(table(theirs, (mine, int(holes[0] < max(holes))), names=name, first_row=row))
    return tuple(rounds)


def mean_factor(game, ranks, rounds, dealt_order, before=None, **terms):
    """For the first player and for the dealer. Each of the rounds is as likely as any other."""

    def evidence(record):
        found = finish(audit(record, Terms(dealt_order, game=game, **terms), ranks))
        return 10 ** np.array([found.players[0].log10_evidence, found.dealers[0].log10_evidence])

    counts = Counter(rounds)
    names = "".join(seat.player for seat in next(iter(counts)).seats)
    before = before or telling_rounds(game, ranks, names)
    factors = np.array([evidence([*before, each]) for each in counts]) / evidence(before)
    assert np.ptp(factors) > 0.001
    return np.average(factors, axis=0, weights=list(counts.values()))


def one_seat(game, ranks, known, stake, dealt_order):
    """Every deal with these cards for the player, and then the up-card."""
    cards = parse_cards(known)
    mine, up = cards[: game.player_cards], cards[game.player_cards :]
    rest = [card for card in range(52) if card // 4 in ranks and card not in cards]
    for holes in (permutations if dealt_order else combinations)(rest, game.hole_cards):
        yield table(up + holes, (mine, stake))


@pytest.mark.parametrize(
    ("game", "ranks", "known", "stake", "dealt_order"),
    [
        (THREE_CARD, SMALL, "Kc 7d 2h", 1, True),
        pytest.param(THREE_CARD, SMALL, "2c 2d 7h", 0, False, marks=slow),
        pytest.param(THREE_CARD, SMALL, "Kc 7c 2c", 0, True, marks=slow),
        pytest.param(FOUR_CARD, SMALL, "Kc Kd 7c 7d 2h 2s", 3, True, marks=slow),
        *(
            pytest.param(FOUR_CARD, LARGER, known, stake, False, marks=slow)
            for known, stake in product(["5c 5d 4c 4d 2h 3s", "3c 3d 3h 4d 2h 5s"], (0, 1, 3))
        ),
    ],
)
def test_with_every_card_it_is_exactly_one(game, ranks, known, stake, dealt_order):
    rounds = one_seat(game, ranks, known, stake, dealt_order)
    assert mean_factor(game, ranks, rounds, dealt_order) == pytest.approx([1, 1], abs=1e-9)


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize(
    ("game", "ranks", "known", "stake", "dealt_order"),
    [
        (THREE_CARD, SMALL, "7c 7d 2h", 1, False),
        pytest.param(THREE_CARD, SMALL, "7c 7d 2h", 1, True, marks=slow),
        pytest.param(THREE_CARD, SMALL, "Kc 7c 2c", 0, True, marks=slow),
        pytest.param(THREE_CARD, SMALL, "Kc 7d 2c", 0, False, marks=slow),
        pytest.param(FOUR_CARD, LARGER, "3c 3d 3h 4d 2h 5s", 3, False, marks=slow),
        pytest.param(FOUR_CARD, LARGER, "5c 4c 3c 4d 2h 3s", 0, False, marks=slow),
    ],
)
def test_no_gap_lifts_the_average(game, ranks, known, stake, dealt_order, gap):
    """An honest player may act on cards that the record lacks, so his are held fixed."""
    rounds = (GAPS[gap](game, each) for each in one_seat(game, ranks, known, stake, dealt_order))
    assert mean_factor(game, ranks, rounds, dealt_order).max() <= 1 + 1e-9


@slow
@pytest.mark.parametrize(
    ("names", "gap"),
    [("AB", None), ("AB", "losers mucked"), ("AB", "losers skipped"), ("AA", None)],
)
def test_two_seats_over_every_deal(names, gap):
    """Holding the first seat's cards fixed tilts the second's set test, so "AA" has none."""
    mine, chart = parse_cards("7c 7d 2h"), GAPS.get(gap, lambda _, played: played)
    rest = {card for card in range(52) if card // 4 in SMALL} - set(mine)
    rounds = (
        chart(THREE_CARD, table(dealer, (mine, 1), (his, int(max(his) > 40)), names=names))
        for his in combinations(sorted(rest), 3)
        for dealer in permutations(sorted(rest - set(his)), 3)
    )
    means = mean_factor(THREE_CARD, SMALL, rounds, True, called_after=99 * (names == "AA"))
    assert means.max() <= 1 + 1e-9
    assert gap or means == pytest.approx([1, 1], abs=1e-9)


def reordered(played, order, up_cards):
    reads = played.holding.reads
    holes = tuple(reads[up_cards + place] for place in order)
    return played._replace(holding=Holding(reads[:up_cards] + holes))


@pytest.mark.parametrize("detail", [each for each in Detail if each is not Detail.NAMES])
@pytest.mark.parametrize("game", [THREE_CARD, pytest.param(FOUR_CARD, marks=slow)])
def test_the_order_test_averages_one_over_the_orders_whatever_was_played(game, detail):
    """So it holds for players who share cards, and for a record picked because someone won."""
    seats = {"A": usual_reader(game), "B": Persona(mistakes=0.3), "C": usual_reader(game)}
    played = play_table(game, np.random.default_rng(4), seats, 20)
    rounds = [as_charted(game, each, detail) for each in played]
    before, last = rounds[:7], next(each for each in rounds[7:] if not each.seats[0].stake)
    orders = permutations(range(game.hole_cards))
    rounds = (reordered(last, order, game.up_cards) for order in orders)
    means = mean_factor(game, ALL_RANKS, rounds, True, before, called_after=99)
    assert means == pytest.approx([1, 1], abs=1e-9)


def test_equal_ranks_and_unseen_positions_keep_the_average():
    mine, written = parse_cards("9c 9d Ah 7s 2c"), parse_cards("4h Tc Td 3s Kh")
    up, *holes = Holding.of(written, ReadKind.RANK).reads
    seats = (
        Seat(50, "A", Holding.of(mine), exactly(0)),
        Seat(51, "B", Holding.unseen(5), exactly(3)),
    )
    rounds = (
        Round(Holding((up, first, None, *rest)), seats) for first, *rest in permutations(holes)
    )
    means = mean_factor(FOUR_CARD, ALL_RANKS, rounds, True, called_after=99)
    assert means == pytest.approx([1, 1], abs=1e-9)
