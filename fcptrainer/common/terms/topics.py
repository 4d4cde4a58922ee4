"""What a mistake is filed under: a line of the card or, where no card has the answer, its kind."""

from functools import lru_cache
from typing import NamedTuple, Self

from fcpengine.errors import check_range
from fcpengine.strategy import MOST_ROWS
from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.kinds import Kind

Topic = Line | Kind


class Side(NamedTuple):
    """A topic is asked from two sides that have different answers, so no one key passes it.

    A line has hands above and below it. "Above" a kind is the kind itself. Where a side has no
    hands of its own, a hand nearby with another answer stands in.
    """

    topic: Topic
    above: bool

    @property
    def code(self) -> str:
        return "-+"[self.above] + self.topic.code

    @classmethod
    def parse(cls, code: str, game_key: str) -> Self:
        return cls(parse_topic(code[1:], game_key), bool("-+".index(code[0])))


def both_sides(topic: Topic) -> list[Side]:
    return [Side(topic, False), Side(topic, True)]


def sides_to_ask(row: CardRow) -> list[Side]:
    return [side for line in row.lines for side in both_sides(line)]


@lru_cache(maxsize=1024)
def parse_topic(code: str, game_key: str) -> Topic:
    """Raises ValueError. A line's card need not be at hand."""
    match code.split():
        case ["row", known, variety, row, place]:
            card = CardId.parse(game_key, known, variety)
            check_range("the row", int(row), 0, (MOST_ROWS if card.partial else len(card.rows)) - 1)
            check_range("the line", int(place), 0, len(card.game.streets[0].labels) - 2)
            return Line(CardRow(card, int(row)), int(place))
    return Kind.parse(code, game_key)
