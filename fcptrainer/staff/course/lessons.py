"""Each lesson's steps, and the questions of its check."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from fcpengine.auditing import Detail, by_order_alone, weigh_result
from fcpengine.auditing.evidence.outlook import usual_rounds
from fcpengine.auditing.money.luck import MAX_BONUS
from fcpengine.cycle import exact_edge, exact_tally
from fcpengine.games import FOUR_CARD, THREE_CARD, ULTIMATE, Game, game_named
from fcpengine.intervals import Z_95
from fcptrainer.common.deal import Deal
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import money, percent
from fcptrainer.lab.words import edge_in_words
from fcptrainer.learn.lessons.pages import LessonPage
from fcptrainer.staff.course import four_card, questions, three_card, ultimate
from fcptrainer.staff.course.steps import CourseStep, Hand
from fcptrainer.staff.watching.tape import arranged

# The keys are stored in trainees' records.
TITLES = {
    "game": "The game and its hands",
    "normal": "What normal play looks like",
    "worth": "What hole cards are worth",
    "tells": "The tells",
    "winning": "Why winning proves little",
    "edge": "House edge and element of risk",
    "order": "The order of the dealer’s cards",
    "next": "What to do next",
}
ABOUT = {
    "game": "The deal, the bets, and who wins",
    "normal": "What an honest expert does",
    "worth": "The edge, card by card",
    "tells": "Plays that give a player away",
    "winning": "How far plain luck reaches",
    "edge": "Which one gives theoretical win",
    "order": "Why you chart them as dealt",
    "next": "From a finding to a report",
}


class Lesson(NamedTuple):
    game: Game
    steps: list[CourseStep]
    asks: list[questions.Ask]

    def pages(self, title: str) -> list[LessonPage[CourseStep]]:
        return [LessonPage(title, step.text, step) for step in self.steps]


class _Own(Protocol):
    """A game's own part of the course. A hand is the player's cards, and then the rest."""

    ON_CAMERA: str  # what gives a player away when his folds are never shown
    FAIR: tuple[str, str]
    STRONG: tuple[str, str]
    BONUS: tuple[str, str]
    TELL: tuple[str, str]

    def rules(self, game: Game) -> list[CourseStep]: ...

    def normal(self, game: Game) -> list[CourseStep]: ...

    def tells(self, game: Game) -> list[CourseStep]: ...


_OWN: dict[str, _Own] = {
    FOUR_CARD.key: four_card,
    THREE_CARD.key: three_card,
    ULTIMATE.key: ultimate,
}


def lesson(game: Game, key: str) -> Lesson:
    """Uses the engine, so it belongs on a worker.

    An Ante Bonus so rich that the house has no edge gives way to the usual one.
    """
    if max(game.bonus.lines.values()) > MAX_BONUS or exact_edge(game, game.up_cards) > -0.005:
        game = game_named(game.key)
    return _BUILDERS[key](game, _OWN[game.key])


def on_camera(game: Game) -> str:
    return _OWN[game.key].ON_CAMERA


def example_hand(game: Game) -> Deal:
    """A weak hand that a hole-carder would back."""
    return Hand.of(game, *_OWN[game.key].TELL).deal


def _game(game: Game, own: _Own) -> Lesson:
    return Lesson(game, own.rules(game), [questions.who_wins] * 3)


def _normal(game: Game, own: _Own) -> Lesson:
    has_two_choices = len(game.streets[0].labels) == 2
    return Lesson(game, own.normal(game), [questions.normal_play] * (5 if has_two_choices else 3))


def _worth(game: Game, own: _Own) -> Lesson:
    steps = []
    for sight in questions.sights_taught(game):
        seen, edge = sight.known - game.up_cards, questions.edge_with(game, sight)
        hand = Hand.of(game, *own.FAIR, seen, flashed=sight.flashed)
        steps.append(
            hand.asks(
                f"With {questions.seen_words(game, sight)} seen and best play, "
                f"{edge_in_words(edge)}. {hand.change if seen else hand.advice}"
            )
        )
    return Lesson(game, steps, [questions.worth, questions.informed_play, questions.worth])


def _tells(game: Game, own: _Own) -> Lesson:
    caution = Hand.of(game, *own.STRONG).asks(
        "One odd play proves nothing, since poor players make them all night. It is a tell only "
        "when the odd plays fit the hidden cards, again and again."
    )
    return Lesson(game, [*own.tells(game), caution], [questions.tell] * 3)


def _winning(game: Game, own: _Own) -> Lesson:
    known = game.playbook.first_known
    honest, informed = exact_tally(game, game.up_cards), exact_tally(game, known)
    needed = round((Z_95 * informed.standard_deviation / (informed.edge - honest.edge)) ** 2, -2)
    luck = weigh_result(game, 200, 25, 1)
    reach = [f"{questions.lucky_antes(game, n)} antes over {n}" for n in questions.SESSIONS]
    bonus, strong = Hand.of(game, *own.BONUS), Hand.of(game, *own.STRONG)
    steps = [
        bonus.plays(
            f"This one lucky hand wins {bonus.net:g} antes. A usual hand swings by about "
            f"{honest.standard_deviation:.1f}, while the house earns just {-honest.edge:.3f} of an "
            "ante from it. Over an evening, luck drowns the edge."
        ),
        strong.plays(
            f"At an ante of 25, this hand wins {money(25 * strong.net)}. After 200 hands at that "
            "ante, an honest expert is ahead "
            f"{percent(luck.chance, 0)} of the time. Anything from {money(luck.low, True)} to "
            f"{money(luck.high, True)} is normal."
        ),
        strong.plays(
            f"Count a win in antes: this one is {strong.net:g}. Normal luck reaches "
            f"{listed(reach)} hands. More than that is unusual, yet one honest session in forty "
            "does it."
        ),
        bonus.asks(
            f"Results alone take about {needed:,.0f} hands to tell a player who sees "
            f"{counted(known - game.up_cards, 'hole card')} from an honest one. If he plays "
            f"perfectly, his decisions show it in a median of {_rounds(game, Detail.FOLDS_MUCKED)} "
            "rounds."
        ),
    ]
    asks = [questions.reach_of_luck, questions.what_a_win_shows, questions.reach_of_luck]
    return Lesson(game, steps, list(asks))


def _edge(game: Game, own: _Own) -> Lesson:
    tally, hand = exact_tally(game, game.up_cards), Hand.of(game, *own.STRONG)
    down, more = "So far only the ante is down, and the house edge is measured on that", "second"
    if game.bonus.stake:
        down = (
            f"The {game.bonus.name} is down too, but the house edge is measured on the ante alone"
        )
        more = game.play_wager
    steps = [
        hand.asks(
            f"{down}. Against best play, {edge_in_words(tally.edge)}. Theoretical win is that edge "
            "times all the antes."
        ),
        hand.plays(
            f"With the {more} bet this hand carries {1 + game.bonus.stake + hand.stake} antes, "
            f"and the average hand {tally.average_wager:.2f}. "
            f"Spread over all of that, the same loss is {percent(-tally.element_of_risk, 2)}: the "
            "element of risk. Apply it to the ante by mistake, and you expect only "
            f"{percent(1 / tally.average_wager, 0)} of the true win."
        ),
    ]
    return Lesson(game, steps, [questions.theoretical_win] * 3)


def _order(game: Game, own: _Own) -> Lesson:
    hand = Hand.of(game, *own.FAIR, game.playbook.first_known - game.up_cards)
    strong = Hand.of(game, *own.STRONG)
    dealt = strong.deal.dealer if game.up_cards else strong.deal.dealer[::-1]
    turned, tidy = map(strong.with_dealer, (dealt, arranged(game, dealt, strong.deal.board)))
    first = (
        "The up-card is the one that was dealt face up: never pick the highest for it."
        if game.up_cards
        else "Never write the highest card first, unless that is where it lay."
    )
    if game.board_cards:
        first += " Chart them even after a fold, and the board too, with its flop first."
    if_arranged = "tell the Surveillance page that the cards are not in the order dealt"
    if by_order_alone(game):
        if_arranged = "nothing can be weighed: in this game the order is the only evidence"
    moved = ": another lies where the up-card was" if game.up_cards else ""
    steps = [
        hand.asks(
            "A careless deal shows the same places in the dealer’s hand, round after round. An "
            "honest player cannot tell one place from another, so play that follows certain places "
            "gives the leak away. That is the order test."
        ),
        turned.turned(
            "Pause on the frame where the dealer turns his cards over, and chart them as they lie. "
            f"{first}"
        ),
        tidy.turned(
            f"A moment later he has arranged the same cards, and their order is gone{moved}. "
            f"If this is what was charted, {if_arranged}."
        ),
        hand.turned(
            "A folded or losing hand is often mucked: thrown in unseen. Chart just the action. A "
            "perfect hole-carder is then flagged in a median of "
            f"{_rounds(game, Detail.LOSERS_MUCKED)} rounds, up from "
            f"{_rounds(game, Detail.EVERY_CARD)}. Never skip a round because of how it went: that "
            "slants the record.",
            stake=0,
        ),
    ]
    asks = [questions.sound_record, questions.what_to_chart, questions.sound_record]
    return Lesson(game, steps, list(asks))


def _next(game: Game, own: _Own) -> Lesson:
    hand = Hand.of(game, *own.FAIR, game.playbook.first_known - game.up_cards)
    limit = (
        " It cannot rule out a player who knows every hole card." if by_order_alone(game) else ""
    )
    steps = [
        Hand.of(game, *own.BONUS).plays(
            "A win is a reason to look, and no more. By Bill Zender’s account, nine reviews of a "
            "winner in ten find an ordinary customer. Chart the play, and let the Surveillance "
            "page weigh it."
        ),
        hand.asks(
            "“Keep watching” and “Not settled” both mean that you need more rounds. “No evidence” "
            "means that the record was long enough to catch most who see cards: report that, "
            f"whatever he won.{limit}"
        ),
        hand.plays(
            "“Strong evidence”, or “Cards seen” for a dealer, shows that hidden cards are being "
            "used, but not how. Audit the dealer with the checklist under Dealer audits. Report "
            "what the evidence shows, and follow your casino’s policy."
        ),
    ]
    return Lesson(game, steps, [questions.next_move] * 3)


def _rounds(game: Game, detail: Detail) -> int | None:
    """The median to a flag, in dealt order, for a perfect player of `first_known` cards."""
    return usual_rounds(game, True, detail, False)


_BUILDERS: dict[str, Callable[[Game, _Own], Lesson]] = dict(
    zip(TITLES, (_game, _normal, _worth, _tells, _winning, _edge, _order, _next), strict=True)
)
