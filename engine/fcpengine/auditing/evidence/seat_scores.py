"""What one seat's hand, or one dealer's, says by itself."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Flags, Floats
from fcpengine.auditing.evidence import habits, order_test, set_test, win_test
from fcpengine.auditing.evidence.models import STYLES, Models
from fcpengine.auditing.evidence.order_test import Holes
from fcpengine.auditing.findings import by_order_alone
from fcpengine.auditing.record import Holding, Seat, rank_in
from fcpengine.cards import Cards

# The same-result factor is kept alone, and times each form of the results factor: from the cards
# of every hand; from those of raises alone, since folds are seldom seen; and from wins and losses.
FORMS = NO_RESULTS, CARDS, CARDS_IF_RAISED, WINS = range(4)
# What a record shows of a hand: anything; its name; more ranks than are dealt face up; every card.
ANYTHING, NAME, HOLE_RANKS, EVERY_CARD = (1, 2, 4, 8)
BOARD_RANKS = 16  # with the dealer's hand: all those of the board, if the game has one


class Asked(NamedTuple):
    """All that a seat's scores depend on."""

    dealer: Holding
    seat: Seat  # without its row, name or money, but for an ante of 0
    needs_order: bool
    winners_show: bool
    board: Holes = ()  # a place for each of the game's board cards


@cache
def row_type(models: Models) -> np.dtype[np.void]:
    """A row of `SeatScores`, from `likelihood` on."""
    flags = "doubted", "has_order", "has_cards", "has_result", "has_dealer_gap", "folded", "raised"
    fields = [
        ("likelihood", float, (len(models.views), len(STYLES))),
        ("sets", float, (len(FORMS), len(models.set_sizes), len(STYLES))),
        *((flag, bool) for flag in flags),
        ("shows", np.int64),
    ]
    return np.dtype(fields, align=True)


def of_seats(models: Models, seats: Sequence[Asked]) -> NDArray[np.void]:
    """Hands with every card known are counted together, which is much quicker."""
    rows = np.zeros(len(seats), row_type(models))
    rows["likelihood"] = 1
    recorded = np.zeros((len(seats), len(models.actions)), np.bool_)
    whole: dict[int, Cards] = {}
    has_sets = not by_order_alone(models.game)
    for place, asked in enumerate(seats):
        recorded[place, models.actions_for(asked.seat.stakes)] = True
        _score_without_counting(models, asked, rows[place])
        if deal := _whole_deal(asked):
            whole[place] = deal
            continue
        if asked.needs_order and rows["has_order"][place]:
            rows["likelihood"][place] = order_test.likelihood(
                models, asked.dealer, asked.seat, asked.winners_show, asked.board
            )
        if has_sets:
            _score_with_a_gap(models, asked, recorded[place], rows[place])
    if places := list(whole):
        players, dealers = np.hsplit(np.array([*whole.values()]), [models.game.player_cards])
        if has_sets:
            by_cards = set_test.of_whole_deals(models, players, dealers, recorded[places])
            rows["sets"][places, :WINS] = _from_cards(by_cards, recorded[places])
            rows["has_cards"][places] = True
        rows["likelihood"][places] = order_test.of_whole_deals(
            models, players, dealers, recorded[places]
        )
    rows["sets"][[asked.seat.has_no_ante for asked in seats]] = 0  # there was nothing to decide
    doubted = rows["doubted"]
    rows["sets"][doubted] = np.minimum(rows["sets"][doubted], 0)
    for flag in ("has_order", "has_cards", "has_result"):
        rows[flag] &= ~doubted & ~recorded.all(axis=1)
    return rows


@lru_cache(maxsize=100_000)
def of_dealer(models: Models, dealer: Holding, board: Holes) -> tuple[int, list[Floats], int]:
    """His gaps, his signs of each habit, and what is shown."""
    gaps = order_test.gaps_in(order_test.holes_of(models, dealer))
    signs = habits.signs_in(models, dealer, board)
    shows = _shows(models, dealer) | BOARD_RANKS * (Holding(board).ranks is not None)
    return gaps, [signs[habit] for habit in habits.SIGNS], shows


def _score_without_counting(models: Models, asked: Asked, row: np.void) -> None:
    dealer, seat = asked.dealer, asked.seat
    of_dealer(models, dealer, asked.board)  # here, so that it is part of the progress
    row["doubted"], row["shows"] = seat.doubted, _shows(models, seat.holding)
    row["folded"], row["raised"] = seat.stake == 0, 0 not in seat.stakes
    row["has_order"] = order_test.can_order(models, dealer, seat)
    if by_order_alone(models.game):
        return
    won = win_test.is_won(models.game, seat, dealer)
    row["has_result"] = row["raised"] and won is not None
    row["sets"][WINS] = win_test.log_factors(models, seat, won)


def _whole_deal(asked: Asked) -> Cards | None:
    """The player's cards, the dealer's and the board, unless one is missing or is there twice."""
    cards = Holding(asked.seat.holding.reads + asked.dealer.reads + asked.board).cards
    return cards if cards and len(set(cards)) == len(cards) else None


def _score_with_a_gap(models: Models, asked: Asked, recorded: Flags, row: np.void) -> None:
    dealer, seat = asked.dealer, asked.seat
    by_cards = set_test.with_a_gap(models, seat.holding, dealer, recorded)
    if seat.won:  # whatever he held, being told so would have called for the largest raise
        by_cards = by_cards._replace(results=by_cards.results.copy())
        by_cards.results[-1, -1] = np.maximum(by_cards.results[-1, -1], 0)
    row["has_dealer_gap"] = seat.holding.cards is not None and not recorded.all()
    row["has_cards"] = row["has_dealer_gap"] and dealer.ranks is not None
    row["sets"][:WINS] = _from_cards(by_cards, recorded)


def _from_cards(factors: set_test.SetFactors, recorded: Flags) -> Floats:
    """[..., form, size, style]. The results factor is that of the least action that is allowed."""
    is_raise = np.arange(recorded.shape[-1])[:, None, None] > 0
    results = [
        np.where(recorded[..., None, None], logs, np.inf).min(axis=-3)
        for logs in (factors.results, factors.results * is_raise)
    ]
    return np.stack([factors.same_result + logs for logs in (0, *results)], axis=-3)


def _shows(models: Models, holding: Holding) -> int:
    ranks = sum(rank_in(read) is not None for read in holding.reads)
    return (
        ANYTHING * (not holding.is_unseen)
        | NAME * (holding.named is not None)
        | HOLE_RANKS * (ranks > models.game.up_cards)
        | EVERY_CARD * (holding.cards is not None)
    )
