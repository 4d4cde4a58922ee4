"""The lessons, and the words that they teach. Both are data, in `lessons.toml` among the help.

A game's file lists the pages of each lesson. A page has a `title` and a `text`, in which a new term
stands between stars and a fact of `Facts` between braces. It may be `like` one of the `pages`
of that file or of the shared one. Its picture is one of these:

- `hands`: each is `cards | caption`, with a star after a card to ring it;
- `order`: an example of every kind of hand;
- `view`: what the dealer shows, for the card that the lesson leads to;
- the table, from `player`, `dealer`, `board`, `street` and `stake`, with what `Show` adds to it.

`ask` names one of `ASKED`. The engine supplies every answer and every figure.
A page marked `once` is left out for someone who has read that lesson in another game. The table
`before` names the lessons that wait for the first row whose pattern narrows a `feature` of the
dealer's cards, to values of `at_least` so much if that is given.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

import fcpresources
from fcpengine import parse_cards
from fcpengine.cards import DECK
from fcpengine.games import Game
from fcpengine.playbook import Pattern
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.learn.lessons.facts import Facts
from fcptrainer.learn.lessons.pictures import Group, OnTheCard, Picture, Show, Table
from fcptrainer.learn.lessons.questions import ASKED, QuickQuestion
from fcptrainer.learn.path import first_card
from fcptrainer.learn.steps import NEW_VIEW, NOTHING_SHOWS, POOR_LOOK, Teach

Fields = dict[str, Any]
Shown = TypeVar("Shown")
_ABOUT_ITS_CARD = NEW_VIEW, POOR_LOOK, NOTHING_SHOWS  # the others picture the game's first card


@dataclass(frozen=True)
class LessonPage(Generic[Shown]):
    """A page of any lesson, a player's or the staff's. Each kind has its own sort of picture."""

    title: str
    text: str  # a paragraph to a line
    picture: Shown
    question: QuickQuestion | None = None


def lesson_pages(step: Teach, game: Game) -> list[LessonPage[Picture]]:
    """It uses the engine, so it belongs on a worker."""
    card = step.card if step.lesson in _ABOUT_ITS_CARD else first_card(step.card.game, "")
    return [_page(fields, game, card) for fields in _written(step, game)]


def page_count(step: Teach) -> int:
    return len(_written(step, step.card.game))


def lessons_before(row: CardRow) -> list[str]:
    """The lessons that someone needs before he is taught this row."""
    waiting = _read(f"help/{row.card.game_key}").get("before", {})
    pattern = row.card.strategy.rows[row.place].pattern
    return [lesson for lesson, condition in waiting.items() if _asks_about(pattern, **condition)]


def words_of(game: Game) -> dict[str, str]:
    """Each term with its meaning, in the order of the alphabet. A game drops one by a blank."""
    words = _read("help")["words"] | _read(f"help/{game.key}").get("words", {})
    facts = Facts(game, first_card(game, ""))
    return {word: facts.fill(words[word]) for word in sorted(words, key=str.lower) if words[word]}


def simple_rule(game: Game) -> str:
    """For the normal game."""
    return str(_read(f"help/{game.key}").get("rule", game.playbook.simplest.rules))


def order_of_hands(game: Game) -> list[Group]:
    """Best first."""
    examples, _ = fcpresources.text(f"help/{game.key}/hands.txt").split("\n\n")
    hands = map(parse_cards, examples.splitlines())
    ranked = sorted(
        ((game.hands.best(cards).value.category, cards) for cards in hands), reverse=True
    )
    return [
        Group.of(cards, f"{at}. {kind.name.replace('_', ' ').capitalize()}")
        for at, (kind, cards) in enumerate(ranked, 1)
    ]


def _asks_about(pattern: Pattern, feature: str, at_least: int = 0) -> bool:
    span, any_value = getattr(pattern, feature), getattr(type(pattern)(), feature)
    return bool(span != any_value and span[0] >= at_least)


@cache
def _read(folder: str) -> Fields:
    name = f"{folder}/lessons.toml"
    return tomllib.loads(fcpresources.text(name)) if fcpresources.path(name).exists() else {}


def _written(step: Teach, game: Game) -> list[Fields]:
    """A game without lessons has its welcome."""
    lessons = _read("help") | _read(f"help/{game.key}")
    shared = _read("help")["pages"] | lessons["pages"]
    own = lessons.get(step.lesson) or [_welcome(game)]
    pages = (shared.get(fields.get("like"), {}) | fields for fields in own)
    return [fields for fields in pages if not (step.is_brief and fields.get("once"))]


def _welcome(game: Game) -> Fields:
    text = fcpresources.text(f"help/{game.key}/welcome.txt").strip()
    return {"title": game.title, "text": text, "order": True}


def _page(fields: Fields, game: Game, card: CardId) -> LessonPage[Picture]:
    cards = (parse_cards(fields.get(side, "")) for side in ("player", "dealer", "board"))
    facts = Facts(game, card, *cards)
    picture = _picture(fields, facts)
    question = ASKED[fields["ask"]](game, picture) if "ask" in fields else None
    text = fields.get("text", "")
    return LessonPage(facts.fill(fields["title"]), facts.fill(text), picture, question)


def _picture(fields: Fields, facts: Facts) -> Picture:
    if "hands" in fields:
        return [Group.parse(line, facts) for line in fields["hands"]]
    if "order" in fields:
        return order_of_hands(facts.game)
    if "view" in fields:
        card, seen = facts.card, facts.card.strategy.examples[0].seen
        other = next(each for each in DECK if each not in seen)
        return [Group.seen(card, seen, "The dealer shows"), *Group.flashed(card.sight, other)]
    show = Show(fields.get("show", Show.DEALT))
    if show is Show.CARD:
        return OnTheCard.of(facts)
    return Table.of(facts, show, fields.get("stake"), fields.get("street", 0))
