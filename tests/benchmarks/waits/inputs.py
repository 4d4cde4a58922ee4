"""Inputs that are drawn afresh for each run."""

import numpy as np

from fcpengine import format_cards
from fcpengine.auditing import Holding, Persona, play_table, usual_reader

RNG = np.random.default_rng()


def hands(*sizes):
    """From one deck, as text."""
    parts = np.split(RNG.permutation(52), np.cumsum(sizes))[:-1]
    return [format_cards(part.tolist()) for part in parts]


def rundown(path, game, rounds):
    """Of an honest player beside a reader, with folds mucked. Release 2.0 can read it too."""
    lines = ["player,hand,player_cards,hole_cards,action,ante" + ",board" * bool(game.board_cards)]
    played = play_table(game, RNG, {"Ann": Persona(), "Bo": usual_reader(game)}, rounds)
    for number, each in enumerate(played, 1):
        board = [format_cards(Holding(each.board).cards)] if game.board_cards else []
        for seat in each.seats:
            mine = format_cards(seat.holding.cards) if seat.stake else "mucked"
            action = f"{seat.stake}x" if seat.stake else "fold"
            cells = seat.player, number, mine, format_cards(each.holding.cards), action, 25, *board
            lines.append(",".join(map(str, cells)))
    path.write_text("\n".join(lines))
    return path
