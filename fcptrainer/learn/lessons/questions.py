"""The quick questions of a lesson. Each is made from its picture, and the engine answers it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fcpengine.cards import RANK_NAMES, rank_of
from fcpengine.games import Game
from fcpengine.hands import HandValue
from fcpengine.reads import ReadKind, read_of
from fcpengine.rules import Outcome, Settlement
from fcptrainer.common.game_words import qualifier_name
from fcptrainer.common.grammar import counted, listed
from fcptrainer.learn.lessons.pictures import Group, Picture, Show, Table

_TOLD_AS = {ReadKind.PIP: "A pip card", ReadKind.PAINT: "Paint", ReadKind.RANK: "An ace"}


@dataclass(frozen=True)
class QuickQuestion:
    choices: list[str]
    answer: int  # its place among the choices
    because: str
    hint: str  # after a wrong answer
    answered: Picture  # what is shown once it has been
    marks: tuple[str, ...] = ()  # the choices' keys, if they are not numbered

    @property
    def keys(self) -> tuple[str, ...]:
        return self.marks or tuple(str(at + 1) for at in range(len(self.choices)))

    @property
    def answer_text(self) -> str:
        return self.choices[self.answer]


def _better(game: Game, picture: Picture) -> QuickQuestion:
    hands = _groups(picture)
    values = [game.hands.best(hand.cards).value for hand in hands]
    choices = [hand.caption for hand in hands]
    low, high = sorted(values)
    deciding = next(at for at, rank in enumerate(high.ranks) if rank != low.ranks[at])
    if low.category != high.category:
        because = f"{high.category.label} beats {low.category.label.lower()} in this game."
    else:
        higher, lower = (RANK_NAMES[each.ranks[deciding]] for each in (high, low))
        because = (
            f"Go down from the highest card until they differ: the {higher} beats the {lower}."
        )

    def explained(hand: Group, value: HandValue) -> Group:
        if low.category != high.category:
            return Group.of(hand.cards, f"{hand.caption}: {value.category.label.lower()}")
        ringed = tuple(card for card in hand.cards if rank_of(card) == value.ranks[deciding])
        return Group.of(hand.cards, f"{hand.caption}: {value.spelled}", ringed)

    answered = list(map(explained, hands, values))
    hint = "Look for cards of one rank. A high card counts only when neither hand has more."
    return QuickQuestion(choices, values.index(high), because, hint, answered)


def _winner(game: Game, picture: Picture) -> QuickQuestion:
    table = _table(picture)
    paid = _settled(game, table)
    mine, theirs = (
        game.hands.best(cards + table.deal.board).value.name.lower()
        for cards in (table.deal.player, table.deal.dealer)
    )
    because = f"Your hand: {mine}. The dealer’s: {theirs}."
    if paid.outcome is Outcome.UNQUALIFIED:
        because = f"The dealer has less than {qualifier_name(game)}, so he does not qualify."
    winners = {1: "You", -1: "The dealer", 0: "Neither"}
    antes = [ante for ante in winners if any(pay.ante == ante for pay in game.pays.values())]
    choices, shown = [winners[ante] for ante in antes], replace(table, show=Show.SHOWDOWN)
    hint = f"Look again at the dealer’s cards: his best hand is {theirs}."
    if paid.outcome is Outcome.UNQUALIFIED:
        hint = f"Does the dealer have {qualifier_name(game)} or better?"
    return QuickQuestion(choices, antes.index(paid.ante), because, hint, shown)


def _paid(game: Game, picture: Picture) -> QuickQuestion:
    """The wrong choices each leave a part out."""
    table = _table(picture)
    paid = _settled(game, table)
    amounts = sorted({paid.ante, paid.ante + paid.play, paid.bonus, paid.net})
    names = "the ante", f"the {game.play_wager.lower()} bet", f"the {game.bonus.name}"
    parts = [f"{amount:g} for {name}" for amount, name in zip(paid, names, strict=False) if amount]
    choices, answer = [counted(each, "ante") for each in amounts], amounts.index(paid.net)
    letters = tuple("ABCD"[: len(choices)])  # a number would be taken for the amount
    shown = replace(table, show=Show.SHOWDOWN)
    hint = f"Count both bets, and the {game.bonus.name}."
    return QuickQuestion(choices, answer, f"You win {listed(parts)}.", hint, shown, letters)


def _read(game: Game, picture: Picture) -> QuickQuestion:
    (hand,) = _groups(picture)
    (card,) = hand.cards
    glimpse = read_of(card, ReadKind.PIP)
    answered = [hand, Group((glimpse,), "As a glimpse is drawn")]
    because = "Jacks, queens and kings are paint; 2 to 10 are pip cards."
    hint = "Does it have a picture, or spots?"
    answer = list(_TOLD_AS).index(glimpse.kind)
    return QuickQuestion(list(_TOLD_AS.values()), answer, because, hint, answered)


def _groups(picture: Picture) -> list[Group]:
    assert isinstance(picture, list)
    return picture


def _table(picture: Picture) -> Table:
    assert isinstance(picture, Table)
    return picture


def _settled(game: Game, table: Table) -> Settlement:
    deal = table.deal
    return game.settle(deal.player, deal.dealer, table.stake or 0, deal.board)


ASKED: dict[str, Callable[[Game, Picture], QuickQuestion]] = {
    "better": _better,
    "winner": _winner,
    "paid": _paid,
    "read": _read,
}
