"""Imperfect players whose true edge is known, and the hands that they leave in the records.

`python -m tests.imperfect` measures how often the player who is fitted to them covers that edge.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from fcpengine import decide_many, format_cards, parse_cards
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.reads import parse_reads
from fcpengine.simulation import Cells, Habits, Hands, Sight, deal_rounds, errors_in
from fcpengine.strategy import OPTIMAL, rungs_from
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.placing import NEAR
from fcptrainer.storage.hand_rows import HandRecord, ev_text

TABLES = ((FOUR_CARD, 3), (THREE_CARD, 1))
STYLES = ("perfect", "card", "shaky", "one row wrong", "careless")
DRILLED = 0.8  # of a drilled record


class Pool(NamedTuple):
    """Fair deals, which stand for the whole game."""

    viewing: Viewing
    card: object
    hands: Hands
    dealers: np.ndarray
    rows: np.ndarray
    rungs: np.ndarray  # [hand, line]: from 0 for a hand that just makes it

    @property
    def game(self):
        return self.viewing.game

    @property
    def weak_row(self):
        """The commonest that has hands near a line."""
        return np.bincount(self.rows[(abs(self.rungs) < 3).any(axis=1)]).argmax()


@cache
def pool_of(game, known, size=60_000):
    viewing = Viewing.clear(game, known)
    card = CardId.covering(viewing.game, viewing.main, OPTIMAL).strategy
    players, _, dealers, *_ = deal_rounds(game, np.random.default_rng(99), size)
    seen, mine = dealers[:, :known], game.counter().strengths(players)
    lines, rungs = card.lines(players, seen)[:, 1:-1], np.zeros((size, len(game.actions) - 1), int)
    for line in np.unique(lines).tolist():
        deal, place = np.nonzero(lines == line)
        rungs[deal, place] = rungs_from(game.hands, line)[mine[deal]] if line else 99
    hands = Hands(players, seen, decide_many(players, seen, game=game).ev)
    return Pool(viewing, card, hands, dealers, card.row_for(players, seen), rungs)


def true_chances(pool, style):
    """[hand, action]. Each style is stated by where he takes the lines to be, not by cells."""
    actions = len(pool.game.actions)

    def with_lines_off(rungs):
        return np.eye(actions)[(pool.rungs >= np.reshape(rungs, (-1, 1))).sum(axis=1)]

    match style:
        case "perfect":
            return np.eye(actions)[pool.hands.ev.argmax(axis=1)]
        case "card":
            return with_lines_off(0)
        case "shaky":
            return np.mean([with_lines_off(off) for off in (-4, -2, -1, 0, 0, 0, 1, 2, 4)], axis=0)
        case "one row wrong":
            return with_lines_off(5 * (pool.rows == pool.weak_row))
    return 0.94 * true_chances(pool, "shaky") + 0.06 / actions


def true_loss(pool, chances):
    return (chances * pool.hands.costs).sum(axis=1).mean()


@cache
def _drills(game, known):
    """By lines, by his weak row, and by close costs."""
    pool = pool_of(game, known)
    near = ((pool.rungs >= -NEAR) & (pool.rungs < NEAR)).any(axis=1)
    drills = near, near & (pool.rows == pool.weak_row), np.sort(pool.hands.costs)[:, 1] < 0.15
    return [np.flatnonzero(each) for each in drills]


def play(pool, chances, rng, count, drilled):
    """Which deals, and his answers."""
    each = int(drilled * count / 3)
    picks = [rng.choice(deals, each) for deals in _drills(pool.game, pool.viewing.main.known)]
    deals = np.concatenate([*picks, rng.integers(len(chances), size=count - 3 * each)])
    return deals, (rng.random((count, 1)) > chances[deals].cumsum(axis=1)[:, :-1]).sum(axis=1)


def records_of(pool, deals, plays, **changes):
    game, known, records = pool.game, pool.viewing.main.known, []
    for deal, place in zip(deals, plays, strict=True):
        ev = pool.hands.ev[deal].tolist()
        columns = pool.hands.players, pool.dealers, pool.hands.seen
        cards = [format_cards(column[deal].tolist()) for column in columns]
        kind = Kind.of(game, parse_cards(cards[0]), parse_reads(cards[2]), game.actions[0])
        record = HandRecord(
            game=game.key,
            played_at="2026-01-01T00:00:00.000+00:00",
            viewing=pool.viewing.code,
            drill="natural",
            bonus=str(game.bonus),
            net=0,
            player=cards[0],
            dealer=cards[1],
            dead="",
            known=known,
            seen=cards[2],
            action=game.actions[place].value,
            best=game.actions[np.argmax(ev)].value,
            ev=ev_text(dict(zip(game.actions, ev, strict=True))),
            best_ev=max(ev),
            correct=ev[place] == max(ev),
            cost=max(ev) - ev[place],
            seconds=1.0,
            timed_out=False,
            standard=OPTIMAL,
            obvious=False,
            kind=kind.code,
        )
        records.append(record._replace(**changes))
    return records


def record(style, count, drilled=0, table=(THREE_CARD, 1), **changes):
    pool = pool_of(*table)
    hands = play(pool, true_chances(pool, style), np.random.default_rng(1), count, drilled)
    return records_of(pool, *hands, **changes)


def coverage(game, known, style, count, drilled, trials):
    """The share of intervals that hold his loss; then that loss, its estimate and their width."""
    pool, rng = pool_of(game, known), np.random.default_rng(count)
    chances, cells = true_chances(pool, style), Cells(pool.card, len(game.actions), NEAR)
    stakes = cells.sums(cells.of(pool.hands), pool.hands.costs) / len(pool.rows)
    truth, found = true_loss(pool, chances), []
    for _ in range(trials):
        deals, plays = play(pool, chances, rng, count, drilled)
        hands = Hands(*(column[deals] for column in pool.hands))
        errors = errors_in(cells, hands, plays, np.full(count, True))
        habits = Habits(Sight(known), cells, (errors,))
        found.append(habits.loss((errors.rates * stakes).sum(), 0, stakes))
    value, low, high = np.array(found).T
    return np.mean((low <= truth) & (truth <= high)), truth, value.mean(), np.median(high - low)


if __name__ == "__main__":
    for table, style, count, drilled in product(TABLES, STYLES, (150, 500, 2000), (0, DRILLED)):
        figures = (f"{each:7.2%}" for each in coverage(*table, style, count, drilled, 200))
        print(f"{table[0].key:11}{style:14}{count:5}{drilled:4}", *figures)
