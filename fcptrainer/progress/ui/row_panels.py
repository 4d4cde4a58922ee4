"""The panels that go by the rows of the card. They need the engine, so each is read apart."""

from functools import partial

from fcpengine.games import Game
from fcpengine.steps import one_step
from fcptrainer.common.game_words import sight_name
from fcptrainer.common.grammar import counted, part_title
from fcptrainer.common.terms.card_rows import CardId, cards_for, cards_on_offer
from fcptrainer.common.times import now
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel
from fcptrainer.practice.costly_rows import CostlyRow
from fcptrainer.practice.drills import StartDrill, drill_of
from fcptrainer.practice.mastery import LATEST_HANDS, Level
from fcptrainer.practice.ui.costly_rows import CostlyRowsView
from fcptrainer.practice.ui.mastery_list import MasteryView
from fcptrainer.progress.known_rows import KnownRows, known_of
from fcptrainer.progress.report import costly_rows_of
from fcptrainer.storage.trainees import Trainee

_COSTLY, _MOST_COSTLY = "Costliest rows", 5
_READING = "Reading the records…"


class MasteryPanel(Panel):
    def __init__(
        self, context: Context, game: Game, records: Records, start_drill: StartDrill
    ) -> None:
        self._context, self._game, self._records = context, game, records
        self._worker, self._learning = context.new_worker(), self._offered[0]
        self.card = Choice(self._choices, "Strategy card")
        self.card.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.card.activated.connect(self._read)
        self.title = label(_READING, "heading", wrap=True)
        self.rows = MasteryView(lambda row: start_drill(drill_of(row)))
        super().__init__(self.title, self.card, self.rows, gap=GAP)

    def load(self) -> None:
        """A card that he picked here stays until he changes the one that he is learning."""
        self.card.set_choices(self._choices)
        before, self._learning = self._learning, self._offered[0]
        if self._learning != before:
            self.card.set_value(self._learning)
        self._read()

    @property
    def _offered(self) -> list[CardId]:
        standard = self._context.settings.of(self._game).standard
        return cards_on_offer(self._context.dealer(self._game).viewing, standard)

    @property
    def _choices(self) -> dict[CardId, str]:
        """A glimpse, or a card of the board, has only the one card: named by what is seen."""
        return {
            card: sight_name(card.game, card.sight) if card.partial or card.flashed else card.title
            for card in self._offered
        }

    def _read(self) -> None:
        read = partial(
            one_step,
            known_of,
            trainee=self._records.trainee,
            card=self.card.value,
            viewing=self._context.dealer(self._game).viewing,
            standard=self._context.settings.of(self._game).standard,
            now=now(),
        )
        self._records.read(self._worker, read, self._show, self.title.setText)

    def _show(self, known: KnownRows) -> None:
        count = sum(each.level >= Level.KNOWN for each in known.rows)
        begun = sum(each.level is Level.LEARNING for each in known.rows)
        said = f"You know {count} of {counted(len(known.rows), 'row')}"
        if begun:
            said = f"{said}, and are learning {begun}"
        if begun and not count:
            said = f"You are learning {begun} of {counted(len(known.rows), 'row')}"
        self.title.setText(said)
        self.rows.show_rows(*known)


class CostlyRowsPanel(Panel):
    def __init__(
        self, context: Context, game: Game, records: Records, start_drill: StartDrill
    ) -> None:
        self._context, self._game, self._records = context, game, records
        self._worker = context.new_worker()
        self.title, self.list = (
            label(_COSTLY, "heading", wrap=True),
            CostlyRowsView(start_drill, "antes"),
        )
        self.title.setToolTip(f"In your latest {LATEST_HANDS:,} hands. Mastered rows are left out.")
        self.list.show_rows([], _READING)
        super().__init__(self.title, self.list, gap=GAP)

    def load(self, trainee: Trainee) -> None:
        game, standard = self._game, self._context.settings.of(self._game).standard
        cards = cards_for(self._context.dealer(game).viewing, standard)
        read = partial(
            one_step,
            costly_rows_of,
            trainee=trainee,
            game=game.key,
            standard=standard,
            his_cards=cards,
        )
        self._records.read(self._worker, read, self._show, partial(self.list.show_rows, []))

    def _show(self, costly_rows: list[CostlyRow]) -> None:
        shown = costly_rows[:_MOST_COSTLY]
        self.title.setText(part_title(_COSTLY, len(shown), len(costly_rows)))
        self.list.show_rows(shown, "No mistakes to work on.")
