"""How often a house's own bad-beat rule is met, by dealing games."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from fcpengine import limits
from fcpengine.cards import ACE
from fcpengine.counting.growing import add_card, worth
from fcpengine.errors import check_range
from fcpengine.holdem.evaluator import Decks, Evaluator, evaluator
from fcpengine.holdem.hands import BOARD_CARDS, HANDS, HOLE_CARDS, QUADS
from fcpengine.holdem.results import Jackpots
from fcpengine.holdem.table import MAX_JACKPOT_SEATS, HouseRule
from fcpengine.jit import count_cards, inlined, kernel
from fcpengine.simulation.dealing import Batch, batches, shuffle_on, shuffled
from fcpengine.steps import Progress, Steps, in_parallel

_BATCH = 20_000
_KICKERS = 12  # strengths to each rank of quads


def simulate_rule(rule: HouseRule, players: int, games: int, seed: int) -> Steps[Jackpots]:
    check_range("the number of players", players, 2, MAX_JACKPOT_SEATS)
    limits.GAMES.check(games)
    yield Progress(0)
    total = Jackpots(0, 0)
    for part in in_parallel(partial(_play, rule, players), batches(seed, games, _BATCH)):
        total = Jackpots(total.games + part.games, total.hits + part.hits)
        yield Progress(total.games / games, total)
    return total


def _play(rule: HouseRule, players: int, batch: Batch) -> Jackpots:
    """Hole cards are dealt only where the board could make a full house or better."""
    decks = shuffled(*batch, BOARD_CARDS)
    decks = decks[could_pay(decks)]
    shuffle_on(batch.rng, decks, BOARD_CARDS, HOLE_CARDS * players)
    return Jackpots(batch.size, count_hits(rule, decks, players))


def could_pay(decks: Decks) -> NDArray[np.bool_]:
    out = np.empty(len(decks), np.bool_)
    _could_pay(decks, out)
    return out


@kernel
def _could_pay(decks: Decks, out: NDArray[np.bool_]) -> None:
    """A full house or quads needs a pair on the board; a straight flush, three suited and close."""
    for game in range(len(decks)):
        ranks = suits = 0
        for place in range(BOARD_CARDS):
            rank, suit = decks[game, place] >> 2, decks[game, place] & 3
            ranks |= 1 << rank
            suits |= (2 << rank | (rank == ACE)) << 16 * suit  # the ace is at both ends
        close = False
        if count_cards(ranks) == BOARD_CARDS:
            for shift in (0, 16, 32, 48):
                if count_cards(suits >> shift & 0x3FFE) >= 3:
                    for low in range(10):
                        close |= count_cards(suits >> shift + low & 0b11111) >= 3
        out[game] = close or count_cards(ranks) < BOARD_CARDS


def count_hits(rule: HouseRule, decks: Decks, players: int) -> int:
    category, ranks = rule.minimum
    options = rule.both_play, rule.pocket_pair, rule.quads_only
    lines = HANDS.first_strength(category, *ranks), HANDS.first_strength(QUADS)
    return _count_hits(evaluator(), decks, players, lines, options)


@kernel
def _count_hits(
    ev: Evaluator,
    decks: Decks,
    players: int,
    lines: tuple[int, int],
    options: tuple[bool, bool, bool],
) -> int:
    (minimum, first_quads), (both_play, pocket_pair, quads_only) = lines, options
    hits = 0
    for game in range(len(decks)):
        best, highest, lowest = -1, -1, len(ev.categories)  # the last two among those who qualify
        board = board_suits = 0
        for place in range(BOARD_CARDS):
            board, board_suits = add_card(ev, board, board_suits, decks[game, place])
        for player in range(players):
            first = BOARD_CARDS + HOLE_CARDS * player
            one, other = decks[game, first], decks[game, first + 1]
            state, suits = add_card(ev, board, board_suits, one)
            state, suits = add_card(ev, state, suits, other)
            strength = worth(ev, state, suits)
            if strength < minimum:
                continue
            is_quads = ev.categories[strength] == QUADS
            quad_rank = (strength - first_quads) // _KICKERS
            if quads_only and not is_quads:
                continue
            level = quad_rank if quads_only else strength
            best = max(best, level)
            if pocket_pair and is_quads and not one >> 2 == other >> 2 == quad_rank:
                continue
            if not both_play or _best_with_both(ev, decks[game], one, other) == strength:
                highest, lowest = max(highest, level), min(lowest, level)
        hits += lowest < highest == best
    return hits


@inlined
def _best_with_both(ev: Evaluator, deck: Decks, one: int, other: int) -> int:
    best = 0
    for first in range(BOARD_CARDS):
        for second in range(first):
            for third in range(second):
                state = suits = 0
                for card in (one, other, deck[first], deck[second], deck[third]):
                    state, suits = add_card(ev, state, suits, card)
                best = max(best, worth(ev, state, suits))
    return best
