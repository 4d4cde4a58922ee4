"""What the picture of a row shows: its cards, which of them are ringed, and their captions."""

from functools import lru_cache
from typing import NamedTuple

from fcpengine import Action
from fcpengine.cards import RANK_LABELS, Card, Cards, rank_of
from fcpengine.hands import HandValue
from fcpengine.playbook import Anchor, Feature, Scale, one_deal, repeated, several, spelled
from fcpengine.reads import Read, read_of, reads_of
from fcpengine.strategy import Played, StrategyCard
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.grammar import sentence_case
from fcptrainer.strategy.hand_words import share_a_name
from fcptrainer.strategy.row_words import row_rules, row_sentence, rule_text, rule_texts, sentences

NEAR_MISS, DEALER = "Just short", "Dealer"
# What is written under a card for each feature that it may decide, longest first.
TAGS: dict[str, tuple[str, ...]] = {
    Feature.TOP: ("top",),
    Feature.SECOND: ("second", "2nd"),
    Feature.MATCHES: ("match",),
}


class Face(NamedTuple):
    read: Read | None  # None for a card's back
    is_ringed: bool = False
    tag: str = ""  # a key of TAGS


class Hand(NamedTuple):
    faces: tuple[Face, ...]
    name: str
    action: Action


class LineFigure(NamedTuple):
    rules: tuple[str, ...]  # one rule, in ever fewer words
    weakest: Hand
    near_miss: Hand | None


class Figure(NamedTuple):
    label: str
    dealer: tuple[Face, ...]
    caption: str  # of the dealer's cards
    lines: tuple[LineFigure, ...]
    spoken: str
    board: tuple[Face, ...] = ()  # as much of it as is known

    @property
    def shows_a_card(self) -> bool:
        return any(face.read for face in self.dealer)

    @property
    def table(self) -> dict[str, tuple[Face, ...]]:
        """What is seen besides the player's hand, by its heading."""
        early = "Flashed" if len(self.board) == 1 else "Board"
        parts = {DEALER: self.dealer if self.shows_a_card else (), early: self.board}
        return {heading: faces for heading, faces in parts.items() if faces}

    @property
    def has_tagged_hands(self) -> bool:
        hands = (hand for line in self.lines for hand in (line.weakest, line.near_miss) if hand)
        return any(face.tag for hand in hands for face in hand.faces)


@lru_cache(maxsize=256)
def figure_of(card: StrategyCard, place: int) -> Figure:
    (seen, examples, _), row = card.examples[place], card.rows[place]
    if row.scale:
        return _scaled_figure(card, place, row.scale)
    matched = set(map(rank_of, seen[: card.ranked] if Feature.MATCHES in row.pattern.spans else ()))
    rules = {rule.action: rule_texts(card, rule) for rule in row_rules(card, place)}
    lines = tuple(
        LineFigure(
            rules[card.game.actions[over.play]],
            _hand(card, over, under, matched),
            under and _hand(card, under, over, matched),
        )
        for over, under in examples
    )
    label, caption = card.label(row), _caption(card, place, seen)
    hands = (hand for line in lines for hand in (line.weakest, line.near_miss) if hand)
    plays = (f"the {_spoken(x.faces)}, {x.name}: {card.game.labels[x.action]}" for x in hands)
    spoken = f"{label}. For example: {caption} {sentences(plays)}"
    return Figure(label, dealer_faces(card, seen, place), caption, lines, spoken)


def _scaled_figure(card: StrategyCard, place: int, scale: Scale) -> Figure:
    """Each hand is named by its rung. Every card counts, so none is ringed."""
    (seen, (pair,), board), row = card.examples[place], card.rows[place]

    def hand(played: Played) -> Hand:
        name = scale.rungs[played.rung or 0]
        return Hand(_plain(played.cards), name, card.actions(row)[played.play])

    (rule,), label = row_rules(card, place), card.label(row)
    line = LineFigure(
        (rule_text(card, rule),), hand(pair.weakest), pair.near_miss and hand(pair.near_miss)
    )
    table = {"the dealer shows": seen, "the board has": board}
    said = [f"{whose} {cards_text(cards)}" for whose, cards in table.items() if cards]
    for each in filter(None, (line.weakest, line.near_miss)):
        held = f"the {_spoken(each.faces)}, {each.name}"
        said.append(f"{held}: {card.game.labels[each.action]}")
    spoken = f"{row_sentence(card, place)} For example: {sentences(said)}"
    return Figure(label, _plain(seen), "", (line,), spoken, _plain(board))


def _plain(cards: Cards) -> tuple[Face, ...]:
    return tuple(Face(read_of(each)) for each in cards)


def _hand(card: StrategyCard, played: Played, beside: Played | None, matched: set[int]) -> Hand:
    """One card of each rank in `matched` is tagged as a match."""
    hands = card.game.hands
    value = hands.best(played.cards).value
    to_spell = _ranks_to_spell(card, value, beside and hands.best(beside.cards).value)
    ringed = _making(card, played.cards, to_spell)
    matches = {rank_of(each): each for each in played.cards if rank_of(each) in matched}.values()
    faces = tuple(
        Face(read_of(each), each in ringed, Feature.MATCHES if each in matches else "")
        for each in sorted(played.cards, key=lambda each: each not in ringed)
    )
    return Hand(faces, _name(value, to_spell), card.game.actions[played.play])


def _caption(card: StrategyCard, place: int, seen: Cards) -> str:
    """What puts the dealer's cards in their row."""
    pattern, tagged = card.rows[place].pattern, _tags(card, place, seen).values()
    facts = card.facts(card.rows[place], (), seen)
    said = [x for x in (*pattern.spans, *tagged) if x in facts and x is not Feature.MATCHES]
    if (
        len(said) > 1
        and Feature.MADE in said
        and pattern.is_unmade
        and card.known < card.game.dealer_cards
    ):
        said.remove(Feature.MADE)  # that there is no pair is plain to see
    return sentences(facts[feature] for feature in said)


def dealer_faces(card: StrategyCard, seen: Cards, place: int | None) -> tuple[Face, ...]:
    """With their row, those that decide it are ringed."""
    if not seen:
        return (Face(None),) * card.game.dealer_cards
    reads = reads_of(seen, card.partial)
    if place is None or card.rows[place].scale:
        return tuple(map(Face, reads))
    pattern, tags, ranked = (
        card.rows[place].pattern,
        _tags(card, place, seen),
        card.ranked_cards(seen),
    )
    deciding = {*pattern.deciding(ranked), *tags}
    rings = [each in deciding for each in ranked]
    rings += [pattern.asks_of_glimpses] * (card.known - card.ranked)
    tagged = [tags.get(each, "") for each in ranked] + [""] * (card.known - card.ranked)
    return tuple(map(Face, reads, rings if any(rings) else [True] * card.known, tagged))


def _tags(card: StrategyCard, place: int, seen: Cards) -> dict[Card, Feature]:
    """The top card and the second, where the row speaks of them, among `ranked_cards`."""
    row, ranked = card.rows[place], card.ranked_cards(seen)
    if card.ranked < 2 or repeated(ranked):
        return {}
    anchors, tags = {line.anchor for line in row.thresholds}, dict[Card, Feature]()
    shown = card.game.playbook.features(*one_deal((), ranked))
    for feature, anchor in ((Feature.TOP, Anchor.TOP), (Feature.SECOND, Anchor.SECOND)):
        if feature in row.pattern.spans or anchor in anchors:
            tags |= {each: feature for each in ranked if rank_of(each) == getattr(shown, feature)}
    return tags


def _ranks_to_spell(card: StrategyCard, value: HandValue, beside: HandValue | None) -> int:
    """As many as tell it from the hand beside it. Where every card plays, all or none."""
    is_alike = beside is not None and share_a_name(value, beside)
    if card.game.player_cards == card.game.hands.size:
        return len(value.ranks) * (is_alike or not value.category)
    return 2 * is_alike if value.category else 1 + is_alike


def _making(card: StrategyCard, hand: Cards, to_spell: int) -> Cards:
    best = card.game.hands.best(hand)
    if to_spell:
        return tuple(each for each in best.cards if rank_of(each) in best.value.ranks[:to_spell])
    return repeated(best.cards) or best.cards


def _name(value: HandValue, to_spell: int) -> str:
    """Short enough to stand under small cards."""
    top, category = value.ranks[0], value.category
    if to_spell > 1:
        ranks = spelled(value.ranks[:to_spell])
        return ranks if to_spell == len(value.ranks) else f"{ranks} high"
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
