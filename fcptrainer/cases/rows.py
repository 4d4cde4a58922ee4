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
from fcpengine.surveillance import ChartedHand
from fcptrainer.cases.status import Checked, CheckedRow, Problem, Status, left_out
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


class _Reading(NamedTuple):
    """A row's cells, when each makes sense."""

    stake: int
    mine: Cards
    dealers: Cards
    all_seen: bool
    hand: str
    ante: float | None
    time: str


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
def _read(entry: Entry) -> _Reading | Problem:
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
    hand, time = _label(entry.hand), _label(entry.time)
    return _Reading(stake, mine, up_card + holes, all(whole), hand, ante, time)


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
    checker, rows = _Checker(entries), {}
    for done, (number, entry) in enumerate(entries.items()):
        if done % 500 == 0:
            yield Progress(done / len(entries))
        rows[number] = checker.check(number, entry)
    return Checked.of(rows)


class _Checker:
    """Takes a case's rows in order, and holds each against the others."""

    def __init__(self, entries: Entries) -> None:
        self._players, self._dealers = _names_in(entries, "player"), _names_in(entries, "dealer")
        self._names_players = any(self._players.values())
        self._first_met: dict[object, int] = {}

    def check(self, number: int, entry: Entry) -> CheckedRow:
        player = self._players[entry.player]
        if player is None:
            status = Status.SKIPPED_EXTRA_PLAYER if entry.skipped else Status.EXTRA_PLAYER
            return left_out(status, "", "", _one_too_many("player"))
        player = player or UNNAMED

        reading = self._read_with_names(entry)
        if isinstance(reading, Problem):
            return left_out(_status_at_fault(entry), player, _label(entry.hand), reading)

        marks = _marks_of(reading, player)
        if repeat := self._repeat(marks):
            status = Status.SKIPPED if entry.skipped else Status.REPEAT
            return left_out(status, player, reading.hand, repeat)
        if entry.skipped:
            status = Status.SKIPPED_RAISE if reading.stake else Status.SKIPPED
            return left_out(status, player, reading.hand)
        self._first_met.update(dict.fromkeys(marks, number))

        if not reading.all_seen:
            status = Status.RAISED_UNSEEN if reading.stake else Status.UNSEEN
            return left_out(status, player, reading.hand)
        cards, dealer = (reading.mine, reading.dealers), self._dealers[entry.dealer] or ""
        return CheckedRow(
            Status.USABLE,
            ChartedHand(
                player, reading.stake, cards, reading.hand, dealer, reading.ante, reading.time
            ),
        )

    def _read_with_names(self, entry: Entry) -> _Reading | Problem:
        if isinstance(reading := _read(entry), Problem):
            return reading
        if self._dealers[entry.dealer] is None:
            return _one_too_many("dealer")
        if self._names_players and not self._players[entry.player]:
            return Problem("player", "no player is named, though other rows have one")
        return reading

    def _repeat(self, marks: dict[object, Problem]) -> Problem | None:
        for mark, (field, what) in marks.items():
            if (first := self._first_met.get(mark)) is not None:
                return Problem(field, f"a hand entered twice: row {first} has {what}")
        return None


def _marks_of(reading: _Reading, player: str) -> dict[object, Problem]:
    """Numbering may start again at another time, but the same eleven cards do not come twice."""
    marks: dict[object, Problem] = {}
    if reading.all_seen:
        same_in_any_order = bytes(sorted(reading.mine) + sorted(reading.dealers))
        marks[same_in_any_order] = Problem("player_cards", "the same cards")
    if reading.hand:
        numbered = player, reading.hand.casefold(), reading.time
        marks[numbered] = Problem("hand", "the same player and hand number")
    return marks


def _status_at_fault(entry: Entry) -> Status:
    """A raise that cannot be read is a gap like any other, unless it is only a slip of the keys.

    Otherwise skipping the rows that say "tossed" would make a record of only the winners.
    """
    raised = not cell_problem("action", entry.action) and read_stake(entry.action) > 0
    if raised and any(_looks_unseen(entry, field) for field in CARD_FIELDS):
        return Status.SKIPPED_RAISE if entry.skipped else Status.BAD_RAISE
    return Status.SKIPPED if entry.skipped else Status.BAD


def _looks_unseen(entry: Entry, field: str) -> bool:
    text = getattr(entry, field)[: LONGEST[field]]
    try:
        return not read_cards(text, field)[1]
    except InputError:
        return bool(re.fullmatch(r"\D*[^\W\d]{4}\D*", text))  # words
