import sys

import pytest

from fcpengine.games import FOUR_CARD
from fcpengine.strategy import strategy_card
from tests.support import pdf_pages, python


def test_strategy(fcp):
    card = fcp("strategy", "--known", 3, "--json")
    assert 0.037 < card["player_edge"] < 0.04903
    assert 0 < card["standard_error"] < 0.0001
    assert set(card["rows"][0]) == {"dealer", "raise_1", "raise_3", "condition", "thresholds"}
    assert "Short card: 2 hole cards" in fcp("strategy", "--known", 3, "--short")
    assert "for 1 to 6 known" in fcp("strategy", "--known", 0, status=2)
    assert "for 1 to 6 known" in fcp("simulate", "--known", 0, "--strategy", "card", status=2)


def test_a_card_for_glimpses_and_its_wallet_size(qapp, fcp, tmp_path):
    words = "strategy", "--known", 3, "--partial", "paint,rank"
    rows = fcp(*words, "--json", "--wallet", "--pdf", tmp_path / "card.pdf")["rows"]
    assert {"paints": [1, 2, 3, 4, 5, 6]}.items() <= rows[2]["condition"].items()
    (page,) = pdf_pages(tmp_path / "card.pdf")
    assert all(row["dealer"].removeprefix("No pair, ").replace(" ", "") in page for row in rows)
    assert "cutalongthedashes" in page
    assert "--wallet needs --pdf" in fcp(*words, "--wallet", status=2)
    assert "give --known 3" in fcp("strategy", "--known", 2, "--partial", "pip,pip", status=2)


@pytest.mark.parametrize("known", [1, 2, 3, 4])
@pytest.mark.slow
def test_each_card_prints_its_table_on_one_page_and_then_its_pictures(qapp, fcp, tmp_path, known):
    fcp("strategy", "--known", known, "--pdf", tmp_path / "card.pdf")
    card = strategy_card(FOUR_CARD, known)
    rows = list(map(card.texts, card.rows))
    pages = pdf_pages(tmp_path / "card.pdf")
    assert all("".join(row).replace(" ", "") in pages[0] for row in rows)
    pictures = "".join(pages).partition("Anexampleofeachrow")[2]
    assert pictures.count("Raise3with") + pictures.count("Raise3:") == len(rows)


def test_the_short_card_prints_on_one_page_with_its_pictures(qapp, fcp, tmp_path):
    fcp("strategy", "--known", 3, "--short", "--pdf", tmp_path / "card.pdf")
    (page,) = pdf_pages(tmp_path / "card.pdf")
    assert all(words in page for words in ("A-Jhigh", "Anaceishighorlow", "Raise3withhighertrips"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux may lack a display")
def test_a_pdf_needs_no_display(tmp_path):
    code = "from fcptrainer.cli.main import main; raise SystemExit(main())"
    bare = {"DISPLAY": "", "QT_QPA_PLATFORM": ""}
    run = python(code, "strategy", "--pdf", tmp_path / "card.pdf", env=bare)
    assert (run.communicate()[1], run.returncode) == ("", 0)


def test_a_row_in_json_is_its_printed_words_and_what_they_mean(fcp):
    assert fcp("strategy", "--known", 2, "--json")["rows"][0] == {
        "dealer": "No pair, no draw, no match, 8 high or lower",
        "raise_1": "A-K high",
        "raise_3": "Pair above his top card",
        "condition": {"made": ["nothing"], "draw": ["none"], "matches": [0], "top": [*"2345678"]},
        "thresholds": {
            "raise_1": {"category": "high_card", "anchor": None, "above": 0, "ranks": ["A", "K"]},
            "raise_3": {"category": "pair", "anchor": "top", "above": 1, "ranks": []},
        },
    }
    assert fcp("strategy", "--game", "three-card", "--known", 1, "--json")["rows"][1] == {
        "dealer": "Q or higher",
        "raise_1": "Q-9-2 vs Q, K-9-2 vs K, A-9-2 vs A",
        "condition": {"made": ["nothing"], "top": ["Q", "K", "A"]},
        "thresholds": {
            "raise_1": {"category": "high_card", "anchor": "top", "above": 0, "ranks": ["9", "2"]}
        },
    }


def test_a_card_with_streets(fcp):
    words = "strategy", "--game", "ultimate"
    card = fcp(*words, "--json")
    assert 0.124 < card["player_edge"] < 0.136
    assert set(card["rows"][0]) == {"street", "when", "raise_4", "otherwise"}
    assert [card["rows"][-1][key] for key in ("street", "otherwise")] == [2, "fold"]
    assert "2 hole cards and a turn card" in fcp(*words, "--known", 2, "--flashed", "turn")
    assert "only along with" in fcp(*words, "--known", 0, "--flashed", "flop", status=2)
    assert "has no board" in fcp("strategy", "--flashed", "flop", status=2)
