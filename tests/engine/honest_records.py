"""Honest tables, charted in each way that might make them look informed."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import NamedTuple

import numpy as np

from fcpengine.auditing import (
    Detail,
    Holding,
    Persona,
    Terms,
    any_raise,
    as_charted,
    exactly,
    honest_players,
    play_table,
)
from fcpengine.auditing.trials import Pool


class Kind(NamedTuple):
    chart: Callable  # (game, round) -> round, or None if it is left out
    dealt_order: bool = True  # as it is claimed
    seats: int = 2
    shares: bool = False
    complete: bool = False  # as it is claimed
    picks: Callable | None = None  # (draw, his nets, the other seat's) -> the rounds of a record

    @property
    def tests_players(self):
        """Players who share their cards do know more, and the same-result factor may say so."""
        return not self.shares


def board_of(played):
    return Holding(played.board).cards


def settled(game, played, seat, stake):
    return game.settle(seat.holding.cards, played.holding.cards, stake, board_of(played))


def lost(game, played, seat):
    return game.pays[settled(game, played, seat, 1).outcome].play < 0


def lost_bets_written_as(stake):
    def chart(game, played):
        seats = (
            seat._replace(stakes=exactly(min(stake, seat.stake)))
            if lost(game, played, seat)
            else seat
            for seat in played.seats
        )
        return played._replace(seats=tuple(seats))

    return chart


def without_losers(game, played):
    (seat,) = played.seats
    return None if seat.stake and lost(game, played, seat) else played


def best_of_100(draw, nets):
    return max((draw() for _ in range(100)), key=lambda chosen: nets[chosen].sum())


def for_his_win(draw, his, _):
    return best_of_100(draw, his)


def for_anothers_win(draw, _, others):
    return best_of_100(draw, others)


def winners_first(draw, his, _):
    return np.array(sorted(draw(), key=lambda place: his[place] < 0))


def with_detail(detail):
    return lambda game, played: as_charted(game, played, detail)


def folds_seen_when_beaten(game, played):
    def shown(seat):
        if seat.stake or lost(game, played, seat):
            return seat
        return seat._replace(holding=Holding.unseen(game.player_cards))

    return played._replace(seats=tuple(map(shown, played.seats)))


def sorted_holes(game, played):
    cards, up = played.holding.cards, game.up_cards
    return played._replace(holding=Holding.of([*cards[:up], *sorted(cards[up:], reverse=True)]))


def best_moved_up(game, played):
    cards, up = played.holding.cards, game.up_cards
    best = game.hands.best(cards + board_of(played)).cards
    holes = sorted(cards[up:], key=lambda card: card not in best)
    return played._replace(holding=Holding.of([*cards[:up], *holes]))


def highest_as_up_card(game, played):
    cards = sorted(played.holding.cards, key=lambda card: card != max(played.holding.cards))
    return played._replace(holding=Holding.of(cards))


def one_name(game, played):
    return played._replace(seats=tuple(seat._replace(player="A") for seat in played.seats))


def rounds_with_a_bet(game, played):
    """With no bet left to settle, the dealer's cards are not turned."""
    if any(seat.stake for seat in played.seats):
        return as_charted(game, played, Detail.FOLDS_MUCKED)
    return played._replace(holding=Holding.unseen(game.dealer_cards))


def bets_of_3_or_of_no_size(game, played):
    def written(seat):
        if seat.stake and lost(game, played, seat):
            return seat._replace(stakes=any_raise(game))
        return seat._replace(stakes=exactly(min(seat.stake, 3)))

    return played._replace(seats=tuple(map(written, played.seats)))


def board_only_after_a_win(game, played):
    has_winner = any(seat.stake and not lost(game, played, seat) for seat in played.seats)
    return played if has_winner else played._replace(board=played.board[:3])


def slanted(game):
    """Records that follow the results, in a way that nothing in them need show."""
    every_card = with_detail(Detail.EVERY_CARD)
    found = {
        "swept bets": Kind(lost_bets_written_as(0)),
        "missing losers": Kind(without_losers, seats=1),
        "the best session in 100": Kind(every_card, picks=for_his_win),
        "another seat's best session in 100": Kind(every_card, picks=for_anothers_win),
    }
    if not game.has_one_line:
        found["shrunk bets"] = Kind(lost_bets_written_as(1))
    return found


def kinds(game):
    every_card, losers_mucked = map(with_detail, (Detail.EVERY_CARD, Detail.LOSERS_MUCKED))
    found = {str(detail): Kind(with_detail(detail)) for detail in Detail.of(game)}
    found |= slanted(game)
    found |= {
        f"{name}, re-arranged": found[name]._replace(dealt_order=False)
        for name in (Detail.EVERY_CARD, Detail.LOSERS_MUCKED, *slanted(game))
    }
    found |= {
        "folds seen only when beaten": Kind(folds_seen_when_beaten),
        "cards shared": Kind(with_detail(Detail.FOLDS_MUCKED), seats=6, shares=True),
        "sorted": Kind(sorted_holes),
        "six seats under one name": Kind(one_name, seats=6),
        "every card, complete": Kind(every_card, complete=True),
        "losers mucked, complete": Kind(losers_mucked, complete=True),
        "winners listed first, complete": Kind(every_card, complete=True, picks=winners_first),
    }
    if game.board_cards:
        found = {name: kind for name, kind in found.items() if kind.dealt_order}
        found["dealer's cards only after a bet"] = Kind(rounds_with_a_bet, seats=1)
        found["bets of 3, and lost bets of no size"] = Kind(bets_of_3_or_of_no_size)
        found["whole board only after a win"] = Kind(board_only_after_a_win)
    if game.up_cards or game.board_cards:
        found["best cards moved up"] = Kind(best_moved_up)
    if game.up_cards:
        found["highest as the up-card"] = Kind(highest_as_up_card)
    return found


def nets_of(game, played):
    """[seat, round]"""
    nets = [[settled(game, each, seat, seat.stake).net for seat in each.seats] for each in played]
    return np.transpose(nets)


def peaks(game, kind, rng, hands, records, rounds):
    """[record, player or dealer]: the most that the evidence reached. Styles take turns."""
    styles = [Persona(shares=True)] if kind.shares else [*honest_players(game).values()]
    tables, turns = max(1, len(styles) // kind.seats), cycle(styles)
    terms, found = Terms(kind.dealt_order, kind.complete, game=game), []
    for _ in range(tables):
        seats = dict(zip("ABCDEF"[: kind.seats], turns, strict=False))
        played = play_table(game, rng, seats, hands // kind.seats // tables)
        pool = Pool([*filter(None, (kind.chart(game, each) for each in played))], terms)
        draw, nets = partial(pool.draw, rng, rounds), kind.picks and nets_of(game, played)
        for number in range(records // tables):
            seat = number % kind.seats
            chosen = kind.picks(draw, nets[seat], nets[seat - 1]) if kind.picks else draw()
            found.append([curve.max() for curve in pool.curves(chosen, seat)])
    return np.array(found)
