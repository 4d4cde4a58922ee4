"""How a game words its strategy cards, and the phrases about ranks that games share.

Words are output. Whatever has to be known about a row is asked of its `Pattern` or `Threshold`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from fcpengine.cards import ACE, JACK, RANK_LABELS, RANK_NAMES, Cards, plural, rank_of
from fcpengine.playbook.conditions import ANY_RANK, Feature, Span

TOP_CARD, SECOND_CARD = "top card", "second-highest card"


class ThresholdWords(NamedTuple):
    """The parts from which a threshold's label and sentences are put together."""

    noun: str  # as it reads in the middle of a sentence: `pair of 9s`
    article: str = ""
    alternative: str = ""  # another hand that will do
    ends_with_his_card: bool = False  # so "or better" needs a comma, lest it be read as his
    terse: str = ""  # with signs for words, where there is least room of all
    shorter: tuple[str, ...] = ()  # nouns for narrow places, longest first
    is_complete: bool = False  # the noun names every hand that will do, so nothing is added

    @property
    def label(self) -> str:
        """As a card prints it: `Pair of 9s`."""
        return self.noun[0].upper() + self.noun[1:] + self._or_else

    @property
    def phrase(self) -> str:
        """As it reads after "you need": `a pair of 9s`."""
        return self._with_article + self._or_else

    @property
    def or_better(self) -> str:
        """`a pair of 9s or better`."""
        if self.is_complete:
            return self.phrase
        comma = "," if self.ends_with_his_card else ""
        return f"{self._with_article}{comma} or better{self._or_else}"

    @property
    def shortenings(self) -> list["ThresholdWords"]:
        """Itself, then each shorter form."""
        return [self._replace(noun=noun) for noun in (self.noun, *self.shorter)]

    @property
    def _with_article(self) -> str:
        return f"{self.article} {self.noun}" if self.article else self.noun

    @property
    def _or_else(self) -> str:
        return f", or {self.alternative}" if self.alternative else ""


class Term(NamedTuple):
    name: str
    meaning: str


@dataclass(frozen=True)
class Wording:
    """Each `Any` is one of the game's patterns or thresholds. Each `int` counts the ranks seen."""

    label: Callable[[Any, int], str]  # a pattern, as a card prints it
    conditions: Callable[[Any, int], list[str]]  # its parts, as they read after "the dealer shows"
    # Clauses that are true of a player's cards and the dealer's, by the feature that each settles.
    facts: Callable[[Any, Cards, Cards], dict[Feature, str]]
    threshold: Callable[[Any, Any, int], ThresholdWords]  # of a threshold, in a row's pattern
    # For a row's pattern and thresholds, every term of the game by its code, in the order of a
    # glossary: None for those that the row does not use.
    terms: Callable[[Any, Sequence[Any], int], dict[str, Term | None]]
    lone_cards: Mapping[str, str]  # dealer kinds that have another name when one card shows


def several(rank: int) -> str:
    """`9s`, or `kings`."""
    return plural(rank) if rank >= JACK else f"{RANK_LABELS[rank]}s"


def rank_word(rank: int) -> str:
    """`9`, or `king`."""
    return RANK_NAMES[rank] if rank >= JACK else RANK_LABELS[rank]


def spelled(ranks: Sequence[int]) -> str:
    """`Q-6-4`."""
    return "-".join(RANK_LABELS[rank] for rank in ranks)


def ranks_listed(cards: Cards) -> str:
    """`K, 9 and 4`, of two cards or more."""
    *most, last = (RANK_LABELS[rank_of(card)] for card in sorted(cards, reverse=True))
    return f"{', '.join(most)} and {last}"


def span_label(span: Span) -> str:
    """`Q or lower`, `3–7`."""
    low, high = (RANK_LABELS[rank] for rank in span)
    if span[0] == span[1]:
        return low
    if span[0] == 0 or span[1] == ACE:
        return f"{high} or lower" if span[0] == 0 else f"{low} or higher"
    return f"{low}–{high}"


def span_words(span: Span, word: Callable[[int], str] = rank_word) -> str:
    """`queen or lower`, `3 to 7`."""
    low, high = map(word, span)
    if span[0] == span[1]:
        return low
    if span[0] == 0 or span[1] == ACE:
        return f"{high} or lower" if span[0] == 0 else f"{low} or higher"
    return f"{low} {'or' if span[1] == span[0] + 1 else 'to'} {high}"


def rank_labels(top: Span, second: Span) -> list[str]:
    """`king or ace high`, `second-highest card 6 or lower`; nothing for a span of any rank."""
    labels = [] if top == ANY_RANK else [_high_label(top)]
    if second != ANY_RANK:
        labels.append(f"{SECOND_CARD} {span_label(second)}")
    return labels


def _high_label(top: Span) -> str:
    low, high = map(rank_word, top)
    if top[0] == top[1]:
        return f"{high} high"
    if top[0] == 0:
        return f"{high} high or lower"
    return f"{low} {'or' if top[1] == top[0] + 1 else 'to'} {high} high"


def rank_conditions(top: Span, second: Span) -> list[str]:
    spans = (TOP_CARD, top), (SECOND_CARD, second)
    return [f"a {name} of {span_words(span)}" for name, span in spans if span != ANY_RANK]


def rank_facts(top: int, second: int) -> dict[Feature, str]:
    return {
        Feature.TOP: f"the {TOP_CARD} is the {rank_word(top)}",
        Feature.SECOND: f"the {SECOND_CARD} is the {rank_word(second)}",
    }


def high_term(top: Span) -> Term:
    rank = rank_word(top[1])
    return Term(f"{rank} high", f"The dealer’s highest card is the {rank}.")


TOP_TERM = Term("Top card", "The highest card that the dealer shows.")
