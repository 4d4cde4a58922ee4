"""Choosing what a readiness test is taken under, and what can be won there."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal

from fcpengine import parse_cards
from fcpengine.games import Game
from fcpengine.reads import read_of
from fcpengine.rules import Bonus
from fcpengine.simulation import Worth
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.numbers import edge
from fcptrainer.common.terms.dealers import ready_made
from fcptrainer.common.terms.viewing import Viewing, measure_worth, worth
from fcptrainer.common.worth_words import MEASURING
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, set_role
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, SidePanel, Slot, column, form, row, scrolling
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.learn.readiness.words import TABLE_SPEED, is_out_of_reach, prospects, why_it_loses
from fcptrainer.learn.table_speed import at_table_speed
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.ui.views import IfRoom

_AS_IN_PRACTICE = "As in Practice"
_ROOM_FOR_CARDS, _SAMPLE = QSize(200, 130), parse_cards("Kd 9c Js 4h 7d 2c")


class SetupPanel(SidePanel):
    changed = Signal()

    def __init__(self, context: Context, game: Game, begin: Callable[[], object]) -> None:
        self._context, self._game, self._worker = context, game, context.new_worker()
        exposures = game.exposures[game.up_cards :]
        self.known = Choice({known: exposure_name(game, known) for known in exposures})
        self.view: Choice[str] = Choice({})
        self._views: dict[str, Viewing] = {}
        self._speed: float | None = None
        self._share = 100  # of hands exposed, in a test that he is taking again at table speed
        self._about, self.prospects, self._mark = paragraph(), paragraph(), Mark()
        self._others, self._picture = Slot(), Spread(context)
        self.runner = Runner(context, "Start the test (Enter)", begin)
        inside = column(
            label("Set up the test", "headline"),
            form({"You see": self.known, "How well": self.view}),
            self._about,
            row(column(self._mark, SPRING), (self.prospects, 1)),
            label("Best play, by how well you see", "heading", wrap=True),
            self._others,
            (IfRoom(self._picture, _ROOM_FOR_CARDS), 1),
            gap=GAP,
        )
        super().__init__((scrolling(inside), 1), self.runner)
        for choice in (self.known, self.view):
            choice.activated.connect(self._chosen)
        context.settings_changed.connect(self._offer_views)
        self._offer_views()
        self.choose(game.playbook.first_known, "Clear view")

    @property
    def conditions(self) -> Conditions:
        viewing = self._viewing(self.view.value)
        standard = self._context.settings.of(self._game).standard
        return Conditions.of(viewing, self._context.dealer(self._game).game.bonus, standard)

    def choose(self, known: int, view: str) -> None:
        self.known.set_value(known)
        self.view.set_value(view)
        self._offer_views()

    def choose_table_speed(self, tested: Viewing) -> None:
        """With as many hole cards, on as many hands."""
        self._share = tested.share
        self._offer_views()
        self.choose(tested.main.known, _table_speed_name(tested.share))

    def set_reading_speed(self, speed: float | None) -> None:
        if speed != self._speed:
            self._speed = speed
            self._offer_views()

    def _viewing(self, name: str) -> Viewing:
        """His own keeps its number of hole cards, and the others take the one that is chosen."""
        return self._views[name]

    def _offer_views(self) -> None:
        """The ready-made dealers, table speed, and the user's own dealer."""
        dealer, hole_cards = (
            self._context.dealer(self._game),
            self.known.value - self._game.up_cards,
        )
        (name, clear), *others = ((x.name, x.viewing) for x in ready_made(dealer.house, hole_cards))
        shared = {x: Viewing.of(self._game, hole_cards, share=x) for x in (100, self._share)}
        timed = {_table_speed_name(x): at_table_speed(shared[x], self._speed) for x in shared}
        self._views = {name: clear, **timed, **dict(others)}
        if dealer.is_own:
            self._views[_AS_IN_PRACTICE] = dealer.viewing
        self.view.set_choices({name: name for name in self._views})
        self._describe()

    def _chosen(self) -> None:
        if self.runner.running:  # it is dealing for the conditions that were there before
            self.runner.stop()
        self._offer_views()

    def _describe(self) -> None:
        conditions = self.conditions
        viewing, bonus, _ = conditions
        self.known.set_value(viewing.main.known)
        self.known.setEnabled(self.view.value != _AS_IN_PRACTICE)
        self._about.setText(f"{viewing.label}. Ante Bonus {bonus}.")
        self._compare(bonus)
        self._picture.show_picture(_as_seen(viewing))
        self.changed.emit()
        self._worker.cancel()
        if (best := worth(viewing, bonus)) is not None:
            self._show_worth(conditions, best)
        else:
            self._say(MEASURING, warns=False)
            measure = partial(measure_worth, viewing, bonus)
            self._worker.follow(measure, lambda _: None, partial(self._show_worth, conditions))

    def _compare(self, bonus: Bonus) -> None:
        lines, notes = [], []
        for name in self._views:
            view = self._viewing(name)
            if best := worth(view, bonus):
                lines.append(row(label(name, "body"), SPRING, label(edge(best.edge, 1), "body")))
                on_every_hand = worth(view.only(view.main), bonus)
                if on_every_hand and best.edge < 0 < on_every_hand.edge:
                    notes.append(paragraph(why_it_loses(name, view), "body"))
        self._others.fill(column(*lines, *notes))

    def _show_worth(self, conditions: Conditions, best: Worth) -> None:
        self._say(prospects(conditions, best), is_out_of_reach(conditions.par(best)))

    def _say(self, text: str, warns: bool) -> None:
        self.prospects.setText(text)
        set_role(self.prospects, "warning" if warns else "body")
        self._mark.set_kind("warning" if warns else "")


def _table_speed_name(share: int) -> str:
    return TABLE_SPEED if share == 100 else f"{TABLE_SPEED}, {share}%"


def _as_seen(viewing: Viewing) -> list[Group]:
    faces = tuple(map(read_of, _SAMPLE, viewing.main.kinds))
    return [Group(faces, "The dealer shows")] if faces else [Group((), "No card shows")]
