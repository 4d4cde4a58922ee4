"""Which of a trainee's hands “Play as I do” copies, and what is said of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from fcpengine.errors import InputError
from fcpengine.intervals import Rate
from fcpengine.simulation import Player, known_worth, shares_of
from fcptrainer.common.terms.sources import TEST
from fcptrainer.common.times import local_time
from fcptrainer.learn.readiness.deals import HANDS
from fcptrainer.learn.readiness.results import Result, results_of
from fcptrainer.practice.habits import LATEST, Fitted, fit, fit_test, own_hands
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, latest_hands
from fcptrainer.storage.trainees import Trainee

RECENT = 300  # hands under each sight
HOW_COPIED = (
    f"“As I play now” is your last readiness test with this view, until you have played {HANDS} "
    f"hands since. Then, or with no test, it is your latest {RECENT} hands. If only some are "
    "exposed, it takes as many of each kind."
)
_SEARCHED = 10_000


class Copied(StrEnum):
    """Which of his hands to copy. The values are stored with the simulator's form."""

    NOW = "now"
    TEST = "test"
    TODAY = "today"
    RECENT = "recent"
    ALL = "all"


COPIED_LABELS = {
    Copied.NOW: "As I play now",
    Copied.TEST: "My last test",
    Copied.TODAY: "Today’s",
    Copied.RECENT: "My latest hands",
    Copied.ALL: "All of mine",
}


class Likeness(NamedTuple):
    player: Player
    basis: str
    edge: Rate | None = None  # where a test has measured it


def likeness_of(
    db: Database, trainee: Trainee | None, player: Player, standard: str, copied: Copied, day: date
) -> Likeness:
    """`player` says what is seen. It uses the engine, so it belongs on a worker."""
    game, sights = player.game, shares_of(player.game, player.sight, player.exposed)
    latest = (latest_hands(db, trainee, game.key, each.known, _SEARCHED) for each in sights)
    records = sorted((hand for hands in latest for hand in hands), key=_time)
    results = results_of(db, trainee, game)
    as_tested = player if _last_tests(results, player) else replace(player, exposed=1)
    tests = _last_tests(results, as_tested)
    if tested := [hand for test in tests for hand in _hands_of(test, records)]:
        since = sum(_time(hand) > tests[-1].at for hand in own_hands(records, player))
        if copied is Copied.TEST or (copied is Copied.NOW and since < HANDS):
            found = _as_tested(tests[-1], fit_test(tested, as_tested, standard))
            return found if as_tested == player else _exposed_less(found, player)
    if copied is Copied.TEST:
        raise InputError(
            "you have taken no readiness test with this view. Play it in Practice, "
            f"and choose “{Copied.NOW}” under “Hands to copy”"
        )
    if copied is Copied.TODAY:
        todays = [hand for hand in records if _time(hand).date() == day]
        try:
            return _as_played("today’s {:,} hands", fit(todays, player, standard), tests)
        except InputError as error:
            raise InputError(f"counting only today, {error}") from error
    if copied is not Copied.ALL:
        with suppress(InputError):  # the older hands may hold the easy ones that these lack
            fitted = fit(records, player, standard, RECENT)
            of_each = f" (up to {RECENT} exposed and {RECENT} not)" if len(sights) > 1 else ""
            return _as_played("your latest {:,} hands" + of_each, fitted, tests)
    fitted = fit(records, player, standard)
    which = "all {:,} of your hands" if fitted.hands < LATEST else "your latest {:,} hands"
    return _as_played(which, fitted, tests)


def _last_tests(results: Sequence[Result], player: Player) -> list[Result]:
    """The last with his view, after those that were counted together with it."""

    def has_his_view(result: Result) -> bool:
        return result.conditions.viewing.shares == shares_of(
            player.game, player.sight, player.exposed
        )

    if last := next(filter(has_his_view, reversed(results)), None):
        return [each for each in results if each.conditions == last.conditions][-last.pooled :]
    return []


def _hands_of(test: Result, records: Sequence[HandRecord]) -> list[HandRecord]:
    code = test.conditions.viewing.code
    alike = (hand for hand in records if (hand.drill, hand.viewing) == (TEST, code))
    return [hand for hand in alike if _time(hand) <= test.at][-HANDS:]


def _as_tested(test: Result, fitted: Fitted) -> Likeness:
    viewing, bonus, _ = test.conditions
    which = "readiness test of" if test.pooled == 1 else f"{test.pooled} readiness tests up to"
    basis = (
        f"It copies the {fitted.hands:,} hands of your {which} {local_time(test.at)}, "
        f"the last with this view ({viewing.label})"
    )
    seen = "No card was flashed" if viewing.main.partial else "The cards were in clear view"
    unflashed = viewing.shows_hole_cards and not viewing.flash
    caveat = f" {seen}, so it assumes that you misread none." if unflashed else ""
    if bonus == fitted.player.game.bonus:
        own = f"{basis}, and uses the edge that you earned there.{caveat}"
        return Likeness(fitted.player, own, test.edge)
    why = f"The edge differs from the test’s, which was under an Ante Bonus of {bonus}."
    return Likeness(fitted.player, f"{basis}. {why}{caveat}")


def _exposed_less(tested: Likeness, player: Player) -> Likeness:
    """The test had the cards exposed on every hand, so it says nothing of the other hands."""
    game, share = player.game, player.exposed
    *_, hidden = shares_of(game, player.sight, share)
    edge = None
    if tested.edge and (rest := known_worth(game, {hidden: 1})):
        ends = zip(tested.edge, rest.interval, strict=True)
        edge = Rate(*(share * mine + (1 - share) * best for mine, best in ends))
    basis = (
        f"{tested.basis} That is for the {100 * share:g}% of hands that are exposed. On the rest, "
        "which the test did not cover, it assumes that you make no mistake."
    )
    return Likeness(replace(tested.player, exposed=share), basis, edge)


def _as_played(which: str, fitted: Fitted, tests: Sequence[Result]) -> Likeness:
    said = [
        f"It copies {which.format(fitted.hands)} with this view and no help.",
        "Your last test weighs only its own hands, so its edge may differ." if tests else "",
        fitted.misreads,
    ]
    return Likeness(fitted.player, " ".join(filter(None, said)))


def _time(hand: HandRecord) -> datetime:
    return datetime.fromisoformat(hand.played_at).astimezone()
