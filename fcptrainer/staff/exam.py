"""An exam, and how its questions are drawn."""

import random
import uuid
from dataclasses import dataclass

from fcpengine.errors import InputError
from fcpengine.limits import Limit
from fcpengine.payouts import House
from fcpengine.steps import Progress, Steps, portion
from fcpengine.surveillance.audit import ChartedHand
from fcptrainer.practice.deal import Deal
from fcptrainer.practice.drills import Drill, deal_for
from fcptrainer.staff.dealer_check import SettledRound, settled_round
from fcptrainer.staff.watching import draw_case
from fcptrainer.storage.trainees import clean_name
from fcptrainer.terms.sources import CHANGED
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text.game import house_rules
from fcptrainer.text.grammar import counted, listed

SECTIONS = {"decisions": "Decisions", "watching": "Watching", "dealer": "Dealer checks"}
LENGTHS = {
    "decisions": Limit("the number of decisions", 0, 200),
    "watching": Limit("the number of players to watch", 0, 10),
    "dealer": Limit("the number of dealer checks", 0, 100),
}
MINUTES = Limit("the time limit", 1, 480, " min")
PASS_MARK = Limit("the pass mark", 1, 100, "%")

Question = Deal | list[ChartedHand] | SettledRound


@dataclass(frozen=True)
class Exam:
    uid: str
    title: str
    minutes: int
    pass_mark: int  # percent
    house: House
    decisions: list[Deal]
    watching: list[list[ChartedHand]]
    dealer: list[SettledRound]

    @property
    def questions(self) -> list[tuple[str, Question]]:
        return [(name, question) for name in SECTIONS for question in getattr(self, name)]

    @property
    def settings(self) -> str:
        parts = []
        if self.decisions:
            exposure = self.decisions[0].viewing.label.lower()
            parts.append(f"{counted(len(self.decisions), 'decision')} ({exposure})")
        if self.watching:
            parts.append(f"{counted(len(self.watching), 'player')} to watch")
        if self.dealer:
            parts.append(counted(len(self.dealer), "dealer check"))
        limits = f"{counted(self.minutes, 'minute')}; pass mark {self.pass_mark}%"
        return f"{listed(parts)}; {limits}. {house_rules(self.house)}"


def check_plan(minutes: int, pass_mark: int, counts: dict[str, int]) -> None:
    MINUTES.check(minutes)
    PASS_MARK.check(pass_mark)
    for name, count in counts.items():
        LENGTHS[name].check(count)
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
    exam = Exam(uuid.uuid4().hex, clean_name(title), minutes, pass_mark, house, [], [], [])
    for number in range(counts["decisions"]):
        yield Progress(0.1 * number / counts["decisions"])
        drill = Drill(CHANGED) if hole_cards and number % 2 else Drill()
        exam.decisions.append(deal_for(drill, rng, Viewing(hole_cards), house.bonus))
    rng.shuffle(exam.decisions)
    for number in range(counts["dealer"]):
        yield Progress(0.1 + 0.1 * number / counts["dealer"])
        exam.dealer.append(settled_round(rng, house))
    for number in range(count := counts["watching"]):
        case = yield from portion(
            draw_case(rng), 0.2 + 0.8 * number / count, 0.2 + 0.8 * (number + 1) / count
        )
        exam.watching.append(case.hands)
    return exam
