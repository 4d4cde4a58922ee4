"""Why the best play is the best: which claims to make about a hand, and in what order."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from fcpengine import Action, Decision
from fcpengine.cards import ACE
from fcpengine.decision import decide_spot
from fcpengine.games import Game
from fcpengine.lookahead import dealer_endings
from fcpengine.playbook import Anchor
from fcpengine.reads import Read, ReadKind, read_of
from fcpengine.rules import Outcome
from fcpengine.simulation import Sight, coarse_read
from fcpengine.spot import Spot
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.card_rows import CardId, Line
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.practice import claims
from fcptrainer.practice.analysis import analyse
from fcptrainer.practice.blockers import Cause, SeatChange, cause_of, seat_change
from fcptrainer.practice.claims import Claim, Reason
from fcptrainer.practice.made import MadeHand, Reads, rank_seen
from fcptrainer.practice.placing import Placing, placings
from fcptrainer.strategy.hand_words import weakest_text
from fcptrainer.strategy.row_words import row_rules

_MOST_CLAIMS = 3
_DRAW_CARDS = 3  # when no more show, all of them are in the draw
_FOUR = 2  # the highest rank that makes a straight with a low ace


def explain(deal: Deal, chosen: Action | None = None) -> Reason:
    """All the counting is remembered, so it can be done while the user is still thinking."""
    return _study(deal.spot, analyse(deal).placing).reason(chosen)


def explain_spot(spot: Spot, standard: str = OPTIMAL) -> Reason:
    """For cards that were typed, and not dealt."""
    game, seen = spot.game, _seen(spot)
    kinds = tuple(_told_by(read, game) for read in spot.partial)
    has_card = len(kinds) <= max(spot.known - game.up_cards, 0)
    card = CardId.covering(game, Sight(spot.known, kinds), standard) if has_card else None
    places = sorted(range(len(kinds)), key=lambda place: list(ReadKind).index(kinds[place]))
    seen = (*seen[: len(spot.dealer)], *(spot.partial[place] for place in places))
    placing = card and placings(card, [spot.player], [tuple(x.cards[0] for x in seen)])[0]
    return _study(spot, placing).reason(None)


def _told_by(read: Read, game: Game) -> ReadKind:
    """The game's usual glimpse, where that would give the same read."""
    coarse = coarse_read(game)
    return coarse if read_of(read.cards[0], coarse) == read else read.kind


def lines_here(spot: Spot, placing: Placing) -> dict[Action, str]:
    """The hand's row as it stands against these dealer cards, the boldest play first."""
    row, game, said = placing.row, spot.game, {}
    for action, threshold, words in reversed(row_rules(row.card.strategy, row.place)):
        least = words.label
        here = _here(spot, placing, Line(row, game.actions.index(action) - 1))
        if here is not None:
            least += f": here, {weakest_text(game, here, brief=True)}"
        said[action] = least if threshold.is_whole_category else f"{least}, or better"
    return said | ({Action.FOLD: "Anything less"} if min(placing.weakest) else {})


@dataclass(frozen=True)
class _Study:
    """What does not depend on the answer."""

    spot: Spot
    placing: Placing | None
    decision: Decision
    mine: MadeHand
    certainty: Claim | None
    seats: SeatChange | None
    asides: tuple[Claim, ...]
    cause: Cause | None = None

    @property
    def game(self) -> Game:
        return self.spot.game

    def reason(self, chosen: Action | None) -> Reason:
        rivals = [*filter(None, [chosen]), *sorted(self.game.actions, key=self.decision.cost)]
        rest = [*filter(None, [self._rule(rivals), self._departure()])]
        said = self._facts(rivals)[: _MOST_CLAIMS - len(rest)] + rest
        said = [*said, *self.asides][:_MOST_CLAIMS]
        if self.spot.partial:
            is_settled = isinstance(self.certainty, claims.AlreadyBeaten)
            said.insert(0, claims.Glimpsed(_seen(self.spot), all_matter=not is_settled))
        return Reason(tuple(said))

    def _facts(self, rivals: list[Action]) -> list[Claim]:
        """The weightiest first. `rivals` are the plays to argue against, likewise."""
        decision = self.decision
        rival = next(action for action in rivals if action is not decision.best[0])
        bonus: list[Claim] = []
        if decision.bonus:
            bonus.append(claims.BonusPaid(self.mine, decision.bonus))
        if self.certainty:
            return [self.certainty] if decision.wins else [self.certainty, *bonus]
        return bonus if bonus and rival is Action.FOLD else [self._chance(rival)]

    def _chance(self, rival: Action) -> Claim:
        game, decision = self.game, self.decision
        share, play = Fraction(decision.wins, decision.total), game.actions[1]
        if (lines := decision.lines) is not None:
            best, other = map(game.actions.index, (decision.best[0], rival))
            place = best if other > best else best - 1
            return claims.WinChance(self.mine, game, share, lines[place], game.actions[place + 1])
        if self.mine.value >= game.hands.values[game.qualifier]:
            return claims.Average(self.mine, float(share), decision.ev[play])
        lost, won = (game.payout(play.stake, each) for each in (Outcome.LOSE, Outcome.UNQUALIFIED))
        line = Fraction(game.payout(0, Outcome.LOSE) - lost, won - lost)
        return claims.NeedsNoQualifier(self.mine, game, share, line, play)

    def _rule(self, rivals: list[Action]) -> Claim | None:
        if self.placing is None:
            return None
        line = next(filter(None, map(self.placing.crossed, rivals)))
        spot, anchor, mine = self.spot, line.threshold.anchor, self.mine.value.category
        telling, here = _telling(spot, anchor), _here(spot, self.placing, line)
        least = self.game.hands.values[self.placing.weakest[line.place]]
        outranks = (
            mine if least.category.name == "HIGH_CARD" and mine is not least.category else None
        )
        ranks = [rank_seen(read) for read in _seen(spot)]
        ace_is_top = anchor is Anchor.SECOND and ACE in ranks and sorted(ranks)[-2] <= _FOUR
        is_met = self.mine.value >= least
        if line.row.pattern.is_one_draw and spot.known <= _DRAW_CARDS:
            telling = _seen(spot)
        if self.certainty:  # which has named both hands, and ringed them
            return claims.RowRule(line, here, (), outranks, ace_is_top, is_met=is_met)
        short = None if is_met else (self.mine.value, least)
        return claims.RowRule(line, here, telling, outranks, ace_is_top, short, is_met)

    def _departure(self) -> Claim | None:
        """From the rule, or from the play with no other seat's cards seen."""
        game, decision, ruled = self.game, self.decision, self._ruled
        best, gain = decision.best[0], decision.cost(ruled) if ruled else 0
        if self.seats:
            return claims.OtherSeats(game, self.seats, best, against_the_rule=gain > 0)
        if not (ruled and gain):
            return None
        if self.cause is None:
            return claims.Excepted(game, best, ruled, gain <= TOSS_UP)
        claim = claims.Blocking if self.cause.is_held else claims.NotBlocking
        return claim(game, best, ruled, gain <= TOSS_UP, self.cause)

    @property
    def _ruled(self) -> Action | None:
        return self.placing.action if self.placing else None


@lru_cache(maxsize=8)
def _study(spot: Spot, placing: Placing | None) -> _Study:
    decision = decide_spot(spot)
    mine = MadeHand.of(spot.game, tuple(map(read_of, spot.player)))
    assert mine is not None
    certainty, seats = _certainty(spot, decision, mine), seat_change(spot, decision)
    asides = (
        None if certainty or seats else _without_hole_cards(spot, decision),
        None if certainty or placing else _threat(spot, decision, mine),
    )
    worth_saying = tuple(filter(None, asides))
    is_exception = placing and not seats and placing.action not in decision.best
    cause = cause_of(spot, decision, placing.action) if placing and is_exception else None
    return _Study(spot, placing, decision, mine, certainty, seats, worth_saying, cause)


def _seen(spot: Spot) -> Reads:
    return (*map(read_of, spot.dealer), *spot.partial)


def _here(spot: Spot, placing: Placing, line: Line) -> int | None:
    """The line's strength, where the dealer's cards set it.

    A row with no match may put its line at the dealer's own rank, which nobody in that row holds,
    and print it as the next one up.
    """
    threshold = line.threshold
    if not threshold.anchor:
        return None
    hands, strength = spot.game.hands, placing.weakest[line.place]
    category, (rank, *_) = hands.values[strength]
    is_above = threshold.above and category == threshold.category and category.name == "PAIR"
    if is_above and rank == rank_seen(_telling(spot, threshold.anchor)[0]):
        return hands.first_strength(category, rank + 1)
    return strength


def _telling(spot: Spot, anchor: Anchor | None = None) -> Reads:
    """A pair or better if he shows one; else the card that a line is named for; else all."""
    seen = _seen(spot)
    theirs = MadeHand.of(spot.game, seen)
    if theirs and not theirs.is_high_card:
        return theirs.core
    by_rank = tuple(sorted(seen, key=rank_seen, reverse=True))
    if anchor is Anchor.TOP:
        return by_rank[:1]
    return by_rank[1:2] if anchor is Anchor.SECOND else seen


def _certainty(spot: Spot, decision: Decision, mine: MadeHand) -> Claim | None:
    game, seen, total = spot.game, _seen(spot), decision.total
    theirs = MadeHand.of(game, seen)
    if decision.unqualified == total:
        return claims.CannotQualify(game, seen)
    if not decision.wins and not decision.ties:
        shows = theirs and theirs.value > mine.value
        return claims.AlreadyBeaten(mine, theirs) if theirs and shows else claims.CannotWin(mine)
    if theirs and len(spot.dealer) == game.dealer_cards:
        tied = theirs.value == mine.value
        return claims.Tied(mine, theirs, game.ties_win) if tied else claims.Beats(mine, theirs)
    return claims.CannotLose(mine) if decision.wins == total else None


def _without_hole_cards(spot: Spot, decision: Decision) -> Claim | None:
    game = spot.game
    up_cards = spot.dealer[: game.up_cards]
    best = decide_spot(replace(spot, dealer=up_cards, partial=())).best
    if set(best) & set(decision.best):
        return None
    return claims.WithoutHoleCards(game, tuple(map(read_of, up_cards)), best[0])


def _threat(spot: Spot, decision: Decision, mine: MadeHand) -> Claim | None:
    if decision.unqualified or decision.bonus:  # either matters more than what he may make
        return None
    category, _, beating = max(dealer_endings(spot), key=lambda ending: ending.beating)
    if category is None or not beating:
        return None
    return claims.Threat(category, category is mine.value.category, _telling(spot))
