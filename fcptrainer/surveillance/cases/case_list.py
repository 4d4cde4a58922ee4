"""The cases that there are to choose from, newest first."""

import uuid
from collections.abc import Iterable
from itertools import chain, count

from fcpengine.games import DEFAULT_GAME, Game
from fcptrainer.common.grammar import shortened
from fcptrainer.storage.cases import Case
from fcptrainer.storage.trainees import MAX_NAME


def new_case(title: str, game: Game = DEFAULT_GAME) -> Case:
    return Case(uuid.uuid4().hex, shortened(title, MAX_NAME), game=game.key)


class CaseList:
    def __init__(self, cases: Iterable[Case] = ()) -> None:
        self._cases = {case.uid: case for case in cases}

    def __getitem__(self, uid: str) -> Case:
        return self._cases[uid]

    @property
    def titles(self) -> dict[str, str]:
        return {uid: case.title for uid, case in self._cases.items()}

    def free_title(self, title: str) -> str:
        """Numbered, if a case has it already."""
        taken = {case.title.casefold() for case in self._cases.values()}
        ends = chain([""], (f" ({number})" for number in count(2)))
        titles = (shortened(title, MAX_NAME - len(end)) + end for end in ends)
        return next(each for each in titles if each.casefold() not in taken)

    def note(self, case: Case) -> None:
        """A new case goes on top, and any other keeps its place."""
        if case.uid in self._cases:
            self._cases[case.uid] = case
        else:
            self._cases = {case.uid: case} | self._cases

    def update(self, case: Case) -> None:
        """As it now stands, unless it was deleted."""
        if case.uid in self._cases:
            self.note(case)

    def switch(self, left: Case, opened: Case) -> None:
        """The one is remembered as it was left, and the other is listed if it is new."""
        self.update(left)
        self.note(self._cases.get(opened.uid, opened))

    def without(self, case: Case) -> list[Case]:
        return [each for each in self._cases.values() if each.uid != case.uid]

    def to_open(self, uid: str) -> Case | None:
        """That case, as it is listed; or the newest, if that one has gone."""
        return self._cases.get(uid) or next(iter(self._cases.values()), None)
