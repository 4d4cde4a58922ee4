"""The short course. Every figure, and every claim about a hand, comes from the engine."""

from fcptrainer.staff.course.lessons import TITLES, Lesson, lesson, on_camera
from fcptrainer.staff.course.questions import Question
from fcptrainer.staff.course.quiz import Quiz
from fcptrainer.staff.course.steps import Step

__all__ = ["TITLES", "Lesson", "Question", "Quiz", "Step", "lesson", "on_camera"]
