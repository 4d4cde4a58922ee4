import json
import random
from collections import Counter

import pytest

from fcpengine.games import FOUR_CARD, THREE_CARD, ULTIMATE
from fcpengine.reads import parse_reads, read_of
from fcptrainer.common.terms.flashes import FlashStyle
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.reading import words
from fcptrainer.learn.reading.confusions import confusions_in
from fcptrainer.learn.reading.run import Run, Task, card_counts, history_of, styles_of
from fcptrainer.learn.reading.speed import FASTEST, MOST_FLASHES
from fcptrainer.storage.milestones import save_milestone
from fcptrainer.table.flash_clock import FlashClock
from tests.benchmarks.reading import EDGE, WHOLE, Reader, take, trial


@pytest.mark.parametrize("task", [WHOLE, EDGE], ids=["whole", "edge"])
@pytest.mark.parametrize("runs", [10, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("reader", [Reader(0.12, 0.2, 0), Reader(0.4), Reader(1, 0.6, 0.05)])
def test_a_run_finds_a_readers_speed_within_its_range(reader, runs, task):
    covered, ratio, _, read, _ = trial(reader, task, runs)
    assert covered >= 0.9
    assert 0.75 < ratio < 1.25
    assert read > 0.84


@pytest.mark.parametrize("task", [WHOLE, EDGE, Task(FlashStyle.EDGE, 3)])
def test_a_guesser_is_given_no_speed_and_is_let_off_early(task):
    results = [take(lambda _: 0, task, random.Random(seed)) for seed in range(20)]
    assert {result.seconds for result in results} == {None}
    assert sum(len(result.trials) for result in results) < 20 * 16
    assert words.summary(results[0], None)[0].startswith("You need longer")


def test_no_edge_is_commoner_than_another():
    rng = random.Random(1)
    dealt = Counter(read_of(*Run(EDGE, 1, rng).cards, *EDGE.kinds) for _ in range(600))
    assert max(dealt.values()) < 600 * EDGE.guess + 40


def test_one_who_never_misses_is_given_the_shortest_flash_that_his_screen_showed():
    quick, slow = (take(lambda _: 1, WHOLE, random.Random(1), frame) for frame in (1 / 60, 0.2))
    assert (quick.seconds, slow.seconds) == (FASTEST, 0.2)
    assert len(quick.trials) < len(slow.trials) == MOST_FLASHES
    assert ["drew the flashes slowly" in words.summary(x, None)[1] for x in (quick, slow)] == [0, 1]


@pytest.mark.parametrize("frame", [0.008, 1 / 60, 0.04, 0.9])
@pytest.mark.parametrize("seconds", [0.05, 0.25, 1.5])
def test_a_flash_is_drawn_and_truly_timed_however_slow_the_frames(seconds, frame):
    now, on_screen = [0.0], []
    clock = FlashClock(seconds, 0.7, lambda: now[0])
    while clock.shown is None:
        progress = clock.next_frame()
        now[0] += frame
        clock.drawn()
        if progress is not None:
            assert 0 < progress <= 1
            on_screen.append(now[0])
    assert on_screen[0] > 0.7
    assert clock.shown == pytest.approx(len(on_screen) * frame)
    assert seconds - frame / 2 <= clock.shown <= seconds + 2 * frame


@pytest.mark.parametrize(
    ("seen", "said", "confused"),
    [
        ("6s Kh", "Kh 6s", []),
        ("6s Kh", "Kd 9s", ["6? 9?", "?d ?h"]),
        ("6s Kh", "Qh", ["Q? K?"]),
        ("6s 8d", "9s Kh", []),
        ("6s 8?", "6s 3?", ["3? 8?"]),
        ("A? pip", "paint pip", []),
    ],
)
def test_confusions_are_near_misses_in_any_order(seen, said, confused):
    found = confusions_in([(parse_reads(seen), parse_reads(said))])
    assert [each.pair for each in found] == list(map(parse_reads, confused))


def test_a_drill_of_confusions_deals_both_of_each_and_no_others():
    rng, pair = random.Random(1), parse_reads("6? 9?")
    dealt = {card for _ in range(40) for card in Run(WHOLE, 1, rng, (pair,)).cards}
    assert dealt == {*pair[0].cards, *pair[1].cards}


def test_the_reliable_flash_is_the_latest_for_enough_whole_cards(db):
    def save(speed, task):
        result = take(Reader(speed).chance, task, random.Random(1))
        save_milestone(db, None, result.milestone(FOUR_CARD))
        return result

    assert history_of(db, None, FOUR_CARD).reliable_flash(FOUR_CARD) is None
    saved = [save(0.3, WHOLE), save(0.8, WHOLE), save(0.1, Task(FlashStyle.EDGE, 2))]
    saved += [save(0.1, WHOLE._replace(cards=1)), save(50, WHOLE)]
    assert history_of(db, None, FOUR_CARD).reliable_flash(FOUR_CARD) == saved[1].seconds > 0.5
    assert history_of(db, None, THREE_CARD).reliable_flash(THREE_CARD) is None
    assert list(history_of(db, None, FOUR_CARD).results) == saved


@pytest.mark.parametrize(
    "damage",
    [{"seconds": -1}, {"estimate": None}, {"trials": []}, {"trials": [["Ks Kd", "", 1, 0]]}],
)
def test_a_damaged_run_is_left_out(db, damage):
    sound = take(lambda _: 1, WHOLE, random.Random(1)).milestone(FOUR_CARD)
    save_milestone(db, None, sound._replace(detail=json.dumps(sound.details | damage)))
    assert history_of(db, None, FOUR_CARD).results == ()
    assert any(db.damaged.values())


def test_a_style_is_stored_only_where_it_is_chosen_and_has_an_effect():
    corner = Viewing.parse("2 flash=0.5 style=corner")
    assert (corner.code, corner.style) == ("2 flash=0.5 style=corner", "corner")
    assert Viewing.parse("2 flash=1.5").code == "2 flash=1.5"
    assert Viewing.parse("2 style=corner").code == "2"
    assert EDGE.viewing(THREE_CARD, 0.5).code == "1 partial=pip flash=0.5"
    with pytest.raises(ValueError, match="not a viewing"):
        Viewing.parse("2 flash=1 style=edge")


def test_every_flash_on_offer_can_be_practiced_in_a_game_that_takes_no_partial_reads():
    tasks = [Task(style, cards) for style in styles_of(ULTIMATE) for cards in card_counts(ULTIMATE)]
    assert {task.viewing(ULTIMATE, 1).main.known for task in tasks} == {1, 2}
