"""Which of a trainee's hands “As I do” copies, and what is said of them.

It is his last readiness test against the dealer, until practice since has overtaken it. Habits are
copied only in a game of one decision: in any other, only a test can say what his play is worth.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from fcpengine.cycle import exact_edge
from fcpengine.errors import InputError
from fcpengine.intervals import Rate
from fcpengine.simulation import Player
from fcptrainer.common.numbers import percent
from fcptrainer.common.terms.sources import TEST
from fcptrainer.common.times import local_time
from fcptrainer.learn.readiness.results import Conditions, Result, results_of
from fcptrainer.practice.habits import can_be_copied, fit, fit_all, own_hands
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, latest_hands
from fcptrainer.storage.trainees import Trainee

OVERTAKEN = 150  # hands of practice after a test
_SEARCHED = 10_000
_NO_MISREADS = "It assumes that you misread no card."
_TEST_FIRST = (
    "in this game your own edge comes from a readiness test. "
    "Take “Am I ready?”, on Learn, against this dealer"
)


class Likeness(NamedTuple):
    player: Player  # still to be handed his cards
    basis: str = ""
    edge: Rate | None = None  # where a test has measured it


def likeness_of(
    db: Database, trainee: Trainee | None, player: Player, tested: Conditions | None = None
) -> Likeness:
    """`player` says what is seen, and by which cards. It belongs on a worker.

    `tested` asks for the last test under those conditions, however much he has played since.
    """
    game, knowns = player.game, {sight.known for sight in player.shares}
    latest = (latest_hands(db, trainee, game.key, known, _SEARCHED) for known in sorted(knowns))
    records = sorted((hand for hands in latest for hand in hands), key=_time)
    results = results_of(db, trainee, game)
    if asked := [each for each in results if each.conditions == tested]:
        return _as_tested(asked[-1], records, player)
    tests = [each for each in results if each.conditions.viewing.shares == player.shares]
    if not can_be_copied(game):
        if not tests:
            raise InputError(_TEST_FIRST)
        return _as_tested(tests[-1], records, player)
    if not tests:
        return _as_played(records, player)
    since = [hand for hand in own_hands(records, player) if _time(hand) > tests[-1].at]
    if len(since) >= OVERTAKEN:
        with suppress(InputError):  # they may all be hard ones
            return _as_played(records, player)
    return _as_tested(tests[-1], records, player)


def _as_tested(test: Result, records: Sequence[HandRecord], player: Player) -> Likeness:
    viewing, game = test.conditions.viewing, player.game
    alike = (hand for hand in records if (hand.drill, hand.viewing) == (TEST, viewing.code))
    hands = [hand for hand in alike if _time(hand) <= test.at][-test.hands :]
    said = [f"It comes from your readiness test of {local_time(test.at)}."]
    if viewing.shows_hole_cards and not viewing.flash:
        said.append(_NO_MISREADS)
    # Another Ante Bonus adds the same to any play that never folds a bonus hand.
    bonus = exact_edge(game, 0) - exact_edge(game.with_bonus(test.conditions.bonus), 0)
    if bonus:
        said.append("It allows for this dealer’s Ante Bonus.")
    edge = Rate(*(each + bonus for each in test.edge))
    copied = fit_all(hands, player).player if can_be_copied(game) else player
    return Likeness(copied, " ".join(said), edge)


def _as_played(records: Sequence[HandRecord], player: Player) -> Likeness:
    fitted = fit(records, player)
    said = [f"It comes from your latest {fitted.hands:,} hands."]
    rest = sum(x for sight, x in player.shares.items() if not fitted.player.habits_for(sight))
    if rest:
        said.append(
            f"On the {percent(rest, 0)} of hands that you have hardly practiced, "
            "it goes by the card."
        )
    if player.most_hole_cards and not fitted.has_misreads:
        said.append(_NO_MISREADS)
    return Likeness(fitted.player, " ".join(said))


def _time(hand: HandRecord) -> datetime:
    return datetime.fromisoformat(hand.played_at).astimezone()
