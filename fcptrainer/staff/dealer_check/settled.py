"""A round as the camera recorded it, and what there is to say about it."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from fcpengine.cards import RANK_LABELS
from fcpengine.dealt import DealtRound
from fcpengine.games import Game
from fcpengine.payouts import House, Payout
from fcpengine.rules import Outcome
from fcptrainer.common.game_words import qualifier_name
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.common.numbers import money
from fcptrainer.staff.dealer_check.mix import traps_of
from fcptrainer.staff.dealer_check.showdown import Showdown
from fcptrainer.staff.dealer_check.traps import ADDED_TO, Trap


def part_names(house: House, side_place: int = 0) -> tuple[str, ...]:
    """Of a `Payout`'s fields."""
    game = house.game
    return "Ante", game.play_wager, game.bonus.name, game.side_bets[side_place].name


def staked(dealt: DealtRound, game: Game) -> tuple[Decimal, ...]:
    """On each part of a `Payout`."""
    seat = dealt.seat
    return seat.ante, seat.ante * seat.stake, seat.ante * game.bonus.stake, seat.side


def handling(bet: Decimal, gain: Decimal) -> str:
    if gain > 0:
        return f"paid {_money(gain)}"
    if gain < 0:
        return "taken" if gain == -bet else f"charged {_money(-gain)}"
    return "pushed" if bet else "not paid"


@dataclass(frozen=True)
class SettledRound:
    placed: DealtRound  # before the cards were turned
    lying: DealtRound  # as the bets lay when the dealer settled them
    house: House
    paid: Payout

    @property
    def due(self) -> Payout:
        return self._showdown.due

    @property
    def parts(self) -> tuple[str, ...]:
        return part_names(self.house, self.placed.seat.side_place)

    @property
    def wrong_parts(self) -> list[bool]:
        """For each part of a `Payout`."""
        parts = zip(*self._bets, self.due, self.paid, strict=True)
        return [placed != lying or due != paid for placed, lying, due, paid in parts]

    @property
    def has_error(self) -> bool:
        return any(self.wrong_parts)

    @cached_property
    def trap(self) -> Trap | None:
        """That the dealer fell into, if one explains what he did."""
        if self.placed != self.lying:
            bets = zip(*self._bets, strict=True)
            grew = all(placed <= lying for placed, lying in bets)
            paid_as_lying = self.paid == Showdown(self.lying, self.house).due
            return ADDED_TO if grew and paid_as_lying and self.paid.net > self.due.net else None
        traps = traps_of(self.house.game)
        return next((x for x in traps if self.paid in x.wrong_payouts(self._showdown)), None)

    @property
    def error_name(self) -> str:
        return self.trap.name if self.trap else ("other" if self.has_error else "")

    @property
    def paragraphs(self) -> list[str]:
        """The verdict and its cost; why; and each bet that was wrong."""
        if not self.has_error:
            traps = traps_of(self.house.game)
            rules = (x.rule for x in traps if x.rule and x.wrong_payouts(self._showdown))
            return ["Every bet was settled correctly.", self._why(next(rules, ""))]
        error, rule = (self.trap.error, self.trap.rule) if self.trap else ("There is an error.", "")
        return [f"{self._worded(error)} {self._cost}", self._why(rule), self._corrections]

    @property
    def explanation(self) -> str:
        return " ".join(self.paragraphs)

    @cached_property
    def _showdown(self) -> Showdown:
        return Showdown(self.placed, self.house)

    @property
    def _bets(self) -> list[tuple[Decimal, ...]]:
        return [staked(each, self.house.game) for each in (self.placed, self.lying)]

    @property
    def _cost(self) -> str:
        if not (extra := self.paid.net - self.due.net):
            return "The total happens to be right."
        return f"It cost the {'house' if extra > 0 else 'player'} {_money(abs(extra))}."

    @property
    def _corrections(self) -> str:
        said = []
        for part, placed, lying, due, paid in zip(
            self.parts, *self._bets, self.due, self.paid, strict=True
        ):
            done, right = handling(lying, paid), handling(placed, due)
            right = f"it should have been {right}" if placed or due else "nothing was due"
            if placed != lying:
                change = f"went from {_money(placed)} to {_money(lying)}"
                said.append(f"{part} {change} and was {done}; {right}.")
            elif due != paid:
                named = f"{part} of {_money(placed)}" if placed else part
                said.append(f"{named} was {done}; {right}.")
        return " ".join(said)

    def _why(self, rule: str) -> str:
        return " ".join(filter(None, (self._result, self._side_result, self._worded(rule))))

    @property
    def _side_result(self) -> str:
        """Only where the two hands' names do not tell it."""
        showdown, bet = self._showdown, self._showdown.side_bet
        if not self.placed.seat.side_place:
            return ""
        if showdown.side_line is None:
            return f"These cards make nothing for {bet.name}."
        hand = list(bet.table(showdown.side_pays))[showdown.side_line]
        return f"The {bet.name} line is “{hand}”."

    @property
    def _result(self) -> str:
        showdown, game = self._showdown, self.house.game
        values = showdown.mine.value, showdown.theirs.value
        mine, theirs = (mid_sentence(value.name) for value in values)
        if not self.placed.seat.ante:
            return f"With no ante there is nothing to fold, and the bet stands: {mine}."
        if not self.placed.seat.stake:
            return f"The player folded: {mine}."
        if showdown.outcome is Outcome.UNQUALIFIED and not game.pays[showdown.outcome].play:
            return f"The dealer has only {theirs}, and needs {qualifier_name(game)}."
        if mine == theirs:
            mine, theirs = (f"{mine} ({value.spelled})" for value in values)
        if showdown.outcome is Outcome.TIE:
            ending = "Ties go to the player" if game.ties_win else "A tie pushes"
            return f"The hands tie: {mine}. {ending}."
        ante, play = game.pays[showdown.outcome]
        short = "" if ante else f" The dealer needs {qualifier_name(game)}, so the Ante pushes."
        if play > 0:
            return f"The player wins: {mine}, against {theirs}.{short}"
        return f"The dealer wins: {theirs}, against {mine}.{short}"

    def _worded(self, words: str) -> str:
        house, game = self.house, self.house.game
        return words.format(
            play=game.play_wager,
            side=self._showdown.side_bet.name,
            qualifier=qualifier_name(game),
            lowest="-".join(["A", *RANK_LABELS[: game.hands.size - 1]]),
            after_a_fold="loses" if house.fold_forfeits_side else "still stands",
        )


def _money(amount: Decimal) -> str:
    return money(float(amount))
