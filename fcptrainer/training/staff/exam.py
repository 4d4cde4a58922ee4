"""An exam, and its file. The file holds the questions themselves, and no answers or seeds."""

import random
import uuid
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fcpengine import AnteBonus, format_cards, parse_cards
from fcpengine.analysis.side_bets import ACES_UP
from fcpengine.errors import InputError, check_range
from fcpengine.payouts import House, Payout, Wagers
from fcpengine.steps import Progress, Steps, portion
from fcpengine.surveillance.audit import Played
from fcptrainer.files.envelope import typed, unwrap, wrap
from fcptrainer.storage.trainees import clean_name
from fcptrainer.text.numbers import counted, listed
from fcptrainer.text.typed import parse_number
from fcptrainer.training.deal import Deal, lay_out
from fcptrainer.training.drills import CHANGED, Drill, deal_for
from fcptrainer.training.staff.dealer_check import SettledRound, settled_round
from fcptrainer.training.staff.watching import HANDS, draw_case
from fcptrainer.training.viewing import MAX_HOLE_CARDS, Viewing

SUFFIX, VERSION = ".fcpexam", 1
SECTIONS = {"decisions": "Decisions", "watching": "Watching", "dealer": "Dealer checks"}
MOST = {"decisions": 200, "watching": 10, "dealer": 100}
MAX_MINUTES = 480

Question = Deal | list[Played] | SettledRound


@dataclass(frozen=True)
class Exam:
    uid: str
    title: str
    minutes: int
    pass_mark: int  # percent
    house: House
    decisions: list[Deal]
    watching: list[list[Played]]
    dealer: list[SettledRound]

    @property
    def questions(self) -> list[tuple[str, Question]]:
        return [(name, question) for name in SECTIONS for question in getattr(self, name)]

    @property
    def settings(self) -> str:
        nouns = {"decisions": "decision", "watching": "player", "dealer": "dealer check"}
        parts = [
            counted(len(getattr(self, name)), noun) + " to watch" * (name == "watching")
            for name, noun in nouns.items()
            if getattr(self, name)
        ]
        view = (
            f" Decisions with: {self.decisions[0].viewing.label.lower()}." if self.decisions else ""
        )
        limits = f"{counted(self.minutes, 'minute')}; pass mark {self.pass_mark}%"
        return f"{listed(parts)}; {limits}.{view} {house_rules(self.house)}"


def house_rules(house: House) -> str:
    fold = "loses after a fold" if house.fold_forfeits_aces_up else "still stands after a fold"
    return (
        f"Ante Bonus {house.bonus}. Aces Up pays {'-'.join(map(str, house.aces_up))}, and {fold}."
    )


def _check(minutes: int, pass_mark: int, counts: dict[str, int]) -> None:
    check_range("the time limit", minutes, 1, MAX_MINUTES, " min")
    check_range("the pass mark", pass_mark, 1, 100, "%")
    for name, count in counts.items():
        check_range(f"the length of {SECTIONS[name]}", count, 0, MOST[name])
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
    _check(minutes, pass_mark, counts)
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


def exam_text(exam: Exam) -> str:
    def cards(player: tuple[int, ...], dealer: tuple[int, ...]) -> dict[str, Any]:
        return {"player": format_cards(player), "dealer": format_cards(dealer)}

    content = {
        "uid": exam.uid,
        "title": exam.title,
        "minutes": exam.minutes,
        "pass_mark": exam.pass_mark,
        "bonus": str(exam.house.bonus),
        "aces_up": "-".join(map(str, exam.house.aces_up)),
        "fold_forfeits_aces_up": exam.house.fold_forfeits_aces_up,
        "decisions": [
            cards(d.player, d.dealer) | {"hole_cards": d.viewing.hole_cards} for d in exam.decisions
        ],
        "watching": [
            [cards(*h.cards) | {"raise": h.stake} for h in case if h.cards]
            for case in exam.watching
        ],
        "dealer": [
            cards(each.wagers.player, each.wagers.dealer)
            | {
                "raise": each.wagers.stake,
                "ante": str(each.wagers.ante),
                "aces_up": str(each.wagers.aces_up),
            }
            | {"paid": list(map(str, each.paid))}
            for each in exam.dealer
        ],
    }
    return wrap("exam", VERSION, content)


@lru_cache(maxsize=64)
def parse_exam(text: str | bytes, source: str = "the exam") -> Exam:
    return unwrap(text, source, "exam", VERSION, _exam)


def _exam(stored: Any) -> Exam:
    minutes, pass_mark = typed(stored["minutes"], int), typed(stored["pass_mark"], int)
    _check(minutes, pass_mark, {name: len(typed(stored[name], list)) for name in SECTIONS})
    bonus, forfeits = (
        AnteBonus.parse(typed(stored["bonus"], str)),
        typed(stored["fold_forfeits_aces_up"], bool),
    )
    house = House(bonus, ACES_UP.parse(stored["aces_up"]), forfeits)

    def wagers(each: Any) -> Wagers:
        player, dealer = (parse_cards(typed(each[side], str)) for side in ("player", "dealer"))
        ante, aces_up = parse_number(each.get("ante", "1")), parse_number(each.get("aces_up", "0"))
        return Wagers(player, dealer, ante, typed(each.get("raise", 0), int), aces_up)

    def decision(each: Any) -> Deal:
        check_range("hole cards", hole_cards := typed(each["hole_cards"], int), 0, MAX_HOLE_CARDS)
        return lay_out([*wagers(each).player, *wagers(each).dealer], Viewing(hole_cards), bonus)

    def case(hands: Any) -> list[Played]:
        check_range("the hands in a case", len(hands), 1, 10 * HANDS)
        rounds = enumerate(map(wagers, hands), 1)
        return [Played("This player", w.stake, (w.player, w.dealer), str(n)) for n, w in rounds]

    return Exam(
        typed(stored["uid"], str),
        clean_name(typed(stored["title"], str)),
        minutes,
        pass_mark,
        house,
        list(map(decision, stored["decisions"])),
        list(map(case, stored["watching"])),
        [
            SettledRound(wagers(each), house, Payout(*map(parse_number, each["paid"])))
            for each in stored["dealer"]
        ],
    )
