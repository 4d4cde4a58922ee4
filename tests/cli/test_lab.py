import csv
import math
import signal
import sys
import time

import pytest

from fcpengine import decide
from fcptrainer.common.own_files import CARDS, data_folder
from tests.engine import plain
from tests.support import python


def test_cycle(fcp):
    result = fcp("cycle", "--known", 1, "--json")
    assert (result["situations"], result["completions"]) == (122_151_120, 1_370_754)
    assert (
        result["net_antes"]
        == sum(r["pays"] * r["ways"] for r in result["returns"])
        == -4_667_956_789_584
    )
    assert result["fold"] + result["raise_1"] + result["raise_3"] == result["situations"]
    best = result["returns"][0]
    assert (best["action"], best["result"], best["bonus_hand"]) == ("raise_3", "win", "quads")
    text = fcp("cycle", "--strategy", "basic")
    assert "-3.397114%" in text
    assert "-1.583%" in text  # the element of risk


def test_edges(fcp):
    assert fcp("edges").startswith("One hole card does not beat this game. Two do.")
    assert "without any hole card" in fcp("edges", "--bonus", "25-20-9")
    assert round(fcp("edges", "--bonus", "30-15-2", "--json")[1]["player_edge"], 8) == -0.03066426


def test_simulate(fcp):
    command = "simulate", "--known", 6, "--rounds", "20,000", "--exposed", "50%", "--ante", 25
    result = fcp(*command, "--json")
    assert result["rounds"] == result["fold"] + result["raise_1"] + result["raise_3"] == 20_000
    assert abs(result["player_edge"] - 0.38754) < 3 * result["standard_error"]
    assert result["hourly_win"] == pytest.approx(result["player_edge"] * 25 * 40)
    assert "Misread rate that ends the edge" in fcp(*command)


def test_simulate_with_a_risk_goes_by_the_exact_edge_and_leaves_the_sample_alone(fcp):
    command = "simulate", "--game", "three-card", "--rounds", 100, "--hours", 1, "--json"
    command += "--ante", 25, "--bankroll", 5000
    without, result = fcp(*command), fcp(*command, "--risk", "5%")
    edge, variance = 0.03482862, 1.7417**2
    assert result == without | {
        "bankroll_needed": pytest.approx(25 * variance / (2 * edge) * math.log(20), rel=0.02),
        "kelly_ante": pytest.approx(5000 * edge / variance, rel=0.02),
        "n0": pytest.approx(variance / edge**2, rel=1e-3),
    }


def test_simulate_leads_with_the_exact_edge_and_what_is_left_after_costs(fcp):
    command = "simulate", "--game", "three-card", "--rounds", 100, "--hours", 1, "--ante", 25
    command += "--tips", 4, "--expenses", 6, "--table-max", 50
    lead = "Edge +3.48%: you take home $24.83 per hour. Exact edge, per ante."
    assert fcp(*command).startswith(lead)
    result = fcp(*command, "--risk", "5%", "--json")
    assert result["edge_low"] == result["edge"] == pytest.approx(0.03482862)
    assert (round(result["take_home"], 2), result["kelly_ante"]) == (24.83, 50)


def test_simulate_derives_a_card_that_is_not_at_hand_and_plays_it(fcp):
    view = "--game", "three-card", "--known", 1, "--partial", "paint", "--json"
    result = fcp("simulate", *view, "--strategy", "card", "--rounds", 50_000, "--hours", 1)
    assert len(list((data_folder() / CARDS).iterdir())) == 1
    assert result["edge"] == pytest.approx(fcp("strategy", *view)["player_edge"])
    assert abs(result["player_edge"] - result["edge"]) < 3 * result["standard_error"]


@pytest.mark.slow
def test_simulate_with_a_partial_read_and_no_edge(fcp):
    command = "simulate", "--known", 2, "--partial", "paint", "--rounds", 100, "--risk", 0.05
    result = fcp(*command, "--json")
    assert result["bankroll_needed"] is result["kelly_ante"] is result["n0"] is None
    assert fcp(*command).startswith("Edge -2.4")


@pytest.mark.parametrize("known", [0, 3])
def test_log(fcp, tmp_path, known):
    path = tmp_path / "log.csv"
    summary = fcp("log", "--known", known, "--hands", 6000, "--out", path, "--json")
    rows = list(csv.reader(path.read_text().splitlines()))
    assert (len(rows), {(len(row), row[5], row[-4]) for row in rows}) == (
        6000,
        {(10 + known, "", "")},
    )
    for row in rows[::20]:
        decision = decide(row[:5], row[6:-4])
        assert int(row[-3]) // 1000 == plain.value(row[:5])[0]
        assert float(row[-2]) == pytest.approx(max(decision.ev.values()), abs=1e-6)
        assert row[-1] in decision.best
    assert summary["weakest_played"]["code"] == min(int(r[-3]) for r in rows if r[-1] != "fold")


def test_a_color_read_may_be_spelled_either_way(fcp):
    command = "strategy", "--game", "three-card", "--json", "--partial"
    assert fcp(*command, "color") == fcp(*command, "colour")


def test_side_bet(fcp):
    result = fcp("side-bet", "aces-up", "--pays", "50-30-7-6-5-2-1", "--json")
    assert round(result["player_edge"], 6) == -0.033724


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("cycle --known 7", "from 0 to 6"),
        ("simulate --rounds 0", "from 1 to 100,000,000,000"),
        ("simulate --rounds 1e30", "from 1 to 100,000,000,000"),
        ("simulate --rounds 2.5", "not a whole number"),
        ("simulate --seats 7", "from 0 to 6"),
        ("simulate --misread 5", "from 0 to 1"),
        ("simulate --misread nan", "not a number"),
        ("simulate --risk 5", "from 0.0001% to 99.99%"),
        ("simulate --risk 0", "from 0.0001% to 99.99%"),
        ("simulate --risk 100%", "from 0.0001% to 99.99%"),
        ("simulate --known 3 --partial card", "write rank, suit, color, paint or pip"),
        ("simulate --known 2 --partial rank,paint", "give --known 3"),
        ("simulate --ante 25 --table-max 15", "over the table maximum of 15"),
        ("simulate --tips -1", "tips must be"),
        ("simulate --seed -1", "the seed must be"),
        ("simulate --hours 99999", "from 1 to 200,000"),
        ("log --hands 1e9 --out x.csv", "from 1 to 100,000,000"),
        ("log --hands 1 --out no/such/folder.csv", "no such file or folder"),
        ("side-bet bad-beat --pays 1-2", "not 6 whole numbers"),
    ],
)
def test_absurd_settings_are_refused_with_the_limit(fcp, command, limit):
    assert limit in fcp(*command.split(), status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="no way to send Ctrl-C to one process")
@pytest.mark.slow
def test_ctrl_c_stops_a_log_and_leaves_the_old_file(tmp_path):
    (path := tmp_path / "log.csv").write_text("old")
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from fcptrainer.cli.main import main; main()"
    )
    with python(code, "log", "--hands", 10**8, "--out", path) as run:
        while run.poll() is None and not any(
            file.stat().st_size for file in tmp_path.glob(".*.csv")
        ):
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        assert (run.communicate()[1], run.returncode) == ("fcp: stopped\n", 130)
    assert [file.read_text() for file in tmp_path.glob("*.csv")] == ["old"]
