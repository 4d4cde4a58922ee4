"""What only a whole column can say about its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from operator import attrgetter
from typing import Any, NamedTuple

from fcpengine.errors import InputError
from fcpengine.game import Game
from fcptrainer.storage.cases import FIELDS, Entries, Entry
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


class _Hands(NamedTuple):
    """Of a column of cards."""

    lone: list[str]  # cells like `9s`, which may be cards or a name
    first: list[str]  # a sample of its texts


class Signs(NamedTuple):
    """What some rows show of the style that they are written in."""

    money_votes: int
    marks: set[str | None]  # the actions, as `no_bet_mark` gives them
    actions_fold: bool
    results_fold: bool
    players: _Hands
    dealers: _Hands
    has_antes: bool


def _columns(entries: Entries) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each column that has text, by its field, a batch at a time."""
    for batch in batches(entries.values()):
        for field, texts in zip(FIELDS, zip(*batch, strict=True), strict=False):
            if any(texts):
                yield field, texts


def filled_in(entries: Entries) -> set[str]:
    return {field for field, _ in _columns(entries)}


def without_dittos(entries: Entries, before: Entry | None = None) -> Entries:
    """Each ditto mark becomes the cell above it. `before` is the row above the first."""
    marks: dict[str, set[str]] = {}
    for field, texts in _columns(entries):
        if field in _COPIED and (found := dittos_in(set(texts))):
            marks.setdefault(field, set()).update(found)
    changes: dict[int, dict[str, Any]] = {}
    for field, dittos in marks.items():
        above, column = getattr(before, field, ""), map(attrgetter(field), entries.values())
        for number, text in zip(entries, column, strict=True):
            if text in dittos:
                changes.setdefault(number, {})[field] = above
            else:
                above = text
    return entries | {number: entries[number]._replace(**new) for number, new in changes.items()}


def style_of(entries: Entries, game: Game) -> Style:
    return style_shown([signs_in(entries, game)], game)


def signs_in(entries: Entries, game: Game) -> Signs:
    rows = entries.values()
    bets = Counter(map(attrgetter("action", "ante"), rows))
    actions = {action for action, _ in bets}
    return Signs(
        sum(count * _vote(action, ante, game) for (action, ante), count in bets.items()),
        set(map(no_bet_mark, actions)),
        any(map(is_fold_as_action, actions)),
        any(map(is_fold_as_action, set(map(attrgetter("result"), rows)))),
        _hands_in(map(attrgetter("player_cards"), rows), game.player_cards),
        _hands_in(map(attrgetter("hole_cards"), rows), game.dealer_cards),
        any(ante for _, ante in bets),
    )


def style_shown(signs: Sequence[Signs], game: Game) -> Style:
    in_money = sum(each.money_votes for each in signs) > 0
    marks = {mark for each in signs for mark in each.marks if mark} or {""}
    has_words = any(each.actions_fold for each in signs)
    return Style(
        in_money,
        marks.pop() if in_money and len(marks) == 1 and not has_words else None,
        any(each.results_fold for each in signs),
        _names_hands([each.players for each in signs], game.player_cards, game),
        _names_hands([each.dealers for each in signs], game.dealer_cards, game),
        any(each.has_antes for each in signs),
    )


@lru_cache(maxsize=4096)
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


def _hands_in(column: Iterable[str], size: int) -> _Hands:
    texts = dict.fromkeys(column)
    short = {text.lower() for text in texts if len(text) < 9}
    lone = [text for text in filter(_LONE_CARDS.fullmatch, short) if card_count(text) < size]
    return _Hands(lone, list(islice(texts, _SAMPLE)))


def _names_hands(column: list[_Hands], size: int, game: Game) -> bool | None:
    """Whether `9s` is a pair here, as it is among names; None if `9h` stands alone here too."""
    if not (lone := {text for each in column for text in each.lone}):
        return False
    texts = dict.fromkeys(chain.from_iterable(each.first for each in column))
    if not any(_is_name(text, size, game) for text in islice(texts, _SAMPLE)):
        return False
    return None if any(re.search("[cdh]", text) for text in lone) else True


def _is_name(text: str, size: int, game: Game) -> bool:
    with suppress(InputError):
        return cells.read_written(text, size, game).named is not None
    return False
