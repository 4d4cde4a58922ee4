from fcpengine.games import ULTIMATE
from tests.support import pdf_pages


def test_the_sample_names_the_reader_and_his_dealer_but_only_in_dealt_order(start, tmp_path):
    user = start()
    user.menu(user.window.game, ULTIMATE.title)
    tab = user.open("Surveillance", "Review a table")
    user.click("Try the sample")
    user.until(lambda: tab.review.audit)
    found = tab.review.audit
    flagged = [each.name for each in (*found.players, *found.dealers) if each.flagged_at]
    assert flagged == ["Seat 3", "Dealer B"]
    user.sees("seeing the dealer’s second card")
    assert all(all(hand.round.board) for hand in tab.review.finding.telling.hands)
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "report.pdf")
    user.sees("report.pdf")
    text = "".join(pdf_pages(tmp_path / "report.pdf"))
    for words in ("DealerB’scardsarebeingseen", "Tellinghands", "whoseesbothofthedealer’scards"):
        assert words in text

    user.click("Change the answers…")
    user.click("Prompted by a win: Yes")
    assert list(user.dialog.form.choices) == ["dealt_order", "prompted"]
    assert not user.dialog.form.called_after.isVisible()
    user.click("Dealt order: No")
    user.click("Done")
    user.sees("can be weighed only with the dealer’s cards in the order dealt. This player is not")
