import random
import re
from itertools import combinations

import pytest

from fcpengine import parse_cards
from fcpengine.cards import RANK_LABELS
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.reads import ReadKind
from fcpengine.strategy import strategy_card
from fcptrainer.strategy.figures import figure_of
from fcptrainer.strategy.row_words import row_of, row_rules, row_sentence, row_terms, why_row
from tests.engine.test_card_examples import each_card

SHORT = strategy_card(FOUR_CARD, 3, short=True)
RANK = {label: rank for rank, label in enumerate(RANK_LABELS)} | dict(
    zip(("jack", "queen", "king", "ace"), range(9, 13), strict=True)
)
STRAIGHTS = [{rank % 13 for rank in range(low, low + 4)} for low in range(-1, 10)]
RUNS = [{rank % 13 for rank in range(low, low + n)} for n in (2, 3) for low in range(-1, 14 - n)]


def is_true(claim, player, seen):
    """Reads a clause as a person would, sharing nothing with the code that wrote it."""
    words = re.findall(r"\b(10|[2-9JQKA]|jack|queen|king|ace)s?\b", claim.replace("ace low", ""))
    said, ranks = [RANK[word] for word in words], sorted((c >> 2 for c in seen), reverse=True)
    named, suits = set(said), [card & 3 for card in seen]
    shared = set(ranks) & {card >> 2 for card in player}
    fits = any(named <= straight for straight in STRAIGHTS) and len(named) == len(said)
    one_suit = [s for s in range(4) if all(4 * rank + s in seen for rank in said)]
    suit_names = ("clubs", "diamonds", "hearts", "spades")
    three = THREE_CARD.hands.best(seen).value.category if len(seen) == 3 else None
    threes = [{card >> 2 for card in part} for part in combinations(seen, 3)]
    tests = {
        "matches no rank": lambda: not shared,
        "your hand matches": lambda: named == shared,
        "glimpse a pip card": lambda: ranks[0] < 9,
        "glimpse paint": lambda: 9 <= ranks[0] < 12,
        "glimpse an ace": lambda: ranks[0] == 12,
        "second-highest card is": lambda: said == ranks[1:2],
        "card is": lambda: said == ranks[:1],
        "no pair, straight or flush": lambda: three == 0,
        "no pair in": lambda: said == ranks and len(named) == len(seen),
        "shows no pair": lambda: len(set(ranks)) == len(seen),
        "shows two": lambda: ranks.count(said[0]) == 2,
        "are two pair": lambda: len(named) == 2 and all(ranks.count(x) == 2 for x in named),
        "shows three": lambda: ranks.count(said[0]) >= 3,
        "are a straight": lambda: named in STRAIGHTS and named <= set(ranks),
        "are a flush": lambda: any(suits.count(s) >= 4 and suit_names[s] in claim for s in suits),
        "better than a pair": lambda: three > 1 and three.label.lower() in claim,
        "no three of them": lambda: (
            max(map(suits.count, suits)) < 3
            and not any(len(part) == 3 and part <= each for part in threes for each in STRAIGHTS)
        ),
        "too far apart": lambda: said == ranks and not fits and not one_suit,
        "with a gap": lambda: named <= set(ranks) and fits and named not in RUNS,
        "in a row": lambda: named <= set(ranks) and named in RUNS,
        "are (all|both)": lambda: any(suit_names[suit] in claim for suit in one_suit),
    }
    return next(test() for key, test in tests.items() if re.search(key, claim, re.IGNORECASE))


@each_card()
def test_what_is_said_of_a_row_is_true_of_the_cards(card):
    rng, size = random.Random(1), card.game.player_cards
    deals = [rng.sample(range(52), size + card.known) for _ in range(60)]
    deals += [each.lines[0].weakest.cards + each.seen for each in card.examples]
    for player, seen in ((tuple(deal[:size]), tuple(deal[size:])) for deal in deals):
        for claim in filter(None, why_row(card, player, seen).split(".")):
            assert is_true(claim, player, seen), (claim, player, seen)
        right, chosen = row_of(card, player, seen), rng.randrange(len(card.rows))
        if chosen != right:
            claim, rows = why_row(card, player, seen, chosen).split(", so the row is ")
            assert is_true(claim, player, seen), (claim, player, seen)
            assert re.findall("“(.*?)”", rows) == [
                card.texts(card.rows[r])[0] for r in (right, chosen)
            ]


@pytest.mark.parametrize(
    ("seen", "chosen", "words"),
    [
        ("9c 8d 6h", 3, "The 9, 8 and 6 fit in one straight with a gap, so"),
        ("9c 8d 6h", 5, "He shows no pair, so"),
        (
            "9h 8h 7h",
            3,
            "The 9, 8 and 7 are all hearts, and suited counts before any other draw",
        ),
        ("Ac 2d 3h", 1, "The A, 3 and 2 are in a row, with the ace low, so"),
        ("Kc 8d 3h", 0, "The top card is the king, so"),
        ("Kc Kd 3h", 1, "He shows two kings, so"),
    ],
)
def test_a_wrong_row_is_ruled_out_by_the_fact_that_differs(seen, chosen, words):
    assert why_row(SHORT, parse_cards("2s 4s 5d Jc Qd"), parse_cards(seen), chosen).startswith(
        words
    )


def test_a_row_reads_as_a_sentence():
    assert row_sentence(SHORT, 2) == (
        "When the dealer shows no pair and a gapped draw: raise 1 with a pair of 3s or better, and "
        "raise 3 with a pair as high as his top card, or better. Fold anything less."
    )
    pip = row_sentence(strategy_card(THREE_CARD, 1, partial=(ReadKind.PIP,)), 0)
    assert pip == "When the dealer shows a pip card: play any hand."


@each_card()
def test_each_term_of_a_row_is_explained_in_that_row(card):
    jargon = (
        r"draw|gapped|in a row|suited|top|second|match|trips|\w+s up\b|\w+-\w+ high|higher pair"
        r"|up-card|paint|pip|bonus"
    )
    for place, row in enumerate(card.rows):
        printed, terms = "; ".join(card.texts(row)).lower(), dict(row_terms(card, place))
        explained = " ".join([*terms, terms.get("Flush", "")]).lower()
        printed, explained = (re.sub(r"\w+-\w+ high", "x-y high", x) for x in (printed, explained))
        assert not [word for word in re.findall(jargon, printed) if word not in explained]


@each_card()
def test_each_rule_of_a_row_is_pictured(card):
    for place in range(len(card.rows)):
        pictured = [line.weakest.action for line in figure_of(card, place).lines]
        assert pictured == [rule.action for rule in row_rules(card, place)]


def test_the_deciding_cards_are_ringed_and_the_hands_are_named():
    def ringed(faces):
        return [face.is_ringed for face in faces]

    plain, _, gapped, _, suited, pair, _ = (figure_of(SHORT, row) for row in range(7))
    assert [face.tag for face in plain.dealer] == ["top", "second", ""]
    assert ringed(plain.dealer) == ringed(pair.dealer) == [True, True, False]
    assert ringed(gapped.dealer) == ringed(suited.dealer) == [True] * 3
    _, weakest, miss = plain.lines[0]
    assert [hand[1:] for hand in (weakest, miss)] == [("A-Q high", "raise_1"), ("A-J high", "fold")]
    assert ringed(weakest.faces) == [True, True, False, False, False]
    assert [hand.name for hand in suited.lines[1][1:]] == ["Flush, 10 high", "Flush, 9 high"]
