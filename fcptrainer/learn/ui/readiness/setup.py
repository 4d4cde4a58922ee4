"""The dealer that a readiness test is taken against, and what can be won from him."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize

from fcpengine import parse_cards
from fcpengine.games import Game
from fcpengine.reads import read_of
from fcpengine.steps import one_step
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SidePanel, column, scrolling
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.toggles import check_box
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.learn.readiness import words
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.learn.readiness.trial import clean_length
from fcptrainer.learn.table_speed import at_table_speed, is_at_table_speed
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.ui.views import IfRoom
from fcptrainer.table.dealer_button import DealerButton
from fcptrainer.table.worth_line import WorthLine

_ROOM_FOR_CARDS, _SAMPLE = QSize(200, 130), parse_cards("Kd 9c Js 4h 7d 2c")


class SetupPanel(SidePanel):
    def __init__(self, context: Context, game: Game, begin: Callable[[], object]) -> None:
        self._context, self._game, self._worker = context, game, context.new_worker()
        self._speed: float | None = None
        self._described: Conditions | None = None
        self._has_cards = False
        self.dealer, self._worth = DealerButton(context, game), WorthLine(context)
        self.timed = check_box("At table speed", False, lambda _: self._describe())
        self._about, self._prospects = paragraph(), paragraph(role="body")
        self._picture = Spread(context)
        self.runner = Runner(context, "Start the test (Enter)", begin)
        inside = column(
            label("Set up the test", "headline"),
            self.dealer,
            self.timed,
            self._about,
            self._worth,
            self._prospects,
            (IfRoom(self._picture, _ROOM_FOR_CARDS), 1),
            gap=GAP,
        )
        super().__init__((scrolling(inside), 1), self.runner)
        context.settings_changed.connect(self._describe)
        self.dealer.chosen.connect(self._describe)
        self.runner.changed.connect(self._describe)  # it may have made a card
        self._describe()

    @property
    def conditions(self) -> Conditions:
        dealer = self._context.dealer(self._game)
        viewing = dealer.viewing
        if self.timed.isChecked() and not is_at_table_speed(viewing):
            viewing = at_table_speed(viewing, self._speed)
        standard = self._context.settings.of(self._game).standard
        return Conditions.of(viewing, dealer.game.bonus, standard)

    def set_reading_speed(self, speed: float | None) -> None:
        self._speed = speed
        self._describe()

    def _describe(self) -> None:
        conditions = self.conditions
        self.timed.setHidden(is_at_table_speed(self._context.dealer(self._game).viewing))
        cards = conditions.by_the_cards
        if (conditions, bool(cards)) == (self._described, self._has_cards):
            return
        before, self._described, self._has_cards = self._described, conditions, bool(cards)
        if self.runner.running and before != conditions:
            self.runner.stop()  # it is dealing for the conditions that were there before
        self._about.setText(words.conditions_text(conditions))
        self._worth.show_viewing(conditions.viewing, conditions.game)
        self._picture.show_picture(_as_seen(conditions.viewing))
        self._worker.cancel()
        self._prospects.clear()
        if cards:
            self._worker.follow(
                partial(one_step, clean_length, conditions, cards),
                lambda _: None,
                lambda hands: self._prospects.setText(words.prospects(self._game, cards, hands)),
            )


def _as_seen(viewing: Viewing) -> list[Group]:
    faces = tuple(map(read_of, _SAMPLE, viewing.main.kinds))
    caption = "The dealer shows" if len(viewing.shares) == 1 else "On some hands, he shows"
    shown = [Group(faces, caption)] if faces else [Group((), "No card shows")]
    return shown + Group.flashed(viewing.main, _SAMPLE[-1])
