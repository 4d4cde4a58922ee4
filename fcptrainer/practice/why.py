"""Why the best play is the best: which claims to make about a hand, and in what order."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from fcpengine import Action, Decision
from fcpengine.cards import ACE, Card
from fcpengine.decision import decide_spot
from fcpengine.games import Game
from fcpengine.lookahead import dealer_endings
from fcpengine.reads import ReadKind, read_of
from fcpengine.rules import Outcome
from fcpengine.spot import Spot
from fcpengine.strategy import OPTIMAL, glimpse_lines
from fcptrainer.common.card_words import short_of, weakest_text
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.rows import CardId, Line
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import claims
from fcptrainer.practice.analysis import analyse
from fcptrainer.practice.blockers import Cause, cause_of
from fcptrainer.practice.claims import Claim, Reason, SeatChange
from fcptrainer.practice.made import Made, Reads, rank_seen
from fcptrainer.practice.placing import Placing, placings
from fcptrainer.strategy.row_words import row_lines

_MOST_CLAIMS = 3
_DRAW = re.compile(r"\d suited|in a row|gapped draw")  # in a row's label
_DRAW_CARDS = 3  # when no more show, all of them are in the draw
_LONGEST = 300  # characters
_FOUR = 2  # the highest rank that makes a straight with a low ace
# Other seats' cards are named in the first of these ways that takes no more items than this.
_WAYS_TO_TELL = {ReadKind.CARD: 4, ReadKind.SUIT: 1, ReadKind.RANK: 13}
_ROOM_FOR_MORE = 170  # characters; a longer reason gets nothing that it can do without


def explain(deal: Deal, chosen: Action | None = None) -> Reason:
    """All the counting is remembered, so it can be done while the user is still thinking."""
    return _study(deal.spot, analyse(deal).placing).reason(chosen)


def explain_spot(spot: Spot, standard: str = OPTIMAL) -> Reason:
    """For cards that were typed, and not dealt."""
    game, seen = spot.game, _seen(spot)
    viewing = Viewing.clear(game, spot.known)
    if spot.partial:
        coarse = (read_of(read.cards[0], ReadKind.PIP) == read for read in spot.partial)
        kinds = (ReadKind.PIP if is_coarse else ReadKind.RANK for is_coarse in coarse)
        viewing = replace(viewing, partial=tuple(kinds))
    has_card = not spot.partial or viewing.hole_cards > 0
    card = CardId.covering(viewing, standard) if has_card else None
    placing = card and placings(card, [spot.player], [tuple(x.cards[0] for x in seen)])[0]
    return _study(spot, placing).reason(None)


def lines_here(spot: Spot, placing: Placing) -> dict[Action, str]:
    """The hand's row as it stands against these dealer cards, the boldest play first."""
    row, game, said = placing.row, spot.game, {}
    for action, printed in reversed(row_lines(row.card.strategy, row.place).items()):
        here = _here(spot, placing, Line(row, game.actions.index(action) - 1))
        least = printed if here is None else f"{printed}: here, {weakest_text(game, here)}"
        said[action] = least + ", or better" * (not printed.startswith(("Any", "Never")))
    return said | ({Action.FOLD: "Anything less"} if min(placing.weakest) else {})


@dataclass(frozen=True)
class _Study:
    """What does not depend on the answer."""

    spot: Spot
    placing: Placing | None
    decision: Decision
    mine: Made
    certainty: Claim | None
    glimpse_rule: claims.GlimpseRule | None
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
        is_settled = isinstance(self.certainty, claims.AlreadyBeaten)
        glimpsed = claims.Glimpsed(_seen(self.spot), all_matter=not is_settled)
        opening = [glimpsed] * bool(self.spot.partial)
        for aside in self.asides:
            so_far = Reason((*opening, *said)).text
            if len(said) < _MOST_CLAIMS and len(so_far) <= _ROOM_FOR_MORE:
                said.append(aside)
        return _shortened(Reason((*opening, *said)))

    def _facts(self, rivals: list[Action]) -> list[Claim]:
        """The weightiest first. `rivals` are the plays to argue against, likewise."""
        decision = self.decision
        rival = next(action for action in rivals if action is not decision.best[0])
        bonus: list[Claim] = [claims.BonusPaid(self.mine, decision.bonus)] * bool(decision.bonus)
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
            return self.glimpse_rule
        line = next(filter(None, map(self.placing.crossed, rivals)))
        spot, anchor, mine = self.spot, _anchor(line), self.mine.value.category
        telling, here = _telling(spot, anchor), _here(spot, self.placing, line)
        least = self.game.hands.values[self.placing.weakest[line.place]]
        outranks = (
            mine if least.category.name == "HIGH_CARD" and mine is not least.category else None
        )
        ranks = [rank_seen(read) for read in _seen(spot)]
        ace_is_top = anchor == "second" and ACE in ranks and sorted(ranks)[-2] <= _FOUR
        is_met = self.mine.value >= least
        if _DRAW.search(line.row.label) and spot.known <= _DRAW_CARDS:
            telling = _seen(spot)
        if self.certainty:  # which has named both hands, and ringed them
            return claims.RowRule(line, here, (), outranks, ace_is_top, is_met=is_met)
        short = "" if is_met else short_of(self.mine.value, least)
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
        if self.glimpse_rule is None:
            return self.placing.action if self.placing else None
        weakest = self.game.hands.values[self.glimpse_rule.weakest]
        return self.game.actions[self.mine.value >= weakest]


@lru_cache(maxsize=8)
def _study(spot: Spot, placing: Placing | None) -> _Study:
    decision = decide_spot(spot)
    mine = Made.of(spot.game, tuple(map(read_of, spot.player)))
    assert mine is not None
    certainty, seats = _certainty(spot, decision, mine), _seats(spot, decision)
    rule = None if placing else _glimpse_rule(spot)
    asides = (
        None if certainty or seats else _without_hole_cards(spot, decision),
        None if certainty or placing else _threat(spot, decision, mine),
    )
    worth_saying = tuple(filter(None, asides))
    is_exception = placing and not seats and placing.action not in decision.best
    cause = cause_of(spot, decision, placing.action) if placing and is_exception else None
    return _Study(spot, placing, decision, mine, certainty, rule, seats, worth_saying, cause)


def _shortened(reason: Reason) -> Reason:
    """What is shown beside it goes first: the hand's second mention, then the win chance."""
    said = reason.claims
    if len(reason.text) > _LONGEST:
        said = _naming_the_hand_once(said)
    odds = claims.WinChance | claims.NeedsNoQualifier | claims.Average
    if len(Reason(said).text) > _LONGEST and any(isinstance(x, claims.RowRule) for x in said):
        said = tuple(each for each in reason.claims if not isinstance(each, odds))
    if len(Reason(said).text) > _LONGEST:
        said = tuple(
            replace(x, brief=True) if isinstance(x, claims.OtherSeats) else x for x in said
        )
    return Reason(_naming_the_hand_once(said) if len(Reason(said).text) > _LONGEST else said)


def _naming_the_hand_once(said: tuple[Claim, ...]) -> tuple[Claim, ...]:
    return tuple(replace(x, short="") if isinstance(x, claims.RowRule) else x for x in said)


def _seen(spot: Spot) -> Reads:
    return (*map(read_of, spot.dealer), *spot.partial)


def _anchor(line: Line) -> str:
    return line.row.card.strategy.rows[line.row.place].thresholds[line.place].anchor


def _here(spot: Spot, placing: Placing, line: Line) -> int | None:
    """The line's strength, where the dealer's cards set it.

    A row with no match may put its line at the dealer's own rank, which nobody in that row holds,
    and print it as the next one up.
    """
    if not (anchor := _anchor(line)):
        return None
    hands, strength = spot.game.hands, placing.weakest[line.place]
    category, (rank, *_) = hands.values[strength]
    is_above = line.weakest.startswith(("Pair above", "Higher pair")) and category.name == "PAIR"
    if is_above and rank == rank_seen(_telling(spot, anchor)[0]):
        return hands.first_strength(category, rank + 1)
    return strength


def _telling(spot: Spot, anchor: str = "") -> Reads:
    """A pair or better if he shows one; else the card that a line is named for; else all."""
    seen = _seen(spot)
    theirs = Made.of(spot.game, seen)
    if theirs and not theirs.is_high_card:
        return theirs.core
    by_rank = tuple(sorted(seen, key=rank_seen, reverse=True))
    return {"top": by_rank[:1], "second": by_rank[1:2]}.get(anchor, seen)


def _certainty(spot: Spot, decision: Decision, mine: Made) -> Claim | None:
    game, seen, total = spot.game, _seen(spot), decision.total
    theirs = Made.of(game, seen)
    if decision.unqualified == total:
        return claims.CannotQualify(game, seen)
    if not decision.wins and not decision.ties:
        shows = theirs and theirs.value > mine.value
        return claims.AlreadyBeaten(mine, theirs) if theirs and shows else claims.CannotWin(mine)
    if theirs and len(spot.dealer) == game.dealer_cards:
        tied = theirs.value == mine.value
        return claims.Tied(mine, theirs, game.ties_win) if tied else claims.Beats(mine, theirs)
    return claims.CannotLose(mine) if decision.wins == total else None


def _glimpse_rule(spot: Spot) -> claims.GlimpseRule | None:
    game = spot.game
    if spot.known != game.up_cards + 1 or not spot.partial:
        return None
    read = spot.partial[0]
    if read.kind not in game.solved_reads:
        return None
    return claims.GlimpseRule(game, glimpse_lines(game, read.kind)[read])


def _seats(spot: Spot, decision: Decision) -> SeatChange | None:
    """If the other seats' cards change the play: the most telling, as many as it takes."""

    def seeing(dead: Iterable[Card]) -> Decision:
        return decide_spot(replace(spot, dead=tuple(dead)))

    if not spot.dead or set(without := seeing(()).best) & set(decision.best):
        return None

    def margin(cards: list[Card]) -> float:
        ev = seeing(cards).ev
        return ev[decision.best[0]] - ev[without[0]]

    def enough(kind: ReadKind) -> list[list[Card]]:
        alike = defaultdict(list)
        for card in spot.dead:
            alike[read_of(card, kind)].append(card)
        ranked = sorted(alike.values(), key=margin, reverse=True)
        firsts = (ranked[: count + 1] for count in range(len(ranked)))
        return next(groups for groups in firsts if seeing(chain(*groups)).best == decision.best)

    for kind, most in _WAYS_TO_TELL.items():
        if len(groups := enough(kind)) <= most:
            break
    return SeatChange(tuple(sorted(chain(*groups), reverse=True)), kind, without[0])


def _without_hole_cards(spot: Spot, decision: Decision) -> Claim | None:
    game = spot.game
    up_cards = spot.dealer[: game.up_cards]
    best = decide_spot(replace(spot, dealer=up_cards, partial=())).best
    if set(best) & set(decision.best):
        return None
    return claims.WithoutHoleCards(game, tuple(map(read_of, up_cards)), best[0])


def _threat(spot: Spot, decision: Decision, mine: Made) -> Claim | None:
    if decision.unqualified or decision.bonus:  # either matters more than what he may make
        return None
    category, _, beating = max(dealer_endings(spot), key=lambda ending: ending.beating)
    if category is None or not beating:
        return None
    return claims.Threat(category, category is mine.value.category, _telling(spot))
