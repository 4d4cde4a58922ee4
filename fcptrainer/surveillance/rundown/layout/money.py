"""A run-down's sums of money as plain numbers. Only the whole file can say what `1.000` means."""

import re
from collections.abc import Iterable
from decimal import Decimal
from operator import attrgetter
from typing import Any

from fcpengine.errors import InputError, quoted
from fcptrainer.common.typed import parse_number
from fcptrainer.storage.cases import SIDE_BETS, Entries, Entry
from fcptrainer.surveillance.rundown.vocabulary import LOST_WORDS, WON_WORDS

MONEY_FIELDS = ("ante", "net", *SIDE_BETS, "other_bet")

_MOST_ANTES = 3  # an action over this is money
_DASHES = "-–—$€£ "  # a sheet's way to show nothing
_DECIMALS = re.compile(r"([.,])\d{1,2}\D*$")
_IN_DOUBT = re.compile(r"[^\d.,]*[1-9]\d{0,2}([.,])\d\d(\d)\D*")
_LOST = re.compile(rf"(?i)^(?:{LOST_WORDS})\b\s*|\s*(?:(?<![a-z])(?:{LOST_WORDS})|(?<![.,])-)$")
_DRESSING = re.compile(
    rf"(?i)^(?:{WON_WORDS})\b\s*|\s*(?:(?<![a-z])(?:{WON_WORDS})|[.,]-|\+|ea(?:ch|\.)?)$"
)


def amount(text: str, mark: str = ".") -> Decimal | None:
    """Also `200-` and `L 200` for a loss, and `200.-` for a round sum."""
    if len(text) > 60:
        return None
    rest, is_loss = _LOST.subn("", text.replace("–", "-").replace("−", "-"))
    try:
        value = parse_number(_DRESSING.sub("", rest), mark)
    except InputError:  # checking the row will say what is wrong
        return None
    return -abs(value) if is_loss else value


def plain_number(value: Decimal) -> str:
    return f"{value.normalize() + 0:f}"


def with_plain_money(
    entries: Entries, losses: dict[int, str], usual_mark: str
) -> tuple[Entries, list[str]]:
    """The entries, and a warning for any guess. `losses` come off their rows' nets."""
    texts = {
        field: dict.fromkeys(map(attrgetter(field), entries.values()))
        for field in (*MONEY_FIELDS, "action")
    }
    texts["lost"] = dict.fromkeys(losses.values())
    stated = _stated_mark(text for column in texts.values() for text in column)
    plain: dict[str, dict[str, str]] = {field: {} for field in texts}
    notes = []
    for field, column in texts.items():
        for text in column:
            mark = stated or usual_mark
            is_judged = _has_thousands_at(text, mark, is_stated=bool(stated))
            value = amount(text, {".": ",", ",": "."}[mark] if is_judged else mark)
            if value is None or (field == "action" and not _needs_a_mark(text, value)):
                continue
            if (number := plain_number(value)) != text:
                plain[field][text] = number
            if is_judged:
                notes.append(
                    f"{quoted(text)} was read as {number}. If that is wrong, write such amounts "
                    "with two decimals."
                )

    plain_losses = plain.pop("lost")

    def with_plain(number: int, entry: Entry) -> Entry:
        new: dict[str, Any] = {
            field: changed[text]
            for field, changed in plain.items()
            if (text := getattr(entry, field)) in changed
        }
        if lost := losses.get(number):
            new["net"] = _less(new.get("net", entry.net), plain_losses.get(lost, lost))
        return entry._replace(**new) if new else entry

    if losses or any(plain.values()):
        entries = {number: with_plain(number, entry) for number, entry in entries.items()}
    entries, signs = _with_losses_signed(entries) if any(texts["net"]) or losses else (entries, [])
    return entries, notes[:1] + signs


def _less(won: str, lost: str) -> str:
    """What cannot be read is kept in words, so that checking the row warns of it."""
    if not lost.strip(_DASHES):
        return won
    gain, loss = amount(won if won.strip(_DASHES) else "0"), amount(lost)
    if gain is None or loss is None:
        return f"{won[:60] or 0} less {lost[:60]}"
    return plain_number(gain - abs(loss))


def _needs_a_mark(action: str, value: Decimal) -> bool:
    """Any other action stays as it is, since a currency sign may be what shows it to be money."""
    return value > _MOST_ANTES and bool(re.search(r"[.,]", action))


def _stated_mark(texts: Iterable[str]) -> str:
    marks = {found[1] for text in texts if (found := _DECIMALS.search(text[:60]))}
    return marks.pop() if len(marks) == 1 else ""


def _has_thousands_at(text: str, mark: str, is_stated: bool) -> bool:
    """Nobody bets to three places. But a spreadsheet's own 1.125 is written with a point."""
    found = _IN_DOUBT.fullmatch(text[:60])
    return bool(found and found[1] == mark and (mark == "," or (found[2] == "0" and not is_stated)))


def _with_losses_signed(entries: Entries) -> tuple[Entries, list[str]]:
    """For a sheet that gives each result's size, and says beside it whether it was a loss."""
    if any(entry.net.startswith("-") and entry.net != "-" for entry in entries.values()):
        return entries, []
    lost = {
        number: entry._replace(net=f"-{entry.net}")
        for number, entry in entries.items()
        if re.fullmatch(r"(?i)[lf]|los[set]{1,2}|fold(ed)?", entry.result)
        and re.fullmatch(r"[\d.]*[1-9][\d.]*", entry.net[:60])
    }
    if len(lost) < 3:  # so few may be hands that were paid by mistake, or that won a bonus
        return entries, []
    note = "No net has a minus sign, so the amounts on losing hands were read as losses."
    return entries | lost, [note]
