"""What a sitting holds: a stage of the path, one row, or today's work."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice
from typing import NamedTuple, TypeVar

from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.terms.card_rows import CardId, CardRow, Line, cards_of
from fcptrainer.common.terms.sources import FIRST, REVIEW, ROW
from fcptrainer.common.terms.topics import Side, sides_to_ask
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn import steps
from fcptrainer.learn.lessons.pages import lessons_before, page_count
from fcptrainer.learn.pace import PAGE_SECONDS, seconds_for
from fcptrainer.learn.path import Stage, Work, card_standard, cards_taught, first_card
from fcptrainer.learn.sitting import Part, Sitting
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.steps import ShowRow, Step, Teach, WhichRow
from fcptrainer.learn.table_speed import at_table_speed
from fcptrainer.practice.drills import Drill, LedHand
from fcptrainer.practice.mastery import Level

Item = TypeVar("Item")
WEAK_ROWS = 3  # in a day's work
_FIRST_HANDS = 3
_LESSONS_AT_ONCE = 7
_CHOICES = 4
_SPARE_HANDS = 1, 2  # in a lesson, so that its last answer cannot be told from the others
_TEST_HANDS, _NATURAL_HANDS = 12, 20
FEWEST_MIXED = _TEST_HANDS + _TEST_HANDS // 3
_FIRST_FLASH = 2.0


class Today(NamedTuple):
    """Today's work. With nothing due, weak or new, it is a few natural deals."""

    due: list[Side]
    held_back: int  # due too, but past the daily limit
    weak: list[CardRow]
    new: Stage | None
    is_begun: bool = False  # whether he has started on `new`

    @property
    def words(self) -> str:
        work = []
        if self.due:
            work.append(f"{counted(len(self.due), 'hand')} to review")
        if self.weak:
            work.append(f"{counted(len(self.weak), 'row')} to brush up")
        if self.new is None:
            return listed(work) if work else "Nothing is due. Play a few hands to stay sharp"
        return f"{listed(work)}, then “{self.new.title}”" if work else self.new.title


def today_of(standing: PathStanding, past_limit: bool = False) -> Today:
    queue, new = standing.reviews(past_limit), standing.next_stage
    in_review = {topic.row for topic in queue.today if isinstance(topic, Line)}
    rows = [
        each
        for mastery in standing.masteries.values()
        for each in mastery.rows
        if standing.has_met(each.row) and each.row not in in_review
        if mastery.to_firm_up(each.row, standing.read_at)
        if each.level is Level.KNOWN or not _is_being_taught(each.row.card, new)
    ]
    weak = [each.row for each in sorted(rows, key=lambda each: each.share)[:WEAK_ROWS]]
    return Today(queue.sides, queue.held_back, weak, new, bool(new and _is_begun(standing, new)))


def _is_begun(standing: PathStanding, stage: Stage) -> bool:
    is_first_card = stage.work is Work.ROWS and stage.card == standing.card
    opening = (Teach(lesson, stage.card) for lesson in (steps.BASICS, steps.HOLE_CARDS))
    has_read = any({step.mark(1), step.mark()} & standing.reached for step in opening)
    return (is_first_card and has_read) or standing.share_done(stage) > 0


def _is_being_taught(card: CardId, new: Stage | None) -> bool:
    """Then the stage itself brings its rows back."""
    return new is not None and new.card == card and new.work in (Work.ROWS, Work.MIXED)


def for_today(standing: PathStanding, rng: random.Random, past_limit: bool = False) -> Sitting:
    """If what is new is not a sitting, it is left for the summary to offer."""
    plan, today = _Planner(standing, rng), today_of(standing, past_limit)
    due = standing.reviews(past_limit).sides
    masteries, now = standing.masteries, standing.read_at
    weak = [side for row in today.weak for side in masteries[row.card].to_firm_up(row, now)]
    parts = [
        Part("Review", plan.hands(due, REVIEW)),
        Part("Your weakest rows", plan.hands(plan.with_both_answers(weak))),
        *(plan.stage(today.new) if today.new and today.new.is_a_sitting else []),
    ]
    if not any(part.steps for part in parts):
        parts = [Part("Natural deals", plan.natural(standing.viewing, _NATURAL_HANDS))]
    return Sitting(standing, parts, rng)


def for_stage(standing: PathStanding, stage: Stage, rng: random.Random) -> Sitting:
    """Of a stage of rows, the next few lessons; or all of them, once it has been finished."""
    return Sitting(standing, _Planner(standing, rng).stage(stage), rng)


def for_row(standing: PathStanding, row: CardRow, rng: random.Random) -> Sitting:
    """Of one of the path's cards."""
    rows = next(rows for rows in standing.lessons[row.card] if row in rows)
    lesson = _Planner(standing, rng).lesson(rows)
    return Sitting(standing, [replace(lesson, title=row.label) if len(rows) == 1 else lesson], rng)


def steps_of(standing: PathStanding, stage: Stage) -> list[Step]:
    """The steps that its next sitting would hold."""
    return [x for part in _Planner(standing, random.Random(0)).stage(stage) for x in part.steps]


def _lesson_title(standing: PathStanding, rows: tuple[CardRow, ...]) -> str:
    card, lessons = rows[0].card, standing.lessons[rows[0].card]
    stage = next(x for x in standing.stages if x.work is Work.ROWS and x.card == card)
    if len(lessons) == 1:
        return stage.title
    return f"{stage.title}, lesson {lessons.index(rows) + 1} of {len(lessons)}"


class _Planner(NamedTuple):
    standing: PathStanding
    rng: random.Random

    @property
    def _standard(self) -> str:
        return card_standard(self.standing.game, self.standing.standard)

    def stage(self, stage: Stage) -> list[Part]:
        parts = self._rows(stage.card) if stage.work is Work.ROWS else [self._whole(stage)]
        if 0 < (share := self.standing.share_done(stage)) < 1:
            ahead = sum(seconds_for(step) for part in parts for step in part.steps)
            parts[0].seconds_behind = ahead * share / (1 - share)
        elif not share:
            parts[0].seconds_behind = PAGE_SECONDS * self._pages_read(stage, parts[0])
        return parts

    def _pages_read(self, stage: Stage, first: Part) -> int:
        """Of the lessons that open a stage that is hardly begun."""
        place = next((step.place for step in first.steps[:1] if isinstance(step, Teach)), 0)
        lessons = self._introduction(stage.card) if stage.work is Work.ROWS else []
        opening = (Teach(lesson, stage.card) for lesson in lessons)
        return place + sum(page_count(x) for x in opening if x.mark() in self.standing.reached)

    def _whole(self, stage: Stage) -> Part:
        """A stage that was stopped has no more hands than were then left."""
        card, pages, hands = stage.card, list[Step](), list[Step]()
        again = stage.key in self.standing.reached
        match stage.work:
            case Work.RULES:
                pages = self._teach(steps.RULES, card) or [Teach(steps.RULES, card)]
            case Work.NORMAL_GAME:
                pages, hands = self._teach(steps.NORMAL_GAME, card, again), self._first_hands()
            case Work.MIXED:
                pages, hands = self._teach(steps.PRACTICE, card), self._mixed(card)
            case Work.FLASHES:
                pages = self._teach(steps.FLASHES, card, again)
                hands = self._timed(_FIRST_FLASH, 0)
            case Work.SPEED:
                timed = at_table_speed(card.viewing, self.standing.flash)
                pages, hands = [Teach(steps.SPEED, card)], self._timed(timed.flash, timed.clock)
        left = min(self.standing.counts_left(stage), default=len(hands))
        return Part(stage.title, pages + hands[:left], (stage.key,), countdown=stage.countdown)

    def lesson(self, rows: tuple[CardRow, ...], planned: Sequence[CardRow] = ()) -> Part:
        """Show, ask which row, then deal each side. The `planned` rows will have come first."""
        card = rows[0].card
        met = (row for row in card.rows if self.standing.has_met(row) or row in planned)
        earlier = [row for row in met if row not in rows]
        sides = [side for row in rows for side in sides_to_ask(row)]
        sides *= 2 if len(sides) <= len(rows[0].actions) or len(rows) > 1 else 1
        sides += self.rng.choices(sides, k=self.rng.randint(*_SPARE_HANDS))
        had = {lesson for row in earlier for lesson in lessons_before(row)}
        needed = (lesson for row in rows for lesson in lessons_before(row) if lesson not in had)
        found = [step for lesson in needed for step in self._teach(lesson, card)]
        found += map(ShowRow, rows)
        if not card.game.board_cards:  # with a board, his cards alone do not pick the row
            found += self._which_rows(rows, earlier)
        found += self.hands(sides)
        title, codes = _lesson_title(self.standing, rows), tuple(row.code for row in rows)
        return Part(title, found, codes, row=rows[0] if len(rows) == 1 else None)

    def hands(
        self, sides: Iterable[Side], name: str = ROW, flash: float = 0, clock: int = 0
    ) -> list[Step]:
        standard, viewing = self._standard, self.standing.card.viewing
        viewing = replace(viewing, flash=flash, clock=clock)
        return [
            LedHand(Drill(name, side=side), viewing, standard) for side in self._shuffled(sides)
        ]

    def natural(self, viewing: Viewing, count: int) -> list[Step]:
        return [LedHand(Drill(), viewing, self._standard)] * count

    def with_both_answers(self, sides: list[Side]) -> list[Side]:
        """So that no one key can pass them all."""
        both = (Side(side.topic, above) for side in sides for above in (False, True))
        return list(dict.fromkeys(both))

    def _teach(self, lesson: str, card: CardId, again: bool = False) -> list[Step]:
        """From the page at which he stopped. Unless asked for again, nothing is taught twice."""
        step, reached = Teach(lesson, card), self.standing.reached
        if again or step.mark() in reached:
            return [step] if again else []
        step = replace(step, is_brief=step.mark() in self.standing.elsewhere)
        places = (place for place in range(page_count(step)) if step.mark(place) in reached)
        return [replace(step, place=max(places, default=0))]

    def _rows(self, card: CardId) -> list[Part]:
        """One lesson runs on into the next."""
        lessons = self.standing.lessons[card]
        left = [rows for rows in lessons if not all(map(self.standing.has_met, rows))]
        at_once = _LESSONS_AT_ONCE if len(card.game.streets) == 1 else None  # a hand needs them all
        taken = left[:at_once] or lessons
        parts = [self.lesson(rows, [*chain(*taken[:at])]) for at, rows in enumerate(taken)]
        if taken[0] == lessons[0]:
            opening = (self._teach(x, card, again=not left) for x in self._introduction(card))
            parts[0].steps[:0] = chain(*opening)
        if card == self.standing.card and taken == left:
            parts.append(Part(parts[-1].title, self._teach(steps.PRACTICE, card)))
        return parts

    def _introduction(self, card: CardId) -> list[str]:
        """The lessons before its first row."""
        game, standing, lessons = card.game, self.standing, []
        if card == standing.card:
            is_newcomer = not any(map(standing.share_done, standing.stages))
            lessons = [steps.BASICS, steps.HOLE_CARDS] if is_newcomer else [steps.HOLE_CARDS]
        if card.known == game.up_cards:
            lessons.append(steps.NOTHING_SHOWS)
        elif card.partial and card in cards_of(game):
            lessons.append(steps.POOR_LOOK)
        elif not lessons or card != first_card(game, standing.standard):
            lessons += [steps.GLIMPSES, steps.NEW_VIEW] if card.partial else [steps.NEW_VIEW]
        return lessons

    def _which_rows(self, rows: tuple[CardRow, ...], earlier: list[CardRow]) -> list[Step]:
        """Only among rows that he has met: the new ones, and those most like them."""
        alike = sorted(earlier, key=lambda row: abs(row.place - rows[0].place))
        choices = tuple(sorted([*rows, *alike][:_CHOICES]))
        asked = [*rows, *self._shuffled(row for row in choices if row not in rows)[:1]]
        sides = (Side(*self.rng.choice(row.sides)) for row in self._shuffled(asked))
        return [WhichRow(side, choices) for side in sides if len(choices) > 1]

    def _first_hands(self) -> list[Step]:
        game, standard = self.standing.game, self._standard
        answers = self._shuffled((game.actions * _FIRST_HANDS)[:_FIRST_HANDS])
        viewing = Viewing.clear(game, game.up_cards)
        return [LedHand(Drill(FIRST, answer=answer), viewing, standard) for answer in answers]

    def _mixed(self, card: CardId) -> list[Step]:
        """Enough for every row to become known, with a natural deal for every three."""
        mastery = self.standing.masteries[card]
        owed = [side for row in card.rows for side in mastery.owed(row)]
        sides = owed + self._any_sides([card], max(_TEST_HANDS - len(owed), 0))
        return self._shuffled(self.hands(sides) + self.natural(card.viewing, len(sides) // 3))

    def _timed(self, flash: float, clock: int) -> list[Step]:
        cards = cards_taught(self.standing.viewing, self.standing.standard)
        return self.hands(self._any_sides(cards, _TEST_HANDS), flash=flash, clock=clock)

    def _any_sides(self, cards: list[CardId], count: int) -> list[Side]:
        """Both sides of each line that is picked, from each card in turn."""
        each = (self._shuffled(line for row in x.rows for line in row.lines) for x in cards)
        lines = islice(chain.from_iterable(zip(*map(cycle, each), strict=False)), count // 2)
        return [Side(line, above) for line in lines for above in (False, True)]

    def _shuffled(self, items: Iterable[Item]) -> list[Item]:
        found = list(items)
        self.rng.shuffle(found)
        return found
