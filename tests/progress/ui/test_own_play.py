from fcpengine import format_cards
from fcptrainer.practice.analysis import analyze
from fcptrainer.storage.hands import add_hands
from tests.practice.test_drills import Drill, dealt
from tests.support import graded


def test_own_play_is_judged_as_surveillance_would(start, db):
    record = graded().record
    hands = [
        record._replace(
            player=format_cards(deal.player),
            dealer=format_cards(deal.dealer),
            seen=format_cards(deal.dealer[:3]),
            action=analyze(deal).decision.best[0],
        )
        for deal in dealt(Drill(), count=70)
    ]
    add_hands(db, None, [*hands, record._replace(drill="close")])
    user = start()
    user.open("Progress", "Overview")
    user.sees("Costliest rows")
    user.click("Surveillance’s view")
    assert not user.dialog.confirm.isVisible()  # Cancel is the one way out, for now
    opened_at = user.dialog.size()  # a window manager may ignore any later size
    user.sees("strong evidence of seeing the dealer’s cards")
    assert user.dialog.finding.chart.isVisible()
    assert user.dialog.confirm.isVisible()
    assert user.dialog.size() == opened_at
    assert opened_at.width() > 800
