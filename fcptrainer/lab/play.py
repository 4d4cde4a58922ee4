"""The play that the simulator is asked about, and the work of finding what it is worth."""

from typing import NamedTuple

from fcpengine.games import Game
from fcpengine.simulation import Appraisal, Player, appraise
from fcpengine.steps import Progress, Steps, portion
from fcptrainer.common.grammar import listed
from fcptrainer.common.kept_cards import obtain
from fcptrainer.learn.likeness import Likeness, likeness_of
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.storage.database import Database
from fcptrainer.storage.trainees import Trainee

AS_I_DO = "as-i-do"


class Play(NamedTuple):
    """All that the edge depends on. The money is not part of it."""

    table: Conditions  # the dealer's viewing and Ante Bonus, and the card that the user learns
    is_a_test: bool  # the table is a readiness test's, so use that test's edge
    strategy: str  # one of the game's, or `AS_I_DO`
    misread: float
    mistakes: float
    seed: int

    @property
    def game(self) -> Game:
        return self.table.viewing.game.with_bonus(self.table.bonus)


class Appraised(NamedTuple):
    player: Player
    appraisal: Appraisal
    basis: str  # what the edge rests on, where that is not plain


def appraise_play(play: Play) -> Steps[Appraised]:
    shares = play.table.viewing.shares
    player = Player(play.game, shares, play.strategy, play.misread, play.mistakes)
    rates = {"of hole cards misread": play.misread, "of hands misplayed": play.mistakes}
    errors = [f"{100 * rate:g}% {what}" for what, rate in rates.items() if rate]
    basis = f"It allows for {listed(errors)}." if errors else ""
    return _appraise(Likeness(player, basis), play.seed)


def appraise_own_play(play: Play, trainee: Trainee | None, db: Database) -> Steps[Appraised]:
    yield Progress(0)
    player = Player(play.game, play.table.viewing.shares, play.table.standard)
    likeness = likeness_of(db, trainee, player, play.table if play.is_a_test else None)
    return (yield from _appraise(likeness, play.seed))


def _appraise(likeness: Likeness, seed: int) -> Steps[Appraised]:
    player = yield from portion(likeness.player.with_cards(obtain), 0, 0.5)
    appraisal = yield from portion(appraise(player, seed, likeness.edge), 0.5, 1)
    return Appraised(player, appraisal, likeness.basis)
