"""Kinds of player hand and of dealer cards, and the best play where they meet."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from fcpengine.cards import ACE, KING, RANK_LABELS, plural
from fcpengine.games.four_card.patterns import Draw, Made, Pattern
from fcpengine.hands import Category, all_values, first_strength
from fcpengine.rules import ACTIONS, Action
from fcpengine.strategy.card import shipped


class HandKind(NamedTuple):
    label: str
    weakest: int
    end: int  # the first strength that is too strong


def hand_kinds(starts: dict[str, tuple[Category, *tuple[int, ...]]]) -> list[HandKind]:
    """Each kind runs from its own weakest hand up to the next one's."""
    lines = [first_strength(*start) for start in starts.values()]
    return list(map(HandKind, starts, lines, [*lines[1:], len(all_values())]))


@cache
def map_hands() -> list[HandKind]:
    return hand_kinds(
        {
            "Queen high or less": (Category.HIGH_CARD,),
            "King high": (Category.HIGH_CARD, KING),
            "Ace high": (Category.HIGH_CARD, ACE),
            **{f"Pair of {plural(rank)}": (Category.PAIR, rank) for rank in range(13)},
            "Two pair": (Category.TWO_PAIR,),
            "Straight": (Category.STRAIGHT,),
            "Flush": (Category.FLUSH,),
            "Trips or better": (Category.TRIPS,),
        }
    )


class Column(NamedTuple):
    group: str
    mark: str
    pattern: Pattern


@cache
def map_columns(known: int) -> list[Column]:
    """Dealer patterns that do not overlap, and leave nothing out."""
    nothing, pair = (Made.NOTHING, Made.NOTHING), (Made.PAIR, Made.PAIR)
    draws = known >= 3  # two suited or connected cards are too slight to set apart
    plain = Pattern(nothing, (Draw.NONE, Draw.NONE)) if draws else Pattern(nothing)
    group = (
        "Up-card" if known == 1 else "No pair or draw: top card" if draws else "No pair: top card"
    )
    lowest = (0, 1, 4, 5)[known - 1]  # no lower top card is possible
    columns = [
        Column(group, RANK_LABELS[rank], replace(plain, top=(rank, rank)))
        for rank in range(lowest, 13)
    ]
    if draws:
        columns.append(Column("Draw", "Str", Pattern(nothing, (Draw.GAPPED, Draw.IN_A_ROW))))
        columns.append(Column("Draw", "Fl", Pattern(nothing, (Draw.SUITED, Draw.SUITED))))
    if known >= 2:
        columns += [Column("Pair of", RANK_LABELS[r], Pattern(pair, top=(r, r))) for r in range(13)]
    if draws:
        better = Made.TRIPS if known == 3 else Made.TWO_PAIR
        columns.append(
            Column("Trips" if known == 3 else "More", "+", Pattern((better, Made.TRIPS)))
        )
    return columns


class MapCell(NamedTuple):
    action: Action  # the one with the highest average EV
    agreement: float  # the share of deals in the cell on which it is the best play


def play_map(known: int) -> list[list[MapCell | None]]:
    """[hand kind][column]; None where the sample held too few deals."""
    return [
        [MapCell(ACTIONS[cell[0]], cell[1] / 100) if cell else None for cell in line]
        for line in shipped()["maps"][str(known)]
    ]
