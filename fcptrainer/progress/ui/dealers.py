"""The dealers whose names stand for what was seen, in lists of stored hands."""

from fcpengine.games import Game
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.kit.services.context import Context


def own_dealers(context: Context, game: Game) -> list[Dealer]:
    """The chosen one first, since two may let the same cards show."""
    chosen = context.dealer(game)
    return sorted(context.settings.own_dealers(game), key=lambda each: each != chosen)
