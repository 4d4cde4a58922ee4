"""Three Card Poker's cards and maps, read from their printed words by the plain rules."""

import re
from bisect import bisect_left
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from fcpengine import Action, decide, parse_cards
from fcpengine.games import THREE_CARD
from fcpengine.reads import ReadKind, read_of
from fcpengine.simulation import deal_rounds
from fcpengine.strategy import strategy_card
from tests.engine import plain_three_card as plain

BOOK = THREE_CARD.playbook
RANK = {str(n): n for n in range(2, 11)} | dict(zip("JQKA", range(11, 15), strict=True))


def glance(seen):
    """The dealer's category, and his ranks with the most telling first."""
    if len(seen) == 3:
        return plain.value(seen)
    ranks = sorted(map(plain.rank, seen), reverse=True)
    return int(len(set(ranks)) < len(ranks)), *ranks


def holds(condition, dealer):
    if condition in ("jack high or lower", "queen to ace high"):
        return (dealer[1] <= 11) == condition.startswith("jack")
    if ranked := re.fullmatch(r"(second-highest card )?(\w+) or (lower|higher)", condition):
        rank, line = dealer[2 if ranked[1] else 1], RANK[ranked[2]]
        return rank <= line if ranked[3] == "lower" else rank >= line
    kinds = {"No card": [0], "No pair": [0], "High card": [0], "Pair": [1]}
    return dealer[0] in (kinds | {"Pair or better": range(1, 6)})[condition]


def weakest(words, dealer):
    if words == "Any hand":
        return ()
    if words == "Same pair":
        return 1, dealer[1]
    if words == "The dealer’s hand, or any bonus":
        return min(dealer, (plain.NAMES.index("straight"),))
    if " vs " in words:
        each = (part.split(" vs ") for part in words.split(", "))
        (words,) = (hand for hand, top in each if RANK[top] == dealer[1])
    lead, _, own = words.rpartition(" ")
    borrowed = {"": 0, "His top rank with": 1, "His two ranks with a": 2}[lead]
    return 0, *dealer[1 : 1 + borrowed], *map(RANK.get, own.split("-"))


def printed_lines(known):
    """For each set of cards that the dealer may show, the place of the weakest hand to play."""
    card = strategy_card(THREE_CARD, known)
    printed = [card.texts(row) for row in card.rows]
    dealers, lines = [*map(glance, combinations(plain.DECK, known))], {}
    for dealer in set(dealers):
        (words,) = (w for row, w in printed if all(holds(part, dealer) for part in row.split(", ")))
        lines[dealer] = bisect_left(plain.values(), weakest(words, dealer))
    return np.array([lines[dealer] for dealer in dealers])


@pytest.mark.parametrize("known", THREE_CARD.exposures)
def test_each_card_is_played_exactly_as_printed(known):
    """Against all that the dealer may show: the hand named, the one below, the worst, the best."""
    card, lines = strategy_card(THREE_CARD, known), printed_lines(known)
    seen = np.array(list(combinations(range(52), known)), np.int64)
    examples = plain.numbers()[np.unique(plain.places(), return_index=True)[1]]
    for mine in (lines, np.maximum(lines - 1, 0), 0 * lines, 0 * lines + len(examples) - 1):
        assert (card.play(examples[mine], mine, seen) == (mine >= lines)).all()


def test_the_cards_say_what_is_published():
    none, one = (strategy_card(THREE_CARD, known) for known in (0, 1))
    assert [*map(none.texts, none.rows), *map(one.texts, one.rows)] == [
        ("No card", "Q-6-4"),
        ("J or lower", "Any hand"),
        ("Q or higher", "Q-9-2 vs Q, K-9-2 vs K, A-9-2 vs A"),
    ]
    best = [decide(hand, "paint", game=THREE_CARD).best for hand in ("Qs Jd 4c", "Qs Jd 5c")]
    assert best == [(Action.FOLD,), (Action.RAISE_1,)]


@pytest.mark.slow
@pytest.mark.parametrize("known", THREE_CARD.exposures)
def test_over_every_situation_only_the_card_for_two_known_gives_anything_up(known):
    lines, lost, rounds = printed_lines(known), 0, 0
    place = {cards: place for place, cards in enumerate(combinations(range(52), known))}
    views = np.array([[*map(place.get, combinations(h, known))] for h in plain.numbers().tolist()])
    for player, weight in plain.kinds_of_hand().items():
        possible, nets = plain.showdowns(player)
        groups = views[possible].ravel()
        over_folding = np.bincount(groups, (nets + 1).repeat(views.shape[1]), len(lines))
        plays = bisect_left(plain.values(), plain.value(player)) >= lines
        lost += weight * int((np.maximum(over_folding, 0) - plays * over_folding).sum())
        rounds += weight * len(groups)
    assert (lost == 0) == (known != 2)
    assert round(lost / rounds, 7) == strategy_card(THREE_CARD, known).gives_up


def test_the_rows_of_the_map_name_their_own_ends():
    spelled = [kind for kind in BOOK.map_hands if "-" in kind.label]
    assert len(spelled) == 7
    for label, first, end in spelled:
        ends = [(0, *map(RANK.get, hand.split("-"))) for hand in label.split(" to ")]
        assert ends == [plain.values()[first], plain.values()[end - 1]]


def test_the_lines_for_a_glimpse_are_the_published_ones_and_best_play():
    card, seen = strategy_card(THREE_CARD, 1, partial=(ReadKind.PIP,)), parse_cards("2c Jc Ac")
    weakest = card.lines(np.array([parse_cards("5d 6d 9h")] * 3), np.array(seen)[:, None])[
        :, 1
    ].tolist()
    lines = {read_of(each, ReadKind.PIP): line for each, line in zip(seen, weakest, strict=True)}
    spelled = {read.text: THREE_CARD.hands.values[line].spelled for read, line in lines.items()}
    assert spelled == {"pip": "5-3-2", "paint": "Q-J-5", "A?": "A-9-2"}
    for player in deal_rounds(THREE_CARD, np.random.default_rng(1), 100).players.tolist():
        for read, line in lines.items():
            plays = THREE_CARD.hands.best(player).strength >= line
            assert THREE_CARD.actions[plays] in decide(player, read.text, game=THREE_CARD).best


def test_a_rule_is_spelled_out_only_for_the_ranks_of_its_row():
    card = strategy_card(THREE_CARD, 1)
    (line,) = card.rows[-1].taught
    kings_up = replace(card.rows[-1].pattern, top=(11, 12))
    words = THREE_CARD.playbook.wording.threshold(line, kings_up, 1)
    assert words.noun == "K-9-2 vs K, A-9-2 vs A"
