"""With a game's actions, bets and hands renamed, its keys, stored rows and JSON stay the same."""

import pytest

from fcpengine.cards import RANKS
from fcpengine.games import GAMES
from fcpengine.hands import HandCategory, HandValue
from fcptrainer.surveillance.cases.sample import sample_entries
from fcptrainer.surveillance.charting.naming import Naming
from fcptrainer.surveillance.rundown.hand_names import strengths_named
from fcptrainer.table.action_bar import action_for

EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture
def reword(monkeypatch):
    def everything():
        monkeypatch.setattr(HandCategory, "label", "Some kind")
        monkeypatch.setattr(HandValue, "name", "Some hand")
        for game in GAMES.values():
            monkeypatch.setitem(vars(game), "labels", dict.fromkeys(game.actions, "Big Bet"))
            monkeypatch.setitem(vars(game), "play_wager", "Bet")
            for bet in game.side_bets:
                monkeypatch.setitem(vars(bet), "name", "Lucky Side")

    return everything


@EACH_GAME
def test_the_answer_keys_and_the_sample_case(reword, game):
    def facts():
        return [action_for(game, ord(key)) for key in "F13PB"], sample_entries(game)

    before = facts()
    reword()
    assert facts() == before


@EACH_GAME
def test_a_hand_that_is_charted_by_name_is_read_back(reword, game):
    reword()
    keys = {category: key for key, category in Naming(game.hands).choices.items()}
    for strength, value in list(enumerate(game.hands.values))[:: len(game.hands.values) // 150]:
        for ranks in ("X", [RANKS[rank] for rank in value.in_brief.ranks]):
            naming = Naming(game.hands)
            *_, name = map(naming.take, (keys[value.category], *ranks))
            assert strength in strengths_named(name, game)


@pytest.mark.parametrize(
    "command",
    [
        (
            "settle",
            "Ah Ad 9c 5s 2d",
            "--dealer",
            "Kh Kd 8c 6s 3d 4h",
            "--ante",
            10,
            "--raise",
            3,
            "--aces-up",
            5,
        ),
        ("holdem", "frequencies", "--games", 100, "--seed", 1),
    ],
)
def test_flags_and_json(reword, fcp, command):
    before = fcp(*command, "--json")
    reword()
    assert fcp(*command, "--json") == before
