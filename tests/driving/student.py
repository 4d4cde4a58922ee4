"""Answers the steps of a sitting by their keys."""

from fcpengine.payouts import House
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.grading import expected_of
from fcptrainer.practice.session import State
from fcptrainer.storage.dealers import as_stored, dealer_name
from fcptrainer.storage.settings import setting_name
from tests.driving.user import KEYS


def own_dealer(game, code):
    """The settings under which "Joe", with that viewing, is the dealer."""
    joe = Dealer.own("Joe", Viewing.parse(code, game.key), House.usual(game))
    chosen = {"game": game.key, setting_name(game, "dealer"): joe.key}
    return chosen | {dealer_name(game, joe.name): as_stored(joe)}


class Student:
    def __init__(self, user):
        self.user = user

    @property
    def path(self):
        return self.user.window.pages["learn"].path

    @property
    def sitting(self):
        return self.path.sitting

    @property
    def round(self):
        return self.sitting.session.round

    @property
    def at(self):
        """What is on screen, once it is ready: a step's kind, "summary" or "overview"."""
        path = self.path
        self.user.until(lambda: self.user.window.context.is_idle)
        if not path.is_in_a_sitting:
            return "overview" if path.overview.isVisible() else "summary"
        self.user.until(lambda: self.sitting.view)
        views = ("lesson", "row", "which", "play")
        return next(name for name in views if getattr(self.sitting, name) is self.sitting.view)

    def answer(self, right=True):
        """Whatever is being asked. Returns whether anything was."""
        at = self.at
        if at == "play":
            self.user.sees_any_flash()
            deal = self.round.deal
            found = analyze(deal)
            worst = max(found.decision.actions, key=found.decision.cost)
            self.user.press(KEYS[expected_of(deal, found)[0] if right else worst])
            self.user.until(lambda: self.sitting.session.state is not State.GRADING)
        elif at == "which":
            step = self.sitting.which.question.step
            self._choose("1234", [each == step.row for each in step.choices], right)
        elif at == "lesson" and (question := self.sitting.lesson.page.question):
            rights = [place == question.answer for place in range(len(question.choices))]
            self._choose(question.keys, rights, right)
        else:
            return False
        return True

    def go_to(self, wanted):
        """Answering rightly on the way."""
        while (at := self.at) != wanted:
            assert self.path.is_in_a_sitting, at
            self.answer()
            self.user.press("Space")

    def _choose(self, keys, rights, right):
        self.user.press(keys[rights.index(right)].lower())
