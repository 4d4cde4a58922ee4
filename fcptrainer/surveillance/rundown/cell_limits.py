"""How long each cell of a run-down may be."""

from fcpengine.cards import MAX_TEXT
from fcpengine.errors import InputError
from fcptrainer.storage.cases import FIELDS, Entry

MAX_LABEL = 200  # a name, a hand's number or a time: these are printed in the report
MAX_NOTE = 32_767  # all that a cell in Excel can hold

LONGEST = (
    dict.fromkeys(FIELDS, MAX_TEXT)
    | dict.fromkeys(("player", "player_id", "dealer", "dealer_id", "table_name"), MAX_LABEL)
    | dict.fromkeys(("hand", "time"), MAX_LABEL)
    | {"note": MAX_NOTE}
)


def length_problem(field: str, text: str) -> str:
    if len(text) <= LONGEST[field]:
        return ""
    return f"this cell is too long: {len(text):,} characters, where the limit is {LONGEST[field]:,}"


def is_short(entry: Entry) -> bool:
    """Whether the whole row is so short that no cell of it can be too long."""
    return len("".join(entry[:-1])) <= MAX_LABEL


def check_lengths(source: str, number: int, entry: Entry) -> None:
    if is_short(entry):
        return
    # From the right, since an ID may have been copied to the name.
    for field, text in reversed(list(zip(FIELDS, entry[:-1], strict=True))):
        if cause := length_problem(field, text):
            raise InputError(f"{source}, row {number}, column {field}: {cause}")
