"""What the picture of a row shows: its cards, which of them are ringed, and their captions."""

from functools import lru_cache
from typing import NamedTuple

from fcpengine import Action
from fcpengine.cards import RANK_LABELS, Card, Cards, rank_of
from fcpengine.hands import HandValue
from fcpengine.playbook import one_deal, repeated, several
from fcpengine.reads import Read, read_of
from fcpengine.strategy import Played, StrategyCard, card_examples
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.grammar import sentence_case
from fcptrainer.strategy.row_words import line_words, row_lines, sentences, telling

NEAR_MISS, NOTHING_FOLDED = "Just short", "No hand folds."


class Face(NamedTuple):
    read: Read | None  # None for a card's back
    is_ringed: bool = False
    tag: str = ""


class Hand(NamedTuple):
    faces: tuple[Face, ...]
    name: str
    action: Action


class LineFigure(NamedTuple):
    rule: str
    weakest: Hand
    near_miss: Hand | None


class Figure(NamedTuple):
    label: str
    dealer: tuple[Face, ...]
    caption: str  # of the dealer's cards
    brief: str  # less what their tags say
    lines: tuple[LineFigure, ...]
    spoken: str

    @property
    def shows_a_card(self) -> bool:
        return any(face.read for face in self.dealer)

    @property
    def has_tagged_hands(self) -> bool:
        hands = (hand for line in self.lines for hand in (line.weakest, line.near_miss) if hand)
        return any(face.tag for hand in hands for face in hand.faces)


@lru_cache(maxsize=256)
def figure_of(card: StrategyCard, place: int) -> Figure:
    seen, examples = card_examples(card)[place]
    game, pattern, lines = card.game, card.rows[place].pattern, row_lines(card, place)
    label = pattern.label(card.known)

    def hand(played: Played, beside: Played | None) -> Hand:
        value = game.hands.best(played.cards).value
        spelled = _ranks_to_spell(card, value, beside and game.hands.best(beside.cards).value)
        ringed = _making(card, played.cards, spelled)
        matched = set(map(rank_of, seen)) if "matches" in telling(pattern) else set()
        matches = {
            rank_of(each): each for each in played.cards if rank_of(each) in matched
        }.values()
        cards = sorted(played.cards, key=lambda each: each not in ringed)
        faces = (Face(read_of(each), each in ringed, "match" * (each in matches)) for each in cards)
        return Hand(tuple(faces), _name(value, spelled), game.actions[played.play])

    figures = tuple(
        LineFigure(line_words(card, *line), hand(over, under), under and hand(under, over))
        for line, (over, under) in zip(lines.items(), examples, strict=True)
    )
    facts = pattern.facts((), seen)
    tags = _tags(card, place, seen).values()
    named = [*telling(pattern), *tags]
    said = [name for name in named if name in facts and name != "matches"]
    if said[1:] and label.startswith("No pair"):
        del said[0]  # that there is no pair is plain to see
    caption = sentences([facts[name] for name in said])
    brief = sentences([facts[name] for name in said if name not in tags]) or caption
    hands = (each for line in figures for each in line[1:] if isinstance(each, Hand))
    plays = (f"{_spoken(each.faces)}, {each.name}: {game.labels[each.action]}" for each in hands)
    spoken = f"{label}. For example: {caption} {sentences(list(plays))}"
    return Figure(label, dealer_faces(card, seen, place), caption, brief, figures, spoken)


def dealer_faces(card: StrategyCard, seen: Cards, place: int | None) -> tuple[Face, ...]:
    """With their row, those that decide it are ringed."""
    if not seen:
        return (Face(None),) * card.game.dealer_cards
    tags, ringed = {}, set[Card]()
    if place is not None:
        tags = _tags(card, place, seen)
        ringed = {*card.rows[place].pattern.deciding(seen), *tags} or set(seen)
    return tuple(Face(read_of(c, card.seen_as), c in ringed, tags.get(c, "")) for c in seen)


def _tags(card: StrategyCard, place: int, seen: Cards) -> dict[Card, str]:
    """The top card and the second, where the row speaks of them."""
    row = card.rows[place]
    if card.known < 2 or repeated(seen):
        return {}
    spoken_of = {*telling(row.pattern), *(line.anchor for line in row.thresholds)}
    shown = card.game.playbook.features(*one_deal((), seen))
    return {
        each: name
        for name in ("top", "second")
        for each in seen
        if name in spoken_of and rank_of(each) == getattr(shown, name)
    }


def _ranks_to_spell(card: StrategyCard, value: HandValue, beside: HandValue | None) -> int:
    """As many as tell it from the hand beside it. Where every card plays, all or none."""
    is_alike = beside is not None and beside.name == value.name
    if card.game.player_cards == card.game.hands.size:
        return len(value.ranks) * (is_alike or not value.category)
    return 2 * is_alike if value.category else 1 + is_alike


def _making(card: StrategyCard, hand: Cards, spelled: int) -> Cards:
    best = card.game.hands.best(hand)
    if spelled:
        return tuple(each for each in best.cards if rank_of(each) in best.value.ranks[:spelled])
    return repeated(best.cards) or best.cards


def _name(value: HandValue, spelled: int) -> str:
    """Short enough to stand under small cards."""
    top, category = value.ranks[0], value.category
    if spelled > 1:
        ranks = "-".join(RANK_LABELS[rank] for rank in value.ranks[:spelled])
        return ranks if spelled == len(value.ranks) else f"{ranks} high"
    match category.name:
        case "HIGH_CARD":
            return value.name
        case "PAIR":
            return f"Pair of {several(top)}"
        case "TWO_PAIR":
            return sentence_case(f"{several(top)} and {several(value.ranks[2])}")
        case "TRIPS":
            return f"Three {several(top)}"
        case _:
            return f"{category.label}, {RANK_LABELS[top]} high"


def _spoken(faces: tuple[Face, ...]) -> str:
    return cards_text(tuple(face.read.value for face in faces if face.read))
