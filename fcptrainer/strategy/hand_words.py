"""Hands beside a threshold, in the fewest words that tell them apart."""

from fcpengine.games import Game
from fcpengine.hands import HandValue
from fcpengine.playbook import several
from fcptrainer.common.card_words import a_hand


def share_a_name(one: HandValue, other: HandValue) -> bool:
    """Whether they differ only in ranks that a hand's name leaves out, such as kickers."""
    if (one.category, one.ranks[0]) != (other.category, other.ranks[0]):
        return False
    return one.category.name != "TWO_PAIR" or one.ranks[2] == other.ranks[2]


def weakest_text(game: Game, strength: int, brief: bool = False) -> str:
    """Told from the next hand down: `any flush`, `K-9-2`, `a pair of 9s`; or briefly, `9s`."""
    value = game.hands.values[strength]
    kind, top = value.category.name, value.ranks[0]
    if strength in game.hands.starts:
        return f"any {value.category.label.lower() if strength else 'hand'}"
    if kind == "HIGH_CARD" or strength != game.hands.first_strength(value.category, top):
        return f"a suited {value.spelled}" if kind == "FLUSH" else value.spelled
    if kind == "PAIR":
        return several(top) if brief else f"a pair of {several(top)}"
    return f"two pair ({several(top)} up)" if kind == "TWO_PAIR" else a_hand(value)


def short_of(value: HandValue, needed: HandValue) -> str:
    """A hand, told from a better one that was needed: `a pair of 7s`, `A-J-9-6`."""
    kind, top = value.category, value.ranks[0]
    if kind.name == "HIGH_CARD" or (kind, top) == (needed.category, needed.ranks[0]):
        return value.spelled
    return f"a pair of {several(top)}" if kind.name == "PAIR" else a_hand(value)
