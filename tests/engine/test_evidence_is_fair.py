"""The limit on false alarms rests on this: an honest table's evidence averages at most 1.

Every deal of a small deck goes through the whole audit. The best model's evidence would average
more, and so would the product of two seats' factors.
"""

from collections import Counter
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

SMALL = 0, 5, 11  # twos, sevens and kings
LARGER = 0, 1, 2, 3  # enough for Four Card Poker to leave some cards over
# A quarter of a player's weight waits for later dealers, and half a dealer's for later players.
PLAYERS_WEIGHT, DEALERS_WEIGHT = 0.75, 0.5
slow = pytest.mark.slow


def table(dealer, *hands, names="AB", first_row=1):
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


GAPS = {
    "losers mucked": losers(
        lambda game, seat: seat._replace(holding=Holding.unseen(game.player_cards))
    ),
    "losers skipped": losers(lambda _, seat: seat._replace(doubted=True)),
    "losers lack a suit": losers(
        lambda _, seat: seat._replace(holding=without_a_suit(seat.holding))
    ),
    "losers lack an action": losers(lambda game, seat: seat._replace(stakes=any_action(game))),
    "losers as ranks": where_the_first_lost(
        lambda game, each: as_charted(game, each, Detail.RANKS)
    ),
    "losers as names": where_the_first_lost(
        lambda game, each: as_charted(game, each, Detail.NAMES)
    ),
    "a dealer's card unseen if he won": where_the_first_lost(last_card_unseen),
    "winners mucked": winners_mucked,
    "names": lambda game, played: as_charted(game, played, Detail.NAMES),
    "ranks": lambda game, played: as_charted(game, played, Detail.RANKS),
}


def mean_evidence(game, ranks, records, dealt_order):
    """For the first player and for the dealer. Each record is as likely as any other."""
    counts, total = Counter(map(tuple, records)), np.zeros(2)
    for record, count in counts.items():
        found = finish(audit(record, Terms(dealt_order, game=game), ranks))
        total += [count * 10 ** each[0].log10_evidence for each in (found.players, found.dealers)]
    return total / counts.total()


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
        (THREE_CARD, SMALL, "2c 2d 7h", 0, False),
        pytest.param(THREE_CARD, SMALL, "Kc 7c 2c", 0, True, marks=slow),
        pytest.param(FOUR_CARD, SMALL, "Kc Kd 7c 7d 2h 2s", 3, True, marks=slow),
        *(
            pytest.param(FOUR_CARD, LARGER, known, stake, False, marks=slow)
            for known, stake in product(["5c 5d 4c 4d 2h 3s", "3c 3d 3h 4d 2h 5s"], (0, 1, 3))
        ),
    ],
)
def test_with_every_card_it_averages_exactly_its_weight(game, ranks, known, stake, dealt_order):
    records = ([each] for each in one_seat(game, ranks, known, stake, dealt_order))
    dealers = 1 if dealt_order else DEALERS_WEIGHT
    means = mean_evidence(game, ranks, records, dealt_order)
    assert means == pytest.approx([PLAYERS_WEIGHT, dealers], abs=1e-9)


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
    records = ([GAPS[gap](game, each)] for each in one_seat(game, ranks, known, stake, dealt_order))
    player, dealer = mean_evidence(game, ranks, records, dealt_order)
    assert player <= PLAYERS_WEIGHT + 1e-9
    assert dealer <= (1 if dealt_order else DEALERS_WEIGHT) + 1e-9


@slow
@pytest.mark.parametrize("names", ["AB", "AA"])
@pytest.mark.parametrize("gap", ["losers mucked", "losers skipped", "ranks", None])
def test_two_seats_over_every_deal(names, gap):
    mine, chart = parse_cards("7c 7d 2h"), GAPS.get(gap, lambda _, played: played)
    rest = {card for card in range(52) if card // 4 in SMALL} - set(mine)
    records = (
        [chart(THREE_CARD, table(dealer, (mine, 1), (his, int(max(his) > 40)), names=names))]
        for his in combinations(sorted(rest), 3)
        for dealer in permutations(sorted(rest - set(his)), 3)
    )
    means = mean_evidence(THREE_CARD, SMALL, records, dealt_order=True)
    if gap is None:
        assert means == pytest.approx([PLAYERS_WEIGHT, 1], abs=1e-9)
    assert (means <= np.array([PLAYERS_WEIGHT, 1]) + 1e-9).all()


def reordered(played, order, up_cards):
    reads = played.holding.reads
    holes = tuple(reads[up_cards + place] for place in order)
    return played._replace(holding=Holding(reads[:up_cards] + holes))


@pytest.mark.parametrize("detail", [each for each in Detail if each is not Detail.NAMES])
@pytest.mark.parametrize(
    ("game", "rounds"), [(THREE_CARD, 2), pytest.param(FOUR_CARD, 1, marks=slow)]
)
def test_a_dealers_evidence_averages_one_over_the_orders_whatever_was_played(game, rounds, detail):
    """So it holds for players who share cards, and for a record picked because someone won."""
    seats = dict.fromkeys("ABC", usual_reader(game))
    played = play_table(game, np.random.default_rng(7), seats, rounds)
    records = [
        [
            reordered(as_charted(game, each, detail), order, game.up_cards)
            for each, order in zip(played, orders, strict=True)
        ]
        for orders in product(permutations(range(game.hole_cards)), repeat=rounds)
    ]
    terms = Terms(dealt_order=True, game=game, called_after=rounds)
    found = [finish(audit(record, terms)) for record in records]
    players, dealers = (
        [10 ** getattr(each, side)[0].log10_evidence for each in found]
        for side in ("players", "dealers")
    )
    assert np.ptp(dealers) > 0.1
    assert (np.mean(players), np.mean(dealers)) == pytest.approx((PLAYERS_WEIGHT, 1), abs=1e-9)


def test_equal_ranks_and_unseen_positions_keep_the_average():
    mine, written = parse_cards("9c 9d Ah 7s 2c"), parse_cards("4h Tc Td 3s Kh")
    up, *holes = Holding.of(written, ReadKind.RANK).reads
    seats = Seat(1, "A", Holding.of(mine), exactly(0)), Seat(2, "B", Holding.unseen(5), exactly(3))
    records = [
        [Round(Holding((up, first, None, *rest)), seats)] for first, *rest in permutations(holes)
    ]
    assert mean_evidence(FOUR_CARD, tuple(range(13)), records, True)[1] == pytest.approx(
        1, abs=1e-9
    )
