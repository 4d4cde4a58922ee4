"""The evidence tried on simulated records, drawn from a pool of rounds that is scored once."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.auditing.evidence import curves
from fcpengine.auditing.evidence.mixture import Counted
from fcpengine.auditing.evidence.models import models_of
from fcpengine.auditing.evidence.outlook import ORDERS, TOLD
from fcpengine.auditing.evidence.scores import RoundScores, Scores, SeatScores, score
from fcpengine.auditing.evidence.win_test import BEST_SCORE, best_honest_score
from fcpengine.auditing.findings import STRONG_AT, Detail, Terms, by_order_alone
from fcpengine.auditing.personas import Persona, as_charted, play_table, usual_reader
from fcpengine.auditing.record import Round
from fcpengine.game import Game
from fcpengine.steps import finish

_POOL, _RECORDS, _LONGEST = 6000, 400, 1500
_POOL_WITH_A_BOARD = 2000  # each unseen card is dearer to draw for
_PILOTS = 25  # records that show how long the others need to be


class Pool:
    """Every round must have the same players."""

    def __init__(self, rounds: Sequence[Round], terms: Terms) -> None:
        self._counted = Counted.under(terms)
        self._threshold, self._width = terms.threshold, len(rounds[0].seats)
        self._scores = finish(score(models_of(terms.game), rounds, self._counted.order))

    def draw(self, rng: np.random.Generator, length: int) -> Ints:
        return rng.choice(len(self._scores.rounds.dealer), length, replace=False)

    def curves(self, chosen: Ints, player: int = 0) -> tuple[Floats, Floats]:
        """Of a record of those rounds: that player's, and its dealer's."""
        scores = self._record(chosen)
        players, (dealers,) = curves.seats_by_player(scores), curves.seats_by_dealer(scores)
        his = players[player % len(players)]
        return (
            curves.to_judge(scores, his, self._counted, self._threshold).log10,
            curves.of_dealer(scores, dealers, self._counted).log10,
        )

    def _record(self, chosen: Ints) -> Scores:
        models, seats, rounds, _ = self._scores
        places = (self._width * chosen[:, None] + np.arange(self._width)).ravel()
        numbers = np.arange(len(places)) // self._width
        return Scores.of(
            models,
            SeatScores._make(part[places] for part in seats)._replace(round=numbers),
            RoundScores._make(part[chosen] for part in rounds),
        )

    def medians(
        self, rng: np.random.Generator, records: int = _RECORDS, longest: int = _LONGEST
    ) -> list[int | None]:
        """Rounds to a flag, for the player and the dealer; None if over `longest`."""
        rough = self._medians(rng, _PILOTS, longest)
        if np.isinf(rough).all():
            return [None, None]
        medians = self._medians(
            rng, records, int(min(longest, 2 * rough[np.isfinite(rough)].max()))
        )
        return [round(each) if each < math.inf else None for each in medians]

    def _medians(self, rng: np.random.Generator, records: int, length: int) -> Floats:
        drawn = (self.curves(self.draw(rng, length)) for _ in range(records))
        firsts = [[*map(_first_flag, both)] for both in drawn]
        return np.asarray(np.median(firsts, axis=0))


def _first_flag(curve: Floats) -> float:
    passed = np.flatnonzero(curve >= STRONG_AT)
    return passed[0] + 1 if len(passed) else math.inf


def evidence_text(game: Game) -> str:
    """The shipped table of how long each kind of record takes."""
    rng = np.random.default_rng(0)
    reader, pool = usual_reader(game), _POOL
    if game.board_cards:
        # One who played the very card that the models do would be caught sooner than a real one.
        reader, pool = replace(reader, cover=0.08, mistakes=0.03), _POOL_WITH_A_BOARD
    played = play_table(game, rng, {"Player": reader}, pool)
    table: dict[str, dict[str, list[int | None]]] = {name: {} for name in ORDERS.values()}
    for detail in Detail.of(game):
        rounds = [as_charted(game, each, detail) for each in played]
        for dealt_order, name in ORDERS.items():
            table[name][detail] = Pool(rounds, Terms(dealt_order, game=game)).medians(rng)
    others = {} if by_order_alone(game) else _for_results(game, rng)
    return json.dumps(table | others).replace("}, ", "},\n") + "\n"


def _for_results(game: Game, rng: np.random.Generator) -> dict[str, float | None]:
    told = play_table(game, rng, {"Player": Persona(positions=(*range(game.hole_cards),))}, _POOL)
    rounds = [as_charted(game, each, Detail.FOLDS_MUCKED) for each in told]
    if_told, _ = Pool(rounds, Terms(False, complete=True, game=game)).medians(rng)
    return {TOLD: if_told, BEST_SCORE: best_honest_score(models_of(game))}
