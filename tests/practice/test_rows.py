"""Rows, and where hands fall in them."""

import hashlib
import json
import random
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest

from fcpengine import Action, parse_cards
from fcpengine.derive import shipped_blanks
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.reads import ReadKind, parse_reads
from fcpengine.simulation import deal_rounds
from fcpengine.strategy import rungs_from
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.card_rows import CardId, all_lines, cards_of
from fcptrainer.common.terms.topics import Side, parse_topic
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.grading import Answer, grade, replay
from fcptrainer.practice.placing import placings
from tests.support import ONE_STREET, deal, graded, three_card

ALL_CARDS = [card for game in ONE_STREET for card in cards_of(game)]
SHIPPED = [
    CardId(game.key, blank.known, blank.short, blank.partial)
    for game in ONE_STREET
    for blank in shipped_blanks(game)
]
NOW = datetime.now(UTC)


def test_stored_codes_keep_their_meaning():
    """Reviews and hands name rows by their place. If this fails, the records need a migration."""
    rows = [row for card in SHIPPED for row in card.rows]
    shapes = [(row.code, json.dumps(row.pattern.spans)) for row in rows]
    glimpsed = [parse_topic(f"row 1 glimpse {place} 0", "three-card") for place in range(3)]
    assert [line.weakest for line in glimpsed] == ["Any hand", "Q-J-5", "A-9-2"]
    assert hashlib.sha256(repr(shapes).encode()).hexdigest()[:12] == "ff444e19d8e3"
    assert parse_topic("row 3 short 5 1", "four-card").weakest == "Two pair (8s up)"
    for line in all_lines(SHIPPED):
        assert Side.parse(Side(line, True).code, line.row.card.game_key) == (line, True)


@pytest.mark.parametrize(
    "code", ["row 3 short 7 0", "row 3 short 0 2", "3 low low fold Kd", "1 low low fold red"]
)
def test_a_code_for_nothing_is_refused(code):
    with pytest.raises(ValueError, match=r"is not a kind of hand|must be from"):
        parse_topic(code, "four-card")


@pytest.mark.parametrize("card", ALL_CARDS, ids=lambda card: f"{card.game_key} {card.title}")
def test_a_placing_plays_as_the_card_does(card):
    rounds = deal_rounds(card.game, np.random.default_rng(1), 3000)
    found = placings(card, rounds.players.tolist(), rounds.dealers.tolist())
    strengths = card.game.counter().strengths(rounds.players)
    plays = card.strategy.play(rounds.players, strengths, rounds.dealers[:, : card.known])
    assert [each.play for each in found] == plays.tolist()


@pytest.mark.parametrize(
    ("game", "line", "hands"),
    [
        (FOUR_CARD, "Ac Qd 3h 2s", {"Ac Jd 9h 8s": -1, "Ac Qd Jh 9s": 0, "2c 2d Ah Ks": 2}),
        (FOUR_CARD, "3c 3d 4h 2s", {"Ac Kd 9h 8s": -2, "3c 3d Ah Ks": 0, "5c 5d 3h 2s": 2}),
        (THREE_CARD, "Qc 6d 4h", {"Qc 6d 3h": -1, "Qc 6d 5h": 1, "Qc 7d 2h": 2}),
    ],
)
def test_rungs_are_as_fine_as_the_line(game, line, hands):
    def strength(cards):
        return game.hands.best(parse_cards(cards)).strength

    rungs = rungs_from(game.hands, strength(line))
    assert {cards: rungs[strength(cards)] for cards in hands} == hands


def test_the_card_for_a_glimpse_is_the_published_one():
    card = CardId(THREE_CARD.key, 1, partial=(ReadKind.PIP,))
    assert [row.texts[1] for row in card.rows] == ["Any hand", "Q-J-5", "A-9-2"]
    assert card.strategy.edge == pytest.approx(0.02407443, abs=1e-8)
    hand = three_card("fold", "Qs Jd 4c", "Qh 9c 2d", "1 partial=pip")
    assert (hand.analysis.placing.row.label, hand.analysis.placing.action) == (
        "Paint",
        Action.FOLD,
    )


@pytest.mark.parametrize(
    ("viewing", "standard", "card"),
    [
        ("2", "optimal", (3, "short")),
        ("2 flash=1 seats=2", "card", (3, "full")),
        ("1", "short-card", (2, "short")),
        ("2 partial=paint", "card", (3, "paint")),
        ("2 partial=pip", "card", None),
        ("4", "short-card", (5, "full")),
        ("-1", "card", None),
    ],
)
def test_which_card_covers_a_viewing(viewing, standard, card):
    found = CardId.covering(FOUR_CARD, Viewing.parse(viewing).main, standard)
    assert (found and (found.known, found.variety)) == card


@pytest.mark.parametrize(
    ("game", "viewing", "standard"),
    [(FOUR_CARD, "2 share=70", "short-card"), (THREE_CARD, "1 seats=6", "card")],
)
def test_following_the_chosen_card_is_never_a_mistake(game, viewing, standard):
    rng, verdicts = random.Random(1), set()
    for _ in range(120):
        hand = replace(
            deal_natural(rng, Viewing.parse(viewing, game.key), game.bonus), standard=standard
        )
        played = grade(hand, Answer(analyze(hand).placing.action, 1, NOW))
        assert (played.correct, played.lapse) == (True, None)
        verdicts.add(played.verdict)
    assert {Verdict.BEST, Verdict.BY_THE_CARD} <= verdicts


def test_a_toss_up_is_stored_as_not_correct_but_is_no_mistake():
    near, far = (three_card("raise_1", hand, "2h 9c 4d", "0") for hand in ("Qs 6d 3c", "Js 6d 3c"))
    assert (near.record.correct, near.record.verdict, near.lapse) == (False, Verdict.TOSS_UP, None)
    assert 0 < near.cost <= 0.02 < far.cost
    assert (far.verdict, far.lapse.weakest) == (Verdict.MISTAKE, "Q-6-4")


@pytest.mark.parametrize(
    ("recalled", "verdict"),
    [
        ("4c Qs", Verdict.MISREAD),
        ("Ks 4c", Verdict.MISTAKE),  # the same cards
        ("4c Kh", Verdict.MISTAKE),  # misread too, but it was a fold all the same
        ("4c Jc", Verdict.MISTAKE),  # one of his own
        ("", Verdict.MISTAKE),  # he did not see, but it is too bold against a king
        (None, Verdict.MISTAKE),
    ],
)
def test_a_misread_is_an_answer_that_suits_what_was_recalled(recalled, verdict):
    reads = None if recalled is None else parse_reads(recalled)
    flashed = deal("Jc Jd 8h 5s 2c", "Kd 4c Ks 9h 7d 3s", "2 flash=1")
    hand = grade(flashed, replace(graded("raise_3").answer, recalled=reads))
    assert (hand.verdict, bool(hand.lapse)) == (verdict, verdict is Verdict.MISTAKE)
    assert replay(hand.record).record == hand.record
