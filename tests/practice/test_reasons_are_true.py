"""Every verdict, read back from its printed words and checked by plain enumeration."""

import random
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from fcpengine import format_cards, parse_cards
from fcpengine.cards import DECK
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.common.deal import lay_out
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import claims
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.verdict import tell
from fcptrainer.practice.why import explain, explain_spot
from fcptrainer.strategy.hand_words import hand_text, weakest_text
from tests.plain_reasons import CLAIMS, DOING, Reading, Spot, rounds_to

STANDARDS = "optimal", "short-card", "card"

# How many deals of each viewing: in the quick run, and in the slow one.
FOUR_CARD_DEALS = {
    "-1": (0, 4),
    "0": (0, 60),
    "1": (1, 300),
    "2": (14, 900),
    "3": (14, 900),
    "4": (0, 200),
    "5": (10, 300),
    "2 partial=rank": (0, 100),
    "2 partial=rank,paint": (0, 30),
    "3 partial=pip,suit": (0, 30),
    "4 partial=rank,rank,colour": (0, 30),
    "5 partial=rank,suit": (2, 100),
    "0 seats=3": (0, 20),
    "1 seats=6": (0, 60),
    "2 seats=1": (0, 150),
    "2 seats=6": (8, 300),
    "3 partial=paint seats=4": (0, 100),
    "4 seats=6": (0, 100),
    "2 partial=paint share=40 + 1 share=25": (0, 40),
}
THREE_CARD_DEALS = {
    "0": (2, 150),
    "1": (14, 500),
    "2": (14, 500),
    "3": (14, 400),
    "1 partial=pip": (2, 200),
    "1 partial=rank": (0, 200),
    "1 partial=paint": (0, 60),
    "1 partial=colour": (0, 30),
    "1 partial=suit": (0, 30),
    "2 partial=rank,paint": (4, 150),
    "3 partial=rank,suit,pip": (0, 150),
    "0 seats=6": (0, 60),
    "1 seats=6": (14, 300),
    "1 partial=pip seats=3": (0, 80),
    "2 seats=4": (0, 200),
    "2 partial=pip share=40 + 1 share=25": (3, 200),
}
# Claims that shuffled decks seldom or never call for.
RARE = [
    (FOUR_CARD, "5", "Ac Ad Kh Qs 2c  3h 7d Qc Ah As Kd"),
    (FOUR_CARD, "4", "Ac Ad Ah As 2c  3h 7d Qc Jh 9s Kd"),
    (FOUR_CARD, "4", "5c 5d 5h Ks 2c  9h 9d 9c Jh 3s Kd"),
    (FOUR_CARD, "3 partial=suit,suit,suit seats=6", "5c 5d 8s Ks 2c  9h 2h 4h Jh 3s Kd"),
    (FOUR_CARD, "2", "3c Qc Kh 4h Jd  9c Ks 4d 2s 2d 7h"),
    (FOUR_CARD, "2", "2d 6s Tc Jc Kd  2c 6h Js 3d 4d 8h"),
    (FOUR_CARD, "2", "2c 5c Jc 8h 8s  6s 7d Ks 4h Th 6c"),
    (THREE_CARD, "3", "Qs 9d 2c  Qh 9c 2d"),
    (THREE_CARD, "3 partial=suit", "Ks 9d 2c  4h 7h 9h"),
    (THREE_CARD, "1 partial=rank", "Qs 9d 2c  Qh 4c 2d"),
]


def deals(run):
    """Every other one comes from a deck of few ranks, which is rich in made hands and near ties."""
    rng = random.Random(4)
    for game, counts in ((FOUR_CARD, FOUR_CARD_DEALS), (THREE_CARD, THREE_CARD_DEALS)):
        for code, count in counts.items():
            for number in range(count[run]):
                deck, ranks = rng.sample(DECK, 52), rng.sample(range(13), 6)
                if number % 2:
                    deck.sort(key=lambda card, ranks=ranks: card // 4 not in ranks)
                    dealt = game.player_cards + game.dealer_cards
                    deck[dealt:] = rng.sample(deck[dealt:], 52 - dealt)
                viewing, bonus = Viewing.parse(code, game.key), rng.choice(game.usual_bonuses)
                deal = lay_out(deck, viewing, bonus, rng.choice(list(viewing.shares)))
                yield replace(deal, standard=rng.choice(STANDARDS))
    for game, code, text in RARE:
        cards = parse_cards(text)
        deck = [*cards, *(card for card in DECK if card not in cards)]
        for standard in STANDARDS[:2]:
            deal = lay_out(deck, Viewing.parse(code, game.key), game.bonus)
            yield replace(deal, standard=standard)


def check(deal):
    """The kinds of claim that are made about it, after any answer."""
    player, dead = (tuple(format_cards(cards).split()) for cards in (deal.player, deal.dead))
    pays = tuple(map(int, str(deal.bonus).split("-")))
    spot, kinds = Spot(player, tuple(read.text for read in deal.seen), dead, pays), set()
    card = deal.card and (deal.card.name, {row.label: row.texts[1:] for row in deal.card.rows})
    for action in deal.game.actions:
        graded = grade(deal, Answer(action, 1, datetime.now(UTC)))
        reason, told = graded.reason, tell(graded)
        named, chosen = (deal.game.labels[each].lower() for each in (reason.right, action))
        try:
            read = Reading(spot, reason.sentences, named, chosen, card)
            read.check_picture([step[1:3] for step in reason.ladder.steps], reason.ladder.marker)
            check_heading(spot, f"{told.headline} {told.remark}".lower(), named, chosen)
            assert (told.sentence, reason.ladder.action) == (reason.sentence, reason.right)
            assert len(told.sentence.split()) <= 20
            assert read.kinds == [type(claim).__name__ for claim in reason.claims]
            assert {each.text for each in reason.ringed} <= {*player, *spot.seen, *dead}
        except AssertionError as error:
            error.add_note(f"{player} against {spot.seen}, {dead} dead, {action}: {told}")
            raise
        kinds.update(read.kinds)
    if not deal.spot.partial and deal.standard == "optimal":
        assert explain_spot(deal.spot) == explain(deal)
    return kinds


def check_heading(spot, heading, named, chosen):
    """It names the play that the sentence argues for, and measures any cost against the best."""
    if heading.endswith("were equally good."):
        assert {named, chosen} <= spot.best
        return
    play = rf"{named} was (best|better)" if named in spot.best else f"the card says {named}"
    assert re.search(play, heading)
    priced = re.search(r"(?:(\w+ing(?: \d)?) costs|by) ([\d.]+) antes", heading)
    assert bool(priced) == (chosen != named)
    if priced:
        assert DOING.get(priced[1], chosen) == chosen
        assert rounds_to(priced[2] + "%", (max(spot.ev.values()) - spot.ev[chosen]) / 100)


@pytest.mark.parametrize("run", [0, pytest.param(1, marks=pytest.mark.slow)], ids=["few", "many"])
def test_every_claim_is_true_and_every_kind_is_made(run):
    found = [check(deal) for deal in deals(run)]
    counts = Counter(kind for kinds in found for kind in kinds)
    print(f"{len(found)} deals: {dict(counts.most_common())}")
    assert set(counts) == set(CLAIMS)


@pytest.mark.parametrize("game", [FOUR_CARD, THREE_CARD], ids=["four", "three"])
def test_every_hand_and_line_is_named_in_the_four_words_that_a_sentence_has_room_for(game):
    for strength, value in enumerate(game.hands.values):
        names = weakest_text(game, strength), hand_text(value), hand_text(value, spelled=True)
        assert max(len(name.split()) for name in names) <= 4


def test_no_kind_of_claim_goes_unchecked():
    public = {name: each for name, each in vars(claims).items() if not name.startswith("_")}
    kinds = {x for x, each in public.items() if claims.Claim in getattr(each, "__mro__", ())[1:]}
    assert kinds == set(CLAIMS)
