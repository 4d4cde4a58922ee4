"""The games. Nothing outside a game's own package knows its shape."""

from fcpengine.errors import InputError, quoted
from fcpengine.game import Game
from fcpengine.games.four_card import FOUR_CARD
from fcpengine.games.three_card import THREE_CARD
from fcpengine.games.ultimate import ULTIMATE
from fcpengine.rules import Bonus

__all__ = ["DEFAULT_GAME", "FOUR_CARD", "GAMES", "THREE_CARD", "ULTIMATE", "Game", "game_named"]

GAMES = {game.key: game for game in (FOUR_CARD, THREE_CARD, ULTIMATE)}
DEFAULT_GAME = FOUR_CARD


def game_named(game: Game | str, bonus: Bonus | str | None = None) -> Game:
    if isinstance(game, str):
        if game not in GAMES:
            raise InputError(f"{quoted(game)} is not a game: choose from {', '.join(GAMES)}")
        game = GAMES[game]
    return game if bonus is None else game.with_bonus(bonus)
