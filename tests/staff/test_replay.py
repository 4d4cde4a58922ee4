from fcpengine import parse_cards
from fcpengine.surveillance import ChartedHand
from fcptrainer.staff.watching.replay import Replay

ACES_WIN = parse_cards("Ac Ad 8h 5s 2c"), parse_cards("Kd 4c Qs 9h 7d 3s")
FOLDED, RAISED = (ChartedHand("Seat 1", stake, ACES_WIN) for stake in (0, 3))


def place(replay):
    return replay.number, replay.turned_up, replay.total, replay.hands_seen


def test_a_hand_counts_once_it_is_turned_up():
    replay = Replay([FOLDED, RAISED])
    places = [place(replay)]
    while replay.forward():
        places.append(place(replay))
    assert places == [(1, False, 0, 0), (1, True, -1, 1), (2, False, -1, 1), (2, True, 3, 2)]


def test_going_back_rewinds_the_total_but_not_what_was_seen():
    replay = Replay([FOLDED, RAISED])
    while replay.forward():
        pass
    assert [replay.back() for _ in range(4)] == [True, True, True, False]
    assert place(replay) == (1, False, 0, 2)
    replay.forward()
    assert place(replay) == (1, True, -1, 2)


def test_a_mark_belongs_to_both_frames_of_its_hand():
    replay, marks = Replay([FOLDED, RAISED]), []
    for _ in range(3):
        replay.toggle_mark()
        marks.append(set(replay.marks))
        replay.forward()
    assert marks == [{1}, set(), {2}]
