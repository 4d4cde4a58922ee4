"""A game against a dealer, as data. Everything else is written in terms of this value."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, product
from math import inf
from operator import attrgetter
from typing import Protocol, Self

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import Card, Cards
from fcpengine.errors import InputError, quoted
from fcpengine.hands import HandCategory, HandOrder
from fcpengine.playbook import CARD, OPTIMAL, SHORT_CARD, Playbook
from fcpengine.published import Published
from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.rules import Action, Bonus, Count, Counts, Outcome, Pay, Settlement
from fcpengine.side_bets import SideBet
from fcpengine.steps import Steps
from fcpengine.streets import BoardFlash, Flashed, Holder, Seen, Street, Valuation


class Counter(Protocol):
    """A game's fast paths. They count hands by strength, and leave what that pays to the game."""

    def strength(self, cards: Cards) -> int: ...

    def strengths(self, hands: Ints) -> Ints:
        """Of each row of cards."""

    def count_at_most(self, seen: Seen, limit: int) -> tuple[int, int]:
        """How many of the dealer's possible hands reach at most `limit`, and how many there are."""

    def count_rows_at_most(self, known: Ints, blocked: Ints, limits: Ints) -> Ints:
        """The same for rows of cards that the dealer holds, and of cards that he cannot hold."""

    def warm_up(self, rows: float, known: int) -> None: ...

    def effort(self, known: int, blocked: int) -> int:
        """What one such row costs, in steps of a few nanoseconds."""

    def hand_classes(self) -> tuple[Ints, Ints]:
        """A player's hand for each class that differs only in suit names, and the class's size."""

    def cycle_counts(self, game: "Game", known: int) -> Steps[Ints]:
        """A `Tally`'s counts for best play, short of all the dealer's cards being known."""


def _no_counter() -> Counter:
    raise InputError("that works only in a game with one decision per hand")


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """Its rules under one Ante Bonus table. Two are equal if the key and the table are."""

    key: str  # as it is typed and stored
    title: str
    streets: tuple[Street, ...]
    solver: Callable[["Game", Seen], Valuation]  # it may be slow, so it belongs on a worker
    play_wager: str  # what the second wager is called
    play_code: str  # and how a run-down writes it; its first letter is its key
    dealer_cards: int
    hands: HandOrder
    qualifier: int  # the weakest strength with which the dealer qualifies
    pays: Mapping[Outcome, Pay]
    bonus: Bonus
    usual_bonuses: tuple[Bonus, ...]
    side_bets: tuple[SideBet, ...]  # the first is on the player's own hand
    solved_reads: tuple[ReadKind, ...]  # ways to see one hole card that have a full cycle too
    playbook: Playbook
    strengths: Callable[[Ints], Ints]  # of each row of cards, with any board; for a worker
    # A game of one decision counts the dealer's hands, which may take seconds: on a worker.
    counter: Callable[[], Counter] = _no_counter
    takes_reads: bool = True  # of a dealer's card that was seen only in part
    # A game of several streets counts its own cycle: rounds, as [outcome, category, action].
    cycle: Callable[["Game", int, BoardFlash | None], Steps[Ints]] | None = None
    published: tuple[Published, ...] = ()
    # From rows of strengths and seen cards: the best play, or -1 if that takes the player's cards.
    sure_plays: Callable[["Game", Ints, Ints], Ints] | None = None
    own_tables: Mapping[str, Callable[["Game"], str]] = field(default_factory=dict)  # their writers

    def with_bonus(self, table: str | Bonus) -> Self:
        bonus = self.bonus.parse(table)
        return self if bonus == self.bonus else replace(self, bonus=bonus)

    def turned(self, holder: Holder, street: int | None = None) -> int:
        """The cards of that holder that are face up on that street, from 0, or else on the last."""
        so_far = self.streets if street is None else self.streets[: street + 1]
        return sum(each.turns.get(holder, 0) for each in so_far)

    @cached_property
    def player_cards(self) -> int:
        return self.turned(Holder.OWN)

    @cached_property
    def up_cards(self) -> int:
        """Of the dealer's, in the normal game."""
        return self.turned(Holder.DEALER)

    @cached_property
    def board_cards(self) -> int:
        return self.turned(Holder.BOARD)

    @property
    def board_flashes(self) -> tuple[BoardFlash, ...]:
        return tuple(BoardFlash) if self.board_cards else ()

    @property
    def flashed_views(self) -> list[tuple[int, BoardFlash]]:
        """Each board flash, with each number of the dealer's cards that it can show beside."""
        return list(product(self.exposures[self.up_cards + 1 :], self.board_flashes))

    def flashed_place(self, flash: BoardFlash) -> int:
        """On the board: the first card of the street that turns it."""
        return self.turned(Holder.BOARD, self.board_flashes.index(flash))

    def flashed(self, board: Cards, flash: BoardFlash | None, street: int = 0) -> Flashed:
        """What is known on that street of a whole board's cards that are not turned yet."""
        place = -1 if flash is None else self.flashed_place(flash)
        ahead = place - self.turned(Holder.BOARD, street)
        return () if ahead < 0 else (*[None] * ahead, board[place])

    def warm_up(self, rows: float = inf, known: int = 0) -> None:
        """Before so many decisions with so many cards known: load whatever makes them quick."""
        if len(self.streets) == 1:
            self.counter().warm_up(rows, known)

    def check_flash(self, known: int, flash: BoardFlash | None) -> None:
        if flash and flash not in self.board_flashes:
            raise InputError(f"{self.title} has no board")
        if flash and known <= self.up_cards:
            raise InputError("a board card can show only along with one of the dealer’s")

    def check_partial(self, reads: int, most: int = MAX_PARTIAL_READS) -> None:
        if reads and not self.takes_reads:
            raise InputError(f"{self.title} takes only whole cards")
        if reads > most:
            raise InputError(f"at most {most} of the dealer’s cards can be partly seen here")

    def goes_on(self, street: int, action: Action) -> bool:
        """Whether another decision follows. Where he may check, a bet is his last."""
        may_check = Action.CHECK in self.streets[street].labels
        is_last = action is Action.FOLD or (may_check and action is not Action.CHECK)
        return street + 1 < len(self.streets) and not is_last

    @cached_property
    def labels(self) -> Mapping[Action, str]:
        """The actions of every street, in order of stake."""
        labels = {action: name for each in self.streets for action, name in each.labels.items()}
        return {x: labels[x] for x in sorted(Action, key=attrgetter("stake")) if x in labels}

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        return tuple(self.labels)

    @cached_property
    def last_actions(self) -> tuple[Action, ...]:
        """Those that may end a hand's play, so that each has a stake of its own."""
        return tuple(action for action in self.actions if action is not Action.CHECK)

    @property
    def has_one_line(self) -> bool:
        """There is only folding or playing, so a strategy just names the weakest hand to play."""
        return len(self.actions) == 2

    @property
    def exposures(self) -> range:
        """How many of the dealer's cards may be known, counting the up-card."""
        return range(self.dealer_cards + 1)

    @property
    def hole_cards(self) -> int:
        return self.dealer_cards - self.up_cards

    @property
    def ties_win(self) -> bool:
        return self.pays[Outcome.TIE] == self.pays[Outcome.WIN]

    def outcome(self, mine: int, theirs: int) -> Outcome:
        if theirs < self.qualifier and (mine > theirs or Outcome.LOSE_UNQUALIFIED not in self.pays):
            return Outcome.UNQUALIFIED
        if mine < theirs:
            return Outcome.LOSE if theirs >= self.qualifier else Outcome.LOSE_UNQUALIFIED
        return Outcome.WIN if mine > theirs else Outcome.TIE

    def settle(
        self, player: Iterable[Card], dealer: Iterable[Card], stake: int, board: Cards = ()
    ) -> Settlement:
        """The gain on each wager. A stake of 0 is a fold."""
        mine = self.hands.best([*player, *board])
        outcome = self.outcome(mine.strength, self.hands.best([*dealer, *board]).strength)
        return self.settlement(stake, outcome, mine.value.category)

    def settlement(self, stake: int, outcome: Outcome, category: HandCategory) -> Settlement:
        """For a player's hand of that category."""
        if not stake:
            return Settlement(-1, 0, -self.bonus.stake, outcome)
        ante, play = self.pays[outcome]
        return Settlement(ante, stake * play, self.bonus.gain(category, play), outcome)

    def payout(self, stake: int, outcome: Outcome, bonus: int = 0) -> int:
        ante, play = self.pays[outcome]
        return ante + stake * play + bonus if stake else -1

    def count(
        self, strength: Count, at_most: Callable[[Count], Count], total: int
    ) -> Counts[Count]:
        """From how many dealer hands reach at most each strength. It asks only what it must."""
        if not self.qualifier and self.ties_win:
            return Counts(total, at_most(strength))
        if not self.qualifier:
            beats_some = strength > 0  # a counter takes no limit under 0
            wins = beats_some * at_most(strength - beats_some)
            return Counts(total, wins, at_most(strength) - wins)
        short = 0 * strength + self.qualifier - 1
        qualifies = strength > short
        not_above = at_most(short + qualifies * (strength - short))
        wins = not_above if self.ties_win else at_most(short + qualifies * (strength - 1 - short))
        return Counts(total, wins, not_above - wins, at_most(short))

    def net(self, stake: int, counts: Counts[Count], bonus: Count) -> Count:
        """The player's gain, summed over the dealer's hands: in integers, so ties are exact."""
        if not stake:
            return 0 * counts.wins - counts.total
        on_ante, on_play = self._gains(counts)
        return on_ante + stake * on_play + bonus * counts.total

    def valuation(self, counts: Counts[int], bonus: int) -> Valuation:
        nets = {action: self.net(action.stake, counts, bonus) for action in self.actions}
        return Valuation(nets, counts.total, counts)

    def win_lines(self, bonus: int) -> list[Fraction] | None:
        """The win chance from which each action after the fold is best; None for a game in which
        it also matters how a hand wins or fails to."""
        if self.qualifier or not self.ties_win:
            return None

        def crossing(low: Action, high: Action) -> Fraction:
            behind, ahead = (
                self.net(high.stake, sure, bonus) - self.net(low.stake, sure, bonus)
                for sure in (Counts(1, 0), Counts(1, 1))
            )
            return max(Fraction(-behind, ahead - behind), Fraction(0))

        return [crossing(*pair) for pair in pairwise(self.actions)]

    def best_plays(self, counts: Counts[Ints], bonus: Ints) -> Ints:
        """One best action for each row, as its place in `actions`.

        A tie goes to the smaller stake, except that a hand with a bonus is not folded. No bonus is
        under 1, so that is right under every table.
        """
        on_ante, on_play = self._gains(counts)
        plays = (on_ante + self.actions[1].stake * on_play > -counts.total) | (bonus > 0)
        return np.where(on_play > 0, len(self.actions) - 1, plays)

    def bonuses(self, strengths: Ints) -> Ints:
        return self._bonus_by_strength[strengths]

    def strategies(self, cards: bool = True, fixed: bool = True) -> dict[str, str]:
        """The ways to play it, with their labels."""
        labels = {OPTIMAL: "Best play"}
        if cards and self.playbook.short_exposures:
            labels |= {CARD: "Full card", SHORT_CARD: "Short card"}
        elif cards:
            labels[CARD] = "Strategy card"
        if fixed:
            labels |= {name: each.label for name, each in self.playbook.fixed.items()}
        return labels

    def check_strategy(self, name: str, cards: bool = True) -> None:
        if name not in (names := self.strategies(cards)):
            raise InputError(f"{quoted(name)} is not one of {', '.join(names)}, for {self.title}")

    @cached_property
    def _bonus_by_strength(self) -> Ints:
        pays = np.array([self.bonus.pays(category) for category in self.hands.categories])
        return np.repeat(pays, np.diff(self.hands.starts))

    def _gains(self, counts: Counts[Count]) -> tuple[Count, Count]:
        """On the ante, and on each ante raised."""
        total, wins, ties, unqualified = counts
        short, win, tie, lose = (self.pays[outcome] for outcome in counts.outcomes)

        def gain(wager: int) -> Count:
            """As if all were lost, and then corrected: arrays are spared the terms that are 0."""
            rare = (tie[wager] - lose[wager]) * ties + (short[wager] - win[wager]) * unqualified
            return (win[wager] - lose[wager]) * wins + (lose[wager] * total + rare)

        return gain(0), gain(1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.key, self.bonus) == (other.key, other.bonus)

    def __hash__(self) -> int:
        return hash((self.key, self.bonus))

    def __repr__(self) -> str:
        return f"<{self.title}, {self.bonus}>"


def count_dealer_hands(game: Game, seen: Seen) -> Valuation:
    """The solver of a game with one street, in which only the dealer's cards are unknown."""
    counter = game.counter()
    strength = counter.strength(seen.player)
    not_above, total = counter.count_at_most(seen, strength)

    def at_most(limit: int) -> int:
        return not_above if limit == strength else counter.count_at_most(seen, limit)[0]

    bonus = game.bonus.pays(game.hands.values[strength].category)
    return game.valuation(game.count(strength, at_most, total), bonus)
