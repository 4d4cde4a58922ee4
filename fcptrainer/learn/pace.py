"""Roughly how long things take a newcomer, who reads each verdict and misses a few."""

from fcpengine.games import Game
from fcptrainer.common.terms.sources import NATURAL
from fcptrainer.learn.lessons.pages import page_count
from fcptrainer.learn.steps import ShowRow, Step, Teach, WhichRow
from fcptrainer.practice.drills import LedHand

PAGE_SECONDS, HAND_SECONDS, FLASH_SECONDS = 45, 15, 6
TEST_SECONDS = 5  # a decision, with no verdict to read
TEST_HANDS = 180  # to be called ready, against a very good dealer


def seconds_for(step: Step) -> int:
    match step:
        case Teach():
            return PAGE_SECONDS * (page_count(step) - step.place)
        case ShowRow():
            return PAGE_SECONDS
        case LedHand() if step.drill.name == NATURAL:
            return round(HAND_SECONDS * _decisions_in_a_hand(step.viewing.game))
        case WhichRow() | LedHand():
            return HAND_SECONDS


def seconds_for_a_test(game: Game, hands: int) -> float:
    return hands * TEST_SECONDS * _decisions_in_a_hand(game)


def _decisions_in_a_hand(game: Game) -> float:
    """About as many hands end on one street as on another."""
    return (1 + len(game.streets)) / 2


def about(seconds: float) -> str:
    return f"about {max(round(seconds / 60), 1)} min"
