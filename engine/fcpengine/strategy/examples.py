"""Real cards for each row of a strategy card: the hands on either side of its lines."""

from typing import Any, NamedTuple, Self

from fcpengine.cards import Cards, format_cards, parse_cards


class Played(NamedTuple):
    cards: Cards
    play: int  # what the card says, as a place among the game's actions


class LineExample(NamedTuple):
    weakest: Played
    near_miss: Played | None  # there is none under "any hand"


class Example(NamedTuple):
    seen: Cards
    lines: tuple[LineExample, ...]  # lowest first; of two at the same hand, only the higher

    def as_json(self) -> list[Any]:
        def stored(hand: Played | None) -> tuple[str, int] | None:
            return hand and (format_cards(hand.cards), hand.play)

        return [format_cards(self.seen), *(list(map(stored, line)) for line in self.lines)]

    @classmethod
    def from_json(cls, stored: list[Any]) -> Self:
        def played(cards: str, play: int) -> Played:
            return Played(parse_cards(cards), play)

        seen, *lines = stored
        pairs = (LineExample(played(*over), under and played(*under)) for over, under in lines)
        return cls(parse_cards(seen), tuple(pairs))
