"""The short cuts for the usual row say just what the long way does."""

import random

import pytest

from fcpengine.cards import DECK, card_label, format_cards
from fcpengine.games import GAMES
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.checking import row_cells, usual_hands
from fcptrainer.surveillance.rundown.checking.column_style import Style
from fcptrainer.surveillance.rundown.layout import looks

SLIPS = ("??", "K?", "9", "Ks", "4s", "f", '"', "-", "red", "1c", " " * 1000)


def cell(rng, size):
    cards = rng.sample(DECK, max(size + rng.choice([0] * 8 + [-1, 1]), 0))
    words = [rng.choice([format_cards([card])] * 4 + [card_label(card)]) for card in cards]
    if words and rng.random() < 0.15:
        words[rng.randrange(len(words))] = rng.choice(SLIPS)
    return rng.choice([str, str, str.lower, str.upper])(rng.choice("    \t\xa0,").join(words))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("names", [False, True, None])
def test_a_usual_hand_is_read_as_any_other(game, names, monkeypatch):
    rng, entries = random.Random(1), []
    for up in rng.choices([0, 1], k=300):
        sizes = game.player_cards, up, game.dealer_cards - rng.choice([0, up, up])
        entries.append(
            Entry("Ann", "1", *(cell(rng, size) for size in sizes), action=rng.choice("1f-"))
        )
    read = row_cells.row_reader(game, Style(player_names=names, dealer_names=names))
    quick = list(map(read, entries))
    monkeypatch.setattr(usual_hands, "_CARDS", {})
    assert list(map(read, entries)) == quick


def test_usual_cards_look_like_cards():
    rng = random.Random(1)
    for size in range(13):
        text = format_cards(rng.sample(DECK, size))
        assert looks.is_cards(text) == (looks.card_count(text) >= 2)
