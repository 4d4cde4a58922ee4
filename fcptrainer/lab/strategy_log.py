"""The strategy log: one dealt hand to a row, with its best play, and no header."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from fcpengine import format_cards
from fcpengine.cards import DECK, Cards
from fcpengine.cycle import bonus_variance
from fcpengine.games import Game
from fcpengine.games.four_card import FOUR_CARD
from fcpengine.games.four_card.log import LogRows, log_rows
from fcpengine.intervals import edge_error
from fcpengine.steps import Progress, Steps
from fcptrainer.common.disk import replacing

_CARD_TEXT = np.array([f"{format_cards([card])}," for card in DECK], "S3")


class LoggedHand(NamedTuple):
    code: int
    player: Cards
    seen: Cards
    ev: float

    @property
    def description(self) -> str:
        value = FOUR_CARD.hands.best(self.player).value
        against = f" against {format_cards(self.seen)}" if self.seen else ""
        return f"{format_cards(self.player)}{against}: {value.name.lower()}, code {self.code}"


class LogSummary(NamedTuple):
    hands: int
    edge: float  # the mean EV
    standard_error: float
    weakest: LoggedHand | None  # the weakest hand that was not folded
    first_rows: list[str]


def has_log(game: Game) -> bool:
    """Its columns and its hand codes are Four Card Poker's."""
    return game.key == FOUR_CARD.key


def write_log(game: Game, path: Path, known: int, hands: int, seed: int) -> Steps[LogSummary]:
    """The file appears only when it is complete."""
    batches = log_rows(game, known, hands, seed)
    done, total, squares, first_rows = 0, 0.0, 0.0, list[str]()
    weakest: list[LoggedHand] = []
    with replacing(path) as scratch, scratch.open("w", encoding="ascii", newline="\r\n") as file:
        for batch in batches:
            rows = _rows(batch)
            file.write("\n".join(rows) + "\n")
            first_rows = first_rows or rows[:12]
            done, total = done + len(rows), total + float(batch.ev.sum())
            squares += float(np.square(batch.ev).sum())
            weakest = sorted(weakest + _weakest_played(batch))[:1]
            yield Progress(done / hands)
    error = edge_error(squares / hands - (total / hands) ** 2, hands, bonus_variance(game))
    return LogSummary(hands, total / hands, error, next(iter(weakest), None), first_rows)


def _rows(batch: LogRows) -> list[str]:
    players, seen = ([row.tobytes().decode() for row in _CARD_TEXT[part]] for part in batch[:2])
    columns = players, seen, batch.codes.tolist(), batch.ev.tolist(), batch.plays.tolist()
    return [
        f"{player},{dealer},{code},{ev:.6f},{FOUR_CARD.actions[play]}"
        for player, dealer, code, ev, play in zip(*columns, strict=True)
    ]


def _weakest_played(batch: LogRows) -> list[LoggedHand]:
    if not len(played := np.flatnonzero(batch.plays)):
        return []
    row = played[batch.codes[played].argmin()]
    player, seen = tuple(batch.players[row].tolist()), tuple(batch.seen[row].tolist())
    return [LoggedHand(int(batch.codes[row]), player, seen, float(batch.ev[row]))]
