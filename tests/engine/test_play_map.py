import numpy as np
import pytest

from fcpengine import decide_many
from fcpengine.simulation import deal_rounds
from tests.engine.test_card_examples import CARDS, each_card


@each_card([card for card in CARDS if not card.partial])
def test_the_map_has_every_deal_and_agrees_with_the_card_and_the_engine(card):
    game, columns = card.game, card.columns
    rounds = deal_rounds(game, np.random.default_rng(5), 30_000)
    players, seen = rounds.players, rounds.dealers[:, : card.known]
    rows, lines = card.row_for(players, seen), card.lines(players, seen)[:, 1:-1]
    shown, best = game.playbook.features(players, seen), decide_many(players, seen, game=game).best
    ends = [kind.end for kind in game.playbook.map_hands]
    kinds = np.searchsorted(ends, game.counter().strengths(players), "right")
    met = np.zeros(len(players), int)
    for column in columns:
        ranks = np.min([each.moves_with(shown) for each in card.rows[column.row].thresholds], 0)
        here = (rows == column.row) & (ranks == column.rank)
        met += here
        assert not column.is_steady or (lines[here] == column.lines).all()
        for kind, cell in enumerate(column.cells):
            if cell and len(inside := best[here & (kinds == kind)]) >= 20:
                doubt = 5 * (max(cell.agreement * (1 - cell.agreement), 0.02) / len(inside)) ** 0.5
                right = inside[:, game.actions.index(cell.action)].mean()
                assert right == pytest.approx(cell.agreement, abs=doubt)
    assert (met == 1).all()
