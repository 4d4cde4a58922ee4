"""The simulator's settings: what is seen, how it is played, and for what money."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.games import Game
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.simulation import USUAL_RISK, Player, Stakes
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.game_words import READ_NAMES
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets import fields
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.forms import Form, Titled, group_heading
from fcptrainer.kit.widgets.layout import column
from fcptrainer.lab.prospects import USUAL_STAKES
from fcptrainer.lab.ui.bonus import table_bonus
from fcptrainer.learn.likeness import COPIED_LABELS, HOW_COPIED, Copied
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.table.fields import exposure_choice, seats_choice

_AS_I_DO = "as-i-do"
_READ_TITLES = {
    "glimpse": "Glimpse",
    "second_glimpse": "Second glimpse",
    "third_glimpse": "Third glimpse",
}
_STAKE_TITLES = {
    "ante": "Ante",
    "hands_per_hour": "Hands an hour",
    "bankroll": "Bankroll",
    "hours": "Hours",
}
_ROUNDS, _DEAR_ROUNDS = 10_000_000, 100_000  # a partial read or another seat costs far more
_LAYOUT: dict[str, list[tuple[str, ...]]] = {
    "The play": [
        ("exposure", "hands_exposed"),
        ("glimpse", "other_seats"),
        ("second_glimpse",),
        ("third_glimpse",),
        ("strategy",),
        ("hands_to_copy",),
        ("cards_misread", "mistakes"),
    ],
    "The money": [
        ("bankroll", "ante"),
        ("hands_per_hour", "hours"),
        ("ante_bonus", "risk_allowed"),
    ],
    "The rounds to deal": [("rounds", "seed")],
}
_TIPS = {
    "hands_exposed": "How often the dealer shows the hole cards",
    "other_seats": "Players who show you their cards",
    "hands_to_copy": HOW_COPIED,
    "cards_misread": "How often a hole card is taken for another",
    "mistakes": "How often the wrong play is made",
    "risk_allowed": "The chance of ever losing the whole bankroll that you will live with",
}


class Inputs(NamedTuple):
    player: Player  # with no habits yet
    copied: Copied | None  # the hands, if he is to play as the user does
    stakes: Stakes
    risk: float
    rounds: int
    seed: int


class SimulatorForm(QWidget):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game = context, game
        self.known, self.seats = exposure_choice(game), seats_choice()
        kinds = {ReadKind.CARD: "None"} | {k: v.capitalize() for k, v in READ_NAMES.items()}
        self.reads = [fields.Choice(kinds) for _ in range(MAX_PARTIAL_READS)]
        for read in self.reads:
            read.setToolTip("One of the exposed hole cards is seen only this well")
        self.exposed = fields.percent_field("the share exposed", 100)
        self.strategy = fields.Choice(game.strategies() | {_AS_I_DO: "Play as I do"})
        self.copied = fields.Choice(COPIED_LABELS)
        self.misread = fields.percent_field("the misread rate", 0)
        self.mistakes = fields.percent_field("the rate of mistakes", 0)
        self.stakes = fields.amount_fields(limits.STAKES, USUAL_STAKES)
        self.risk = fields.amount_field(limits.RISK, 100 * USUAL_RISK)
        self.bonus, self.seed = table_bonus(context, game), fields.seed_field()
        self.rounds = fields.whole_field(limits.ROUNDS, _ROUNDS)
        named: dict[str, Titled] = {
            "exposure": ("Exposure", self.known),
            "hands_exposed": ("Hands exposed", self.exposed),
            **{
                key: (title, read)
                for (key, title), read in zip(_READ_TITLES.items(), self.reads, strict=True)
            },
            "other_seats": ("Other seats", self.seats),
            "strategy": ("Strategy", self.strategy),
            "hands_to_copy": ("Hands to copy", self.copied),
            "cards_misread": ("Cards misread", self.misread),
            "mistakes": ("Mistakes", self.mistakes),
            **{key: (_STAKE_TITLES[key], field) for key, field in self.stakes.items()},
            "ante_bonus": ("Ante Bonus", self.bonus),
            "risk_allowed": ("Risk allowed", self.risk),
            "rounds": ("Rounds", self.rounds),
            "seed": ("Seed", self.seed),
        }
        self.fields = Form(context, self, "simulator", named, game.key)
        for key, tip in _TIPS.items():
            self.fields.fields[key].setToolTip(f"<p>{tip}</p>")
        fill = Button("Fill in from my table", self._fill_from_table)
        fill.setToolTip("Take what you see and the Ante Bonus from Practice")
        rows = column(fill)
        for title, lines in _LAYOUT.items():
            rows.addWidget(group_heading(title))
            for names in lines:
                rows.addLayout(self.fields.row(*names, shares=(3, 2)))
        self.setLayout(rows)
        self._was_dear = self._is_dear
        self.fields.changed.connect(self._follow)
        self._follow()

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
    def _offered_reads(self) -> list[fields.Choice[ReadKind]]:
        """One for each hole card, as far as the first that is left at None."""
        offered = []
        for read in self.reads[: max(self.known.value - self._game.up_cards, 0)]:
            offered.append(read)
            if read.value == ReadKind.CARD:
                break
        return offered

    @property
    def _partial(self) -> tuple[ReadKind, ...]:
        """In the order that a viewing keeps them."""
        chosen = [read.value for read in self._offered_reads]
        return tuple(kind for kind in READ_NAMES for each in chosen if each == kind)

    @property
    def _is_dear(self) -> bool:
        return bool(self._partial or self.seats.value or self.strategy.value == _AS_I_DO)

    def _fill_from_table(self) -> None:
        dealer = self._context.dealer(self._game)
        self._fill(dealer.viewing, str(dealer.game.bonus))

    def _fill(self, viewing: Viewing, bonus: str) -> None:
        self.known.set_value(viewing.main.known)
        kinds = iter(viewing.main.partial)
        for read in self.reads:
            read.set_value(next(kinds, ReadKind.CARD))
        self.exposed.edit.setText(f"{viewing.share}%")
        self.seats.set_value(viewing.seats)
        self.bonus.edit.setText(bonus)

    def _follow(self) -> None:
        """Only the fields that have a bearing are shown."""
        for read in self.reads:
            self.fields.use(read, read in self._offered_reads)
        as_i_do = self.strategy.value == _AS_I_DO
        self.fields.use(self.copied, as_i_do)
        for field in (self.misread, self.mistakes):
            self.fields.use(field, not as_i_do)
        if self._was_dear != self._is_dear:
            self._was_dear = self._is_dear
            if self.rounds.value in (_ROUNDS, _DEAR_ROUNDS) and not self.rounds.edit.isModified():
                self.rounds.edit.setText(f"{_DEAR_ROUNDS if self._is_dear else _ROUNDS:,}")
