"""A viewer's place in a tape."""

from enum import IntEnum
from typing import NamedTuple

from fcpengine import parse_cards
from fcpengine.cards import Cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.games import Game
from fcpengine.streets import Holder
from fcptrainer.staff.watching.tape import Tape, street_of


class Frame(IntEnum):
    DEALT = 0
    ACTED = 1  # a street's cards are turned, its bets are down, and folded hands are gone
    TURNED = 2  # the dealer's cards, in the order dealt
    SETTLED = 3  # he has arranged them, turned the players' up, and paid


_SECONDS_OF_ONE = {Frame.DEALT: 1.8, Frame.ACTED: 1.2, Frame.SETTLED: 3.2}  # at the usual speed
_SECONDS = {Frame.DEALT: 0.8, Frame.ACTED: 1, Frame.TURNED: 1.9, Frame.SETTLED: 4.3}


class Still(NamedTuple):
    """One picture of a round."""

    frame: Frame
    street: int

    def seconds(self, is_of_one: bool) -> float:
        return (_SECONDS_OF_ONE if is_of_one else _SECONDS)[self.frame]


def stills(game: Game, lone_stake: int | None = None) -> list[Still]:
    """Of a round at a whole table; or of one player's, who is seen on each street that he plays."""
    last = len(game.streets) - 1
    if lone_stake is None:
        middle = [Still(Frame.ACTED, street) for street in range(last + 1)]
        middle.append(Still(Frame.TURNED, last))
    else:
        middle = [Still(Frame.ACTED, street + 1) for street in range(street_of(game, lone_stake))]
    return [Still(Frame.DEALT, 0), *middle, Still(Frame.SETTLED, last)]


def playing_seconds(game: Game, rounds: int, is_of_one: bool) -> float:
    """At most."""
    return rounds * sum(x.seconds(is_of_one) for x in stills(game, 0 if is_of_one else None))


class Replay:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.marks: set[tuple[int, int]] = set()  # a round's number, and a seat's place
        self.rounds_seen = 0  # to their end, even if the viewer has since gone back
        self._stills = [
            (number, still)
            for number, shown in enumerate(tape.rounds, 1)
            for still in stills(tape.game, shown.seat.stake if tape.is_of_one else None)
        ]
        self._place = 0
        self._nets: list[list[float]] = []

    @property
    def number(self) -> int:
        """The present round's, from 1."""
        return self._stills[self._place][0]

    @property
    def round(self) -> DealtRound:
        return self.tape.rounds[self.number - 1]

    @property
    def still(self) -> Still:
        return self._stills[self._place][1]

    @property
    def frame(self) -> Frame:
        return self.still.frame

    @property
    def turned(self) -> Cards:
        """Of the board."""
        return self.round.board[: self.tape.game.turned(Holder.BOARD, self.still.street)]

    @property
    def at_end(self) -> bool:
        return self._place + 1 >= len(self._stills)

    def stake(self, seat: int) -> int | None:
        """None until that seat has bet or folded."""
        stake = self.round.seats[seat].stake
        is_down = self.still >= Still(Frame.ACTED, street_of(self.tape.game, stake))
        return stake if is_down else None

    def total(self, seat: int) -> float:
        """Its result so far. A round counts once it is settled."""
        settled = self.number - (self.frame is not Frame.SETTLED)
        return sum(nets[seat] for nets in self._nets[:settled])

    def forward(self) -> bool:
        """Whether there was a frame to go to."""
        if self.at_end:
            return False
        self._place += 1
        if self.frame is Frame.SETTLED and self.number > self.rounds_seen:
            self.rounds_seen = self.number
            self._nets.append([self.tape.net(self.round, x) for x in range(len(self.tape.antes))])
        return True

    def back(self) -> bool:
        moved, self._place = self._place > 0, max(self._place - 1, 0)
        return moved

    def next_round(self) -> bool:
        """On to the next frame that is settled."""
        moved = self.forward()
        while self.frame is not Frame.SETTLED:
            self.forward()
        return moved

    def last_round(self) -> bool:
        """Back to the last frame that was settled, or else to the start."""
        moved = self.back()
        while self.frame is not Frame.SETTLED and self.back():
            pass
        return moved

    def toggle_mark(self, seat: int) -> None:
        self.marks ^= {(self.number, seat)}

    def marked(self, seat: int, dealer: str | None = None) -> set[int]:
        """The rounds' numbers."""
        own = (number for number, place in self.marks if place == seat)
        return {x for x in own if dealer in (None, self.tape.rounds[x - 1].dealer)}


def sample(game: Game) -> Replay:
    """One settled round, to show what the camera gives: a winner, a fold and a mucked loser."""
    mine, theirs = parse_cards("Kc Kd 9h 6s 2c"), parse_cards("8d Qs 4h Qh 7c 3s")
    seats = (
        DealtSeat(mine[: game.player_cards], game.actions[-1].stake),
        DealtSeat((), 0),
        DealtSeat((), 1),
    )
    board = parse_cards("Qd 5h Jc 2d 9s")[: game.board_cards]
    shown = DealtRound(theirs[: game.dealer_cards], seats, "Dealer A", board)
    replay = Replay(Tape(game, (25, 10, 15), (shown,)))
    replay.next_round()
    return replay
