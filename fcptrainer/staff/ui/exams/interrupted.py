"""An interrupted exam, waiting for a manager. It shows no question, and its clock is stopped."""

from collections.abc import Callable

from fcptrainer.common.grammar import counted
from fcptrainer.common.times import duration, local_time
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.staff.exams.exam_file import parse_exam
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee

Action = Callable[[], object]


class Interrupted(Placeholder):
    def __init__(self, trainee: Trainee, attempt: Attempt, resume: Action, void: Action) -> None:
        exam = parse_exam(attempt.exam)
        asked = counted(sum(exam.counts.values()), "question")
        super().__init__(
            "An exam was interrupted",
            f"{trainee.name} began {exam.title} on {local_time(attempt.at)}, and answered "
            f"{len(attempt.answers_given)} of {asked}. "
            f"The clock is stopped, with {duration(exam.seconds - attempt.seconds)} left.\n\n"
            "The other pages are locked until a manager resumes it or voids it.",
            Button("Resume the exam", resume, "primary"),
            Button("Void this attempt…", void),
        )
