"""What docs/reference.md documents keeps working: each command, its keys, and the Python names."""

import json
import re
import shlex
import time
from inspect import Parameter, signature
from pathlib import Path

import numpy as np
import pytest

from fcpengine import (
    Action,
    AnteBonus,
    Decision,
    Decisions,
    decide,
    decide_many,
    format_cards,
    parse_cards,
)
from tests.support import python

RUNDOWN = Path(__file__).parent / "data" / "rundown-clean.csv"
HAND, SEEN = "2D 6S TC JC KD", "2C 6H JS"

REFERENCE = (Path(__file__).parents[1] / "docs" / "reference.md").read_text("utf-8")

ROOM = "--players 9 --tables 5 --hands-per-hour 25 --drop 2 --prize 50,000"
# A command, its arguments, and some of its answers. A dot leads into an object, and [] into a list.
RUNS = [
    (
        "decide",
        "'9c 9d 9h 7s 2c' --dealer 'Kd K? ?h red' --dead 'As 3d' --bonus 30-15-2",
        {"wins": 486111, "total": 593680, "ev.raise_3": 4.55047837, "best": ["raise_3"]},
    ),
    ("decide", "2D6STCJCKD --dealer 'black paint nopaint'", {"wins": 9785308, "total": 107872380}),
    (
        "settle",
        "9c9d9h9s2c --dealer 2d6hJsJh8d4s --ante 10 --raise 3 --aces-up 5 --aces-up-pays "
        "50-30-9-6-4-2-1 --bonus 30-15-2",
        {"ante": 10, "raise": 30, "bonus": 300, "aces_up": 250, "net": 590},
    ),
    (
        "settle",
        "AcAd9h7s2c --dealer 2d6hJsJh8d4s --ante 1.250,50 --raise 0 --aces-up $12 "
        "--fold-forfeits-aces-up",
        {"aces_up": -12, "net": -1262.5},
    ),
    ("strategy", "--known 3 --short --bonus 30-15-2 --pdf out.pdf", {"player_edge": 0.038830694}),
    ("strategy", "--known 1", {"player_edge": -0.0286158288}),
    ("strategy", "--known 2", {"player_edge": -0.00870616039}),
    ("strategy", "--known 4", {"player_edge": 0.148396827}),
    (
        "cycle",
        "--known 0 --bonus 30-15-2 --strategy optimal",
        {"situations": 2598960, "completions": 10737573, "net_antes": -1014135512688},
    ),
    ("cycle", "--known 1 --strategy ko", {"net_antes": -5932878438960}),
    ("cycle", "--known 1 --strategy basic", {"net_antes": -5688099029664}),
    ("edges", "--bonus 30-15-2", {"[].known": 0, "[].net_antes": -1014135512688}),
    (
        "simulate",
        "--known 2 --bonus 30-15-2 --rounds 500 --seed 7 --exposed 1 --misread 10% --mistakes"
        " 0.02 --seats 0 --ante 25 --hands-per-hour 30 --bankroll 500 --hours 1",
        {
            "rounds": 500,
            "fold": 232,
            "raise_1": 117,
            "raise_3": 151,
            "net_antes": -85,
            "hourly_win": -127.5,
        },
    ),
    (
        "log",
        "--known 2 --bonus 30-15-2 --hands 200 --seed 7 --out log.csv",
        {
            "player_edge": -0.00949511729,
            "weakest_played.player": "3d 6d Ts Kc Ac",
            "weakest_played.code": 683,
        },
    ),
    (
        "side-bet",
        "aces-up --pays 50-30-9-6-4-2-1",
        {"player_edge": -0.0277587958, "hit_rate": 0.185621941},
    ),
    ("side-bet", "bad-beat", {"player_edge": -0.194721944, "hit_rate": 0.0557816095}),
    (
        "audit",
        "hands.csv --dealt-order --gaps-unrelated --skip-bad-rows --one-in 500 "
        "--hands-per-hour 30 --bonus 30-15-2 --pdf out.pdf",
        {
            "players[].name": "Seat 1",
            "players[].flagged": False,
            "players[].verdict": "no evidence",
            "bad_rows[].row": 362,
        },
    ),
    (
        "luck",
        "--hands 200 --ante 25 --result 1,500 --strategy basic --bonus 30-15-2",
        {"theoretical_win": 183.784369, "low": -2000.0, "high": 1725.0, "chance": 0.0423853404},
    ),
    (
        "holdem equity",
        "AhKh QsQd --board 2h7h9c --dead 3h",
        {"boards": 946, "exact": True, "players[].wins": 492},
    ),
    (
        "holdem equity",
        "AhKh ?? --games 500 --seed 7",
        {"boards": 500, "exact": False, "players[].wins": 307},
    ),
    (
        "holdem frequencies",
        "--games 500 --players 3 --seed 7",
        {"categories.flush.count": 44, "categories.flush.exact": 0.0302549412},
    ),
    (
        "holdem bad-beat",
        f"{ROOM} --one-card",
        {"probability": 7.46274458e-06, "hours_between": 1071.99167, "share_returned": 0.186568614},
    ),
    (
        "holdem bad-beat --minimum",
        f"22233 {ROOM} --both-play --pocket-pair --games 20000 --seed 7",
        {"games": 20000, "qualifying": 116},
    ),
]
# A simulation takes a while however few its rounds, since it also weighs misreads.
SLOW_RUNS = [
    (
        "simulate",
        "--known 3 --bonus 30-15-2 --strategy optimal --rounds 500 --seed 7 --exposed 75% "
        "--misread 0.1 --mistakes 2% --seats 2 --ante 25 --hands-per-hour 30 --bankroll 500 "
        "--hours 2",
        {
            "rounds": 500,
            "fold": 225,
            "raise_1": 120,
            "raise_3": 155,
            "net_antes": -71,
            "hourly_win": -106.5,
            "risk_of_ruin": 0.4545,
        },
    ),
    (
        "simulate",
        "--known 1 --strategy ko --rounds 500 --seed 7 --hours 1",
        {"fold": 232, "net_antes": -48},
    ),
    (
        "simulate",
        "--known 1 --strategy basic --rounds 500 --seed 7 --hours 1",
        {"fold": 242, "net_antes": -54},
    ),
    (
        "simulate",
        "--known 2 --strategy card --rounds 500 --seed 7 --hours 1",
        {"fold": 242, "net_antes": -50},
    ),
    (
        "simulate",
        "--known 3 --strategy short-card --rounds 500 --seed 7 --hours 1",
        {"fold": 222, "net_antes": 8},
    ),
]

# Runs an installed program by its name. If it opens a window, it raises 1 on every hand.
PROGRAM = """
import sys
from importlib.metadata import entry_points
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

def press():
    if window := QApplication.activeWindow():
        QTest.keyClicks(window.focusWidget() or window, "1 ")

def played(*_, run=QApplication.exec):
    timer = QTimer(interval=20, timeout=press)
    timer.start()
    return run()

QApplication.exec = played
del sys.argv[0]
(program,) = {each.load() for each in entry_points(name=sys.argv[0])}
sys.exit(program())
"""


def values_at(data, path):
    found = [data]
    for step in path.replace("[]", ".[]").strip(".").split("."):
        if step == "[]":
            assert all(isinstance(each, list) and each for each in found), path
            found = [item for each in found for item in each]
        else:
            found = [each[step] for each in found]
    return found


def names_in(text):
    return set(re.findall(r"`([a-z_0-9]+)`", text))


def documented_keys(command):
    """From its row of the table, less the keys that only some flags or games bring."""
    table = REFERENCE.split("| Command | Flags | JSON keys |")[1].split("\n\n")[0]
    row = next(line for line in table.splitlines() if line.startswith(f"| `{command}"))
    always = re.split(r"; (?:in|with) |\. |, without ", row.split(" | ")[-1])[0]
    keys = names_in(re.sub(r"\([^()]* or [^()]*\)", "", always))  # those are values
    if "tally keys" in always:
        keys |= names_in(re.search(r"The tally keys are (.*?)\. ", REFERENCE, re.DOTALL)[1])
    return keys - {"cycle"} - ({"semi_deals"} if "in place of" in always else set())


def keys_in(data):
    if isinstance(data, dict):
        return set(data) | keys_in(list(data.values()))
    return set().union(*map(keys_in, data)) if isinstance(data, list) else set()


def check_keys(command, data):
    """An empty list shows none of the keys that its items would have."""
    lacking = {"paid", "due"} if command == "audit" else set()
    assert documented_keys(command) - keys_in(data) == lacking


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "arguments", "answers"),
    [pytest.param(*run, id=run[0]) for run in RUNS]
    + [pytest.param(*run, id=run[0], marks=pytest.mark.slow) for run in SLOW_RUNS],
)
def test_commands_flags_keys_and_answers(fcp, command, arguments, answers):
    Path("hands.csv").write_bytes(RUNDOWN.read_bytes() + b"Seat 1,999,10,2c 2c,3h,,jump\n")
    words = shlex.split(f"{command} {arguments}")
    data = fcp(*words, "--json")
    check_keys(command, data)
    for path, answer in answers.items():
        assert values_at(data, path)[0] == pytest.approx(answer), path
    if "--pdf" in words:
        assert Path("out.pdf").read_bytes().startswith(b"%PDF")


def test_every_command_has_help(fcp):
    for command in {command for command, _, _ in RUNS + SLOW_RUNS} | {"self-test", "history"}:
        assert "--json" in fcp(*command.removesuffix("--minimum").split(), "--help")


def test_the_flags_of_the_slow_runs_are_known(fcp):
    for command, arguments, _ in SLOW_RUNS:
        fcp(*shlex.split(f"{command} {arguments} --help"))
    assert "--screenshot" in fcp("self-test", "--help")


def test_plain_output_and_refusals(fcp):
    assert fcp("decide", HAND, "--dealer", SEEN).startswith("Best play: raise 1.\n")
    assert fcp("--version").startswith("fcp ")
    fcp("decide", "2D 6S", status=2)
    fcp("decide", HAND, "--deal", SEEN, status=2)


def test_a_seeded_log_has_the_same_rows(fcp):
    fcp("log", "--known", 3, "--hands", 50, "--seed", 7, "--out", "log.csv")
    rows = Path("log.csv").read_text("utf-8-sig").splitlines()
    assert len(rows) == 50
    assert rows[0] == "3d,4c,5h,7c,8s,,7d,Kc,Kd,,28,-1.000000,fold"
    assert rows[-1] == "2d,4c,4h,Qc,Qd,,9s,Jd,9d,,2048,1.171851,raise_3"


@pytest.mark.parametrize(
    ("flags", "known"), [("--known 1", 1), pytest.param("", 3, marks=pytest.mark.slow)]
)
def test_a_seeded_window_deals_the_same_hands_and_history_lists_them(fcp, flags, known):
    with python(PROGRAM, "fcptrainer", "--seed", 1, *flags.split()) as window:
        try:
            deadline = time.monotonic() + 120  # the engine may have to be compiled
            while len(hands := fcp("history", "--json")) < 2:
                assert window.poll() is None, window.stderr.read()
                assert time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            window.kill()
    check_keys("history", hands)
    assert [(hand["player"], hand["dealer"]) for hand in hands[:2]] == [
        ("4c Jc Ac 3c 6c", "3s 9s 9c 9h Qd 8c"),
        ("Kh 6h 3s Ks 7d", "As Kd Tc 8s Kc 5c"),
    ]
    assert (hands[0]["known"], hands[0]["action"]) == (known, "raise_1")


@pytest.mark.slow
def test_the_window_program_takes_its_flags():
    with python(PROGRAM, "fcptrainer", "--known", 1, "--seed", 1, "--version") as program:
        assert program.communicate()[0].startswith("fcptrainer ")
    assert program.returncode == 0


@pytest.mark.slow
def test_the_self_test():
    with python(PROGRAM, "fcp", "self-test", "--screenshot", "window.png", "--json") as program:
        data = json.loads(program.communicate()[0])
    check_keys("self-test", data)
    assert (data["passed"], program.returncode) == (True, 0)
    assert Path("window.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("function", "names"),
    [
        (decide, "player dealer dead"),
        (decide_many, "players dealers dead"),
        (Decision, "wins total bonus"),
        (AnteBonus, "quads straight_flush trips"),
    ],
)
def test_arguments_keep_their_names_and_order(function, names):
    first = list(signature(function).parameters.values())[:3]
    assert [each.name for each in first] == names.split()
    assert {each.kind for each in first} == {Parameter.POSITIONAL_OR_KEYWORD}


def test_there_are_three_actions_in_order_of_stake():
    assert list(Action)[:3] == [Action.FOLD, Action.RAISE_1, Action.RAISE_3]
    assert list(Action) == ["fold", "raise_1", "raise_3", "check", "raise_2", "raise_4"]
    assert [action.stake for action in Action] == [0, 1, 3, 0, 2, 4]


def test_cards():
    assert list(parse_cards("2c 2D,2h-2s10♣As")) == [0, 1, 2, 3, 32, 51]
    assert format_cards([0, 1, 2, 3, 32, 51]) == "2c 2d 2h 2s Tc As"
    with pytest.raises(ValueError, match="Xx"):
        parse_cards("Xx")


def test_one_decision():
    decision = decide(HAND, SEEN)
    assert decision == Decision(3542, 13244, 0) == decide(HAND.split(), list(parse_cards(SEEN)), "")
    assert (decision.wins, decision.total, decision.bonus) == (3542, 13244, 0)
    assert decision.win_probability == 3542 / 13244
    assert list(decision.ev) == list(Action)[:3]
    assert list(decision.ev.values()) == pytest.approx([-1, -40 / 43, -80 / 43])
    assert decision.best == (Action.RAISE_1,)
    assert decision.cost(Action.FOLD) == decision.cost("fold") == pytest.approx(3 / 43)
    assert Decision(1, 2, 0).best == (Action.RAISE_1, Action.RAISE_3)
    assert Decision(1, 1, 2).ev == {"fold": -1, "raise_1": 4, "raise_3": 6}
    assert decide(HAND).total == 10_737_573
    assert round(decide("9c 9d Ah 7s 2c", "Kd paint").win_probability, 4) == 0.2441


def test_bonus_tables():
    table = AnteBonus(30, 15, 3)
    assert table == AnteBonus.parse("30-15-3")
    assert (table.quads, table.straight_flush, table.trips) == (30, 15, 3)
    hands = "9c 9d 9h 9s 2c", "5c 6c 7c 8c Kd", "9c 9d 9h 7s 2c"
    rows = [parse_cards(hand) for hand in hands]
    assert [decide(hand).bonus for hand in hands] == decide_many(rows).bonus.tolist() == [25, 20, 2]
    for bonus in (table, "30-15-3"):
        assert [decide(hand, bonus=bonus).bonus for hand in hands] == [30, 15, 3]
        assert decide_many(rows, None, None, bonus=bonus).bonus.tolist() == [30, 15, 3]


def test_many_decisions_have_a_column_for_each_action():
    hands = "2d 3s 5h 7c 9d", HAND, "9c 9d 9h 7s 2d"
    cards = [np.array([parse_cards(text) for text in each]) for each in (hands, [SEEN] * 3)]
    many = decide_many(*cards)
    assert isinstance(many, Decisions)
    assert (many.wins[1], many.total, many.bonus.tolist()) == (3542, 13244, [0, 0, 2])
    assert many.win_probability[1] == 3542 / 13244
    assert many.ev.shape == (3, 3)
    assert many.ev[1].tolist() == pytest.approx([-1, -40 / 43, -80 / 43])
    assert many.best.tolist() == np.eye(3, dtype=bool).tolist()
    assert many.play.tolist() == [0, 1, 2]
    assert many[1] == Decision(3542, 13244, 0)
    assert decide_many(*cards, [parse_cards("As")] * 3)[1] == decide(HAND, SEEN, "As")
