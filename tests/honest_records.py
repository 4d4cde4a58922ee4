"""Honest tables, charted in each way that might make them look informed."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

import numpy as np

from fcpengine.rules import Outcome
from fcpengine.surveillance import (
    Detail,
    Holding,
    Persona,
    Terms,
    as_charted,
    honest_players,
    play_table,
)
from fcpengine.surveillance.trials import Pool


class Kind(NamedTuple):
    chart: Callable  # (game, round) -> round
    dealt_order: bool = True  # as it is claimed
    seats: int = 2
    shares: bool = False

    @property
    def tests_players(self):
        """Players who share their cards do know more, and the set test may say so."""
        return not self.shares


def with_detail(detail):
    return lambda game, played: as_charted(game, played, detail)


def folds_seen_when_beaten(game, played):
    def shown(seat):
        outcome = game.settle(seat.holding.cards, played.holding.cards, 1).outcome
        if seat.stake or outcome is Outcome.LOSE:
            return seat
        return seat._replace(holding=Holding.unseen(game.player_cards))

    return played._replace(seats=tuple(map(shown, played.seats)))


def sorted_holes(game, played):
    cards, up = played.holding.cards, game.up_cards
    return played._replace(holding=Holding.of([*cards[:up], *sorted(cards[up:], reverse=True)]))


def best_moved_up(game, played):
    cards, up = played.holding.cards, game.up_cards
    best = game.hands.best(cards).cards
    holes = sorted(cards[up:], key=lambda card: card not in best)
    return played._replace(holding=Holding.of([*cards[:up], *holes]))


def highest_as_up_card(game, played):
    cards = sorted(played.holding.cards, key=lambda card: card != max(played.holding.cards))
    return played._replace(holding=Holding.of(cards))


def one_name(game, played):
    return played._replace(seats=tuple(seat._replace(player="A") for seat in played.seats))


def kinds(game):
    found = {str(detail): Kind(with_detail(detail)) for detail in Detail}
    found |= {
        "losers mucked, re-arranged": Kind(with_detail(Detail.LOSERS_MUCKED), dealt_order=False),
        "every card, re-arranged": Kind(with_detail(Detail.EVERY_CARD), dealt_order=False),
        "folds seen only when beaten": Kind(folds_seen_when_beaten),
        "cards shared": Kind(with_detail(Detail.FOLDS_MUCKED), seats=6, shares=True),
        "sorted": Kind(sorted_holes),
        "six seats under one name": Kind(one_name, seats=6),
    }
    if game.up_cards:
        found["best cards moved up"] = Kind(best_moved_up)
        found["highest as the up-card"] = Kind(highest_as_up_card)
    return found


def peaks(game, kind, rng, pool, records, rounds):
    """[record, player or dealer]: the most that the evidence reached. Styles take turns."""
    styles = [*honest_players(game).values()] if not kind.shares else [Persona(shares=True)]
    if kind.seats == 2:  # then each seat has its turn as the player
        tables = [styles[:2], styles[2:]]
    else:
        tables = [[style for style, _ in zip(cycle(styles), range(kind.seats))]]
    found = []
    for table in tables:
        played = play_table(
            game,
            rng,
            dict(zip("ABCDEF", table, strict=False)),
            2 * pool // kind.seats // len(tables),
        )
        drawn = Pool(
            [kind.chart(game, each) for each in played], Terms(kind.dealt_order, game=game)
        )
        for number in range(records // len(tables)):
            players, dealer = drawn.curves(drawn.draw(rng, rounds))
            found.append((players[number % len(players)].max(), dealer.max()))
    return np.array(found)
