"""`settle`, `side-bet` and `audit` with Three Card Poker's side bets and a payout cap."""

import json

import pytest

from fcptrainer.cli.main import main
from tests.support import DATA

ROYAL = "settle AhKhQh --game three-card --dealer JhTh2d"


@pytest.fixture
def fcp(capsys):
    def run(line, *more):
        assert main([*line.split(), *map(str, more), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_settle_pays_every_side_bet_up_to_the_cap(fcp):
    bets = "--ante 10 --raise 1 --pair-plus 5 --pair-plus-pays 200-40-30-6-3-1"
    bets += " --six-card-bonus 5 --prime 5"
    due = {"ante": 10, "raise": 0, "bonus": 50, "pair_plus": 1000, "six_card_bonus": 5000}
    assert fcp(f"{ROYAL} {bets}") == due | {"prime": 20, "net": 6080}
    assert fcp(f"{ROYAL} {bets} --cap 2,000")["net"] == 2000


def test_settle_needs_no_ante_for_a_side_bet(fcp, capsys):
    assert fcp(f"{ROYAL} --pair-plus 5")["net"] == 200
    for flags in ("", "--ante 5", "--pair-plus 5 --raise 1"):
        assert main(f"{ROYAL} {flags}".split()) != 0


def test_a_cap_lowers_a_side_bets_return(fcp):
    capped = fcp("side-bet pair-plus --pays 200-40-30-6-3-1 --cap 5000 --bet 100")
    assert capped == fcp("side-bet pair-plus --pays 50-40-30-6-3-1")
    assert main(["side-bet", "prime", "--cap", "5000"]) != 0


def test_a_table_given_to_audit_is_confirmed(fcp):
    line, file = "audit --game three-card", DATA / "as-kept" / "mini-50.csv"
    assert fcp(line, file)["payout_errors"] == []
    errors = fcp(line, file, "--pair-plus-pays", "40-30-6-4-1")["payout_errors"]
    assert {"row": 18, "paid": 675, "due": 575} in errors
