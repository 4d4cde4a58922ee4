"""A half-typed round is put back as it was left."""

import json
from unittest import mock

import pytest

from fcptrainer.surveillance.cases.editor import CaseEditor
from fcptrainer.surveillance.charting.book import CaseBook
from fcptrainer.surveillance.charting.stored_draft import draft_text, reopened_chart
from tests.surveillance.test_charting import DEALER, FLUSH, Operator

ROUND = f"{DEALER}f{FLUSH}3⏎"


def reopened(op, text=None, **changes):
    case = op.editor.case._replace(draft=text or draft_text(op.chart, op.book), **changes)
    again = Operator()
    again.editor = CaseEditor(case, op.editor.entries, mock.Mock())
    again.book = CaseBook(again.editor)
    again.chart = reopened_chart(again.book)
    again.check()
    return again


@pytest.mark.parametrize("keys", [ROUND, "2cxq9mnp93wf⏎", "asnf9em1l⏎"])
def test_reopening_at_any_key_gives_the_same_round(keys):
    whole = Operator().type(ROUND.replace("7s", "6s"))
    for key in keys[:-1]:
        whole.type(key)
        assert reopened(whole).chart.draft.hands == whole.chart.draft.hands


def test_a_rank_still_takes_its_suit():
    assert reopened(Operator().type("2cq")).type("h").chart.draft.dealer.reads[1].text == "Qh"


def test_a_correction_goes_on_and_so_does_the_round_that_it_interrupted():
    op = reopened(Operator().type(ROUND + "9h6du3d"))
    op.type("⏎mff⏎")
    assert op.column("up_card") == ["3d", "3d", "9h", "9h"]


def test_a_round_leaves_no_draft_behind_in_the_write_that_saves_it():
    op = Operator().type(ROUND[:-1])
    op.editor.change(draft=draft_text(op.chart, op.book))
    op.type("⏎")
    (write,), _ = op.editor._host.keep.call_args
    assert (write.keywords["settings"], len(write.keywords["rows"])) == ({"draft": ""}, 2)


@pytest.mark.parametrize("round", [7, {}, [], [{"cards": ["1x"]}] * 2])
def test_a_damaged_draft_is_left_out(round):
    text = json.dumps({"game": "four-card", "round": round})
    assert not reopened(Operator(), text).chart.is_unfinished


def test_so_is_a_draft_of_another_game():
    assert not reopened(Operator().type("2c"), game="three-card").chart.is_unfinished


def test_the_keys_delete_only_the_round_just_charted():
    op = Operator().type(ROUND + "9h6dmff⏎u--")
    op.check()
    op.type("u⏎").refused("u--", "only a round just charted")
    assert op.column("hand") == ["1", "1"]
