"""A sheet in which the dealer has a row of his own in each round, as the seats do."""

import re
from collections.abc import Iterator, Sequence

from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.vocabulary import seat_named

HOLDER = "holder"  # the field that says whose a row is

_DEALER = re.compile(r"(?i)(?:dealer|dlr|house|d)\.?")
_OF_THE_ROUND = ("hand", "date", "time", "table_name", "dealer", "dealer_id", "up_card", "board")
_AS_HIS = {"player_cards": "hole_cards", "player_hand": "dealer_hand"}

Row = tuple[int, dict[str, str]]  # its number, and its cells by field


def is_the_dealer(text: str) -> bool:
    return bool(_DEALER.fullmatch(text[:20]))


def with_dealers_cards(rows: Sequence[Row], player_cards: int) -> Iterator[Row]:
    """The seats' rows, each with what the dealer's row says of its round."""
    for round_ in _rounds(rows):
        shared = {"hole_cards": "??"}
        for _, cells in (row for row in round_ if _is_his(row)):
            shared |= {field: cells[field] for field in _OF_THE_ROUND if field in cells}
            shared |= {his: cells[field] for field, his in _AS_HIS.items() if field in cells}
        for number, cells in (row for row in round_ if not _is_his(row)):
            own = {f: x for f, x in cells.items() if f not in shared or not looks.is_carried(x)}
            if who := own.pop(HOLDER, ""):
                own["seat" if who.isdecimal() or seat_named(who) else "player"] = who
            if (cards := own.get("player_cards", "").split())[player_cards:] == ["??"]:
                own["player_cards"] = " ".join(cards[:player_cards])  # the dealer has one more
            yield number, shared | own


def _is_his(row: Row) -> bool:
    return is_the_dealer(row[1].get(HOLDER, ""))


def _rounds(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """By their numbers; or with none, by whether the sheet has the dealer first or last."""
    is_numbered = any("hand" in cells for _, cells in rows)
    is_first = bool(rows) and _is_his(rows[0])
    round_: list[Row] = []
    label = ""
    for row in rows:
        given = row[1].get("hand", "")
        if is_numbered:
            is_new = not looks.is_carried(given) and given != label
            label = given if is_new else label
        else:
            is_new = _is_his(row) if is_first else bool(round_) and _is_his(round_[-1])
        if is_new or (_is_his(row) and any(map(_is_his, round_))):
            yield round_
            round_ = []
        round_.append(row)
    yield round_
