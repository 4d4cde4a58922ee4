"""Hands beside a threshold, in the fewest words that tell them apart: four at most."""

from fcpengine.cards import RANK_LABELS
from fcpengine.games import Game
from fcpengine.hands import HandCategory, HandValue
from fcpengine.playbook import several
from fcptrainer.common.card_words import a_hand

_TABLE_TALK = {"TRIPS": "trips", "QUADS": "quads"}


def share_a_name(one: HandValue, other: HandValue) -> bool:
    """Whether they differ only in ranks that a hand's name leaves out, such as kickers."""
    return one.in_brief == other.in_brief


def category_text(category: HandCategory) -> str:
    return _TABLE_TALK.get(category.name, category.label.lower())


def weakest_text(game: Game, strength: int) -> str:
    """Told from the next hand down: `any flush`, `A-K high`, `K-9-2`, `a pair of 9s`."""
    hands = game.hands
    kind, ranks = value = hands.values[strength]
    if strength in hands.starts:
        return f"any {category_text(kind) if strength else 'hand'}"
    if kind.name == "HIGH_CARD":
        for named in range(1, hands.size - 1):
            if strength == hands.first_strength(kind, *ranks[:named]):
                return "-".join(RANK_LABELS[rank] for rank in ranks[:named]) + " high"
    is_first_of_its_rank = strength == hands.first_strength(kind, ranks[0])
    return hand_text(value, spelled=not is_first_of_its_rank)


def hand_text(value: HandValue, spelled: bool = False) -> str:
    """As a card names it: `a pair of 7s`, `two pair (9s up)`. A high card is always spelled."""
    kind, top = value.category.name, value.ranks[0]
    if spelled or kind == "HIGH_CARD":
        return f"a suited {value.spelled}" if kind == "FLUSH" else value.spelled
    if kind == "PAIR":
        return f"a pair of {several(top)}"
    return f"two pair ({several(top)} up)" if kind == "TWO_PAIR" else a_hand(value)


def hand_beside(game: Game, value: HandValue, lines: list[int]) -> str:
    """Spelled out where its name alone would not tell on which side of a line it falls."""
    hands, top = game.hands, value.ranks[0]
    first, end = (hands.first_strength(value.category, rank) for rank in (top, top + 1))
    return hand_text(value, spelled=any(first < line < end for line in lines))
