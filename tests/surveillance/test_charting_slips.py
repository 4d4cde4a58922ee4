"""One slip in the keys of a correct round, by an operator who never looks up."""

import contextlib
import random

import pytest

from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.charting.keys import ENTER, Charting
from fcptrainer.surveillance.charting.order import Order

STRAYS = "0123456789TJQKACDHSXMFNERPWLY⏎"


class Book:
    next_number = "1"

    def __init__(self):
        self.rounds = []

    def add(self, draft):
        self.rounds.append(draft)


def saved(game, seats, keys, order=Order.CARDS_FIRST):
    """And whether he was stopped."""
    chart = Charting(Draft.seating(game, [Entry(f"Seat {n}") for n in range(seats)]), Book(), order)
    for key in keys:
        with contextlib.suppress(InputError):
            chart.press(ENTER if key == "⏎" else key)
    return chart.book.rounds, bool(chart.refusal)


def correct_keys(game, seats, rng, order):
    """A round in parts, each with the line that it belongs to."""
    deck = rng.sample([rank + suit for rank in "23456789TJQKA" for suit in "CDHS"], 52)
    suits, ten = rng.choice([0, 0.8, 1, 1]), rng.choice(["T", "10"])

    def cards(count):
        some = (deck.pop()[: 1 + (rng.random() < suits)] for _ in range(count))
        return ["X" if rng.random() < 0.05 else card.replace("T", ten) for card in some]

    def seat():
        action = rng.choice("1234" if game.board_cards else "123R" if game.up_cards else "1P")
        shown, named = "".join(cards(game.player_cards)), f"NP{rng.choice('239K')}"
        ways = [(shown, action, "")] * 3 + [("", "F", "")] * 2 + [(named, action, "")]
        ways += [("M", action, ""), ("M", action, "L")]
        return rng.choice(ways + [(shown, "F", "")] * (order is Order.CARDS_FIRST))

    dealer = cards(game.board_cards + game.dealer_cards)
    hands = list(enumerate((seat() for _ in range(seats)), 1))
    if order is Order.CARDS_FIRST:
        return [(0, "".join(dealer)), *((n, "".join(hand)) for n, hand in hands)]
    if order is Order.ACTION_FIRST:
        return [(0, "".join(dealer)), *((n, act + shown + end) for n, (shown, act, end) in hands)]
    up = game.up_cards if order is Order.UP_CARD_FIRST else 0
    decisions = [(0, "".join(dealer[:up])), *((n, act) for n, (_, act, _) in hands)]
    if game.board_cards:
        decisions, up = [], game.board_cards
        for street, turned in enumerate([[], dealer[:3], dealer[3:5]]):
            decisions.append((0, "".join(turned)))
            for n, (_, act, _) in hands:
                if (last := {"4": 0, "3": 0, "2": 1}.get(act, 2)) >= street:
                    decisions.append((n, act if last == street else "0"))
    return [
        *decisions,
        (0, "".join(dealer[up:])),
        *((n, shown + end) for n, (shown, _, end) in hands),
    ]


def joined(parts):
    return "".join(keys for _, keys in parts) + "⏎"


def slips(keys, rng):
    for at, key in enumerate(keys):
        before, after, stray = keys[:at], keys[at + 1 :], rng.choice(STRAYS)
        yield "dropped", at, before + after
        yield "doubled", at, before + key + key + after
        yield "stray", at, before + stray + key + after
        yield "wrong", at, before + stray + after
        if after[:1] in tuple("CDHS"):
            yield "card left out", at, before + after[1:]


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("rounds", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_a_slip_stops_him_or_stays_in_its_own_hand(game, order, rounds):
    """Which no program can tell from a hand that was so: a wrong rank, or a suit left out."""
    rng = random.Random(1)
    for _ in range(rounds):
        seats = rng.randint(1, 3)
        parts = correct_keys(game, seats, rng, order)
        keys, following = joined(parts), joined(correct_keys(game, seats, rng, order))
        owners = [line for line, part in parts for _ in part] + [seats]
        (meant, next_meant), _ = saved(game, seats, keys + following, order)
        for kind, at, typed in slips(keys, rng):
            got, is_stopped = saved(game, seats, typed + following, order)
            assert is_stopped or len(got) == 2, typed
            assert got[1:] in ([], [next_meant]), typed
            for draft in got[:1]:
                changed = {n for n, hand in enumerate(draft.hands) if hand != meant.hands[n]}
                if kind in ("doubled", "card left out"):
                    assert not changed, (keys, typed)
                elif kind == "dropped":
                    assert not changed or keys[at] in "CDHSL", (keys, typed)
                elif typed[at] not in "ME":  # with which the keys can spell another whole round
                    assert changed in (set(), {owners[at]}, {owners[at - 1]}), (keys, typed)
