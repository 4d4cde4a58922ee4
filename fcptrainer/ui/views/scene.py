"""What lies on the table at one moment."""

from dataclasses import dataclass, replace

from fcpengine import AnteBonus
from fcpengine.cards import Cards, card_name
from fcpengine.hands import best_four
from fcpengine.reads import Read, read_of
from fcpengine.rules import DEALER_CARDS
from fcptrainer.practice.deal import Deal

Faces = tuple[Read | None, ...]  # None is a card face down


@dataclass(frozen=True)
class Scene:
    player: Faces
    dealer: Faces
    bonus: AnteBonus
    known: int = 1  # how many of the dealer's cards were seen before the decision
    others: Cards = ()
    stake: int | None = None  # None until the player has acted
    ante: float = 1  # what its chip is marked with
    playing: frozenset[int] = frozenset()  # both best fours
    player_hand: str = ""
    dealer_hand: str = ""
    winner: str = ""  # "player" or "dealer"
    result: tuple[str, str] = ("", "")  # the pay-out, and its parts

    @property
    def description(self) -> str:
        """For screen readers."""

        def spoken(faces: Faces) -> str:
            seen = (face for face in faces if face is not None)
            return ", ".join(f.label if f.is_partial else card_name(f.value) for f in seen)

        parts = [f"Player: {spoken(self.player)}", self.player_hand]
        parts += (f"Dealer: {spoken(self.dealer) or 'face down'}", self.dealer_hand, *self.result)
        return ". ".join(filter(None, parts))


def before_answer(deal: Deal, sort_hand: bool, hole_cards_showing: bool = True) -> Scene:
    player = sorted(deal.player, reverse=True) if sort_hand else deal.player
    seen: Faces = deal.seen if hole_cards_showing else deal.seen[:1]
    dealer = seen + (None,) * (DEALER_CARDS - len(seen))
    return Scene(tuple(map(read_of, player)), dealer, deal.bonus, len(deal.seen), deal.dead)


def turned_up(deal: Deal, stake: int) -> Scene:
    """Every card showing, and nothing named: what a camera sees."""
    return replace(
        before_answer(deal, sort_hand=False), dealer=tuple(map(read_of, deal.dealer)), stake=stake
    )


def showdown(deal: Deal, sort_hand: bool, stake: int, result: tuple[str, str] = ("", "")) -> Scene:
    mine, theirs = best_four(deal.player), best_four(deal.dealer)
    names = [hand.value.name for hand in (mine, theirs)]
    if names[0] == names[1]:  # the other cards settle it, so show them
        names = [f"{hand.value.name} ({hand.value.spelled})" for hand in (mine, theirs)]
    return replace(
        before_answer(deal, sort_hand),
        dealer=tuple(map(read_of, deal.dealer)),
        stake=stake,
        playing=frozenset(mine.cards + theirs.cards),
        player_hand=names[0],
        dealer_hand=names[1],
        winner="player" if mine.value >= theirs.value else "dealer",
        result=result,
    )
