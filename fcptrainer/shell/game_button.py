"""Which game is played, chosen at the head of the sidebar."""

import textwrap
from functools import partial

from fcpengine.games import GAMES
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.buttons import MenuButton

_RAIL_LETTERS = 10


class GameButton(MenuButton):
    def __init__(self, context: Context) -> None:
        super().__init__("Game", "nav", "app")
        self._context = context
        self.setProperty("heading", True)
        self.setToolTip("Change the game (Ctrl+G)")
        for key, game in GAMES.items():
            self.add(game.title, partial(context.change, game=key))
        context.game_changed.connect(self._refresh)
        self._refresh()

    def choose_next(self) -> None:
        keys = list(GAMES)
        if self.isEnabled():
            self._context.change(game=keys[(keys.index(self._context.game.key) + 1) % len(keys)])

    def set_stacked(self, stacked: bool) -> None:
        super().set_stacked(stacked)
        self._refresh()

    def _refresh(self) -> None:
        """Two short lines of the title, of which a rail has room for the first."""
        title = self._context.game.title
        first, *rest = textwrap.wrap(title, _RAIL_LETTERS)
        self.show_choice(title)
        self._set_words(first if self._stacked else f"{first}\n {rest[-1]}")
