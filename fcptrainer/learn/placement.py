"""The stages of the path that a trainee's play has already passed, wherever he played."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from fcpengine.games import Game
from fcptrainer.common.terms.sources import FIRST
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.path import Stage, Work
from fcptrainer.learn.table_speed import is_at_table_speed
from fcptrainer.practice.mastery import Level, Mastery
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, exposures_played, latest_hands
from fcptrainer.storage.trainees import Trainee

STRETCH = 30  # hands, one after another
_MISSES_OF_A_BEGINNER, _MISSES = 5, 1  # the most in such a stretch
_LATEST = 1000  # hands at each exposure


def own_play(db: Database, trainee: Trainee | None, game: Game) -> list[HandRecord]:
    """His latest unaided hands, in order, but for those that a lesson or a review asked."""
    played = sorted(exposures_played(db, trainee, game.key).intersection(game.exposures))
    hands = (x for n in played for x in latest_hands(db, trainee, game.key, n, _LATEST))
    own = (hand for hand in hands if not (hand.helped or hand.asks or hand.drill == FIRST))
    return sorted(own, key=attrgetter("played_at"))


def passed_in_play(stages: Iterable[Stage], hands: list[HandRecord], mastery: Mastery) -> set[str]:
    """Their keys. `mastery` is of the path's first card. Rows are passed by being known."""
    card, sight = mastery.card, mastery.card.sight
    game, viewings = card.game, {x.viewing: Viewing.parse(x.viewing, x.game) for x in hands}
    exposed = [hand for hand in hands if hand.known > game.up_cards]
    on_the_card = [x for x in hands if x.sight._replace(seats=0) == sight]
    is_known = all(row.level >= Level.KNOWN for row in mastery.rows)
    knows_the_game = _has_good_stretch(game, hands, _MISSES_OF_A_BEGINNER)
    passed = {
        Work.RULES: knows_the_game,
        Work.NORMAL_GAME: knows_the_game,
        Work.MIXED: is_known and _has_good_stretch(game, on_the_card),
        Work.FLASHES: _has_good_stretch(game, [x for x in exposed if viewings[x.viewing].flash]),
        Work.SPEED: _has_good_stretch(
            game, [hand for hand in exposed if is_at_table_speed(viewings[hand.viewing])]
        ),
    }
    return {stage.key for stage in stages if passed.get(stage.work)}


def _has_good_stretch(game: Game, hands: Sequence[HandRecord], misses: int = _MISSES) -> bool:
    """Every action must be right somewhere in it, so that no one key passes."""
    right = [hand.action if hand.verdict.is_right else None for hand in hands]
    stretches = (right[end - STRETCH : end] for end in range(STRETCH, len(right) + 1))
    return any(x.count(None) <= misses and set(game.actions) <= set(x) for x in stretches)
