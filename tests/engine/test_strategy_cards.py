"""The cards are played here from their printed words alone, by a reader with its own rules."""

import re
from collections import Counter

import numpy as np
import pytest

import fcpresources
from fcpengine import decide_many, format_cards
from fcpengine.derive import shipped_blanks
from fcpengine.games import FOUR_CARD, GAMES
from fcpengine.simulation import deal_rounds
from fcpengine.simulation.rounds import simulate
from fcpengine.steps import finish
from fcpengine.strategy import derivation, strategy_card
from fcpengine.strategy.card import card_file, shipped_card
from tests.engine import plain
from tests.engine.players import player_of, plays_on
from tests.support import ONE_STREET

BOOK = FOUR_CARD.playbook
CARDS = [(1, False), *((known, short) for known in (2, 3, 4) for short in (False, True))]
BLANKS = [blank for game in ONE_STREET for blank in shipped_blanks(game)]
each_blank = pytest.mark.parametrize("blank", BLANKS, ids=lambda x: f"{x.game.key} {x.name}")
every_blank = pytest.mark.parametrize(  # those with stated rows too
    "blank",
    [blank for game in GAMES.values() for blank in shipped_blanks(game)],
    ids=lambda x: f"{x.game.key} {x.name}",
)
RANK = {str(n): n for n in range(2, 11)} | {f"{n}s": n for n in range(2, 11)}
RANK |= dict(
    zip(["j", "q", "k", "a", "jacks", "queens", "kings", "aces"], [11, 12, 13, 14] * 2, strict=True)
)
RANK |= {"jack": 11, "queen": 12, "king": 13, "ace": 14}


def glance(player, seen):
    ranks = [plain.RANKS.index(card[0]) + 2 for card in seen]
    counts, size = Counter(ranks), 2 if len(seen) == 2 else 3
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    line = set(ranks) | ({1} if 14 in ranks else set())
    made = ["no pair", "no pair", "pair", "trips", "trips"][counts[order[0]]]
    if len(seen) == 4 and made != "trips":
        category, order[0] = plain.value(seen)[:2]
        made = ["no pair", "pair", "two pair", "straight", "flush", "", "flush"][category]
        order[0] = max(ranks) if made == "flush" else order[0]
    draw = "no draw"
    if any(len(line & set(range(low, low + 4))) >= size for low in range(1, 12)):
        in_a_row = any(set(range(low, low + size)) <= line for low in line)
        draw = f"{size} in a row" if in_a_row else "gapped draw"
    if max(Counter(card[1] for card in seen).values()) >= size:
        draw = f"{size} suited"
    matches = len({card[0] for card in seen} & {card[0] for card in player})
    return {
        "made": made,
        "draw": draw,
        "matches": matches,
        "top": order[0],
        "second": [*order, 0][1],
    }


def holds(condition, dealer):
    matches = {"no match": [0], "1 match": [1], "at most 1 match": [0, 1]}
    matches |= {"a match": [1, 2, 3, 4], "2 or more matches": [2, 3, 4]}
    if condition in matches:
        return dealer["matches"] in matches[condition]
    if top := re.fullmatch(r"(?:(\w+) (?:or|to) )?(\w+) high( or lower)?", condition):
        return (0 if top[3] else RANK[top[1] or top[2]]) <= dealer["top"] <= RANK[top[2]]
    if ranked := re.fullmatch(
        r"(second|up-card|pair|trips) (?:of |card )?(\w+)(?:(?:–| to )(\w+)| or (\w+))?",
        condition.replace("-highest", ""),
    ):
        name, first, last, side = ranked.groups()
        rank = dealer["second" if name == "second" else "top"]
        low, high = (
            (0 if side == "lower" else RANK[first]),
            (14 if side == "higher" else RANK[last or first]),
        )
        return low <= rank <= high and (name not in ("pair", "trips") or dealer["made"] == name)
    if condition in ("any draw", "straight draw"):
        return dealer["draw"] != "no draw" and (
            condition == "any draw" or "suited" not in dealer["draw"]
        )
    return condition in (dealer["made"], dealer["draw"])


def weakest(words, dealer):
    if found := re.fullmatch(r"pair (as high as|above) (?:the|his) (\S+)( card)?", words):
        return 1, dealer["second" if found[2] == "second-highest" else "top"] + (
            found[1] == "above"
        )
    if found := re.fullmatch(r"([\w-]+) high", words):
        return 0, *(RANK[rank] for rank in found[1].split("-"))
    category = plain.NAMES.index(re.search("two pair|pair|straight|flush|trips", words)[0])
    if "same" in words or "higher" in words:
        return category, dealer["top"] + ("higher" in words)
    return category, *(RANK[word] for word in re.findall(r"\w+", words) if word in RANK)


@pytest.mark.parametrize(("known", "short"), CARDS)
def test_the_simulator_plays_each_card_exactly_as_printed(known, short):
    card = strategy_card(FOUR_CARD, known, short)
    printed = [[text.lower() for text in card.texts(row)] for row in card.rows]
    rounds = deal_rounds(FOUR_CARD, np.random.default_rng(known), 4000)
    player = player_of(FOUR_CARD, known, "short-card" if short else "card")
    plays = plays_on(player, rounds, known)
    for mine, theirs, play in zip(rounds.players, rounds.dealers[:, :known], plays, strict=True):
        hand = format_cards(mine).split()
        dealer = glance(hand, format_cards(theirs).split())
        (row,) = (row for row in printed if all(holds(part, dealer) for part in row[0].split(", ")))
        one, three = (plain.value(hand) >= weakest(words, dealer) for words in row[1:])
        assert play == (2 if three else one), (hand, dealer, row)


@pytest.mark.parametrize(("known", "short"), CARDS)
@pytest.mark.slow
def test_each_card_meets_its_target_on_new_deals(known, short):
    card = strategy_card(FOUR_CARD, known, short)
    players, _, dealers, *_ = deal_rounds(FOUR_CARD, np.random.default_rng(98), 50_000)
    seen, strength = dealers[:, :known], FOUR_CARD.counter().strengths(players)
    fresh = finish(derivation.measure(card, seed=99, count=200_000))
    assert fresh.gives_up == pytest.approx(card.gives_up, abs=3.5 * fresh.standard_error)
    assert 1.96 * card.standard_error < 0.0002
    if short:
        assert (len(card.rows) <= 10, card.edge >= 0.02) == (True, known > 2)
    else:
        assert len(card.rows) <= 60
        assert 100 * card.gives_up <= {1: 0.1, 2: 0.5, 3: 1.2, 4: 2.0}[known]
    assert card.play(players, strength, seen)[decide_many(players).bonus > 0].all()


def test_a_card_earns_its_edge_in_dealt_rounds():
    tally = finish(simulate(player_of(FOUR_CARD, 4, "card", exposed=0.5), 500_000, 1)).tally
    edge = (strategy_card(FOUR_CARD, 4).edge + strategy_card(FOUR_CARD, 1).edge) / 2
    assert tally.edge == pytest.approx(edge, abs=3 * tally.standard_error)


@every_blank
def test_the_shipped_cards_are_in_the_form_that_deriving_writes(blank):
    assert shipped_card(blank).as_json() == fcpresources.text(card_file(blank))


@pytest.mark.slow
@every_blank
def test_the_shipped_cards_are_what_the_code_derives(blank):
    assert finish(derivation.derive(blank)).as_json() == fcpresources.text(card_file(blank))
