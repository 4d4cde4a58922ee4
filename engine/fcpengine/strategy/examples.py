"""Real cards for each row of a strategy card: the hands on either side of its lines."""

from typing import Any, NamedTuple, Self

from fcpengine.cards import Cards, format_cards, parse_cards


class Played(NamedTuple):
    cards: Cards
    play: int  # what the card says, as a place among the street's actions
    rung: int | None = None  # in a row that has a scale of its own


class LineExample(NamedTuple):
    weakest: Played  # or, of a row that never bets, just a hand
    near_miss: Played | None  # there is none where every hand is played alike


class Example(NamedTuple):
    seen: Cards
    lines: tuple[LineExample, ...]  # lowest first; of two at the same hand, only the higher
    board: Cards = ()  # those that are known on the row's street

    def as_json(self) -> list[Any]:
        def stored(hand: Played | None) -> list[Any] | None:
            return hand and [format_cards(hand.cards), *(x for x in hand[1:] if x is not None)]

        table = " / ".join(map(format_cards, [self.seen, *filter(None, [self.board])]))
        return [table, *(list(map(stored, line)) for line in self.lines)]

    @classmethod
    def from_json(cls, stored: list[Any]) -> Self:
        def played(cards: str, play: int, rung: int | None = None) -> Played:
            return Played(parse_cards(cards), play, rung)

        table, *lines = stored
        seen, _, board = table.partition(" / ")
        pairs = (LineExample(played(*over), under and played(*under)) for over, under in lines)
        return cls(parse_cards(seen), tuple(pairs), parse_cards(board))
