"""The user's choices, in a JSON file that every version can share."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from fcpengine.games import DEFAULT_GAME, GAMES, Game, game_named
from fcpengine.strategy import OPTIMAL
from fcpengine.surveillance import GAME as STAFF_GAME
from fcptrainer.disk import reading, replacing, writing
from fcptrainer.storage.paths import unused_name
from fcptrainer.terms.viewing import Viewing

THEMES = ("dark", "light")
_MAX_BYTES = 1_000_000


class GameSettings(NamedTuple):
    """Those that are chosen for each game."""

    bonus: str
    viewing: str
    standard: str
    show_welcome: bool


def setting_name(game: Game, name: str) -> str:
    """In the file. The first game's go by their bare names."""
    return name if game.key == DEFAULT_GAME.key else f"{game.key}.{name}"


def _usual(game: Game) -> dict[str, Any]:
    usual = GameSettings(
        str(game.bonus), Viewing.clear(game, game.playbook.first_known).code, OPTIMAL, True
    )
    return {setting_name(game, name): value for name, value in usual._asdict().items()}


_BY_GAME = {name: value for game in GAMES.values() for name, value in _usual(game).items()}


@dataclass(frozen=True)
class Settings:
    game: str = DEFAULT_GAME.key
    by_game: Mapping[str, Any] = field(default_factory=_BY_GAME.copy)  # by `setting_name`
    theme: str = "dark"
    four_colour: bool = False
    sort_hand: bool = True
    animate: bool = True
    auto_advance: bool = False
    aces_up: str = STAFF_GAME.side_bets[0].presets[0]
    fold_forfeits_aces_up: bool = False
    pin: str = ""  # sealed
    trainee: str = ""
    folder: str = ""  # where a file was last opened or saved
    exam: str = ""  # the file that was last set or taken

    def of(self, game: Game) -> GameSettings:
        return GameSettings._make(self.by_game[setting_name(game, x)] for x in GameSettings._fields)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """By their names in the file."""
        by_game = {name: changes.get(name, value) for name, value in self.by_game.items()}
        others = {name: value for name, value in changes.items() if name not in by_game}
        return replace(self, by_game=by_game, **others)


_DEFAULTS = _BY_GAME | {x.name: x.default for x in fields(Settings) if x.name != "by_game"}
# Each raises ValueError for a value of the right type that still cannot be used.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "game": game_named,
    "aces_up": STAFF_GAME.side_bets[0].parse,
    "theme": THEMES.index,
    **{setting_name(game, "bonus"): game.with_bonus for game in GAMES.values()},
    **{setting_name(g, "standard"): list(g.strategies(fixed=False)).index for g in GAMES.values()},
}


def load_settings(path: Path) -> tuple[Settings, str]:
    """The settings, and a warning if some could not be read. Those take their defaults."""
    stored = _read(path)
    if stored is None:
        return Settings(), f"the settings file {path} is damaged, so the usual settings are in use"
    given = {name: stored[name] for name in _DEFAULTS if name in stored}
    usable = {name: value for name, value in given.items() if _is_usable(name, value)}
    wrong = ", ".join(name for name in given if name not in usable)
    return Settings().changed(
        usable
    ), wrong and f"these settings in {path} could not be read: {wrong}"


def save_settings(path: Path, changes: Mapping[str, object]) -> None:
    """Write only what changed, so that another copy's settings, or a newer version's, stay."""
    stored = _read(path)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if stored is None:
            path.rename(unused_name(path, "unreadable"))
    with replacing(path, ours=True) as scratch:
        scratch.write_text(json.dumps({**(stored or {}), **changes}, indent=2), encoding="utf-8")


def _read(path: Path) -> dict[str, Any] | None:
    with reading(path):
        if not path.exists():
            return {}
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES)
    try:
        stored = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _is_usable(name: str, value: object) -> bool:
    if type(value) is not type(_DEFAULTS[name]):
        return False
    try:
        str(value).encode()  # JSON allows lone surrogates
        _CHECKS.get(name, str)(value)
    except ValueError:
        return False
    return True
