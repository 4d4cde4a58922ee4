"""The course's questions. Each is drawn afresh: first its answer, then a case that has it."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.auditing import weigh_result
from fcpengine.cards import DECK, rank_of, suit_of
from fcpengine.cycle import exact_edge, exact_tally
from fcpengine.games import Game
from fcpengine.rules import Outcome
from fcpengine.simulation import Sight, deal_rounds
from fcptrainer.common.card_words import a_hand
from fcptrainer.common.game_words import sight_phrase
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import money, percent
from fcptrainer.lab.words import edge_in_words
from fcptrainer.staff.by_card import card_plays
from fcptrainer.staff.course.steps import CourseStep, Hand, spelled
from fcptrainer.staff.watching.tape import arranged

SESSIONS = (100, 200, 400)  # hands
_MOST_TAUGHT = 3  # hole cards
_SIFTED, _TRIED = 400, 6  # deals, by the cards and then exactly, before another play is sought
_ANTES = (5, 10, 15, 20, 25, 50, 100)
_CLEAR_BY = 0.1  # antes: no question turns on a close decision
_TELLS = _NORMAL, _IN_STEP, _MISTAKE = "Normal play", "Odd, fits the cards", "Odd, a plain mistake"


class CheckQuestion(NamedTuple):
    step: CourseStep
    choices: list[str]
    answer: int
    because: str


Ask = Callable[[Game, random.Random], CheckQuestion]
# Of a play, and the clear best without the hole cards and with them.
_Fits = Callable[[Action, Action | None, Action | None], bool]


def who_wins(game: Game, rng: random.Random) -> CheckQuestion:
    names = {
        Outcome.WIN: "Player wins",
        Outcome.LOSE: "Dealer wins",
        Outcome.TIE: "A tie: player is paid" if game.ties_win else "A tie: a push",
    }
    asked = "How does the hand end?"
    short = [x for x in (Outcome.UNQUALIFIED, Outcome.LOSE_UNQUALIFIED) if x in game.pays]
    if game.qualifier:
        names[Outcome.UNQUALIFIED] = "Only the ante wins"
    if len(short) > 1:
        asked = f"What becomes of his ante and his {game.play_wager} bet?"
        names = {Outcome.WIN: "Both win", Outcome.LOSE: "Both lose", Outcome.TIE: "Both push"}
        names |= dict.fromkeys(short, "Only ante pushes")
    answer = rng.choice(list(dict.fromkeys(names.values())))
    wanted = rng.choice([outcome for outcome, name in names.items() if name == answer])
    while True:
        hand = _mirrored(game, rng) if wanted is Outcome.TIE else Hand.fresh(game, rng)
        deal = hand.deal
        mine, theirs = (game.hands.best(x + deal.board) for x in (deal.player, deal.dealer))
        is_close = abs(mine.value.category - theirs.value.category) <= 1
        if is_close and game.outcome(mine.strength, theirs.strength) is wanted:
            break
    held = [a_hand(each.value) for each in (mine, theirs)]
    if held[0] == held[1] and mine.strength != theirs.strength:
        held = [f"{held[0]} ({each.value.spelled})" for each in (mine, theirs)]
    fails = ", which does not qualify" if wanted in short else ""
    because = f"The player has {held[0]}, and the dealer has {held[1]}{fails}."
    if wanted is Outcome.TIE:
        because = f"Each has {held[0]}, and the cards that play are of the same ranks."
    step = hand.turned(f"The player stayed in. {asked}")
    return _shuffled(rng, step, list(names.values()), answer, because)


def normal_play(game: Game, rng: random.Random) -> CheckQuestion:
    hand, wanted = _find(game, rng, 0, lambda action, blind, _: blind is action)
    step = hand.asks(f"{_so_far(hand)}What is the normal play here?")
    return _among_plays(game, step, wanted, hand.advice)


def informed_play(game: Game, rng: random.Random) -> CheckQuestion:
    seen = _enough(game)
    hand, wanted = _find(game, rng, seen, lambda action, _, seeing: seeing is action, True)
    asked = f"An expert has seen {counted(seen, 'hole card')}. {_so_far(hand)}What does he do?"
    return _among_plays(game, hand.asks(asked), wanted, hand.change)


def worth(game: Game, rng: random.Random) -> CheckQuestion:
    def result(sight: Sight) -> str:
        amount = round(edge_with(game, sight) * 1000 * ante)
        return f"{'Wins' if amount > 0 else 'Loses'} {money(abs(amount))}"

    sights, ante = rng.sample(sights_taught(game), 4), rng.choice(_ANTES)
    sight, sees = sights[0], seen_words(game, sights[0])
    step = Hand.fresh(game, rng, sight.known - game.up_cards, sight.flashed).asks(
        f"An expert sees {sees} on each of 1,000 hands, at an ante of {ante}. How does he do, on "
        "average?"
    )
    edge = edge_in_words(edge_with(game, sight))
    because = f"With {sees}, {edge}, and he antes {money(1000 * ante)}."
    return _shuffled(rng, step, list(map(result, sights)), result(sight), because)


def tell(game: Game, rng: random.Random) -> CheckQuestion:
    def fits(action: Action, blind: Action | None, seeing: Action | None) -> bool:
        if not (blind and seeing):
            return False
        if wanted == _MISTAKE:
            return action not in (blind, seeing)
        return action is seeing and (action is blind) == (wanted == _NORMAL)

    wanted = rng.choice(_TELLS)
    while True:
        hand, action = _find(game, rng, _enough(game), fits)
        is_worse_if_seen = hand.seeing.cost(action) > hand.blind.cost(action)
        if wanted != _MISTAKE or is_worse_if_seen:
            break
    who = "This player checked, and now" if hand.deal.street else "This player"
    step = hand.decides(
        f"{who} chose to {game.labels[action].lower()}. Is that normal play? If it is odd, does it "
        "fit the cards that may have been exposed?",
        action,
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
        tidy, top = arranged(game, dealt, hand.deal.board), max(dealt)
        other = (top, *(x for x in dealt if x != top)) if game.up_cards else tidy[::-1]
        choices = list(map(spelled, (dealt, tidy, other)))
        if len(dealt) == 2:  # which lie in only two orders
            choices[2] = game.hands.best(dealt + hand.deal.board).value.name
        if len(set(choices)) == len(choices):
            break
    if rng.random() < 0.5:
        step = hand.turned(
            f"The dealer has just turned his cards over. A moment later they read {spelled(tidy)}. "
            "What do you chart?"
        )
    else:
        step = hand.with_dealer(tidy).turned(
            f"The dealer has arranged his cards. As he turned them over they read {spelled(dealt)}"
            ". What do you chart?"
        )
    because = "Chart them as they lay when he turned them over, before he moved any."
    return _shuffled(rng, step, choices, spelled(dealt), because)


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


def sights_taught(game: Game) -> list[Sight]:
    """From the normal game up. A card of the board is taught along with the first hole card."""
    none, one, *more = map(Sight, game.exposures[game.up_cards :][: _MOST_TAUGHT + 1])
    return [none, one, *(one._replace(flashed=flash) for flash in game.board_flashes), *more]


def edge_with(game: Game, sight: Sight) -> float:
    return exact_edge(game, sight.known, flashed=sight.flashed)


def seen_words(game: Game, sight: Sight) -> str:
    return sight_phrase(game, sight) if sight.known > game.up_cards else "no hole card"


def _enough(game: Game) -> int:
    """The fewest hole cards that beat the game."""
    return game.playbook.first_known - game.up_cards


def _so_far(hand: Hand) -> str:
    return "He has checked so far. " if hand.deal.street else ""


def _clear_best(decision: Decision) -> Action | None:
    """Where he must raise or fold at once, the margin is for each ante that can be raised."""
    game, (best, second, *_) = decision.game, sorted(decision.actions, key=decision.cost)
    margin = _CLEAR_BY * (game.actions[-1].stake if len(game.streets) == 1 else 1)
    return best if decision.cost(second) >= margin else None


def _find(
    game: Game, rng: random.Random, hole_cards: int, fits: _Fits, is_informed: bool = False
) -> tuple[Hand, Action]:
    """A play, drawn at random, and a hand that fits it. One that no hand fits is drawn again.

    He came to its street by normal play, unless he `is_informed`.
    """
    while True:
        street = rng.randrange(len(game.streets))
        action = rng.choice(list(game.streets[street].labels))
        for hand in _likely(game, rng, hole_cards, street, partial(fits, action), is_informed):
            seeing = _clear_best(hand.seeing)  # first, since it is the quicker to work out
            if seeing and fits(action, None if is_informed else _clear_best(hand.blind), seeing):
                return hand, action


def _likely(
    game: Game,
    rng: random.Random,
    hole_cards: int,
    street: int,
    fits: Callable[[Action, Action], bool],
    is_informed: bool,
) -> Iterator[Hand]:
    """With several streets, a few hands that fit by the strategy cards; with one, any and all."""
    if len(game.streets) == 1:
        return (Hand.fresh(game, rng, hole_cards) for _ in count())
    dealt = deal_rounds(game, np.random.default_rng(rng.getrandbits(64)), _SIFTED)
    blind, seeing = (card_plays(game, game.up_cards + x, dealt, street) for x in (0, hole_cards))
    actions = list(game.streets[street].labels)
    cards = np.hstack([dealt.players, dealt.dealers, dealt.boards]).tolist()
    reached = np.flatnonzero(seeing.reached & (blind.reached | is_informed))
    rows = (x for x in reached if fits(actions[blind.plays[x]], actions[seeing.plays[x]]))
    return (Hand(game, tuple(cards[row]), hole_cards, street) for row in islice(rows, _TRIED))


def _mirrored(game: Game, rng: random.Random) -> Hand:
    """The dealer holds the player's ranks in other suits, which is often a tie."""
    while True:
        player = rng.sample(DECK, game.player_cards)
        twins = {(rank_of(card), suit_of(card) ^ 1) for card in player}
        dealer = [card for card in DECK if (rank_of(card), suit_of(card)) in twins]
        dealer += rng.sample(DECK, game.dealer_cards - len(dealer))
        rng.shuffle(dealer)
        cards = (*player, *dealer, *rng.sample(DECK, game.board_cards))
        if len(set(cards)) == len(cards):
            return Hand(game, cards)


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
    """A number raises that much, as it does at the table, so a fold comes after a raise of 1."""
    plays = sorted(game.streets[step.deal.street].labels, key=lambda play: play.stake != 1)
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
