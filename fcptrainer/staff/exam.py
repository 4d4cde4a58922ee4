"""An exam, and how its questions are drawn."""

import random
import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from fcpengine.errors import InputError
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.steps import Progress, Steps, portion
from fcptrainer.practice.drills import Drill, deal_for
from fcptrainer.staff.dealer_check import settled_round
from fcptrainer.staff.questions import SECTIONS, HandToPlay, PayoutToCheck, PlayerToWatch, Question
from fcptrainer.staff.watching import draw_case
from fcptrainer.storage.trainees import clean_name
from fcptrainer.terms.sources import CHANGED
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text.game import house_rules
from fcptrainer.text.grammar import counted, listed

MINUTES = Limit("the time limit", 1, 480, " min")
PASS_MARK = Limit("the pass mark", 1, 100, "%")


@dataclass(frozen=True)
class Exam:
    uid: str
    title: str
    minutes: int
    pass_mark: int  # percent
    house: House
    questions: Sequence[Question]  # section by section

    @property
    def seconds(self) -> int:
        return 60 * self.minutes

    @property
    def sections(self) -> dict[str, list[Question]]:
        """Every one, even if it is empty."""
        return {
            name: [each for each in self.questions if each.section == name] for name in SECTIONS
        }

    @property
    def settings(self) -> str:
        parts = [asked[0].summary(len(asked)) for asked in self.sections.values() if asked]
        limits = f"{counted(self.minutes, 'minute')}; pass mark {self.pass_mark}%"
        return f"{listed(parts)}; {limits}. {house_rules(self.house)}"


def check_plan(minutes: int, pass_mark: int, counts: dict[str, int]) -> None:
    MINUTES.check(minutes)
    PASS_MARK.check(pass_mark)
    for name, count in counts.items():
        SECTIONS[name].length.check(count)
    if not any(counts.values()):
        raise InputError("an exam needs at least one question")


def set_exam(
    rng: random.Random,
    title: str,
    minutes: int,
    pass_mark: int,
    counts: dict[str, int],
    hole_cards: int,
    house: House,
) -> Steps[Exam]:
    """With hole cards exposed, half of the decisions are ones that those cards change."""
    check_plan(minutes, pass_mark, counts)
    title = clean_name(title)
    decisions, watching, checks = list[Question](), list[Question](), list[Question]()
    for number in range(count := counts[HandToPlay.section]):
        yield Progress(0.1 * number / count)
        drill = Drill(CHANGED) if hole_cards and number % 2 else Drill()
        decisions.append(HandToPlay(deal_for(drill, rng, Viewing(hole_cards), house.game.bonus)))
    rng.shuffle(decisions)
    for number in range(count := counts[PayoutToCheck.section]):
        yield Progress(0.1 + 0.1 * number / count)
        checks.append(PayoutToCheck(settled_round(rng, house)))
    for number in range(count := counts[PlayerToWatch.section]):
        case = yield from portion(
            draw_case(rng), 0.2 + 0.8 * number / count, 0.2 + 0.8 * (number + 1) / count
        )
        watching.append(PlayerToWatch(case.hands))
    return Exam(uuid.uuid4().hex, title, minutes, pass_mark, house, decisions + watching + checks)
