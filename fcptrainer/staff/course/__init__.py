"""The short course. Every figure, and every claim about a hand, comes from the engine."""

from fcptrainer.staff.course.lessons import ABOUT, TITLES, Lesson, example_hand, lesson, on_camera
from fcptrainer.staff.course.questions import CheckQuestion
from fcptrainer.staff.course.quiz import Quiz
from fcptrainer.staff.course.steps import CourseStep

__all__ = [
    "ABOUT",
    "TITLES",
    "CheckQuestion",
    "CourseStep",
    "Lesson",
    "Quiz",
    "example_hand",
    "lesson",
    "on_camera",
]
