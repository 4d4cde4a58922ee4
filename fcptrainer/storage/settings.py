"""The user's choices, in a JSON file that every version can share."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from fcpengine.rules import STANDARD_BONUS, AnteBonus
from fcpengine.side_bets import ACES_UP
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD
from fcptrainer.disk import reading, replacing, writing
from fcptrainer.storage.paths import unused_name

STANDARDS = (OPTIMAL, CARD, SHORT_CARD)
THEMES = ("dark", "light")
_MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Settings:
    bonus: str = str(STANDARD_BONUS)
    theme: str = "dark"
    four_colour: bool = False
    sort_hand: bool = True
    animate: bool = True
    auto_advance: bool = False
    show_welcome: bool = True
    viewing: str = "2"
    standard: str = OPTIMAL
    aces_up: str = ACES_UP.presets[0]
    fold_forfeits_aces_up: bool = False
    pin: str = ""  # sealed
    trainee: str = ""
    folder: str = ""  # where a file was last opened or saved
    exam: str = ""  # the file that was last set or taken


# Each raises ValueError for a value of the right type that still cannot be used.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "bonus": AnteBonus.parse,
    "aces_up": ACES_UP.parse,
    "theme": THEMES.index,
    "standard": STANDARDS.index,
}


def load_settings(path: Path) -> tuple[Settings, str]:
    """The settings, and a warning if some could not be read. Those take their defaults."""
    stored = _read(path)
    if stored is None:
        return Settings(), f"the settings file {path} is damaged, so the usual settings are in use"
    given = {field.name: stored[field.name] for field in fields(Settings) if field.name in stored}
    usable = {name: value for name, value in given.items() if _is_usable(name, value)}
    wrong = ", ".join(name for name in given if name not in usable)
    return Settings(**usable), wrong and f"these settings in {path} could not be read: {wrong}"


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
    if type(value) is not type(getattr(Settings, name)):
        return False
    try:
        str(value).encode()  # JSON allows lone surrogates
        _CHECKS.get(name, str)(value)
    except ValueError:
        return False
    return True
