"""The columns that only a game with a board has: the Blind, and an action for each street."""

import re
from collections.abc import Iterator, Sequence

from fcptrainer.surveillance.rundown.checking.column_style import no_bet_mark
from fcptrainer.surveillance.rundown.layout.body import Cells, SheetLine
from fcptrainer.surveillance.rundown.layout.headers import STREET_FIELDS
from fcptrainer.surveillance.rundown.layout.money import amount
from fcptrainer.surveillance.rundown.questions import rows_named
from fcptrainer.surveillance.rundown.street_words import STREET_NAMES, is_check
from fcptrainer.surveillance.rundown.vocabulary import is_action, is_fold, is_unseen, simplified

_NO_BET = ("c", "k", "n", "no", "pass")  # before the last street, these are checks


def take_blind(cells: Cells) -> None:
    """It equals the ante, and so stands in for it. `25/25/5` has a side bet too."""
    ante, *others = map(str.strip, re.split(r"(?<![Nn])[/+]", cells.get("blind", "")))
    if ante and "bets" not in cells:
        cells.setdefault("ante", ante)
    if others[1:]:
        cells.setdefault("side_bet", others[1])


def blind_notes(lines: Sequence[SheetLine]) -> Iterator[str]:
    both = ((row, x["ante"], x["blind"]) for row, x in lines if "blind" in x and "ante" in x)
    sums = ((row, amount(ante), amount(blind)) for row, ante, blind in both)
    if rows := tuple(dict.fromkeys(row for row, a, b in sums if a and b and a != b)):
        yield f"{rows_named(rows, '')}: the Blind differs from the ante. The ante was used."


def take_streets(cells: Cells) -> None:
    """They become one action, unless another column has a fold or the size of the bet."""
    action = cells.get("action", "")
    if not action or (is_action(action) and not is_fold(action) and not re.search(r"\d", action)):
        texts = [cells.get(field, "") for field in STREET_FIELDS]
        if found := _whole_play(texts, has_ante="ante" in cells or "bets" in cells):
            cells["action"] = found


def _whole_play(texts: list[str], has_ante: bool) -> str:
    """Two bets in one hand are left side by side, so that checking the row refuses them."""
    words = [simplified(text).rstrip(".") for text in texts]
    last = len(words) - 1
    checked = [n for n, x in enumerate(words) if is_check(x) or (x in _NO_BET and n < last)]
    acted = [
        street
        for street, text in enumerate(texts)
        if street not in checked and no_bet_mark(text) is None
        if is_fold(text) or not is_unseen(text)
    ]
    if len(acted) > 1:
        return ", ".join(texts[street] for street in acted)
    if acted:
        text = texts[acted[0]]
        says_all = is_fold(text) or bool(re.search(r"\d" if has_ante else r"(?i)\d ?[x×]", text))
        return text if says_all else f"{text} {STREET_NAMES[acted[0]]}"
    if last in checked:
        return "fold"
    if no_bet_mark(texts[last]):
        return texts[last]  # a dash or a 0, which is asked about
    if checked:
        return ", ".join(["check"] * (checked[-1] + 1))
    return "?" if any(texts) else ""
