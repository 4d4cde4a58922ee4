import pytest


def test_equity(fcp):
    result = fcp("holdem", "equity", "AhKh", "QsQd", "--json")
    assert (result["boards"], result["players"][0]["wins"], result["players"][1]["ties"]) == (
        1_712_304,
        787_966,
        6_732,
    )
    assert "6: A♠ A♦ A♣ K♠ K♦ K♣" in fcp("holdem", "equity", "AhKh", "QsQd", "--board", "2c 7d Th")
    assert "±" in fcp("holdem", "equity", "AhKh", "??", "--games", 1000)


def test_frequencies(fcp):
    command = "holdem", "frequencies", "--games", 30_001, "--players", 3, "--seed", 1, "--json"
    result = fcp(*command)
    assert sum(each["count"] for each in result["categories"].values()) == 90_003
    assert result == fcp(*command)
    assert fcp("holdem", "frequencies", "--games", 1).startswith("1 game of 2 players")


def test_bad_beat(fcp):
    result = fcp("holdem", "bad-beat", "--players", 10, "--prize", 100_000, "--json")
    assert result["qualifying"] == 66_413_011_087_292_099_630_400
    assert result["share_returned"] == pytest.approx(0.39979, abs=1e-5)
    assert result["hours_between"] == pytest.approx(1 / (0.0000039979 * 240), rel=1e-4)
    assert "nobody folds" in fcp("holdem", "bad-beat", "--minimum", "AAAJJ", "--games", 200_000)
    assert "None yet" in fcp("holdem", "bad-beat", "--minimum", "AAAA", "--games", 10)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("equity AhKh", "from 2 to 10"),
        ("equity AhKh Ah2c", "Ah appears twice: in seat 1 and in seat 2"),
        ("equity AhKh Q", '"Q" has no suit'),
        ("equity AhKh Qs", "needs 2 cards but has 1"),
        ("equity AhKh QsQd --board 2c3c", "0, 3, 4 or 5 cards, not 2"),
        ("frequencies --players 11", "from 2 to 10"),
        ("bad-beat --players 12", "from 2 to 11"),
        ("bad-beat --minimum AAKKQ", "not a full house"),
        ("bad-beat --drop 0", "drop per hand must be"),
        ("", "COMMAND"),
    ],
)
def test_bad_input(fcp, command, cause):
    assert cause in fcp("holdem", *command.split(), status=2)
