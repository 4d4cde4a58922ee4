"""Other people's figures, set beside ours."""

import math

from fcpengine.cycle import exact_edge, published_error
from fcpengine.games import Game
from fcpengine.intervals import Z_95
from fcpengine.simulation import Sight
from fcptrainer.common.game_words import sight_name
from fcptrainer.common.numbers import NO_VALUE, edge, give_or_take, signed
from fcptrainer.common.sheet import Cell, Number, Sheet
from fcptrainer.lab.words import under_bonus


def published_sheet(game: Game) -> Sheet | None:
    """None if there are none. The figures are for the usual bonus, whichever `game` has."""
    game, rows = game.with_bonus(game.usual_bonuses[0]), list[tuple[Cell, ...]]()
    are_sampled = any(each.hands for each in game.published)
    for each in game.published:
        ours = exact_edge(game, each.known, each.flashed)
        cells = [Number(ours, edge(ours, each.places))]
        if are_sampled:
            margin = Z_95 * (published_error(game, each) or math.nan)
            cells = [
                Number(margin, NO_VALUE if math.isnan(margin) else give_or_take(margin, 2)),
                Number(each.edge - ours, signed(100 * (each.edge - ours))),
            ]
        name = sight_name(game, Sight(each.known, flashed=each.flashed))
        rows.append((name, each.source, Number(each.edge, edge(each.edge, each.places)), *cells))
    headers = "Exposure", "Source", "Edge", *(["95% error", "Off by"] if are_sampled else ["Ours"])
    return Sheet(under_bonus("Published figures", game), headers, rows) if rows else None
