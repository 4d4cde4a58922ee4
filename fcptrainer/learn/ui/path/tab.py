"""The Path tab. It shows the overview, a sitting or its summary, and decides which comes next."""

import random
from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import Signal

from fcpengine.games import Game
from fcpengine.steps import Steps
from fcptrainer.common.terms.card_rows import CardId, CardRow, cards_for
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.times import now, today
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.layout import column
from fcptrainer.learn.path import Stage, stages_of
from fcptrainer.learn.plans import Today, for_row, for_stage, for_today, today_of
from fcptrainer.learn.recap import after_a_sitting
from fcptrainer.learn.sitting import Sitting
from fcptrainer.learn.standing import PathStanding, standing_of
from fcptrainer.learn.ui.exercise_host import ExerciseHost
from fcptrainer.learn.ui.path.overview import Overview
from fcptrainer.learn.ui.path.sitting import SittingView
from fcptrainer.learn.ui.path.summary import SummaryView
from fcptrainer.practice.drills import Drill, StartDrill
from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee
from fcptrainer.table.dealer_dialog import CardMaker


class PathTab(RecordsPage):
    handed_over = Signal(object)  # a `Stage` that is done on another tab
    turned = Signal()

    def __init__(
        self,
        context: Context,
        game: Game,
        records: Records,
        start_drill: StartDrill,
        seed: int | None,
    ) -> None:
        super().__init__(records)
        self._context, self._game, self._start_drill = context, game, start_drill
        self._worker, self._rng = context.new_worker(), random.Random(seed)
        self.standing: PathStanding | None = None  # None while it is being read
        self._wanted: Callable[[PathStanding], object] | None = None  # as soon as it has been
        self._read_for = self._chosen
        self._reached: set[str] = set()  # by the end of his last sitting
        self.overview = Overview(context, game, self._open_stage, self._drill)
        self._host = ExerciseHost(records, self._start_afresh, self.overview)
        self.setLayout(column(self._host))
        self.overview.today_asked.connect(self.start_today)
        self._host.turned.connect(self.turned)
        context.settings_changed.connect(self._follow_dealer)
        self.overview.dealer.chosen.connect(self._follow_dealer)

    @cached_property
    def sitting(self) -> SittingView:
        view = SittingView(self._context, self._game, self.records, self._rng)
        view.ended.connect(self._sum_up)
        self._host.add(view)
        return view

    @cached_property
    def summary(self) -> SummaryView:
        view = SummaryView(self._context, self._game, self._drill)
        view.left.connect(self.show_overview)
        view.next_asked.connect(lambda: self._when_read(self._go_on))
        view.practice_asked.connect(self._go_to_practice)
        self._host.add(view)
        return view

    @property
    def is_in_a_sitting(self) -> bool:
        return isinstance(self._host.current, SittingView)

    @property
    def _chosen(self) -> tuple[Viewing, str]:
        """The dealer's viewing, and the standard."""
        context, game = self._context, self._game
        return context.dealer(game).viewing, context.settings.of(game).standard

    @property
    def _missing_cards(self) -> list[CardId]:
        return [card for card in cards_for(*self._chosen) if not card.is_at_hand]

    def handle_key(self, key: int) -> bool:
        return self._host.handle_key(key)

    def load(self, trainee: Trainee) -> None:
        def read(db: Database) -> Steps[PathStanding]:
            yield from ()
            return standing_of(db, trainee, *chosen, now())

        def after_every_write(_: None) -> None:
            self.records.read(self._worker, read, self._show_standing, self.overview.show_words)

        if not self.is_in_a_sitting:
            self.standing = None
            self._read_for = chosen = self._chosen
            self._worker.cancel()
            self.records.use(lambda _: None, after_every_write)

    def start_today(self, past_limit: bool = False) -> None:
        """A sitting that is under way simply goes on."""
        if not self.is_in_a_sitting:
            self._when_read(
                lambda found: self._start(found, today_of(found, past_limit), past_limit)
            )

    def show_overview(self) -> None:
        if not self.is_in_a_sitting:
            self._host.turn_to(self.overview)

    def _go_on(self, standing: PathStanding) -> None:
        self._start(standing, after_a_sitting(standing))

    def _start(self, standing: PathStanding, work: Today, past_limit: bool = False) -> None:
        if work.new and not (work.new.is_a_sitting or work.due or work.weak):
            self.handed_over.emit(work.new)
        else:
            self._begin(for_today(standing, self._rng, past_limit))

    def _open_stage(self, stage: Stage) -> None:
        def begin(standing: PathStanding) -> None:
            if stage in standing.stages:  # or the dealer's own cards have taken its place
                self._begin(for_stage(standing, stage, self._rng))

        if stage.is_a_sitting:
            self._when_read(begin)
        else:
            self.handed_over.emit(stage)

    def _drill(self, row: CardRow) -> None:
        def begin(standing: PathStanding) -> None:
            if row.card in standing.lessons:  # or another card was chosen while it was being read
                self._begin(for_row(standing, row, self._rng))

        self._when_read(begin)

    def _when_read(self, then: Callable[[PathStanding], object]) -> None:
        """Any cards that the dealer lacks are made first."""

        def after_making() -> None:
            self._wanted = None if self._missing_cards else then
            self.reload()

        if missing := self._missing_cards:
            CardMaker(self, self._context, missing, after_making).open()
        elif self.standing is not None and self.standing.today == today():
            then(self.standing)
        else:
            self._wanted = then
            if not self._worker.busy:
                self.reload()

    def _show_standing(self, standing: PathStanding) -> None:
        if self.is_in_a_sitting:
            return
        if self.records.unsaved:  # the disk has yet to take what he has done
            standing.reached |= self._reached
        self.standing, wanted, self._wanted = standing, self._wanted, None
        self.overview.show_standing(standing)
        if isinstance(self._host.current, SummaryView):
            self.summary.show_standing(standing)
        if wanted is not None and self.isVisible():
            wanted(standing)

    def _begin(self, sitting: Sitting) -> None:
        self._host.turn_to(self.sitting)
        if self._context.settings.of(self._game).show_welcome:
            self._context.change_for(self._game, show_welcome=False)
        self.sitting.begin(sitting)

    def _sum_up(self, sitting: Sitting) -> None:
        """With no hands there is nothing to sum up, and the overview shows what is next."""
        standing, self._reached = sitting.standing, sitting.standing.reached
        self.overview.show_standing(standing)
        if sitting.summary.hands:
            self._host.turn_to(self.summary)
            self.summary.show_sitting(sitting)
        else:
            self._host.turn_to(self.overview)
        self.reload()

    def _go_to_practice(self) -> None:
        self.show_overview()
        self._start_drill(Drill())

    def _follow_dealer(self) -> None:
        """Another may have been chosen, or a card of his made."""
        is_stale = self.standing and self.standing.stages != stages_of(*self._chosen)
        if is_stale or self._chosen != self._read_for:
            self.reload()

    def _start_afresh(self) -> None:
        """Someone else's sitting ends. All that he did in it has been saved."""
        if self.is_in_a_sitting:
            self.sitting.drop()
        self.standing, self._wanted, self._reached = None, None, set()
        self._host.go_home()
        self.reload()
