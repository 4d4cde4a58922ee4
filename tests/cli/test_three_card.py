"""Edges are the published ones, or were counted by plain enumeration; payouts are by hand."""

import re
import shlex

import pytest

from fcptrainer.storage.hands import add_hands
from tests.support import graded, pdf_pages, three_card


@pytest.fixture
def three(fcp):
    def run(command, **options):
        return fcp(*shlex.split(command), "--game", "three-card", **options)

    return run


@pytest.mark.parametrize(
    ("cards", "ev", "best"),
    [
        ("Qs9d2c --dealer Qh", -0.953901, "raise_1"),
        ("Qs8d7c --dealer Qh", -1.063830, "fold"),
        ("2s4d7c --dealer Js", -0.829787, "raise_1"),
    ],
)
def test_decide(three, cards, ev, best):
    answer = three(f"decide {cards} --json")
    assert answer["ev"] == pytest.approx({"fold": -1, "raise_1": ev}, abs=1e-6)
    assert (answer["best"], answer["total"]) == ([best], 1128)
    beaten = answer["wins"] - answer["unqualified"]
    lost = answer["total"] - answer["wins"] - answer["ties"]
    assert answer["unqualified"] + 2 * (beaten - lost) == round(ev * 1128)


def test_decide_speaks_of_qualifying_and_pushes(three):
    """With J-9, 3 queens tie; 8 kings and aces, 4 tens and 4 cards that pair win for him."""
    text = three("decide 'Qs Jd 9c' --dealer 'Jh 9d'")
    assert "You win 59.57% of the time (28 of 47 dealer hands)." in text
    assert "includes 28 that do not qualify" in text
    assert "You tie 6.38% of the time, and both bets push." in text
    assert "sure to qualify" in three("decide 'Qs Jd 9c' --dealer A?")
    assert three("decide 2s4d7c --dealer pip --json")["total"] == 33 * 1128


@pytest.mark.parametrize(
    ("round_", "paid", "said"),
    [
        ("2s4d7c --dealer Jh9d3c --raise 1", (10, 0, 0, -5), "The dealer does not qualify."),
        ("2s4d7c --dealer Jh9d3c --raise 0", (-10, 0, 0, -5), "a fold loses all the same."),
        ("Ks4d7c --dealer Kh7d4c --raise 1", (0, 0, 0, -5), "A tie pushes."),
        ("2s2d7c --dealer Qh3d2c --raise 1", (10, 10, 0, 5), "against queen high."),
        ("2s2d7c --dealer Qh3d2c --raise 0", (-10, 0, 0, -5), "against queen high."),
        ("As2d3c --dealer 2h3d4c --raise 1", (-10, -10, 10, 30), ""),
        ("9s9d9c --dealer Jh8d3c --raise 1 --bonus 5-3-1", (10, 0, 30, 150), "not qualify."),
        ("Ks9s2s --dealer 2h3d4c --raise 1 --pair-plus-pays 40-30-6-3-1", (-10, -10, 0, 15), ""),
    ],
)
def test_settle(three, round_, paid, said):
    command = f"settle {round_} --ante 10 --pair-plus 5"
    parts = dict(zip(("ante", "raise", "bonus", "pair_plus"), paid, strict=True))
    assert three(f"{command} --json") == parts | {"net": sum(paid)}
    assert three(command).splitlines()[0].endswith(said)


def test_cycle(three):
    result = three("cycle --known 1 --json")
    assert result["net_antes"] == 42_543_552
    assert result["situations"] * result["completions"] == 1_221_511_200
    assert result["fold"] + result["raise_1"] == result["situations"]
    assert "raise_3" not in result
    assert {"Play, dealer does not qualify", "Play, tie", "Play, lose, straight"} < {
        line["outcome"] for line in result["returns"]
    }
    assert "-3.372981%" in three("cycle --known 0 --strategy basic")


def test_edges_list_the_reads_only_when_asked(three):
    plain, more = three("edges --json"), three("edges --reads --json")
    assert [entry["known"] for entry in plain] == [0, 1, 2, 3]
    assert (plain[0]["net_antes"], more[:4]) == (-13_733_780, plain)
    reads = {entry["read"]: entry["player_edge"] for entry in more[4:]}
    assert round(reads["pip"], 8) == 0.02407443
    text = three("edges")
    assert "+2.407%" in text
    assert "Published" not in text


def test_the_bonus_may_come_before_or_after_the_game(fcp):
    game, bonus = ("--game", "three-card"), ("--bonus", "4-3-1")
    for flags in (game + bonus, bonus + game):
        assert fcp("decide", "2s3s4s", "--dealer", "2h3h4h", *flags, "--json")["ev"]["raise_1"] == 4


def test_strategy(qapp, three, tmp_path):
    card = three(f"strategy --json --pdf '{tmp_path / 'card.pdf'}'")
    assert [row["raise_1"] for row in card["rows"]] == [
        "Any hand",
        "Q-9-2 vs Q, K-9-2 vs K, A-9-2 vs A",
    ]
    assert set(card["rows"][0]) == {"dealer", "raise_1", "condition", "thresholds"}
    assert (round(card["player_edge"], 8), card["standard_error"]) == (0.03482862, 0)
    (page,) = pdf_pages(tmp_path / "card.pdf")
    assert "noplaydoesbetter" in page
    assert re.search(r"Paint +Q-J-5\nAn ace", three("strategy --partial pip"))
    text = three("strategy --known 2")
    assert ("Against K-3, that is K-6-5" in text, "An ace" in text) == (True, False)
    assert ("is exact" in text, "±" in text, "up-card" in text) == (False, False, False)


def test_simulate(three):
    result = three("simulate --rounds 200,000 --strategy card --hours 1 --json")
    assert result["rounds"] == result["fold"] + result["raise_1"] == 200_000
    assert abs(result["player_edge"] - 0.034829) < 3 * result["standard_error"]


def test_luck(three):
    result = three("luck --hands 1000 --ante 10 --result 0 --json")
    assert result["theoretical_win"] == pytest.approx(337.2981)
    assert "Chart the hands" in three("luck --hands 100 --ante 10 --result 900")


def test_pair_plus_needs_no_game(fcp, three):
    assert round(fcp("side-bet", "pair-plus", "--json")["player_edge"], 6) == -0.023167
    other = three("side-bet pair-plus --pays 40-30-6-3-1 --json")
    assert round(other["player_edge"], 6) == -0.072760


def test_history_has_each_games_own_words(fcp, db):
    played = graded("raise_1"), three_card("raise_1", "2s 4d 7c", "Js 9d 3c")
    add_hands(db, None, [hand.record for hand in played])
    *_, first, second = fcp("history").splitlines()
    assert all(words in first for words in ("Four Card Poker", "Raise 1"))
    assert all(words in second for words in ("Three Card Poker", " Play "))


ROUND = "2s4d7c --dealer Jh9d3c --ante 10"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("decide 2d6sTcJcKd", "2 too many. For Four Card Poker, use --game four-card\n"),
        ("decide 2d6sTcJc", "1 too many\n"),
        ("decide 2d6sTc --dealer 2c3c4c5c", "at most 3 cards"),
        ("decide 2d6sTc --bonus 5-4", "like 5-4-1"),
        (f"settle {ROUND} --raise 2", "write 0 to fold or 1 to play"),
        (f"settle {ROUND} --raise 3", "write 0 to fold or 1 to play"),
        (f"settle {ROUND} --raise 1 --aces-up 5", "its side bets are --pair-plus"),
        (f"settle {ROUND} --raise 0 --fold-forfeits-aces-up", "has no Aces Up"),
        ("cycle --known 4", "from 0 to 3"),
        ("cycle --strategy ko", "optimal, basic"),
        ("luck --hands 9 --ante 5 --result 0 --strategy ko", "optimal, basic"),
        ("simulate --strategy short-card", "optimal, card, basic"),
        ("decide 2s4d7c --dealer K", "or ? if not seen"),
        ("side-bet aces-up", "write pair-plus"),
    ],
)
def test_what_the_game_lacks_is_refused(three, command, cause):
    assert cause in three(command, status=2)


@pytest.mark.parametrize(
    "command",
    [
        "decide 2s4d7c",
        f"settle {ROUND} --raise 1",
        "settle 2d6sTcJcKd --dealer 2c6hJsJh8d4s --ante 10 --raise 1 --pair-plus 5",
        "side-bet pair-plus --game four-card",
    ],
)
def test_the_other_game_points_to_this_one(fcp, command):
    assert "use --game three-card" in fcp(*command.split(), status=2)
