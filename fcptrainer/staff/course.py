"""The short course. Every figure, and every claim about a hand, comes from the engine."""

from typing import NamedTuple

from fcpengine import Action, decide, parse_cards
from fcpengine.cycle import exact_edge, exact_tally
from fcpengine.games import FOUR_CARD
from fcpengine.intervals import Z_95
from fcpengine.surveillance import weigh_result
from fcptrainer.practice.deal import Deal, lay_out
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text.lab import edge_in_words
from fcptrainer.text.numbers import money, percent

# The keys are stored in trainees' records.
TITLES = {
    "game": "The game and its hands",
    "normal": "What normal play looks like",
    "worth": "What hole cards are worth",
    "tells": "The tells",
    "winning": "Why winning proves little",
    "edge": "House edge and element of risk",
    "next": "What to do next",
}


class Step(NamedTuple):
    text: str
    deal: Deal
    action: Action | None = None  # with one, the round is shown played out
    stake: int | None = None  # or else, chips that are already down


class Lesson(NamedTuple):
    steps: list[Step]
    question: Step
    choices: list[str]
    answer: int
    because: str


class _Hand:
    def __init__(self, player: str, dealer: str, hole_cards: int = 0) -> None:
        cards = parse_cards(f"{player} {dealer}")
        self.deal = lay_out(list(cards), Viewing(hole_cards), FOUR_CARD.bonus)
        self.blind, self.seeing = (decide(cards[:5], cards[5 : 6 + n]) for n in (0, hole_cards))

    def asks(self, text: str, raised: int | None = None) -> Step:
        return Step(text, self.deal, stake=raised)

    def plays(self, text: str) -> Step:
        return Step(text, self.deal, self.seeing.best[0])

    @property
    def advice(self) -> str:
        chance, play = (
            percent(self.blind.win_probability),
            FOUR_CARD.labels[self.blind.best[0]].lower(),
        )
        return (
            f"On the up-card, this hand wins {chance} of the time, and the best play is to {play}."
        )

    @property
    def change(self) -> str:
        chance, play = (
            percent(self.seeing.win_probability),
            FOUR_CARD.labels[self.seeing.best[0]].lower(),
        )
        return f"{self.advice} With the exposed cards it wins {chance}, so he would {play}."


def lesson(key: str) -> Lesson:
    """Uses the engine, so it belongs on a worker."""
    builders = (_game, _normal, _worth, _tells, _winning, _edge, _next)
    return builders[list(TITLES).index(key)]()


def _game() -> Lesson:
    kings = _Hand("Kc Kd 9h 6s 2c", "8d Qs Qh 7c 4d 3s")
    tie = _Hand("Jc Jd Ah 9s 2c", "9d Jh Js Ac 8d 5s")
    steps = [
        kings.asks(
            "The player antes and gets five cards. The dealer gets six: one up-card, and five hole "
            "cards face down. The player then folds, or raises by one, two or three antes."
        ),
        kings.plays(
            "Each side plays its best four cards. The dealer always qualifies, and a win pays even "
            "money on the ante and the raise."
        ),
        tie.plays(
            "The other cards never break a tie, and ties go to the player. The dealer’s eight is "
            "higher than the player’s two, and it does not count."
        ),
        _Hand("Ac 2d 3h 4s 9c", "Kd Ks 8h 8c 6d Jh").plays(
            "From the top: four of a kind, straight flush, three of a kind, flush, straight, two "
            "pair, pair, high card. A-2-3-4 is a straight. The top three also earn the Ante Bonus."
        ),
    ]
    question = _Hand("5c 5d 5h Ks 2c", "Ah Qh 9h 4h 8d 3s", 5).asks(
        "The player raised. Who wins?", 3
    )
    because = "With four cards, three of a kind beats a flush."
    return Lesson(steps, question, ["The dealer’s flush", "The player’s three fives"], 1, because)


def _normal() -> Lesson:
    tally = exact_tally(FOUR_CARD, 1)
    fold, one, three = (percent(count / tally.situations, 0) for count in tally.actions.values())
    hands = (
        _Hand("Kc Jd 8h 5s 2c", "7d 9s 9h Qc 4d 3s"),
        _Hand("6c 6d Kh 9s 2c", "8d Js 4h 3c Qd 7s"),
        _Hand("Qc Qd 8h 5s 2c", "7d Ts Th Kc 4d 3s"),
    )
    steps = [
        hands[0].plays(
            f"An expert folds {fold} of hands: nearly all with no pair. {hands[0].advice}"
        ),
        hands[1].plays(f"He raises 1 on {one}: mostly the small pairs. {hands[1].advice}"),
        hands[2].plays(
            f"He raises 3 on {three}: roughly tens or better. Many customers play worse than this, "
            "but their mistakes have nothing to do with the hole cards."
        ),
    ]
    hand = _Hand("7c 7d Ah 9s 2c", "Td Js 4h 3c Qd 8s")
    choices = list(FOUR_CARD.labels.values())
    answer = FOUR_CARD.actions.index(hand.blind.best[0])
    return Lesson(steps, hand.asks("What is the normal play here?"), choices, answer, hand.advice)


def _worth() -> Lesson:
    hands = [_Hand("Tc Td 8h 5s 2c", "4d Ks Kh 9c 7d 3s", seen) for seen in range(4)]
    openings = ("With only the up-card", "With one hole card", "With two hole cards", "With three")
    steps = [
        hand.asks(
            f"{opening} and perfect play, {edge_in_words(exact_edge(FOUR_CARD, 1 + seen))}. "
            f"{hand.change if seen else hand.advice}"
        )
        for seen, (opening, hand) in enumerate(zip(openings, hands, strict=True))
    ]
    needed = next(seen for seen in range(6) if exact_edge(FOUR_CARD, 1 + seen) > 0)
    question = hands[0].asks("How many hole cards must a player see to beat this game?")
    one, two = (edge_in_words(exact_edge(FOUR_CARD, known)) for known in (2, 3))
    because = f"With one, {one}. With two, {two}."
    return Lesson(steps, question, ["One", "Two", "Three"], needed - 1, because)


def _tells() -> Lesson:
    folded = _Hand("Jc Jd 8h 5s 2c", "Kd Ks 4c 9h 7d 3s", 2)
    bare = _Hand("Ac Kd Qh 7s 2c", "7d 2s Jc 9h 4d 5s", 2)
    tripled = _Hand("6c 6d Qh Js 2c", "Qd 2s 5c 9h Kd 7s", 2)
    steps = [
        folded.plays(f"A good pair is folded, and the hole cards beat it. {folded.change}"),
        bare.plays(f"A raise with no pair, and the hole cards are weak. {bare.change}"),
        tripled.plays(f"A small pair is tripled, and the hole cards are low. {tripled.change}"),
    ]
    question = _Hand("Ac 9d 7h 5s 2c", "Kd Ks Qc Qh 8d 3s", 5).asks(
        "This player raised 3 with no pair, and the dealer had two pair. Is that a tell?", 3
    )
    because = (
        "An odd play is a tell only when it is in step with the hidden cards, again and again."
    )
    return Lesson(
        steps,
        question,
        ["Yes: it is an odd play", "No: the hole cards argue against it"],
        1,
        because,
    )


def _winning() -> Lesson:
    luck, tally = weigh_result(FOUR_CARD, 200, 25, 1), exact_tally(FOUR_CARD, 3)
    needed = round(
        (Z_95 * tally.standard_deviation / (tally.edge - exact_edge(FOUR_CARD, 1))) ** 2, -2
    )
    hand = _Hand("8c 8d 8h 8s 2c", "Kd Qs 4c 9h 7d 3s")
    steps = [
        hand.plays(
            f"One hand swings by {exact_tally(FOUR_CARD, 1).standard_deviation:.1f} antes on "
            "average, and a single bonus can pay for an evening."
        ),
        _Hand("Ac Ad 9h 5s 2c", "4d 4s 7c 7h Jd 3s").plays(
            "After 200 hands at an ante of 25, an honest expert is ahead "
            f"{percent(luck.chance, 0)} of the time. Anything from {money(luck.low, True)} to "
            f"{money(luck.high, True)} is normal."
        ),
        hand.asks(
            f"Results alone take about {needed:,.0f} hands to tell a player who sees two hole "
            "cards from an honest one. His decisions can show it within an hour or two."
        ),
    ]
    question = hand.asks(
        "A player wins 1,000 over 200 hands at an ante of 25. What does that show?"
    )
    choices = ["He has extra information", "Almost nothing: look at his decisions"]
    return Lesson(
        steps, question, choices, 1, f"Honest results run up to {money(luck.high, True)}."
    )


def _edge() -> Lesson:
    tally, hand = exact_tally(FOUR_CARD, 1), _Hand("Ac Ad 9h 5s 2c", "4d Qs 7c 7h Jd 3s")
    true, halved = (
        money(round(-share * 1000 * 10)) for share in (tally.edge, tally.element_of_risk)
    )
    steps = [
        hand.asks(
            "The house edge is measured on the ante. Against best play, "
            f"{edge_in_words(tally.edge)}."
        ),
        hand.plays(
            f"With raises, the average hand carries {tally.average_wager:.2f} antes. Spread over "
            f"all of that, the same loss is {percent(-tally.element_of_risk, 2)}: the element of "
            "risk. Apply it to the ante by mistake, and you expect less than half the true win."
        ),
    ]
    question = hand.asks(
        "An expert plays 1,000 hands at an ante of 10. What is the theoretical win?"
    )
    because = f"It is the house edge, {percent(-tally.edge, 2)}, times 10,000 in antes."
    return Lesson(steps, question, [halved, true], 1, because)


def _next() -> Lesson:
    hand = _Hand("Jc Jd 8h 5s 2c", "Kd Ks 4c 9h 7d 3s", 2)
    steps = [
        hand.plays(
            "Chart every hand from the video: the player’s cards, the up-card, the hole cards in "
            "the order dealt, and the action. Never leave a hand out because of how it ended. The "
            "Surveillance page weighs the record."
        ),
        hand.asks(
            "If the evidence is strong, audit the dealer’s procedure: usually just one dealer "
            "exposes cards. If a game dumps, consider collusion. Report what the evidence shows, "
            "which is extra information, and follow your own casino’s policy from there."
        ),
    ]
    question = hand.asks("The losing hands were mucked unseen. May you chart just the winners?")
    because = "A record of only the winners makes an honest player look informed."
    return Lesson(steps, question, ["Yes, if there are enough", "No"], 1, because)
