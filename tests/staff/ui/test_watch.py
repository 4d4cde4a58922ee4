import pytest

from fcptrainer.staff.watching import players
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.storage import results


@pytest.mark.slow
def test_watching_a_player_and_the_debrief(user, db, monkeypatch):
    monkeypatch.setattr(players, "INFORMED", ("signaled",))
    tab = user.open("Staff training", "Watch")
    tab.rng.seed(1)
    user.press("Space")
    user.sees("Round 1 of 100")
    user.click("Speed: 4×")
    user.press("Space")
    user.press("Space")
    user.until(lambda: tab.view.replay.rounds_seen == 1)  # it plays by itself
    telling = tab.case.truth.finding.telling
    first = min(x.number for x in telling if x.on_up_card.stake != x.seat.stake)
    while tab.view.replay.rounds_seen < 100:
        if (tab.view.replay.number, tab.view.replay.frame) == (first, Frame.SETTLED):
            user.press("m")
        user.press("Down")
    user.press("h")
    user.sees("You marked 1 of the")
    assert tab.finding.chart.plot.series[-1].x == [100]
    user.until(lambda: tab.figures[0].text() == "1")
    assert results.all_records(db)[0].results[0][2:7] == ("watch", "signaled", True, True, 100)


def test_the_camera_shows_a_round_in_four_frames_and_an_early_call_is_a_guess(start, db):
    user = start(game="three-card")
    tab = user.open("Staff training", "Watch")
    tab.rng.seed(1)
    user.click("Level: A whole table")
    user.press("Space")
    user.sees("Round 1 of 44")
    user.press("Up")
    said = [tab.view.player.camera.accessibleDescription()]
    for _ in range(3):
        user.press("Right")
        said.append(tab.view.player.camera.accessibleDescription())
    cards = [sum(each.count(suit) for suit in "♣♦♥♠") for each in said]
    shown = sum(len(seat.cards) for seat in tab.view.replay.round.seats)
    assert (cards, len(set(said))) == ([0, 0, 3, 3 + shown], 4)
    user.press("c")
    user.sees("You have watched 1 of 44 rounds")
    seat, dealer = tab.case.truth.suspect
    user.click(f"Who: Seat {seat + 1}")
    assert not user.button("Call it").isEnabled()
    user.click(f"Under: Dealer {'AB'[dealer]}")
    user.click("Call it")
    user.sees("Your call came before that")
    user.until(lambda: [each.text() for each in tab.figures] == list("00001"))
    (call,) = results.all_records(db)[0].results
    assert (call.game, call.subject, call.fault) == ("three-card", "table", "guess")
    user.click("Level: One player")
    user.sees("Up to 100 hands")
    assert "Your call came before that" not in user.text  # the verdict goes with its evidence
