"""Hands as operators name them: "pr 9s", "aces up", "flush, king high".

A name stands for every strength from the weakest hand that it could mean to the strongest.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from fcpengine.cards import ACE, RANK_LABELS, RANK_NAMES, RANKS, plural
from fcpengine.errors import InputError, quoted
from fcpengine.game import Game
from fcpengine.hands import HandCategory
from fcptrainer.surveillance.rundown.vocabulary import simplified

Ranks = tuple[int, ...]

_ONE = {
    word.lower(): rank
    for words in (RANKS, RANK_LABELS, RANK_NAMES)
    for rank, word in enumerate(words)
} | {"deuce": 0, "trey": 1}
_SEVERAL = {word + "s": rank for word, rank in _ONE.items()} | {plural(r): r for r in range(13)}
_BEFORE_SEVERAL = rf"(?: ?x)?(?= (?:{'|'.join(_SEVERAL)})$)"
_KIND = r" ?(?:of ?(?:a ?)?kind|oak|ok|kind)"
_STRAIGHT, _FLUSH = "(?:straight|strt|str8?|st|run)", "(?:flush|flsh|fl)"
# The first that is found is taken, so the longer names come first.
_CATEGORIES = {
    name: re.compile(rf"\b(?:{words})\b")
    for name, words in {
        "STRAIGHT_FLUSH": rf"{_STRAIGHT} ?{_FLUSH}|s ?f",
        "QUADS": rf"(?:four|4){_KIND}|quads?|^(?:four|4){_BEFORE_SEVERAL}",
        "FULL_HOUSE": r"full(?: ?house| boat)?|boat|f ?h",
        "TRIPS": rf"(?:three|3){_KIND}|trip(?:s|le|lets?)?|set|prial|^(?:three|3){_BEFORE_SEVERAL}",
        "TWO_PAIR": r"(?:two|2) ?(?:pairs?|prs?|p)",
        "HIGH_CARD": r"no (?:pair|pr|hand)|nothing|junk|garbage|rags|air|^(?:high|hi) ?card|hc",
        "PAIR": rf"(?:(?:one|1|a) ?)?(?:pair|pr)|1?p|^(?:two|2){_BEFORE_SEVERAL}",
        "FLUSH": _FLUSH,
        "STRAIGHT": _STRAIGHT,
    }.items()
}
_TOPS = {"high", "hi", "up", "over"}  # the ranks that are named are the hand's highest
_FILLERS = {"of", "and", "n", "the", "to", "in", "card", "low", "small", "big", "only"}
_SUITS = re.compile(r"\b(?:club|diamond|heart|spade)s?\b|[♣♦♥♠]")
_ARTICLE = re.compile(r"^ *(?:[Aa] (?!(?i:high))(?=[A-Za-z]{3})|a (?=\w+[ -]hi))")  # and not an ace
_KICKERS = re.compile(r" (?:with|w) .*| \w+ kicker$")
_OR_BETTER = re.compile(r" or (?:better|higher|more)$")
_UNQUALIFIED = re.compile(
    r"dnq|n ?q|unqualified|(?:(?:does|did) ?no?t|not?|non) ?qual(?:if(?:y|ied|ier|ying))?"
)
# How charting writes each category: alone, and with its ranks. These are stored, and read back.
_WRITTEN = {
    "HIGH_CARD": ("High card", "{rank} high"),
    "PAIR": ("Pair", "Pair of {0}"),
    "TWO_PAIR": ("Two pair", "Two pair, {0} and {1}"),
    "STRAIGHT": ("Straight", "Straight, {rank} high"),
    "FLUSH": ("Flush", "Flush, {rank} high"),
    "TRIPS": ("Three of a kind", "Three {0}"),
    "STRAIGHT_FLUSH": ("Straight flush", "Straight flush, {rank} high"),
    "QUADS": ("Four of a kind", "Four {0}"),
    "FULL_HOUSE": ("Full house", "{0} full of {1}"),
    "ROYAL_FLUSH": ("Royal flush", "Royal flush"),
}


def written_name(category: HandCategory, ranks: Sequence[int] = ()) -> str:
    """A name that `strengths_named` reads. `ranks` are those that it tells, in its order."""
    alone, with_ranks = _WRITTEN[category.name]
    if not ranks:
        return alone
    return with_ranks.format(*map(plural, ranks), rank=RANK_NAMES[ranks[0]]).capitalize()


@lru_cache(maxsize=4096)
def strengths_named(text: str, game: Game) -> range | None:
    """None if it is not a name. A name for a hand that the game lacks raises `InputError`."""
    name, everything = _words(text), len(game.hands.values)
    if game.qualifier and _UNQUALIFIED.fullmatch(name):
        return range(game.qualifier)
    if game.qualifier and name in ("qualifies", "qualified"):
        return range(game.qualifier, everything)
    name, or_better = _OR_BETTER.subn("", name)
    if (meaning := _meaning(name)) is None:
        return None
    categories, fits = meaning
    found = [
        strength
        for category in game.hands.categories
        if category.name in categories
        for strength in game.hands.strengths_in(category)
        if fits(game.hands.values[strength].ranks)
    ]
    if not found:
        raise InputError(f"{quoted(text)} is not a hand in {game.title}")
    return range(found[0], everything if or_better else found[-1] + 1)


def _words(text: str) -> str:
    name = _SUITS.sub(" ", simplified(_ARTICLE.sub("", text)).replace("'", ""))
    name = re.sub(r"(?<=[\dakqjt])(?=hi(?:gh)?\b)|(?<=\bpr)(?=[\dakqjt])", " ", name)
    name = re.sub(r"\b(?:mini ?)?royal(?: flush)?\b", "straight flush ace high", name)
    return _KICKERS.sub("", " ".join(re.sub(r"[-,.;:/&+()]", " ", name).split()))


def _meaning(name: str) -> tuple[set[str], Callable[[Ranks], bool]] | None:
    category = next((each for each, words in _CATEGORIES.items() if words.search(name)), "")
    words = (_CATEGORIES[category].sub(" ", name, 1) if category else name).split()
    ranks: list[int] = []
    for word in words:
        if word in _ONE or word in _SEVERAL:
            ranks.append(_ONE.get(word, _SEVERAL.get(word, 0)))
        elif word not in _TOPS | _FILLERS:
            if not re.fullmatch(r"(?:10|[2-9tjqka])+", word):
                return None
            ranks += [_ONE[each] for each in re.findall(r"10|.", word)]
    category = category or _implied(words, len(ranks))
    if not category:
        return None
    if not ranks:
        return {category}, lambda _: True
    if category == "FULL_HOUSE":  # the three are named first
        return {
            category
        }, lambda own: [own[0], own[-1]][: len(ranks)] == ranks or (sorted(own) == sorted(ranks))
    categories = {category, "ROYAL_FLUSH"} if category == "STRAIGHT_FLUSH" else {category}
    return categories, _test(category, set(ranks), on_top=not _TOPS.isdisjoint(words))


def _implied(words: list[str], ranks: int) -> str:
    """The category of "nines", "aces up", "kings and fours" or "queen high"."""
    several = sum(word in _SEVERAL for word in words)
    if not several:
        return "HIGH_CARD" if ranks and {"high", "hi"} & set(words) else ""
    if several != ranks or several > 2:
        return ""
    return "TWO_PAIR" if several == 2 or {"up", "over"} & set(words) else "PAIR"


def _test(category: str, named: set[int], on_top: bool) -> Callable[[Ranks], bool]:
    if category == "TWO_PAIR":  # a fifth card is a kicker
        if len(named) == 1:
            return lambda ranks: bool(named & set(ranks[: 1 if on_top else 4]))
        return lambda ranks: named.issuperset(ranks[:4])
    if category in ("PAIR", "TRIPS", "QUADS"):  # any other rank is a kicker
        return lambda ranks: ranks[0] in named
    if "STRAIGHT" in category and ACE in named and len(named) > 1:  # the ace may be low
        return named.issubset
    if on_top or category == "HIGH_CARD":
        return lambda ranks: ranks[0] == max(named) and named.issubset(ranks)
    return named.issubset
