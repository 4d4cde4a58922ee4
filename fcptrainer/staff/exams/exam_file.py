"""An exam's file, and the paper that an attempt keeps. Neither holds an answer or a seed.

A section is a list of groups of like questions. A paper has one question from each group, and the
digests of the rest, so it can be checked against its exam's code without giving the pool away.
Format 1 has no pool. Format 3 adds sight lines and charting; a section that is absent is not asked.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import msgspec

from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, Game, game_named
from fcpengine.payouts import House
from fcptrainer.common.game_words import pays_text
from fcptrainer.staff.exams.envelope import digest, record_from, unwrap, wrap
from fcptrainer.staff.exams.exam import Exam, Sitter, check_plan
from fcptrainer.staff.exams.questions import (
    SECTIONS,
    HandToPlay,
    PayoutToCheck,
    Plan,
    PlayerToWatch,
    Question,
)
from fcptrainer.storage.trainees import clean_name

SUFFIX, VERSION = ".fcpexam", 3
_Group = list[Any]  # of questions as they are stored, or of their digests


class _Terms(msgspec.Struct):
    title: str
    minutes: int
    pass_mark: int
    minimums: dict[str, int]
    shows_key: bool
    game: str
    bonus: str
    side_pays: str
    fold_forfeits_side: bool

    @property
    def house(self) -> House:
        return _house(game_named(self.game, self.bonus), self.side_pays, self.fold_forfeits_side)


class _Pooled(msgspec.Struct):
    uid: str
    terms: _Terms
    sections: dict[str, list[_Group]]


class _Format1(msgspec.Struct):
    uid: str
    title: str
    minutes: int
    pass_mark: int
    bonus: str
    aces_up: str
    fold_forfeits_aces_up: bool
    decisions: list[Any]
    watching: list[Any]
    dealer: list[Any]


def exam_text(plan: Plan, pools: Mapping[str, Sequence[Sequence[Question]]]) -> str:
    house = plan.house
    rules = house.game.key, str(house.game.bonus), pays_text(house.side_pays)
    limits = plan.minutes, plan.pass_mark, dict(plan.minimums), plan.shows_key
    terms = msgspec.to_builtins(_Terms(plan.title, *limits, *rules, house.fold_forfeits_side))
    sections = {  # in no order that could tell which group is of which kind
        name: sorted(([each.stored() for each in group] for group in groups), key=_group_digest)
        for name, groups in pools.items()
    }
    content = {"terms": terms, "sections": sections}
    return wrap("exam", VERSION, {"uid": _digest(content), **content})


def read_exam(data: str | bytes, source: str) -> str:
    """The text of a file that can be sat, with every question checked."""
    exam, stored = parse_exam(data, source), json.loads(data)
    if exam.sitter:
        raise InputError(f"{source} is one trainee’s paper, and not an exam")
    if exam.is_pooled:
        unwrap(data, source, "exam", VERSION, partial(_check_pool, exam.house))
    return json.dumps(stored)


def paper_text(exam: str, sitter: Sitter) -> str:
    """An exam of format 1 has only the one paper."""
    if not parse_exam(exam).is_pooled:
        return exam
    stored = json.loads(exam)
    drawn = {name: _drawn(groups, sitter) for name, groups in stored["sections"].items()}
    return json.dumps(stored | {"sections": drawn, "sitter": sitter._asdict()})


@lru_cache(maxsize=8192)
def parse_exam(text: str | bytes, source: str = "the exam") -> Exam:
    """The cache holds a whole roster's papers, since checking one takes milliseconds."""

    def parse(stored: Any) -> Exam:
        load = partial(_load, text, source)
        return _format_1(stored) if stored["version"] < 2 else _exam(stored, load)

    return unwrap(text, source, "exam", VERSION, parse)


@lru_cache(maxsize=64)
def _load(text: str | bytes, source: str) -> list[Question]:
    """Questions are large, so only the last few papers' are kept."""
    return unwrap(text, source, "exam", VERSION, _questions)


def _exam(stored: Any, load: Callable[[], list[Question]]) -> Exam:
    pooled, sitter = msgspec.convert(stored, _Pooled), None
    if (uid := _digest(stored)) != pooled.uid:
        raise InputError("it has been changed since it was created")
    if "sitter" in stored:
        sitter = record_from(stored["sitter"], Sitter)
        if any(_drawn(groups, sitter) != groups for groups in pooled.sections.values()):
            raise InputError("its questions are not those that were drawn for that attempt")
    terms = pooled.terms
    counts = {name: len(pooled.sections.get(name, ())) for name in SECTIONS}
    minimums = {name: terms.minimums.get(name, 0) for name in SECTIONS}
    check_plan(terms.minutes, terms.pass_mark, counts, minimums)
    limits = terms.minutes, terms.pass_mark, terms.house, counts, minimums
    return Exam(uid, uid, clean_name(terms.title), *limits, load, True, terms.shows_key, sitter)


def _questions(stored: Any) -> list[Question]:
    house = msgspec.convert(stored["terms"], _Terms).house
    return [
        kind.load(next(iter([x for x in group if not isinstance(x, str)]), None), house)
        for name, kind in SECTIONS.items()
        for group in stored["sections"].get(name, ())
    ]


def _check_pool(house: House, stored: Any) -> None:
    for name, kind in SECTIONS.items():
        for group in stored["sections"].get(name, ()):
            for each in group or [None]:
                kind.load(each, house)


def _drawn(groups: list[_Group], sitter: Sitter) -> list[_Group]:
    """Digests stand in for a random generator, whose draws might differ in another version."""

    def lot(part: str) -> str:
        return digest([sitter, part])

    def with_one(group: _Group) -> _Group:
        digests = list(map(_question_digest, group))
        kept = digests.index(min(digests, key=lot))
        return [*digests[:kept], group[kept], *digests[kept + 1 :]]

    return sorted(map(with_one, groups), key=lambda group: lot(_group_digest(group)))


def _question_digest(question: Any) -> str:
    return question if isinstance(question, str) else digest(question)


def _group_digest(group: _Group) -> str:
    return digest(list(map(_question_digest, group)))


def _digest(stored: Any) -> str:
    pools = {
        name: sorted(map(_group_digest, groups)) for name, groups in stored["sections"].items()
    }
    return digest([stored["terms"], pools])


def _house(game: Game, side_pays: str, fold_forfeits_side: bool) -> House:
    return House.paying(game, game.side_bets[0].parse(side_pays), fold_forfeits_side)


def _format_1(stored: Any) -> Exam:
    """Every attempt has the same questions, and no section has a minimum."""
    old = msgspec.convert(stored, _Format1)
    kinds: dict[str, type[Question]] = {
        kind.section: kind for kind in (HandToPlay, PlayerToWatch, PayoutToCheck)
    }
    minimums = dict.fromkeys(SECTIONS, 0)
    counts = minimums | {name: len(stored[name]) for name in kinds}
    check_plan(old.minutes, old.pass_mark, counts, minimums)
    house = _house(FOUR_CARD.with_bonus(old.bonus), old.aces_up, old.fold_forfeits_aces_up)
    questions = [kind.load(each, house) for name, kind in kinds.items() for each in stored[name]]
    limits = old.minutes, old.pass_mark, house, counts, minimums
    return Exam(old.uid, digest(stored), clean_name(old.title), *limits, lambda: questions)
