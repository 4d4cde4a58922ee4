"""Roughly how long things take a newcomer, who reads each verdict and misses a few."""

from fcptrainer.learn.lessons.pages import page_count
from fcptrainer.learn.steps import ShowRow, Step, Teach, WhichRow
from fcptrainer.practice.drills import LedHand

PAGE_SECONDS, HAND_SECONDS, FLASH_SECONDS = 45, 15, 6
TEST_SECONDS = 5  # a hand, with no verdict to read
TEST_HANDS = 180  # to be called ready, against a very good dealer


def seconds_for(step: Step) -> int:
    match step:
        case Teach():
            return PAGE_SECONDS * (page_count(step) - step.place)
        case ShowRow():
            return PAGE_SECONDS
        case WhichRow() | LedHand():
            return HAND_SECONDS


def about(seconds: float) -> str:
    return f"about {max(round(seconds / 60), 1)} min"
