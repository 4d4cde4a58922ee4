"""What a reason says of a hand with a board, against plain enumeration."""

import random
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from fcpengine.cards import DECK
from fcpengine.games import ULTIMATE
from fcpengine.strategy import CARD, OPTIMAL
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import board_claims, claims
from fcptrainer.practice.why import explain, explain_spot
from tests.engine import plain_ultimate as plain
from tests.practice.test_streets import dealt


def deals(viewing, street, count):
    rng, viewing = random.Random(street), Viewing.parse(viewing, ULTIMATE.key)
    return [
        replace(deal_natural(rng, viewing, ULTIMATE.bonus), street=street) for _ in range(count)
    ]


def showdowns(deal):
    """The shares that are won, tied and lost, over every way to finish the deal."""
    his = deal.dealer[: len(deal.seen)]
    known = (*deal.turned, *(card for card in deal.ahead if card is not None))
    free, ends = [card for card in DECK if card not in (*deal.player, *his, *known)], Counter()
    for more in combinations(free, 5 - len(known)):
        mine = plain.value(frozenset((*deal.player, *known, *more)))
        for rest in combinations([card for card in free if card not in more], 2 - len(his)):
            theirs = plain.value(frozenset((*his, *rest, *known, *more)))
            ends[(mine > theirs) - (mine < theirs)] += 1
    return [Fraction(ends[end], ends.total()) for end in (1, 0, -1)]


def assert_figure(text, share):
    side, figure, decimals = re.fullmatch(r"(under |over |)(\d+(?:\.(\d+))?)%", text).groups("")
    if side:
        assert 0 < share < 1
        assert (100 * share < float(figure)) == (side == "under ")
    else:
        assert abs(100 * share - Fraction(figure)) <= Fraction(1, 2 * 10 ** len(decimals))


def check(deal, with_evs=True):
    """Returns the kinds of claim that were checked."""
    reason, (win, tie, lose) = explain(deal), showdowns(deal)
    his, late = deal.dealer[: len(deal.seen)], [x for x in deal.ahead if x is not None]
    bets = reason.right.stake > 0
    if with_evs:
        waiting, betting = plain.evs(DECK, deal.player, his, deal.turned, (), late)
        assert betting >= waiting if bets else betting <= waiting
    for claim in reason.claims:
        words = claim.words
        figures = re.findall(r"(?:under |over )?[\d.]+%", words)
        match claim:
            case board_claims.BetOrWait():
                for text, share in zip(figures, (win, lose), strict=False):
                    assert_figure(text, share)
                assert ("bet now," in words) == (bets and win != lose)
                assert ("as often as" in words) == (win == lose)
                assert ("whatever comes" in words) == (win == 1)
                assert ("but lose" in words) == (win < lose)
            case board_claims.BetOrFold() if figures:
                assert_figure(figures[0], win + tie)
                subject = words.partition("%")[0]
                assert ("win" in subject, "tie" in subject) == (win > 0, tie > 0)
                assert ("wins on average" in words) == (betting > 0)
                assert ("loses more than folding" in words) == (not bets)
            case board_claims.BetOrFold():
                assert (lose if "beats you" in words else tie if "you tie" in words else win) == 1
            case claims.AlreadyBeaten() | claims.Beats() | claims.Tied():
                ends = {claims.AlreadyBeaten: lose, claims.Beats: win, claims.Tied: tie}
                assert ends[type(claim)] == 1
                for made, cards in ((claim.mine, deal.player), (claim.theirs, his)):
                    named = frozenset(read.value for read in made.cards)
                    assert plain.value(named) == plain.value(frozenset(cards + deal.board))
                    assert plain.value(named)[0] == made.value.category
            case board_claims.TwoHands():
                for made, cards in ((claim.mine, deal.player), (claim.theirs, his)):
                    seen = frozenset((*cards, *deal.turned, *late))
                    if len(seen) >= 5:
                        assert plain.value(seen)[0] == made.value.category
                    else:
                        assert sorted(made.value.ranks) == sorted(card // 4 for card in seen)
                if "a better hand" in words or "a worse hand" in words:
                    assert ("a better hand" in words) == (claim.mine.value > claim.theirs.value)
            case board_claims.ScaledRule() | claims.CardDiffers():
                card, seen = deal.card.strategy, [deal.dealer[: deal.card.known]]
                row = card.place(*map(rows, ([deal.player], seen, [deal.board])), deal.street)
                assert bool(row.plays[0]) == (bets == isinstance(claim, board_claims.ScaledRule))
            case _:
                pytest.fail(f"nothing checks {words}")
    return {type(claim) for claim in reason.claims}


def rows(cards):
    return np.array(cards, np.int64).reshape(1, -1)


def test_on_the_river():
    tied = replace(dealt("2c 3d 2h 3s As Ks Qd Jh Tc", "2"), street=2)
    hands = [*deals("1", 2, 40), *deals("2", 2, 20), *deals("0", 2, 2), tied]
    met = set().union(*map(check, hands))
    assert met >= {board_claims.BetOrFold, claims.AlreadyBeaten, claims.Beats, claims.Tied}


def test_on_the_flop():
    hands = [*deals("2 board=turn", 1, 25), *deals("2", 1, 2), *deals("1 board=turn", 1, 2)]
    assert board_claims.BetOrWait in set().union(*map(check, hands))


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        ("Ad Ac 5h 9s Qc 8c 4d", "a better hand: a pair of aces against queen high"),
        (
            "Ad Kc 8h 9s 8c 4c 4d",
            "a worse hand: a pair of fours against two pair, eights and fours",
        ),
        ("Ad Kc 8h 9s 8c 8s 8d", "a worse hand: three eights against four eights"),
    ],
)
def test_a_verdict_on_the_flop_names_both_hands(cards, sentence):
    reason = explain(replace(dealt(f"{cards} 3s Jh"), street=1))
    assert reason.sentence == f"On the flop you have {sentence}."


@pytest.mark.slow
def test_before_the_flop():
    for deal in deals("2 board=flop", 0, 1):
        assert board_claims.BetOrWait in check(deal, with_evs=False)
    plain.value.cache_clear()


@pytest.mark.parametrize("viewing", ["0", "1", "1 board=flop", "2 board=turn"])
def test_a_reason_is_short_and_tells_nothing_of_unseen_cards(viewing):
    rng = random.Random(1)
    for deal in (*deals(viewing, 0, 1), *deals(viewing, 1, 5), *deals(viewing, 2, 25)):
        spot = deal.spot
        seen = {*spot.player, *spot.dealer, *spot.board, *spot.flashed}
        others = rng.sample([card for card in DECK if card not in seen], 7)
        dealer, board = (
            tuple(card if card in seen else others.pop() for card in cards)
            for cards in (deal.dealer, deal.board)
        )
        for standard in (OPTIMAL, CARD):
            for action in spot.street.labels:
                reason = explain(replace(deal, standard=standard), action)
                twin = replace(deal, standard=standard, dealer=dealer, board=board)
                assert explain(twin, action).text == reason.text
                assert len(reason.sentence.split()) <= 20, reason.sentence
                assert {read.value for read in reason.ringed} <= seen
        if not deal.street:
            assert explain_spot(spot).text == explain(deal).text


def test_the_rings_are_on_the_cards_of_the_two_hands_named():
    reason = explain(replace(dealt("9d 3c Kc 5d 6s 4c 2d 5c 8d"), street=2))
    assert reason.sentence.endswith("a six-high straight against king high.")
    assert {read.text for read in reason.ringed} == {"6s", "5c", "4c", "3c", "2d", "Kc"}


def test_a_row_for_pairs_does_not_say_to_bet_any_hand():
    ladder = explain(dealt("2s 2h 2c Qs 4d Kc 7d 7s 8d")).ladder
    assert [step.name for step in ladder.steps] == ["Bet 4"]
