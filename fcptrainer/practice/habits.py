"""“As I do”: a trainee's stored hands, as a player for the simulator."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fcpengine import Action, parse_cards
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.intervals import FEWEST_HANDS
from fcpengine.simulation import Cells, Errors, Habits, Hands, Player, errors_in
from fcptrainer.common.game_words import sight_name
from fcptrainer.common.grammar import counted, mid_sentence
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.placing import NEAR
from fcptrainer.storage.hands import HandRecord

FEWEST = 50  # hands under a sight, for it to be copied
RECENT, OLDEST = 300, 2000  # under each sight; older ones say little of how he plays now


class Fitted(NamedTuple):
    player: Player  # under a sight that was not copied, he keeps to his strategy
    hands: int
    has_misreads: bool


def can_be_copied(game: Game) -> bool:
    """Habits hold the chance of each answer to a hand's one decision."""
    return len(game.streets) == 1


def own_hands(records: Sequence[HandRecord], player: Player) -> list[HandRecord]:
    """With his sights and no help. One that the clock folded says nothing: a real table waits."""
    return [x for x in records if not (x.helped or x.timed_out) and x.sight in player.shares]


def fit(records: Sequence[HandRecord], player: Player, recent: int = RECENT) -> Fitted:
    """To his latest hands under each sight that has enough. It belongs on a worker.

    Those without a hole card are not enough by themselves, if he ever sees one.
    """
    game, own, copied = player.game, own_hands(records, player), {}
    by_sight = {sight: [x for x in own if x.sight == sight][-OLDEST:] for sight in player.shares}
    for sight, hands in by_sight.items():
        # The older hands may hold the easy ones that the recent ones lack.
        if enough := [each for each in (hands[-recent:], hands) if not _hands_short(game, each)]:
            copied[sight] = enough[0]
    views = [sight for sight in player.shares if player.hole_cards(sight)] or list(player.shares)
    if copied.keys().isdisjoint(views):
        seen = mid_sentence(sight_name(game, views[0]))
        more = counted(_hands_short(game, by_sight[views[0]]), "more natural deal")
        raise InputError(
            f"to copy how you play, the simulator needs about {more} with {seen}. "
            "Play them in Practice, with the strategy card closed"
        )
    return fit_all([hand for hands in copied.values() for hand in hands], player)


def fit_all(records: Sequence[HandRecord], player: Player) -> Fitted:
    """To these hands, however few. His strategy names the cards whose rows they are filed by."""
    game, habits = player.game, []
    for sight in player.shares:
        if hands := [hand for hand in records if hand.sight == sight]:
            card = CardId.covering(game, sight, player.strategy)
            cells = Cells(card and card.strategy, len(game.actions), NEAR)
            causes = [_errors(game, cells, hands, misreads=False)]
            flashed = [hand for hand in hands if _was_flashed(hand)]
            if _easy(game, flashed) >= FEWEST_HANDS:
                causes.append(_errors(game, cells, flashed, misreads=True))
            habits.append(Habits(sight, cells, tuple(causes)))
    has_misreads = any(len(each.causes) > 1 for each in habits)
    return Fitted(replace(player, habits=tuple(habits)), len(records), has_misreads)


def _hands_short(game: Game, hands: Sequence[HandRecord]) -> int:
    """Errors on easy hands are the costliest, and drills hardly show whether he makes them.

    About one natural deal in two is easy.
    """
    return max(FEWEST - len(hands), 2 * (FEWEST_HANDS - _easy(game, hands)), 0)


def _was_flashed(hand: HandRecord) -> bool:
    viewing = Viewing.parse(hand.viewing, hand.game)
    return bool(viewing.flash) and hand.known > viewing.game.up_cards


def _easy(game: Game, records: Sequence[HandRecord]) -> int:
    return int(_as_arrays(game, records).easy.sum()) if records else 0


def _errors(game: Game, cells: Cells, records: Sequence[HandRecord], misreads: bool) -> Errors:
    plays = np.array([game.actions.index(Action(hand.action)) for hand in records])
    misread = np.array([hand.verdict is Verdict.MISREAD for hand in records])
    return errors_in(cells, _as_arrays(game, records), plays, misread == misreads)


def _as_arrays(game: Game, records: Sequence[HandRecord]) -> Hands:
    players = [parse_cards(hand.player) for hand in records]
    seen = [parse_cards(hand.dealer)[: hand.known] for hand in records]
    by_action = (hand.ev_by_action for hand in records)
    ev = [[evs[action] for action in game.actions] for evs in by_action]
    return Hands(np.array(players, np.int64), np.array(seen, np.int64), np.array(ev))
