"""Reading each row of a run-down, and saying exactly what is wrong with one that cannot be read."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from fcpengine import limits
from fcpengine.cards import MAX_TEXT, Cards, check_distinct
from fcpengine.errors import InputError, quoted
from fcpengine.reads import parse_reads
from fcpengine.steps import Progress, Steps
from fcpengine.surveillance.audit import ChartedHand
from fcptrainer.files.cell_limits import LONGEST, MAX_LABEL, length_problem
from fcptrainer.files.rundown_columns import CARD_FIELDS, LABELS
from fcptrainer.storage.cases import FIELDS, Entries, Entry
from fcptrainer.text.names import plain
from fcptrainer.text.typed import parse_amount

UNNAMED = "Player"
MAX_NAMES = 1000  # of players, and of dealers

_UNSEEN = re.compile(
    r"(?i)\b(?:mucked|muck|unseen|not seen|unknown|hidden|n/?a|x+)\b"
    r"|\?{2,}|(?<![^\s,;-])\?(?![^\s,;-])"
)
_RAISE = re.compile(r"(?:raise[sd]?|r|bet|play)?[ _-]*x? ?([0-3])(?:[.,]0+)? ?x?")


class Problem(NamedTuple):
    field: str
    cause: str


class Checked(NamedTuple):
    record: list[ChartedHand]  # the entries in order, but for those of players over the limit
    problems: dict[int, Problem]  # by row number; skipped rows are not here
    unseen: dict[int, bool]  # rows with unseen cards, and whether each was raised


def read_cards(text: str, field: str) -> tuple[Cards, bool]:
    """The cards that were seen, and whether that is all of them."""
    reads = parse_reads(_UNSEEN.sub(" ", text) if len(text) <= MAX_TEXT else text)
    if len(reads) > CARD_FIELDS[field]:
        raise InputError(f"{len(reads)} cards where there should be {CARD_FIELDS[field]}")
    cards = tuple(read.value for read in reads if not read.is_partial)
    check_distinct({"": cards})
    return cards, len(cards) == CARD_FIELDS[field] and not _UNSEEN.search(text)


def read_stake(text: str) -> int:
    lower = unicodedata.normalize("NFKC", text).replace("×", "x").lower()
    word = " ".join(lower.split()).rstrip(".")
    if word in ("f", "fold", "folds", "folded"):
        return 0
    if found := _RAISE.fullmatch(word):
        return int(found[1])
    what = f"{quoted(text)} is not an action" if word else "there is no action"
    raise InputError(f"{what}: write fold, 1, 2 or 3")


def read_ante(text: str) -> float | None:
    if not text.strip(" -"):
        return None
    limits.ANTE.check(ante := parse_amount(text))
    return ante


def cell_problem(field: str, text: str) -> str:
    """What can be said of one cell alone."""
    if cause := length_problem(field, text):
        return cause
    try:
        if field in CARD_FIELDS:
            read_cards(text, field)
        elif field in ("action", "ante"):
            (read_stake if field == "action" else read_ante)(text)
    except InputError as error:
        return str(error)
    return ""


@lru_cache(maxsize=100_000)  # a case is checked again after every edit
def _read(entry: Entry) -> ChartedHand | Problem:
    for field in FIELDS:  # typed just now, or stored before there was a limit
        if cause := length_problem(field, getattr(entry, field)):
            return Problem(field, cause)
    parts = {}
    try:
        for field in CARD_FIELDS:
            parts[field] = read_cards(getattr(entry, field), field)
            check_distinct(
                {f"the {LABELS[name].lower()}": cards for name, (cards, _) in parts.items()}
            )
        field = "action"
        stake = read_stake(entry.action)
        field = "ante"
        ante = read_ante(entry.ante)
    except InputError as error:
        return Problem(field, str(error))
    (mine, up_card, holes), whole = zip(*parts.values(), strict=True)
    cards = (mine, up_card + holes) if all(whole) else None
    return ChartedHand("", stake, cards, _label(entry.hand), "", ante, _label(entry.time))


def _label(text: str) -> str:
    """As the finding will print it."""
    return " ".join(unicodedata.normalize("NFC", plain(text[:MAX_LABEL])).split())


class _Names(dict[str, str]):
    """`J. Smith` and `j  smith` are one person, who is called by the first spelling."""

    def called(self, text: str) -> str | None:
        """None for one name too many."""
        if not (name := _label(text)):
            return ""
        key = " ".join(re.split(r"[.,]? +|[.,]$", name.casefold())).strip()
        return self.setdefault(key, name) if len(self) < MAX_NAMES else self.get(key)


def _names_in(entries: Entries, field: str) -> dict[str, str | None]:
    """What each spelling stands for. Rows in use come first, so skipping others makes room."""
    names = _Names()
    in_use_first = sorted(entries.values(), key=lambda entry: entry.skipped)
    spellings = dict.fromkeys(getattr(entry, field) for entry in in_use_first)
    return {text: names.called(text) for text in spellings}


def _one_too_many(field: str) -> Problem:
    return Problem(field, f"a record may name at most {MAX_NAMES:,} {field}s, and this is one more")


def check_rows(entries: Entries) -> Steps[Checked]:
    result = Checked([], {}, {})
    players, dealers = _names_in(entries, "player"), _names_in(entries, "dealer")
    named = any(players.values())
    first_met: dict[object, int] = {}
    for done, (number, entry) in enumerate(entries.items()):
        if done % 500 == 0:
            yield Progress(done / len(entries))
        row, player, dealer = _read(entry), players[entry.player], dealers[entry.dealer]
        if player is None:
            if not entry.skipped:
                result.problems[number] = _one_too_many("player")
            continue
        if isinstance(row, ChartedHand) and dealer is None:
            row = _one_too_many("dealer")
        if isinstance(row, ChartedHand) and named and not player:
            row = Problem("player", "no player is named, though other rows have one")
        row_as_read = row
        if isinstance(row, ChartedHand):
            row = _once_only(row, player, entry, number, first_met)
        if isinstance(row, Problem) or entry.skipped:
            if isinstance(row, Problem) and not entry.skipped:
                result.problems[number] = row
            is_repeat = row is not row_as_read
            stake = None if is_repeat else _stake_left_unseen(entry, row)
            row = ChartedHand("", stake, None, _label(entry.hand))
        elif row.cards is None:
            result.unseen[number] = bool(row.stake)
        result.record.append(row._replace(player=player or UNNAMED, dealer=dealer or ""))
    return result


def _stake_left_unseen(entry: Entry, row: ChartedHand | Problem) -> int | None:
    """A row that is left out is a gap like any other, unless a slip of the keys is all its fault.

    Otherwise skipping the rows that say "tossed" would make a record of only the winners.
    """

    def is_unseen(field: str) -> bool:
        text = getattr(entry, field)[: LONGEST[field]]
        try:
            return not read_cards(text, field)[1]
        except InputError:
            return bool(re.fullmatch(r"\D*[^\W\d]{4}\D*", text))  # words

    if cell_problem("action", entry.action) or not (
        isinstance(row, ChartedHand) or any(map(is_unseen, CARD_FIELDS))
    ):
        return None
    return read_stake(entry.action)


def _once_only(
    row: ChartedHand, player: str, entry: Entry, number: int, first_met: dict[object, int]
) -> ChartedHand | Problem:
    """Numbering may start again at another time, but the same eleven cards do not come twice."""
    keys: dict[object, Problem] = {}
    if row.cards:
        same_in_any_order = bytes(sorted(row.cards[0]) + sorted(row.cards[1]))
        keys[same_in_any_order] = Problem("player_cards", "the same cards")
    if row.hand:
        keys[player, row.hand.casefold(), row.time] = Problem(
            "hand", "the same player and hand number"
        )
    for key, (field, what) in keys.items():
        if key in first_met:
            return Problem(field, f"a hand entered twice: row {first_met[key]} has {what}")
    if not entry.skipped:
        first_met.update(dict.fromkeys(keys, number))
    return row
