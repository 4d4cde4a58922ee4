"""Who sees the bottom card, checked in three dimensions; and a drill that rote cannot do."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcptrainer.staff.calls import call_name
from fcptrainer.staff.leaks.drill import TABLES, LeakCase, draw_case
from fcptrainer.staff.leaks.geometry import EYE_HEIGHT, FRAMES, PEAK, Carry, seat_at
from fcptrainer.staff.leaks.lessons import slides
from fcptrainer.staff.ui.leaks.checklist_pdf import CHECKS, checklist
from fcptrainer.staff.ui.watching.camera import seating
from fcptrainer.storage.results import check_result
from tests.support import pdf_pages


@cache
def cases():
    rng = random.Random(1)
    return [draw_case(rng) for _ in range(400)]


def faces(pose, seat):
    """Whether the eye is on the face's side of the plane through three points of the card."""
    tilt, facing = np.radians([pose.tilt, pose.facing])
    up_slope = np.cos(tilt) * np.cos(facing), np.cos(tilt) * np.sin(facing), np.sin(tilt)
    level = -np.sin(facing), np.cos(facing), 0
    to_eye = np.subtract((*seat_at(seat), EYE_HEIGHT), pose[:3])
    return np.linalg.det([level, up_slope, to_eye]) > 0


def test_the_key_is_who_faces_the_card_on_any_frame_and_on_the_one_that_stands_still():
    for case in cases()[:120]:
        carry = case.carry
        poses = [carry.pose(frame / FRAMES) for frame in range(FRAMES + 1)]
        assert carry.seen_by == {x for x in carry.taken if any(faces(pose, x) for pose in poses)}
        assert carry.seen_by == {x for x in carry.taken if faces(carry.pose(PEAK), x)}


def test_the_lit_part_of_the_table_holds_just_those_who_see():
    for case in cases()[:120]:
        pose = case.carry.pose(PEAK)
        toward = np.cos(np.radians(pose.facing)), np.sin(np.radians(pose.facing))
        ahead = {x: np.subtract(seat_at(x), pose[:2]) @ toward for x in case.carry.taken}
        assert case.carry.seen_by == {x for x in ahead if ahead[x] > pose.shows_beyond}


def test_no_case_is_a_near_miss():
    assert min(abs(x.carry.best_view(seat)) for x in cases() for seat in x.carry.taken) > 7


def test_no_fixed_answer_does_well_even_one_for_each_table():
    assert max(Counter(x.carry.seen_by for x in cases()).values()) < 0.36 * len(cases())
    by_table = [Counter(x.carry.seen_by for x in cases() if x.carry.taken == t) for t in TABLES]
    assert sum(max(each.values()) for each in by_table) < 0.45 * len(cases())


@pytest.mark.parametrize(
    ("tilt", "named", "verdict"),
    [
        (34, {1, 2}, "Caught"),
        (34, {1}, "A false alarm"),
        (34, {1, 2, 5}, "A false alarm"),
        (34, set(), "Missed"),
        (0, {1}, "A false alarm"),
        (0, set(), "Cleared"),
    ],
)
def test_a_catch_names_every_seat_that_saw_and_no_other(tilt, named, verdict):
    call = LeakCase(Carry((1, 2, 5), lift=16, tilt=tilt, facing=20), 0).judge(named, THREE_CARD)
    check_result(call)
    assert (call_name(call), call.game) == (verdict, "three-card")


def test_every_fault_in_the_lessons_shows_a_card_and_no_cure_does():
    for title, *_, carry in slides(FOUR_CARD):
        assert bool(carry.seen_by) != title.startswith("Fix"), title
        assert min(abs(carry.best_view(seat)) for seat in carry.taken) > 3, title


def test_the_checklist_is_one_page(qapp, tmp_path):
    checklist(THREE_CARD).save(tmp_path / "audit.pdf")
    (page,) = pdf_pages(tmp_path / "audit.pdf")
    for words in ("Three Card Poker", *CHECKS["The deal"], "from seat 5", "Audited by"):
        assert words.replace(" ", "") in page


@pytest.mark.parametrize("size", [(1200, 400), (700, 600)])
def test_seat_1_is_on_the_same_side_for_the_camera_as_in_the_drawings(size):
    _, first, _, last = seating(QRectF(0, 0, *size), FOUR_CARD, 3, wide_top=True)
    assert first.cards.left() > last.cards.left()
    assert seat_at(1)[0] > seat_at(5)[0]
