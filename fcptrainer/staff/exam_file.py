"""An exam's file. It holds the questions themselves, and no answers or seeds."""

from functools import lru_cache
from typing import Any

from fcpengine import AnteBonus, format_cards, parse_cards
from fcpengine.errors import check_range
from fcpengine.payouts import House, Payout, Wagers
from fcpengine.side_bets import ACES_UP
from fcpengine.surveillance.audit import ChartedHand
from fcptrainer.files.envelope import typed, unwrap, wrap
from fcptrainer.practice.deal import Deal, lay_out
from fcptrainer.staff.dealer_check import SettledRound
from fcptrainer.staff.exam import SECTIONS, Exam, check_plan
from fcptrainer.staff.watching import HANDS
from fcptrainer.storage.trainees import clean_name
from fcptrainer.terms.viewing import MAX_HOLE_CARDS, Viewing
from fcptrainer.text.game import pays_text
from fcptrainer.text.typed import parse_number

SUFFIX, VERSION = ".fcpexam", 1


def exam_text(exam: Exam) -> str:
    def cards(player: tuple[int, ...], dealer: tuple[int, ...]) -> dict[str, Any]:
        return {"player": format_cards(player), "dealer": format_cards(dealer)}

    content = {
        "uid": exam.uid,
        "title": exam.title,
        "minutes": exam.minutes,
        "pass_mark": exam.pass_mark,
        "bonus": str(exam.house.bonus),
        "aces_up": pays_text(exam.house.aces_up),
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
    check_plan(minutes, pass_mark, {name: len(typed(stored[name], list)) for name in SECTIONS})
    bonus = AnteBonus.parse(typed(stored["bonus"], str))
    forfeits = typed(stored["fold_forfeits_aces_up"], bool)
    house = House(bonus, ACES_UP.parse(stored["aces_up"]), forfeits)

    def wagers(each: Any) -> Wagers:
        player, dealer = (parse_cards(typed(each[side], str)) for side in ("player", "dealer"))
        ante, aces_up = parse_number(each.get("ante", "1")), parse_number(each.get("aces_up", "0"))
        return Wagers(player, dealer, ante, typed(each.get("raise", 0), int), aces_up)

    def decision(each: Any) -> Deal:
        check_range("hole cards", hole_cards := typed(each["hole_cards"], int), 0, MAX_HOLE_CARDS)
        return lay_out([*wagers(each).player, *wagers(each).dealer], Viewing(hole_cards), bonus)

    def case(hands: Any) -> list[ChartedHand]:
        check_range("the hands in a case", len(hands), 1, 10 * HANDS)
        rounds = enumerate(map(wagers, hands), 1)
        return [
            ChartedHand("This player", w.stake, (w.player, w.dealer), str(n)) for n, w in rounds
        ]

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
