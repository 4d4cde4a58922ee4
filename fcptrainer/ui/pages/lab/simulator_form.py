"""The simulator's settings: what is seen, how it is played, and for what money."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.games import Game
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.simulation import USUAL_RISK, Player, Stakes
from fcpengine.strategy import OPTIMAL
from fcptrainer.coach.likeness import HOW_COPIED, Copied
from fcptrainer.coach.readiness.results import Conditions
from fcptrainer.terms.viewing import PARTIAL_LABELS, Viewing
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import SMALL
from fcptrainer.ui.widgets import fields
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import column, form

_AS_I_DO = "as-i-do"
_READ_NAMES = ("Partial read", "Second read", "Third read")
_ROUNDS, _DEAR_ROUNDS = 10_000_000, 100_000  # a partial read or another seat costs far more


class Inputs(NamedTuple):
    player: Player  # with no habits yet
    copied: Copied | None  # the hands, if he is to play as the user does
    stakes: Stakes
    risk: float
    rounds: int
    seed: int


class SimulatorForm(QWidget):
    changed = Signal()

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game = context, game
        self.known, self.seats = fields.exposure_choice(game), fields.seats_choice()
        kinds = {ReadKind.CARD: "None"} | {k: v.capitalize() for k, v in PARTIAL_LABELS.items()}
        self.reads = [fields.Choice(kinds) for _ in range(MAX_PARTIAL_READS)]
        for read in self.reads:
            read.setToolTip("One of the exposed hole cards is seen only this well")
        self.exposed = fields.percent_field("the share exposed", 100)
        self.strategy = fields.Choice(game.strategies() | {_AS_I_DO: "Play as I do"})
        self.copied = fields.Choice({each: each.value for each in Copied})
        self.copied.setToolTip(f"<p>{HOW_COPIED}</p>")
        self.misread = fields.percent_field("the misread rate", 0)
        self.mistakes = fields.percent_field("the rate of mistakes", 0)
        self.stakes = fields.amount_fields(limits.STAKES, Stakes)
        self.risk = fields.amount_field(limits.RISK, 100 * USUAL_RISK)
        self.risk.setToolTip("The chance of ever losing the whole bankroll that you will accept")
        self.bonus, self.seed = fields.bonus_field(context.rules(game)), fields.seed_field()
        self.rounds = fields.whole_field(limits.ROUNDS, _ROUNDS)
        groups: dict[str, dict[str, QWidget]] = {
            "The play": {
                "Exposure": self.known,
                **dict(zip(_READ_NAMES, self.reads, strict=True)),
                "Hands exposed": self.exposed,
                "Other seats": self.seats,
                "Strategy": self.strategy,
                "Hands to copy": self.copied,
                "Cards misread": self.misread,
                "Mistakes": self.mistakes,
            },
            "The money": {**self.stakes, "Risk of ruin": self.risk, "Ante Bonus": self.bonus},
            "The rounds to deal": {"Rounds": self.rounds, "Seed": self.seed},
        }
        named = {name: field for group in groups.values() for name, field in group.items()}
        self._fields, self._rows = list(named.values()), form(named)
        for place, (title, group) in enumerate(groups.items()):
            heading = label(title, "heading")
            heading.setContentsMargins(0, SMALL, 0, 0)
            self._rows.insertRow(place + list(named).index(next(iter(group))), heading)
        fill = Button("Fill in from my table", self._fill_from_table)
        fill.setToolTip("Take the viewing and the Ante Bonus that are set in Practice")
        self.setLayout(column(fill, self._rows, gap=0))
        for field in self._fields:
            if isinstance(field, fields.Choice):
                field.currentIndexChanged.connect(self._follow)
            elif isinstance(field, fields.TextField):
                field.changed.connect(self._follow)
        self._follow()

    @property
    def state(self) -> tuple[object, ...]:
        """Equal for two fillings that mean the same. It never complains of a field."""
        used = (field for field in self._fields if not field.isHidden())
        return tuple(getattr(field, "value", None) for field in used)

    def require(self) -> Inputs:
        as_i_do = self.strategy.value == _AS_I_DO
        player = Player(
            game=self.bonus.require(),
            known=self.known.value,
            strategy=OPTIMAL if as_i_do else self.strategy.value,
            exposed=self.exposed.require() / 100,
            misread=0 if as_i_do else self.misread.require() / 100,
            mistakes=0 if as_i_do else self.mistakes.require() / 100,
            seats=self.seats.value,
            partial=self._partial,
        )
        stakes = Stakes(*(field.require() for field in self.stakes.values()))
        risk = self.risk.require() / 100
        copied = self.copied.value if as_i_do else None
        return Inputs(player, copied, stakes, risk, self.rounds.require(), self.seed.require())

    def fill_from_test(self, conditions: Conditions) -> None:
        self._fill(conditions.viewing, str(conditions.bonus))
        self.strategy.set_value(_AS_I_DO)
        self.copied.set_value(Copied.TEST)

    @property
    def _partial(self) -> tuple[ReadKind, ...]:
        """In the order that a viewing keeps them."""
        chosen = [read.value for read in self.reads if not read.isHidden()]
        return tuple(kind for kind in PARTIAL_LABELS for each in chosen if each == kind)

    def _fill_from_table(self) -> None:
        settings = self._context.settings.of(self._game)
        self._fill(Viewing.parse(settings.viewing, self._game.key).effective(), settings.bonus)

    def _fill(self, viewing: Viewing, bonus: str) -> None:
        self.known.set_value(viewing.known)
        kinds = iter(viewing.partial)
        for read in self.reads:
            read.set_value(next(kinds, ReadKind.CARD))
        self.exposed.edit.setText(f"{viewing.share}%")
        self.seats.set_value(viewing.seats)
        self.bonus.edit.setText(bonus)

    def _follow(self) -> None:
        """Only the fields that have a bearing are shown."""
        hole_cards, is_offered = self.known.value - self._game.up_cards, True
        for place, read in enumerate(self.reads):
            is_offered = is_offered and place < hole_cards
            self._rows.setRowVisible(read, is_offered)
            is_offered = is_offered and read.value != ReadKind.CARD
        for field in (self.misread, self.mistakes):
            self._rows.setRowVisible(field, self.strategy.value != _AS_I_DO)
        self._rows.setRowVisible(self.copied, self.strategy.value == _AS_I_DO)
        if self.rounds.value in (_ROUNDS, _DEAR_ROUNDS) and not self.rounds.edit.isModified():
            is_dear = self._partial or self.seats.value or self.strategy.value == _AS_I_DO
            if self.rounds.value != (usual := _DEAR_ROUNDS if is_dear else _ROUNDS):
                self.rounds.edit.setText(f"{usual:,}")
        self.changed.emit()
