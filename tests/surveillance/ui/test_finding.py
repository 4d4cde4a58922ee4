from unittest import mock

import pytest

from fcptrainer.kit.widgets import speech
from tests.cli.test_audit import DATA
from tests.driving.answering import answer, give_answers
from tests.driving.opening import confirm_opening
from tests.support import pdf_pages


def test_a_workbook_becomes_a_report_that_names_the_dealer_and_the_wrong_pay_out(start, tmp_path):
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.click("Open a file…")
    user.pick_file(DATA / "rundowns" / "table-in-money.xlsx")
    confirm_opening(user)
    answer(user, "Not known")
    user.sees("If the dealer’s cards are in the order dealt, the evidence reaches")
    user.click("Change the answers…")
    answer(user, "No")
    user.sees("more rounds like these")
    user.click("Change the answers…")
    answer(user, "Yes")
    user.sees("Strong evidence that Dealer A’s cards are being seen")
    shown = [each.value.text() for each in tab.review.finding.figures.figures[:3]]
    assert shown == ["450,000 to 1", "Round 26", "About 3 antes"]
    with mock.patch.object(speech, "QAccessible") as reader:
        tab.review.people.table.setFocus()
        user.press("Down")
    assert reader.updateAccessibility.call_args[0][0].message().startswith("Seat 3: strong")
    user.press("Up")
    hands = tab.review.finding.telling.hands
    assert hands[0].on_seen_cards.stake == hands[0].seat.stake != hands[0].on_up_card.stake
    user.sees("Seat 3 was overpaid $400")
    user.click("See the money")
    user.sees("Wrong payouts")
    user.click("Show: Finding")

    user.click("Details…")
    user.type(user.dialog.lines["number"], "C-77")
    for key in (*["Tab"] * 4, *"Called"):
        user.press(key)
    user.press("Escape")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "report.pdf")
    user.sees("report.pdf")
    first = pdf_pages(tmp_path / "report.pdf")[0]
    for words in (
        "DealerA’scards",
        "Seat3wasoverpaid$400",
        "+$200−$200",
        "C-77",
        "narrativeCalled",
    ):
        assert words in first

    user.click("Change the answers…")
    give_answers(user, None, "Yes", "Yes")
    user.type(user.dialog.form.called_after.edit, "12")
    user.press("Return")
    user.sees("after round 12")
    user.quit()
    again = start()
    tab = again.open("Surveillance", "Review a table")
    again.until(lambda: tab.editor.case.number == "C-77")
    assert (tab.editor.case.narrative, tab.editor.case.called_after) == ("Called", 12)


@pytest.mark.parametrize(
    ("numbers", "last", "second", "lacking", "said"),
    [
        ((201, 202, 205), "205", "202", "2", "after round 202"),
        (("A7", "A8", "A9"), "3", "2", "8", "after 2 rounds"),
    ],
)
def test_the_call_is_after_a_round_of_the_case(
    start, tmp_path, numbers, last, second, lacking, said
):
    hands = ("Kd 4c 9s 2h Jh 7d", "3d 3c As Th 6h 5s", "Qd Qc 8s 8h 2d 4s")
    rows = [f"{number},{cards},Li,fold" for number, cards in zip(numbers, hands, strict=True)]
    (tmp_path / "own.csv").write_text("\n".join(["Round,Dealer cards,Player,Action", *rows]))
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.click("Open a file…")
    user.pick_file(tmp_path / "own.csv")
    confirm_opening(user)
    give_answers(user, "Yes", "Yes", "Yes")
    field = tab.review.questions.form.called_after
    assert field.edit.text() == last
    user.type(field.edit, lacking)
    user.press("Return")
    user.sees(f"This case has no round {lacking}")
    assert tab.editor.case.called_after == 0
    user.type(field.edit, second)
    user.press("Return")
    user.sees(said)
    assert tab.editor.case.called_after == 2
