"""See the leak, by keyboard."""

from fcptrainer.staff.leaks.drill import LeakCase
from fcptrainer.staff.leaks.geometry import Carry
from fcptrainer.staff.ui.leaks import drill
from fcptrainer.storage import results


def test_with_no_animation_a_lesson_stands_on_its_telling_frame_and_steps(start):
    user = start(animate=False)
    film = user.open("Staff training", "See the leak").lessons.film
    user.sees("The shuffler puts out")
    user.press("p")
    assert not film.is_playing
    assert "toward seat 1" in film.drawings.accessibleDescription()
    telling = film.drawings.grab().toImage()
    for _ in range(6):
        user.press("Right")
    assert "is on the felt" in film.drawings.accessibleDescription()
    assert film.drawings.grab().toImage() != telling


def test_the_drill_plays_takes_one_call_a_deal_and_stores_it(start, db, monkeypatch):
    case = LeakCase(Carry((1, 2, 5), lift=16, tilt=34, facing=20), 0)
    monkeypatch.setattr(drill, "draw_case", lambda rng: case)
    user = start(game="three-card")
    tab = user.open("Staff training", "See the leak")
    user.press("d")
    user.until(
        lambda: tab.drill.view.film.is_playing and tab.drill.view.film.drawings.moment.progress
    )
    user.press("Left")
    assert not tab.drill.view.film.is_playing
    for keys, verdict in (("12", "Caught"), ("5", "You named seat 5"), ("n", "Missed")):
        user.until(lambda: tab.drill.case)
        assert not tab.drill.view.film.drawings.moment.reveals
        user.press("Space")  # no seat is picked yet, so this is no call
        for key in keys:
            user.press(key)
        if keys != "n":
            user.press("Space")
        user.sees(verdict)
        user.press("n")
        assert tab.drill.view.film.drawings.moment.reveals
        user.press("Space")
    user.until(lambda: user.window.context.is_idle)
    calls = results.all_records(db)[0].results
    assert {(x.kind, x.game) for x in calls} == {(results.LEAK, "three-card")}
    assert [(x.called, x.fault) for x in calls] == [(True, ""), (True, "wrong person"), (False, "")]
