"""A simulated player: what he gets to see, and how well he uses it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from fcpengine.errors import InputError, check_range
from fcpengine.game import Game
from fcpengine.playbook import FixedStrategy
from fcpengine.reads import MAX_PARTIAL_READS, Kinds, in_order
from fcpengine.rules import MAX_OTHER_SEATS
from fcpengine.simulation.habits import Habits
from fcpengine.simulation.sight import Shares, Sight
from fcpengine.steps import Steps, portion
from fcpengine.strategy import CARD, OPTIMAL, SHORT_CARD, StrategyCard
from fcpengine.streets import BoardFlash


@dataclass(frozen=True)
class Player:
    """One who plays by cards must be handed them first: see `with_cards`."""

    game: Game
    shares: Shares  # every sight has the same other seats
    strategy: str = OPTIMAL
    misread: float = 0.0  # chance that each hole card is taken for some other card
    mistakes: float = 0.0  # chance that he makes some other play
    habits: tuple[Habits, ...] = ()  # each takes the strategy's place under its sight
    cards: tuple[StrategyCard, ...] = ()

    def __post_init__(self) -> None:
        for sight in self.shares:
            _check_sight(self.game, sight)
        if not math.isclose(total := sum(self.shares.values()), 1):
            raise InputError(f"the shares of hands must add up to 1, not {total:g}")
        check_range("the misread rate", self.misread, 0, 1)
        check_range("the rate of mistakes", self.mistakes, 0, 1)
        self.game.check_strategy(self.strategy)
        if self.is_dealt_by_card and (self.misread or self.mistakes):
            raise InputError(
                f"in {self.game.title}, misreads and mistakes can be weighed for a strategy card, "
                "but not for best play"
            )

    @classmethod
    def of_one_view(
        cls,
        game: Game,
        known: int,
        strategy: str = OPTIMAL,
        exposed: float = 1.0,
        misread: float = 0.0,
        mistakes: float = 0.0,
        seats: int = 0,
        partial: Kinds = (),
        flashed: BoardFlash | None = None,
    ) -> Self:
        """He has that view on the `exposed` share of hands, and at most the up-card on the rest."""
        check_range("the share of hands exposed", exposed, 0, 1)
        _check_sight(game, view := Sight(known, in_order(partial), seats, flashed))
        shares = {view: 1.0}
        if known > game.up_cards:
            shares = {view: exposed, Sight(game.up_cards, (), seats): 1 - exposed}
        met = {sight: share for sight, share in shares.items() if share}
        return cls(game, met, strategy, misread, mistakes)

    def with_cards(self, obtain: Callable[[StrategyCard], Steps[StrategyCard]]) -> Steps[Self]:
        """With every card that his strategy needs. `obtain` finds or derives a blank one's rows."""
        blanks = [blank for sight in self.shares if (blank := self._blank_card(sight))]
        cards = []
        for done, blank in enumerate(blanks):
            span = done / len(blanks), (done + 1) / len(blanks)
            cards.append((yield from portion(obtain(blank), *span)))
        return replace(self, cards=tuple(cards))

    @property
    def seats(self) -> int:
        """Other players who show him their cards."""
        return next(iter(self.shares)).seats

    @property
    def is_dealt_by_card(self) -> bool:
        """Best play would take hours to deal out, so the card stands in for it in real rounds."""
        return self.strategy == OPTIMAL and len(self.game.streets) > 1

    @property
    def most_hole_cards(self) -> int:
        return max(map(self.hole_cards, self.shares))

    def hole_cards(self, sight: Sight) -> int:
        return max(sight.known - self.game.up_cards, 0)

    def habits_for(self, sight: Sight) -> Habits | None:
        return next((each for each in self.habits if each.sight == sight), None)

    def rules_for(self, sight: Sight) -> StrategyCard | FixedStrategy | None:
        """What he follows where he has no habits; None is exact best play."""
        if blank := self._blank_card(sight):
            return {card.name: card for card in self.cards}[blank.name]
        return self.game.playbook.fixed.get(self.strategy)

    def _blank_card(self, sight: Sight) -> StrategyCard | None:
        game, fixed = self.game, self.game.playbook.fixed.get(self.strategy)
        if fixed and fixed.stated:
            return StrategyCard.blank(game, game.up_cards)
        by_card = self.strategy in (CARD, SHORT_CARD) or self.is_dealt_by_card
        if not by_card or self.habits_for(sight):
            return None
        short = self.strategy == SHORT_CARD
        return StrategyCard.blank(game, sight.known, short, sight.partial, sight.flashed)


def _check_sight(game: Game, sight: Sight) -> None:
    check_range("the number of known cards", sight.known, 0, game.dealer_cards)
    check_range("the number of other seats", sight.seats, 0, MAX_OTHER_SEATS)
    game.check_flash(sight.known, sight.flashed)
    most = min(max(sight.known - game.up_cards, 0), MAX_PARTIAL_READS)
    game.check_partial(len(sight.partial), most)
    if sight.partial != in_order(sight.partial):
        raise InputError("partial reads must come in order, the clearest first")
