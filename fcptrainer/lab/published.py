"""Other people's figures for Four Card Poker, set beside ours."""

import math

from fcpengine.cycle import exact_edge
from fcpengine.games import Game
from fcpengine.games.four_card import FOUR_CARD
from fcpengine.games.four_card.published import PUBLISHED
from fcpengine.intervals import Z_95
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.numbers import NO_VALUE, edge, give_or_take, signed
from fcptrainer.common.sheet import Number, Sheet


def published_sheet(game: Game) -> Sheet | None:
    """None for any other game. The figures are for the usual bonus, whichever `game` has."""
    if game.key != FOUR_CARD.key:
        return None
    rows = []
    for each in PUBLISHED:
        error = each.standard_error
        margin = Number(Z_95 * error, give_or_take(Z_95 * error, 2)) if error else None
        gap = each.edge - exact_edge(FOUR_CARD, each.known)
        cells = (
            Number(each.edge, edge(each.edge)),
            margin or Number(math.nan, NO_VALUE),
            Number(gap, signed(100 * gap)),
        )
        rows.append((exposure_name(FOUR_CARD, each.known), each.source, *cells))
    headers = ("Exposure", "Source", "Edge", "95% error", "Off by")
    return Sheet(f"Published figures, {FOUR_CARD.bonus}", headers, rows)
