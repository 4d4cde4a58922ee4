"""Roughly how long things take a newcomer, who reads each verdict and misses a few."""

from fcptrainer.coach.lessons.pages import page_count
from fcptrainer.coach.steps import Hand, ShowRow, Step, Teach, WhichRow

PAGE_SECONDS, HAND_SECONDS, FLASH_SECONDS = 45, 15, 6
TEST_SECONDS = 5  # a hand, with no verdict to read


def seconds_for(step: Step) -> int:
    match step:
        case Teach():
            return PAGE_SECONDS * (page_count(step) - step.place)
        case ShowRow():
            return PAGE_SECONDS
        case WhichRow() | Hand():
            return HAND_SECONDS


def about(seconds: float) -> str:
    return f"about {max(round(seconds / 60), 1)} min"
