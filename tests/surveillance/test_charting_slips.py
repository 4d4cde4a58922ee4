"""One slip in the keys of a correct round, by an operator who never looks up."""

import contextlib
import random

import pytest

from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.draft import Draft
from fcptrainer.surveillance.charting.keys import ENTER, Charting

STRAYS = "0123456789TJQKACDHSXMFNERPWLZ⏎"


class Book:
    next_number = "1"

    def __init__(self):
        self.rounds = []

    def add(self, draft):
        self.rounds.append(draft)


def saved(game, seats, keys):
    """And whether he was stopped."""
    chart = Charting(Draft.seating(game, [Entry(f"Seat {n}") for n in range(seats)]), Book())
    for key in keys:
        with contextlib.suppress(InputError):
            chart.press(ENTER if key == "⏎" else key)
    return chart.book.rounds, bool(chart.refusal)


def correct_keys(game, seats, rng):
    """For each hand of a round."""
    deck = rng.sample([rank + suit for rank in "23456789TJQKA" for suit in "CDHS"], 52)
    suits, ten = rng.choice([0, 0.8, 1, 1]), rng.choice(["T", "10"])

    def cards(count):
        some = (deck.pop()[: 1 + (rng.random() < suits)] for _ in range(count))
        return "".join("X" if rng.random() < 0.05 else card for card in some).replace("T", ten)

    def seat():
        action, shown = rng.choice("123R" if game.up_cards else "1P"), cards(game.player_cards)
        ways = [shown + action] * 3 + ["F", "F", shown + "F", f"M{action}", f"M{action}L"]
        return rng.choice([*ways, f"NP{rng.choice('239K')}{action}"])

    return [cards(game.dealer_cards), *(seat() for _ in range(seats))]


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
@pytest.mark.parametrize("rounds", [4, pytest.param(60, marks=pytest.mark.slow)])
def test_a_slip_stops_him_or_stays_in_its_own_hand(game, rounds):
    """Which no program can tell from a hand that was so: a wrong rank, or a suit left out."""
    rng = random.Random(1)
    for _ in range(rounds):
        seats = rng.randint(1, 3)
        hands = correct_keys(game, seats, rng)
        keys, following = "".join(hands) + "⏎", "".join(correct_keys(game, seats, rng)) + "⏎"
        owners = [line for line, hand in enumerate(hands) for _ in hand] + [seats]
        (meant, next_meant), _ = saved(game, seats, keys + following)
        for kind, at, typed in slips(keys, rng):
            got, is_stopped = saved(game, seats, typed + following)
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
