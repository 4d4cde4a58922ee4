"""Strategy cards that are not shipped. Each is derived once, and kept in the data folder."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fcpengine.steps import Steps
from fcpengine.strategy import StrategyCard, shipped_card
from fcpengine.strategy.derivation import derive
from fcptrainer.common.disk import DiskError, replacing, writing
from fcptrainer.common.own_files import CARDS, data_folder

_texts: dict[Path, str] = {}  # of the cards that have been read or derived


def card_at_hand(blank: StrategyCard) -> StrategyCard | None:
    """None if it has still to be derived, as a damaged one has."""
    if card := shipped_card(blank):
        return card
    path = _file(blank)
    with suppress(OSError, ValueError, LookupError, TypeError):
        text = _texts.get(path) or path.read_text(encoding="utf-8")
        card = _filled(blank, text)
        if len(card.examples) == len(card.gains) == len(card.rows) > 0:
            _texts[path] = text
            return card
    return None


def obtain(blank: StrategyCard) -> Steps[StrategyCard]:
    """If it cannot be saved, it serves until the program closes."""
    if card := card_at_hand(blank):
        return card
    path = _file(blank)
    _texts[path] = text = (yield from derive(blank)).as_json()
    with suppress(DiskError):
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, ours=True) as scratch:
            scratch.write_text(text, encoding="utf-8")
    return _filled(blank, text)


def _file(blank: StrategyCard) -> Path:
    return data_folder() / CARDS / f"{blank.game.key}-{blank.name}.json"


@lru_cache(maxsize=64)
def _filled(blank: StrategyCard, text: str) -> StrategyCard:
    return blank.filled(text)
