"""What a mistake is filed under: a line of the card or, where no card has the answer, its kind."""

from functools import cache
from typing import NamedTuple, Self

from fcpengine.games import game_named
from fcptrainer.common.terms.card_rows import CardRow, Line, all_lines, cards_of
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


def parse_topic(code: str, game_key: str) -> Topic:
    return _lines(game_key).get(code) or Kind.parse(code, game_key)


@cache
def _lines(game_key: str) -> dict[str, Line]:
    return {line.code: line for line in all_lines(cards_of(game_named(game_key)))}
