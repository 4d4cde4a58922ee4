"""The limit on false alarms rests on this: an honest table's next round multiplies its
evidence by at most 1, on average.

Every deal of a small deck goes through the whole audit. It comes after a few telling rounds, since
at first the models weigh alike and their errors would cancel.

Without the results factor, that holds among the deals that end in each one way. So it still holds
if the record is changed, or its rounds are picked, by how they ended.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations, permutations

import numpy as np
import pytest

from fcpengine import parse_cards
from fcpengine.auditing import (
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
from fcpengine.auditing.evidence import curves, scores, win_test
from fcpengine.auditing.evidence.completions import hands_within
from fcpengine.auditing.evidence.mixture import ORDER_ALONE
from fcpengine.auditing.evidence.models import ALL_RANKS, Models, models_of
from fcpengine.auditing.evidence.win_test import log_factors
from fcpengine.cycle import exact_tally
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.reads import ReadKind, read_of
from fcpengine.shipped import EVIDENCE, shipped
from fcpengine.steps import finish
from tests.engine.honest_records import lost, lost_bets_written_as

SMALL = 0, 5, 11  # twos, sevens and kings
WITH_LOW_HANDS = 0, 1, 3, 11  # Three Card Poker can end in each of its four ways
LARGER = 0, 1, 2, 3  # enough for Four Card Poker to leave some cards over
slow = pytest.mark.slow


@pytest.fixture(autouse=True)
def counts_are_kept(monkeypatch):
    """Counting round the 40 missing cards is slow, and every deal here asks the same."""

    def kept(count):
        known = {}

        def once(models, *arrays):
            key = models, *((each.shape, each.tobytes()) for each in arrays)
            if key not in known:
                known[key] = count(models, *arrays)
            return known[key]

        return once

    monkeypatch.setattr(Models, "outcomes", kept(Models.outcomes))


@pytest.fixture(autouse=True)
def without_the_bet_on_wins(monkeypatch):
    """It is fair only over all the player's hands, so it has a proof of its own."""
    monkeypatch.setattr(win_test, "log_factors", lambda *_: 0)
    monkeypatch.setattr(scores._Table, "latest", None)


def table(dealer, *hands, names="AB", first_row=50):
    seats = (
        Seat(row, name, Holding.of(cards), exactly(stake))
        for row, name, (cards, stake) in zip(range(first_row, 99), names, hands, strict=False)
    )
    return Round(Holding.of(dealer), tuple(seats))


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


def highest_card_unseen_if_a_spade(game, played):
    """A gap that depends on the dealer's cards, and not only on the result."""
    top = max(played.holding.cards[game.up_cards :])
    reads = (None if read.value == top and top % 4 == 3 else read for read in played.holding.reads)
    return played._replace(holding=Holding(tuple(reads)))


def holes_unseen_if_paired(game, played):
    ranks, reads = played.holding.ranks[game.up_cards :], played.holding.reads
    if len(set(ranks)) == len(ranks):
        return played
    return played._replace(holding=Holding(reads[: game.up_cards] + (None,) * len(ranks)))


def winners_mucked_and_marked(game, played):
    charted = winners_mucked(game, played)
    won = not lost(game, played, played.seats[0])
    return charted._replace(seats=tuple(seat._replace(won=won) for seat in charted.seats))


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
    "a dealer's spade unseen": highest_card_unseen_if_a_spade,
    "a dealer's pair unseen": holes_unseen_if_paired,
    "winners mucked": winners_mucked,
    "winners mucked, but marked as won": winners_mucked_and_marked,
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


def whole_audit(game, ranks, dealt_order, complete=False):
    """Gives the evidence for the first player and for the dealer."""

    def evidence(record):
        found = finish(audit(record, Terms(dealt_order, complete, game=game), ranks))
        return found.players[0].log10_evidence, found.dealers[0].log10_evidence

    return evidence


def order_factor(game, ranks):
    def evidence(record):
        scored = finish(scores.score(models_of(game, ranks), record, needs_order=True))
        his, all_seats = curves.seats_by_player(scored)[0], curves.seats_by_dealer(scored)[0]
        found = (
            curves.of_player(scored, his, ORDER_ALONE),
            curves.of_dealer(scored, all_seats, ORDER_ALONE),
        )
        return [each.log10[-1] for each in found]

    return evidence


def factors_of(evidence, before, rounds):
    """[round, player or dealer]"""
    once = cache(lambda each: evidence([*before, each]))
    return 10 ** (np.array([*map(once, rounds)]) - evidence(before))


def by_ending(game, rounds, chart=lambda _, played: played):
    """As they are charted, grouped by what a raise would have been paid."""
    groups = defaultdict(list)
    for each in rounds:
        paid = game.settle(each.seats[0].holding.cards, each.holding.cards, 1)
        groups[paid.ante, paid.play].append(chart(game, each))
    assert len(groups) > 1
    return groups.values()


def factors_by_ending(game, ranks, known, stake, dealt_order, complete=False, **chart):
    evidence = whole_audit(game, ranks, dealt_order, complete)
    groups = by_ending(game, one_seat(game, ranks, known, stake, dealt_order), **chart)
    return [factors_of(evidence, telling_rounds(game, ranks, "A"), each) for each in groups]


def one_seat(game, ranks, known, stake, dealt_order):
    """Every deal with these cards for the player, and then the up-card."""
    cards = parse_cards(known)
    mine, up = cards[: game.player_cards], cards[game.player_cards :]
    rest = [card for card in range(52) if card // 4 in ranks and card not in cards]
    for holes in (permutations if dealt_order else combinations)(rest, game.hole_cards):
        yield table(up + holes, (mine, stake))


DEALS = pytest.mark.parametrize(
    ("game", "ranks", "known", "stake", "dealt_order"),
    [
        (THREE_CARD, SMALL, "7c 7d 2h", 1, False),
        pytest.param(THREE_CARD, SMALL, "7c 7d 2h", 0, True, marks=slow),
        pytest.param(THREE_CARD, WITH_LOW_HANDS, "Kc 5d 2h", 1, False, marks=slow),
        pytest.param(THREE_CARD, WITH_LOW_HANDS, "Kc 5d 2h", 0, False, marks=slow),
        *(
            pytest.param(FOUR_CARD, LARGER, "3c 3d 3h 4d 2h 5s", stake, False, marks=slow)
            for stake in (1, 3)
        ),
        pytest.param(FOUR_CARD, LARGER, "5c 4c 3c 4d 2h 3s", 0, False, marks=slow),
    ],
)


@DEALS
def test_same_result_averages_one_however_the_hand_ends(game, ranks, known, stake, dealt_order):
    groups = factors_by_ending(game, ranks, known, stake, dealt_order)
    assert np.ptp(np.vstack(groups)[:, 0]) > 0.001
    for factors in groups:
        assert factors.mean(axis=0) == pytest.approx([1, 1], abs=1e-9)


@DEALS
def test_results_average_one_only_over_all_endings(game, ranks, known, stake, dealt_order):
    groups = factors_by_ending(game, ranks, known, stake, dealt_order, complete=True)
    assert np.vstack(groups).mean(axis=0) == pytest.approx([1, 1], abs=1e-9)
    assert max(factors[:, 0].mean() for factors in groups) > 1.001


def test_swept_bets_lift_the_average_only_if_they_are_said_to_be_as_made():
    asked = THREE_CARD, SMALL, "7c 7d 2h", 1, False
    usual, trusting = (
        np.vstack(factors_by_ending(*asked, said, chart=lost_bets_written_as(0)))[:, 0].mean()
        for said in (False, True)
    )
    assert usual == pytest.approx(1, abs=1e-9)
    assert trusting > 1.01


@pytest.mark.parametrize("gap", GAPS)
@DEALS
@pytest.mark.slow
def test_no_gap_lifts_the_average(game, ranks, known, stake, dealt_order, gap):
    """An honest player may act on cards that the record lacks, so his are held fixed."""
    asked = game, ranks, known, stake, dealt_order
    for factors in factors_by_ending(*asked, chart=GAPS[gap]):
        assert factors.mean(axis=0).max() <= 1 + 1e-9
    if_complete = np.vstack(factors_by_ending(*asked, complete=True, chart=GAPS[gap]))
    assert if_complete.mean(axis=0).max() <= 1 + 1e-9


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
    evidence = whole_audit(THREE_CARD, SMALL, dealt_order=True, complete=True)
    if names == "AA":
        evidence = order_factor(THREE_CARD, SMALL)
    means = factors_of(evidence, telling_rounds(THREE_CARD, SMALL, names), rounds).mean(axis=0)
    assert means.max() <= 1 + 1e-9
    assert gap or means == pytest.approx([1, 1], abs=1e-9)


@pytest.mark.parametrize("gap", [None, "names", "losers mucked", "losers lack an action"])
def test_the_bet_on_wins_averages_at_most_one_however_each_hand_is_played(gap, monkeypatch):
    game, models = THREE_CARD, models_of(THREE_CARD, SMALL)
    best = {win_test.BEST_SCORE: win_test.best_honest_score(models)}
    monkeypatch.setattr(win_test, "shipped", lambda *_: best)

    def mean_factor(mine, stake):
        dealers = combinations(sorted(set(models.deck) - set(mine)), 3)
        rounds = (table(theirs, (mine, stake)) for theirs in dealers)
        charted = [GAPS[gap](game, each) for each in rounds] if gap else rounds
        seats = ((each.seats[0], each.holding) for each in charted)
        logs = [log_factors(models, seat, win_test.is_won(game, seat, x)) for seat, x in seats]
        return np.exp(logs).mean(axis=0)

    hands, _, weights = hands_within(models, range(len(game.hands.values)))
    at_best = [
        np.maximum(*(mean_factor(tuple(x), stake) for stake in (0, 1))) for x in hands.tolist()
    ]
    mean = np.average(at_best, axis=0, weights=weights)
    assert mean.max() <= 1 + 1e-9
    assert gap or mean == pytest.approx(1, abs=1e-9)


def test_the_best_honest_score_is_what_raising_3_wins_over_what_it_loses():
    total, wins = exact_tally(FOUR_CARD, 1).counts[:2]
    raised = (2 * wins - total)[:, -1].sum() / total.sum()
    assert shipped(FOUR_CARD.key, EVIDENCE)[win_test.BEST_SCORE] == pytest.approx(raised, abs=1e-12)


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
    factors = factors_of(order_factor(game, ALL_RANKS), before, rounds)
    assert np.ptp(factors) > 0.001
    assert factors.mean(axis=0) == pytest.approx([1, 1], abs=1e-9)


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
    before = telling_rounds(FOUR_CARD, ALL_RANKS, "AB")
    factors = factors_of(order_factor(FOUR_CARD, ALL_RANKS), before, rounds)
    assert np.ptp(factors) > 0.001
    assert factors.mean(axis=0) == pytest.approx([1, 1], abs=1e-9)
