"""The course's questions. Each is drawn afresh: first its answer, then a case that has it."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from fcpengine import Action, Decision
from fcpengine.auditing import weigh_result
from fcpengine.cards import DECK, rank_of, suit_of
from fcpengine.cycle import exact_edge, exact_tally
from fcpengine.games import Game
from fcpengine.rules import Outcome
from fcptrainer.common.card_words import a_hand
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import money, percent
from fcptrainer.lab.words import edge_in_words
from fcptrainer.staff.course.steps import CourseStep, Hand, spelled
from fcptrainer.staff.watching.tape import arranged

SESSIONS = (100, 200, 400)  # hands
WORTH_SHOWN = range(4)  # hole cards
_ANTES = (5, 10, 15, 20, 25, 50, 100)
_CLEAR_BY = 0.1  # antes, on each one that can be raised: no question turns on a close decision
_TELLS = _NORMAL, _IN_STEP, _MISTAKE = "Normal play", "Odd, suits the cards", "Odd, a plain mistake"


class CheckQuestion(NamedTuple):
    step: CourseStep
    choices: list[str]
    answer: int
    because: str


Ask = Callable[[Game, random.Random], CheckQuestion]


def who_wins(game: Game, rng: random.Random) -> CheckQuestion:
    names = {
        Outcome.WIN: "Player wins",
        Outcome.LOSE: "Dealer wins",
        Outcome.TIE: "A tie: player is paid" if game.ties_win else "A tie: a push",
    }
    if game.qualifier:
        names[Outcome.UNQUALIFIED] = "Only the ante wins"
    wanted = rng.choice(list(names))
    while True:
        hand = _mirrored(game, rng) if wanted is Outcome.TIE else Hand.fresh(game, rng)
        mine, theirs = game.hands.best(hand.deal.player), game.hands.best(hand.deal.dealer)
        is_close = abs(mine.value.category - theirs.value.category) <= 1
        if is_close and game.outcome(mine.strength, theirs.strength) is wanted:
            break
    held = [a_hand(each.value) for each in (mine, theirs)]
    if held[0] == held[1] and mine.strength != theirs.strength:
        held = [f"{held[0]} ({each.value.spelled})" for each in (mine, theirs)]
    short = ", which does not qualify" if wanted is Outcome.UNQUALIFIED else ""
    because = f"The player has {held[0]}, and the dealer has {held[1]}{short}."
    if wanted is Outcome.TIE:
        because = f"Each has {held[0]}, and the cards that play are of the same ranks."
    step = hand.turned("The player stayed in. How does the hand end?")
    return _shuffled(rng, step, list(names.values()), names[wanted], because)


def normal_play(game: Game, rng: random.Random) -> CheckQuestion:
    wanted = rng.choice(game.actions)
    hand = _find(game, rng, 0, lambda hand: _clear_best(hand.blind) is wanted)
    step = hand.asks("What is the normal play here?")
    return _among_plays(game, step, wanted, hand.advice)


def informed_play(game: Game, rng: random.Random) -> CheckQuestion:
    wanted, seen = rng.choice(game.actions), _enough(game)
    hand = _find(game, rng, seen, lambda hand: _clear_best(hand.seeing) is wanted)
    step = hand.asks(f"An expert has seen {counted(seen, 'hole card')}. What does he do?")
    return _among_plays(game, step, wanted, hand.change)


def worth(game: Game, rng: random.Random) -> CheckQuestion:
    def result(seen: int) -> str:
        amount = round(exact_edge(game, game.up_cards + seen) * 1000 * ante)
        return f"{'Wins' if amount > 0 else 'Loses'} {money(abs(amount))}"

    seen, ante = rng.choice(WORTH_SHOWN), rng.choice(_ANTES)
    sees = counted(seen, "hole card") if seen else "no hole card"
    step = Hand.fresh(game, rng, seen).asks(
        f"An expert sees {sees} on each of 1,000 hands, at an ante of {ante}. How does he do, on "
        "average?"
    )
    edge = edge_in_words(exact_edge(game, game.up_cards + seen))
    because = f"With {sees}, {edge}, and he antes {money(1000 * ante)}."
    return _shuffled(rng, step, list(map(result, WORTH_SHOWN)), result(seen), because)


def tell(game: Game, rng: random.Random) -> CheckQuestion:
    def fits(hand: Hand) -> bool:
        if not (blind := _clear_best(hand.blind)) or not (seeing := _clear_best(hand.seeing)):
            return False
        if wanted == _MISTAKE:  # and what is exposed makes it worse
            return action is not blind and hand.seeing.cost(action) > hand.blind.cost(action)
        return action is seeing and (action is blind) == (wanted == _NORMAL)

    wanted, action = rng.choice(_TELLS), rng.choice(game.actions)
    hand = _find(game, rng, _enough(game), fits)
    step = hand.asks(
        f"This player chose to {game.labels[action].lower()}. Is that normal play? If it is odd, "
        "does it suit the cards that may have been exposed?",
        action.stake,
    )
    return _shuffled(rng, step, _TELLS, wanted, hand.change)


def reach_of_luck(game: Game, rng: random.Random) -> CheckQuestion:
    hands, ante = rng.choice(SESSIONS), rng.choice(_ANTES)
    antes = lucky_antes(game, hands)
    step = Hand.fresh(game, rng).asks(
        f"An honest expert plays {hands} hands at an ante of {ante}. What is the most that he can "
        "win within normal luck?"
    )
    because = f"Over {hands} hands, normal luck reaches {antes} antes."
    return _among_amounts(rng, step, antes * ante, 3, because)


def what_a_win_shows(game: Game, rng: random.Random) -> CheckQuestion:
    hands, ante = rng.choice(SESSIONS), rng.choice(_ANTES)
    antes, choices = lucky_antes(game, hands), ("Normal luck", "Unusual, but no proof")
    unusual = rng.random() < 0.5
    won = ante * round(antes * (rng.uniform(1.6, 2) if unusual else rng.uniform(0.3, 0.6)))
    step = Hand.fresh(game, rng).asks(
        f"A player wins {money(won)} over {hands} hands at an ante of {ante}. What does that show?"
    )
    because = f"Normal luck reaches {money(antes * ante)}. Only his decisions can show more."
    return _shuffled(rng, step, [*choices, "He sees hole cards"], choices[unusual], because)


def theoretical_win(game: Game, rng: random.Random) -> CheckQuestion:
    tally = exact_tally(game, game.up_cards)
    hands, ante = rng.choice((400, 500, 1000, 2000, 5000)), rng.choice(_ANTES)
    edge, risk = percent(-tally.edge, 2), percent(-tally.element_of_risk, 2)
    step = Hand.fresh(game, rng).asks(
        f"The house edge is {edge}, and the element of risk {risk}. An expert plays {hands:,} "
        f"hands at an ante of {ante}. What is the theoretical win?"
    )
    because = f"It is the house edge, {edge}, times {money(hands * ante)} in antes."
    win = round(-tally.edge, 4) * hands * ante
    return _among_amounts(rng, step, win, tally.average_wager, because)


def what_to_chart(game: Game, rng: random.Random) -> CheckQuestion:
    while True:
        hand = Hand.fresh(game, rng)
        dealt = hand.deal.dealer
        tidy = arranged(game, dealt)
        top = max(dealt)
        orders = [dealt, tidy, (top, *(card for card in dealt if card != top))]
        if not game.up_cards:
            orders[2] = tidy[::-1]
        if len(set(orders)) == len(orders):
            break
    if rng.random() < 0.5:
        step = hand.turned(
            f"The dealer has just turned his cards over. A moment later they read {spelled(tidy)}. "
            "What do you chart?"
        )
    else:
        step = Hand(game, hand.deal.player + tidy).turned(
            f"The dealer has arranged his cards. As he turned them over they read {spelled(dealt)}"
            ". What do you chart?"
        )
    because = "Chart them as they lay when he turned them over, before he moved any."
    return _shuffled(rng, step, list(map(spelled, orders)), spelled(dealt), because)


def sound_record(game: Game, rng: random.Random) -> CheckQuestion:
    first = "as the up-card" if game.up_cards else "first"
    cases = {
        "It is sound": (
            "With the dealer’s cards in dealt order, a gap in the players’ cards only slows it.",
            "Every folded hand was racked unseen, so the chart has just the fold.",
            "The losing hands were mucked unseen, so the chart has just their bets.",
            "The suits could not be read, so the chart has just the ranks.",
        ),
        "The order is lost": (
            "The evidence is in where each card lay. Chart it again from the turn-over.",
            "The dealer’s cards were copied down once he had set his hand.",
            f"The dealer’s highest card was always written {first}.",
            "The dealer’s cards were written from high to low, to be easier to read.",
        ),
        "It is slanted": (
            "Leave no round out because of how it went, or an honest player may look informed.",
            "Rounds that the player lost were left out, to save time.",
            "Only the rounds with an odd play were written down.",
            "Rounds in which the player folded against a weak hand were left out.",
        ),
    }
    opening = f"A colleague has charted {rng.randrange(40, 121)} rounds."
    return _of_cases(game, rng, cases, f"{opening} {{}} Is the chart any good?")


def next_move(game: Game, rng: random.Random) -> CheckQuestion:
    cases = {
        "Audit the dealer": (
            "The play followed hidden cards. Find out how they became known, and report it.",
            "The finding for {dealer} is “Cards seen”.",
            "{seat} has “Strong evidence”, and only under {dealer}.",
            "Two seats have “Strong evidence” under {dealer}, though neither is winning.",
        ),
        "Chart more play": (
            "Nothing is settled yet. Only a longer record of decisions can settle it.",
            "The finding for {seat} is “Keep watching”.",
            "The finding for {seat} is “Not settled”, and the pit wants an answer.",
            "{seat} is far ahead, and made two odd plays in the five rounds that you charted.",
        ),
        "Report no evidence": (
            "That finding comes only from a record long enough to catch most who see cards.",
            "{seat} is far ahead, and his finding is “No evidence”.",
            "{seat} makes many odd plays, and his finding is “No evidence”.",
            "Every seat under {dealer} has “No evidence”, though the table lost heavily.",
        ),
    }
    return _of_cases(game, rng, cases, "{} What comes next?")


def lucky_antes(game: Game, hands: int) -> int:
    """The top of the range in which 95% of an honest expert's results lie."""
    return round(weigh_result(game, hands, 1, 0).high)


def _enough(game: Game) -> int:
    """The fewest hole cards that beat the game."""
    return game.playbook.first_known - game.up_cards


def _clear_best(decision: Decision) -> Action | None:
    actions = decision.game.actions
    best, second, *_ = sorted(actions, key=decision.cost)
    return best if decision.cost(second) >= _CLEAR_BY * actions[-1].stake else None


def _find(game: Game, rng: random.Random, hole_cards: int, fits: Callable[[Hand], bool]) -> Hand:
    while not fits(hand := Hand.fresh(game, rng, hole_cards)):
        pass
    return hand


def _mirrored(game: Game, rng: random.Random) -> Hand:
    """The dealer holds the player's ranks in other suits, which is often a tie."""
    while True:
        player = rng.sample(DECK, game.player_cards)
        twins = {(rank_of(card), suit_of(card) ^ 1) for card in player}
        dealer = [card for card in DECK if (rank_of(card), suit_of(card)) in twins]
        dealer += rng.sample(DECK, game.dealer_cards - len(dealer))
        rng.shuffle(dealer)
        if len({*player, *dealer}) == len(player) + len(dealer):
            return Hand(game, (*player, *dealer))


def _of_cases(
    game: Game, rng: random.Random, cases: Mapping[str, Sequence[str]], frame: str
) -> CheckQuestion:
    """Each answer has its reason, and then the cases in which it is right."""
    right = rng.choice(list(cases))
    because, *told = cases[right]
    names = {"seat": f"Seat {rng.randint(1, 5)}", "dealer": f"Dealer {rng.choice('ABCD')}"}
    step = Hand.fresh(game, rng).asks(frame.format(rng.choice(told).format(**names)))
    return _shuffled(rng, step, list(cases), right, because)


def _among_plays(game: Game, step: CourseStep, right: Action, because: str) -> CheckQuestion:
    """The keys 1 and 3 raise that much, as they do at the table, so a fold is second."""
    fold, least, *others = game.actions
    plays = [least, fold, *others]
    return CheckQuestion(step, [game.labels[play] for play in plays], plays.index(right), because)


def _among_amounts(
    rng: random.Random, step: CourseStep, amount: float, ratio: float, because: str
) -> CheckQuestion:
    """The right one is as often the least, or the greatest, as any other."""
    below = rng.randrange(4)
    choices = [money(round(amount * ratio ** (place - below))) for place in range(4)]
    return _shuffled(rng, step, choices, choices[below], because)


def _shuffled(
    rng: random.Random, step: CourseStep, choices: Sequence[str], right: str, because: str
) -> CheckQuestion:
    distinct = list(dict.fromkeys(choices))
    rng.shuffle(distinct)
    return CheckQuestion(step, distinct, distinct.index(right), because)
