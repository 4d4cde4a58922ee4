"""What only a whole column can say about its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

from fcpengine.errors import InputError
from fcpengine.game import Game
from fcptrainer.storage.cases import FIELDS, Entries
from fcptrainer.surveillance.rundown.batches import batches
from fcptrainer.surveillance.rundown.checking import cells
from fcptrainer.surveillance.rundown.layout.looks import card_count
from fcptrainer.surveillance.rundown.vocabulary import dittos_in, is_dash, is_fold_as_action

_LONE_CARDS = re.compile(r"(?i)(?:\W*(?:10|[2-9tjqka])[cdhs]){1,2}|[34] (?:10|\w)s")
_SAMPLE = 500
# A ditto for the dealer's hand or the board says more: that this is the same round.
_COPIED = [field for field in FIELDS if field not in ("hole_cards", "board", "note")]


class Style(NamedTuple):
    in_money: bool = False  # the actions are amounts
    fold_mark: str | None = None  # "0", "-" or "", if that is the only way that a fold is written
    results_fold: bool = False  # the results tell a fold from a loss
    player_names: bool | None = False  # as `read_holding` takes it
    dealer_names: bool | None = False
    has_antes: bool = False  # in some row


def _pieces(entries: Entries) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each column that has text, by its field, a piece at a time."""
    for batch in batches(entries.values()):
        for field, texts in zip(FIELDS, zip(*batch, strict=True), strict=False):
            if any(texts):
                yield field, texts


def filled_in(entries: Entries) -> frozenset[str]:
    """Without a table or a sitting that is the same in every row."""
    rows = entries.values()
    alike = (x for x in ("table_name", "sitting") if len({*map(attrgetter(x), rows)}) < 2)
    return frozenset(field for field, _ in _pieces(entries)).difference(alike)


def without_dittos(entries: Entries) -> Entries:
    """Each ditto mark becomes the cell above it."""
    marks: dict[str, set[str]] = {}
    for field, texts in _pieces(entries):
        if field in _COPIED and (found := dittos_in(set(texts))):
            marks.setdefault(field, set()).update(found)
    changes: dict[int, dict[str, Any]] = {}
    for field, dittos in marks.items():
        above, column = "", map(attrgetter(field), entries.values())
        for number, text in zip(entries, column, strict=True):
            if text in dittos:
                changes.setdefault(number, {})[field] = above
            else:
                above = text
    return entries | {number: entries[number]._replace(**new) for number, new in changes.items()}


def style_of(entries: Entries, game: Game) -> Style:
    rows = entries.values()
    bets = Counter((entry.action, entry.ante) for entry in rows)
    in_money = sum(count * _vote(*bet, game) for bet, count in bets.items()) > 0
    marks = {no_bet_mark(action) for action, _ in bets} - {None}
    marks = marks - {""} or {""}
    has_words = any(is_fold_as_action(action) for action, _ in bets)
    return Style(
        in_money,
        marks.pop() if in_money and len(marks) == 1 and not has_words else None,
        any(map(is_fold_as_action, set(map(attrgetter("result"), rows)))),
        _names_hands(map(attrgetter("player_cards"), rows), game.player_cards, game),
        _names_hands(map(attrgetter("hole_cards"), rows), game.dealer_cards, game),
        any(ante for _, ante in bets),
    )


def _vote(action: str, ante_text: str, game: Game) -> int:
    """1 for a bet that only makes sense as money, and -1 for one that only does as antes."""
    if not (amount := cells.amount_bet(action)):
        return 0
    stakes = range(1, game.actions[-1].stake + 1)
    with suppress(InputError):
        if ante := cells.read_ante(ante_text):
            return (amount / ante in stakes) - (amount in stakes)
    return -1 if amount in stakes else int(amount >= 5)  # a 4 is more likely a slip


def no_bet_mark(action: str) -> str | None:
    """Gives "", "-" or "0", each of which may be a fold or a bet not seen; otherwise None."""
    if not action.strip():
        return ""
    return "-" if is_dash(action) else "0" if cells.amount_bet(action) == 0 else None


def _names_hands(column: Iterable[str], size: int, game: Game) -> bool | None:
    """Whether `9s` is a pair here, as it is among names; None if `9h` stands alone here too."""
    texts = list(column)
    short = {text.lower() for text in texts if len(text) < 9}
    lone = [text for text in filter(_LONE_CARDS.fullmatch, short) if card_count(text) < size]
    if not lone or not any(
        _is_name(text, size, game) for text in islice(dict.fromkeys(texts), _SAMPLE)
    ):
        return False
    return None if any(re.search("[cdh]", text) for text in lone) else True


def _is_name(text: str, size: int, game: Game) -> bool:
    with suppress(InputError):
        return cells.read_written(text, size, game).named is not None
    return False
