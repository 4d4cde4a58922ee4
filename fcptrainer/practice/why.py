"""Why a play is right: which play to name, the one sentence for it, and what may follow."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from fcpengine import Action, Decision
from fcpengine.games import Game
from fcpengine.playbook import one_deal
from fcpengine.reads import Read, ReadKind, read_of
from fcpengine.rules import Outcome
from fcpengine.simulation import Sight, coarse_read
from fcpengine.spot import Spot
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.deal import Deal
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.practice import board_claims, claims, ladder
from fcptrainer.practice.analysis import analyze, decided
from fcptrainer.practice.blockers import cause_of, seat_change
from fcptrainer.practice.claims import Claim
from fcptrainer.practice.ladder import Ladder
from fcptrainer.practice.made import MadeHand, Reads
from fcptrainer.practice.placing import Placing, placing_at
from fcptrainer.strategy.hand_words import weakest_text
from fcptrainer.strategy.row_words import row_rules


@dataclass(frozen=True)
class Reason:
    right: Action  # the play that it argues for: the best, or the card's
    claims: tuple[Claim, ...]  # the first is enough by itself
    ladder: Ladder | None  # None where no single line divides the plays

    @property
    def sentence(self) -> str:
        return self.claims[0].words

    @cached_property
    def sentences(self) -> list[str]:
        return [claim.words for claim in self.claims]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def ringed(self) -> frozenset[Read]:
        """The cards that the first sentence speaks of, as they were seen."""
        return frozenset(self.claims[0].ringed)


def explain(deal: Deal, chosen: Action | None = None) -> Reason:
    """All the counting is remembered, so it can be done while the user is still thinking."""
    study = _study(deal.spot, analyze(deal).placing)
    return study.reason(chosen, by_the_card=deal.standard != OPTIMAL)


def explain_spot(spot: Spot, standard: str = OPTIMAL) -> Reason:
    """Best play, for cards that were typed. `standard` only says which card is quoted."""
    game, order = spot.game, list(ReadKind)
    reads = sorted(spot.partial, key=lambda read: order.index(_told_by(read, game)))
    spot, kinds = replace(spot, partial=tuple(reads)), tuple(_told_by(x, game) for x in reads)
    has_card = len(kinds) <= max(spot.known - game.up_cards, 0)
    places = [len(spot.board) + at for at, card in enumerate(spot.flashed) if card is not None]
    flashed = None
    if places:  # a card covers one flashed card, along with one of the dealer's
        flashed = [x for x in game.board_flashes if game.flashed_place(x) <= places[0]][-1]
        has_card = len(places) == 1 and spot.known > game.up_cards
    sight = Sight(spot.known, kinds, flashed=flashed)
    card = CardId.covering(game, sight, standard) if has_card else None
    return _study(spot, card and placing_at(card, spot)).reason(None, by_the_card=False)


def _told_by(read: Read, game: Game) -> ReadKind:
    """The game's usual glimpse, where that would give the same read."""
    coarse = coarse_read(game)
    return coarse if read_of(read.cards[0], coarse) == read else read.kind


def lines_here(spot: Spot, placing: Placing) -> dict[Action, str]:
    """The hand's row as it stands against these dealer cards, the boldest play first."""
    if placing.is_scaled:
        return placing.lines_here
    row, starts, said = placing.row, _as_printed(spot, placing).starts, {}
    aside = ", glimpse aside" if row.card.strategy.ranked < row.card.known else ""
    for action, threshold, words in reversed(row_rules(row.card.strategy, row.place)):
        if action in starts:
            least = weakest_text(spot.game, starts[action])
            here = f"{aside}: here, {least}" if threshold.anchor else ""
            better = "" if threshold.is_whole_category else ", or better"
            said[action] = words.label + here + better
    return said | ({Action.FOLD: "Anything less"} if Action.FOLD in starts else {})


@dataclass(frozen=True)
class _Study:
    """What does not depend on the answer."""

    spot: Spot
    placing: Placing | None
    decision: Decision
    mine: MadeHand
    cause: Claim | None  # why best play is not the card's play, or not the usual one

    @property
    def game(self) -> Game:
        return self.spot.game

    def reason(self, chosen: Action | None, by_the_card: bool) -> Reason:
        placing, right = self.placing, self._right(chosen, by_the_card)
        if self.game.board_cards:
            return self._with_a_board(right)
        others = [*filter(None, [chosen]), *sorted(self.game.actions, key=self.decision.cost)]
        rival = next(action for action in others if action is not right)
        if placing and placing.action is right:
            said, picture = self._from_the_card(placing, rival), ladder.by_the_card(placing)
        else:
            said = self._from_the_odds(right, rival, chosen)
            picture = ladder.by_win_chance(self.game, self._share, self._lines, right)
        return Reason(right, tuple(filter(None, said)), picture)

    def _right(self, chosen: Action | None, by_the_card: bool) -> Action:
        """The card's play is named only to someone who made it, or did clearly worse."""
        best, cost = self.decision.best, self.decision.cost
        if chosen and chosen in best:
            return chosen
        if self.placing is None:
            return best[0]
        ruled = self.placing.action
        lost = cost(chosen) if chosen else float("inf")
        is_named = lost > TOSS_UP and (chosen is ruled or lost - cost(ruled) > TOSS_UP)
        return ruled if ruled in best or (by_the_card and is_named) else best[0]

    def _with_a_board(self, right: Action) -> Reason:
        """The card's rule comes first where it gives the right play, unless the hand is settled.

        A rule that only compares the two hands is told by naming them.
        """
        spot, placing, decision = self.spot, self.placing, self.decision
        early = tuple(card for card in spot.flashed if card is not None)
        cards, best = tuple(map(read_of, spot.player + spot.dealer + early)), decision.best[0]
        mine, theirs = (
            MadeHand.of(self.game, tuple(map(read_of, own + spot.board + early)))
            for own in (spot.player, spot.dealer)
        )
        hands = settled = None
        odds: Claim = board_claims.BetOrWait(cards, decision.counts, best)
        if mine and theirs and spot.dealer and (spot.board or early):
            hands = board_claims.TwoHands(spot.street.title, mine, theirs)
        if Action.FOLD in decision.actions:
            odds = board_claims.BetOrFold(cards, decision.counts, best, decision.ev[best] > 0)
            if spot.dealer and (settled := self._as_it_lies(theirs)):
                odds, hands = settled, None  # it names them itself
        said: list[Claim | None] = [odds, hands]
        if placing is None or placing.action is not right:
            if placing and placing.action not in decision.best:
                said.append(claims.CardDiffers(placing.row.card, placing.action))
            return Reason(right, tuple(filter(None, said)), None)
        rule, scale = board_claims.ScaledRule(cards, placing), placing.row.data.scale
        if right not in decision.best:
            odds = claims.BeyondTheCard(self.game, best, decision.cost(right))
        if hands and scale and scale.compares:
            said = [replace(hands, standing=placing.held), rule, odds]
        else:
            said = [odds, rule] if odds is settled else [rule, hands, odds]
        return Reason(right, tuple(filter(None, said)), ladder.by_the_card(placing))

    def _from_the_card(self, placing: Placing, rival: Action) -> list[Claim | None]:
        decision, right, line = self.decision, placing.action, placing.crossed(rival)
        assert line is not None
        if placing.weakest[line.place] == placing.weakest[-1]:  # no hand lies between the lines
            line = placing.row.lines[-1]
        seen, ranked = _seen(self.spot), placing.row.card.strategy.ranked
        unqualified = decision.unqualified / decision.total
        rule = claims.RowRule(self.mine, placing, line, seen[:ranked], seen[ranked:], unqualified)
        source = claims.OnTheCard(line)
        if right not in decision.best:
            beyond = claims.BeyondTheCard(self.game, decision.best[0], decision.cost(right))
            return [rule, source, beyond, self.cause]
        if fact := self._plain_fact(right, rival):
            return [fact, source]
        return [rule, source, self._win_chance(right, rival)]

    def _from_the_odds(
        self, right: Action, rival: Action, chosen: Action | None
    ) -> list[Claim | None]:
        placing, odds = self.placing, self._win_chance(right, rival)
        first = self._plain_fact(right, rival) or odds
        if placing is None or placing.action in self.decision.best:
            return [first, self.cause]
        if chosen is placing.action:
            return [replace(odds, misled_by=placing.row.card), self.cause]
        return [first, claims.CardDiffers(placing.row.card, placing.action), self.cause]

    def _plain_fact(self, right: Action, rival: Action) -> Claim | None:
        """One that settles the hand with no rule and no odds."""
        game, decision, mine, seen = self.game, self.decision, self.mine, _seen(self.spot)
        theirs, is_beaten = MadeHand.of(game, seen), not (decision.wins or decision.ties)
        if decision.unqualified == decision.total:
            return claims.CannotQualify(game, seen)
        if decision.bonus and right is not Action.FOLD and (is_beaten or rival is Action.FOLD):
            return claims.BonusPaid(mine, decision.bonus, is_beaten)
        if shown := self._as_it_lies(theirs):
            return shown
        if is_beaten:
            return claims.CannotWin(mine, seen)
        return claims.CannotLose(mine) if decision.wins == decision.total else None

    def _as_it_lies(self, theirs: MadeHand | None) -> Claim | None:
        """If the hand that the dealer shows settles it."""
        decision, mine = self.decision, self.mine
        if theirs and theirs.value > mine.value and not (decision.wins or decision.ties):
            return claims.AlreadyBeaten(mine, theirs)
        if theirs and len(self.spot.dealer) == self.game.dealer_cards:
            if theirs.value == mine.value:
                return claims.Tied(mine, theirs, self.game.ties_win)
            return claims.Beats(mine, theirs)
        return None

    def _win_chance(self, right: Action, rival: Action) -> claims.WinChance:
        """Against the nearest line on the rival's side of the right play."""
        actions = self.game.actions
        place = actions.index(right) - (rival.stake < right.stake)
        line, action = self._lines[place], actions[place + 1]
        return claims.WinChance(self.mine, self.game, self._share, line, action)

    @property
    def _share(self) -> Fraction:
        return Fraction(self.decision.wins, self.decision.total)

    @property
    def _lines(self) -> tuple[Fraction, ...]:
        """The win chance from which each action after the fold is best.

        Where wins differ in what they pay, it is the chance at which this hand's average win
        would make playing as good as a fold.
        """
        game, decision = self.game, self.decision
        if decision.lines is not None:
            return tuple(decision.lines)
        stake, counts = game.actions[1].stake, decision.counts
        lead = game.net(stake, counts, decision.bonus) - game.net(0, counts, decision.bonus)
        ways = {each: counts.by_outcome[each] for each in (Outcome.WIN, Outcome.UNQUALIFIED)}
        ways = ways if decision.wins else {Outcome.UNQUALIFIED: 1}
        won = Fraction(sum(game.payout(stake, x) * n for x, n in ways.items()), sum(ways.values()))
        swing = (won - game.payout(stake, Outcome.LOSE)) * decision.total
        return (max(self._share - lead / swing, Fraction(0)),)


@lru_cache(maxsize=8)
def _study(spot: Spot, placing: Placing | None) -> _Study:
    decision = decided(spot)
    mine = MadeHand.of(spot.game, tuple(map(read_of, spot.player + spot.board)))
    assert mine is not None
    if spot.game.board_cards:
        return _Study(spot, placing, decision, mine, None)
    placing = placing and _as_printed(spot, placing)
    return _Study(spot, placing, decision, mine, _cause(spot, decision, placing))


def _cause(spot: Spot, decision: Decision, placing: Placing | None) -> Claim | None:
    if placing and placing.action in decision.best:
        return None
    if change := seat_change(spot, decision):
        return claims.OtherSeats(spot.game, change, decision.best[0])
    if placing and (cause := cause_of(spot, decision, placing.action)):
        return claims.Blocking(cause) if cause.is_held else claims.NotBlocking(cause)
    return None


def _seen(spot: Spot) -> Reads:
    return (*map(read_of, spot.dealer), *spot.partial)


def _as_printed(spot: Spot, placing: Placing) -> Placing:
    """With the lines that the card prints, which skip any hand that nobody in the row can hold."""
    row, dealer = placing.row, tuple(read.cards[0] for read in _seen(spot))
    shown = row.card.strategy.shown(*one_deal(spot.player, dealer))
    lines = [int(threshold.strengths(shown)[0]) for threshold in row.data.taught]
    return placing._replace(weakest=tuple(min(lines[place:]) for place in range(len(lines))))
