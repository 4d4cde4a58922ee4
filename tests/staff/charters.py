"""Operators who chart a tape by keys, well or badly. They share nothing with the marking."""

import random

from fcpengine.cards import format_cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcptrainer.staff.watching.tape import Tape


def plain_tape(game, rounds, seed=1):
    """Three seats that play at random, with a new dealer half way."""
    rng, size = random.Random(seed), game.player_cards

    def dealt(number):
        deck = rng.sample(range(52), 52)
        hands = (tuple(deck[at * size : (at + 1) * size]) for at in range(3))
        seats = tuple(DealtSeat(hand, rng.choice(game.actions).stake) for hand in hands)
        dealer = "Dealer A" if number < rounds / 2 else "Dealer B"
        board = tuple(deck[3 * size :][: game.board_cards])
        return DealtRound(tuple(deck[-game.dealer_cards :]), seats, dealer, board)

    return Tape.filmed(game, rng, (10, 25, 50), [dealt(number) for number in range(rounds)])


def card_keys(cards):
    return format_cards(cards).replace(" ", "").upper()


def keys_for(game, shown):
    """Of one round, without its Enter."""
    if shown.board:
        return keys_by_street(shown)
    keys = card_keys(shown.cards)
    for cards, stake, *_ in shown.seats:
        action = "P" if game.has_one_line else str(stake)
        keys += (card_keys(cards) or "M") + action if stake else "F"
    return keys


def keys_by_street(shown):
    keys, waiting = "", [seat.stake for seat in shown.seats]
    for cards, bet, other in ((), 4, "0"), (shown.board[:3], 2, "0"), (shown.board[3:], 1, "F"):
        keys += card_keys(cards) + "".join(str(bet) if x == bet else other for x in waiting)
        waiting = [stake for stake in waiting if stake != bet]
    hands = (card_keys(seat.cards) or "M" for seat in shown.seats if seat.stake)
    return "".join([keys, card_keys(shown.cards), *hands])


def keys_as_filmed(game, shown):
    """The same round, with the decisions before the dealer turns his cards."""
    up, seats = game.up_cards, shown.seats
    actions = (("P" if game.has_one_line else str(x.stake)) if x.stake else "F" for x in seats)
    hands = (card_keys(x.cards) or "M" for x in seats if x.stake)
    return "".join([card_keys(shown.cards[:up]), *actions, card_keys(shown.cards[up:]), *hands])


def highest_first(shown):
    top = max(shown.cards)
    return shown._replace(cards=(top, *(card for card in shown.cards if card != top)))


def free_cards(shown):
    used = {*shown.cards, *shown.board, *(card for seat in shown.seats for card in seat.cards)}
    return [card for card in range(52) if card not in used]


def with_seat(shown, place, **changes):
    seats = list(shown.seats)
    seats[place] = seats[place]._replace(**changes)
    return shown._replace(seats=tuple(seats))
