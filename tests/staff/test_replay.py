from fcpengine import parse_cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.games import FOUR_CARD
from fcptrainer.staff.watching.replay import Frame, Replay
from fcptrainer.staff.watching.tape import Tape

ACES, DEALER = ACES_WIN = parse_cards("Ac Ad 8h 5s 2c"), parse_cards("Kd 4c Qs 9h 7d 3s")
ONE = Tape.of_one(FOUR_CARD, (DealtRound.heads_up(*ACES_WIN, stake) for stake in (0, 3)))
SEATS = DealtSeat(ACES, 3), DealtSeat((), 1)
TWO = Tape(FOUR_CARD, (10, 25), tuple(DealtRound(DEALER, SEATS, name) for name in "AAB"))


def place(replay):
    return replay.number, replay.frame is Frame.SETTLED, replay.total(0), replay.rounds_seen


def test_a_hand_counts_once_it_is_turned_up():
    replay = Replay(ONE)
    places = [place(replay)]
    while replay.forward():
        places.append(place(replay))
    assert places == [(1, False, 0, 0), (1, True, -1, 1), (2, False, -1, 1), (2, True, 3, 2)]


def test_going_back_rewinds_the_total_but_not_what_was_seen():
    replay = Replay(ONE)
    while replay.forward():
        pass
    assert [replay.back() for _ in range(4)] == [True, True, True, False]
    assert place(replay) == (1, False, 0, 2)
    replay.forward()
    assert place(replay) == (1, True, -1, 2)


def test_a_table_is_stepped_a_round_at_a_time():
    replay = Replay(TWO)
    assert [replay.next_round() for _ in range(4)] == [True, True, True, False]
    assert (place(replay), replay.total(1)) == ((3, True, 120, 3), -150)
    assert [(replay.last_round(), *place(replay)[:2]) for _ in range(4)] == [
        (True, 2, True),
        (True, 1, True),
        (True, 1, False),
        (False, 1, False),
    ]


def test_marks_go_by_seat_and_by_dealer():
    replay = Replay(TWO)
    for seat in (1, 0, 1):
        replay.next_round()
        replay.toggle_mark(seat)
    assert (replay.marked(1), replay.marked(1, "A"), replay.marked(0, "B")) == ({1, 3}, {1}, set())
    replay.back()
    replay.toggle_mark(1)
    assert replay.marked(1) == {1}
