"""A simulated table to try the surveillance page on, charted as video would show it."""

from datetime import timedelta

import numpy as np

from fcpengine import format_cards
from fcpengine.auditing import (
    Holding,
    Persona,
    Round,
    Seat,
    honest_players,
    play_table,
    usual_reader,
)
from fcpengine.games import Game
from fcptrainer.storage.cases import Answer, Case, Entries, Entry
from fcptrainer.surveillance.cases.case_list import new_case
from fcptrainer.surveillance.charting.draft import action_text

_ROUNDS, _SEED = {"A": 30, "B": 60}, 2
_ROUNDS_WITH_A_BOARD = {"A": 30, "B": 80}  # a reader takes longer to catch
_ANTES = {"Seat 1": 10, "Seat 2": 15, "Seat 3": 50}
_START, _PACE = timedelta(hours=19), timedelta(seconds=90)


def sample_case(game: Game) -> Case:
    case = new_case("Sample: simulated play", game)
    return case._replace(dealt_order=Answer.YES, gaps_unrelated=Answer.YES, prompted=Answer.NO)


def sample_entries(game: Game) -> Entries:
    """Seats 1 and 2 are honest. Seat 3 sees hole cards, but only from dealer B."""
    rng, honest, rounds = np.random.default_rng(_SEED), honest_players(game), list[Round]()
    for dealer, count in (_ROUNDS_WITH_A_BOARD if game.board_cards else _ROUNDS).items():
        third = usual_reader(game) if dealer == "B" else Persona()
        seats = dict(zip(_ANTES, (honest["expert"], honest["gambler"], third), strict=True))
        rounds += play_table(game, rng, seats, count, f"Dealer {dealer}")
    entries = (
        _entry(game, number, each, seat)
        for number, each in enumerate(rounds)
        for seat in each.seats
    )
    return dict(enumerate(entries, 1))


def _entry(game: Game, number: int, played: Round, seat: Seat) -> Entry:
    theirs = played.holding.cards or ()
    return Entry(
        player=seat.player,
        hand=str(number + 1),
        player_cards=format_cards(seat.holding.cards or ()) if seat.stake else "mucked",
        up_card=format_cards(theirs[: game.up_cards]),
        hole_cards=format_cards(theirs[game.up_cards :]),
        board=format_cards(Holding(played.board).cards or ()),
        action=action_text(game, seat.stakes),
        ante=str(_ANTES[seat.player]),
        dealer=played.dealer,
        time=str(_START + number * _PACE),
    )
