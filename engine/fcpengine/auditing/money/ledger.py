"""The money in a record: each player's result, what was expected, and the wrong payouts."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from fcpengine.auditing.money.dues import NOTHING, Bets, Paid, Play, bets_of, dues, plays_in
from fcpengine.auditing.money.luck import Luck
from fcpengine.auditing.money.mismatches import Mismatch, sift
from fcpengine.auditing.money.session_luck import Session, expected_result, weigh_session
from fcpengine.auditing.money.slips import Slip, slip_in
from fcpengine.auditing.record import Round, Seat
from fcpengine.payouts import House

_FEWEST_FAVORS = 3
MOST_WEIGHED = 50  # players, those furthest from what was expected, whose luck is worked out


class Gap(Enum):
    """Why a hand's result is not known."""

    DOUBTED = auto()
    NO_ANTE = auto()
    NO_ACTION = auto()
    SIDE_BET_AFTER_FOLD = auto()
    OTHER_BET = auto()
    CARDS = auto()


class Running(NamedTuple):
    rounds: Sequence[int]  # from 1
    totals: Sequence[float]  # the known result after each


class Account(NamedTuple):
    """One player's money, or the whole table's. Amounts are the players' gain."""

    name: str  # "" for the table
    hands: int
    missing: int  # hands whose result is not known
    known: Decimal  # the result of the others
    least: Decimal | None  # if the missing hands went as badly as they could have; None: no telling
    running: Running
    session: Session  # empty if he has no ante on record; a missing one is taken to be his usual
    expected: float | None  # over all his hands, with honest best play
    luck: Luck | None  # of `least`; or of `known`, for the range alone, if that is None
    unpriced: Decimal  # his gain on bets which cannot be priced

    @property
    def net(self) -> Decimal | None:
        return None if self.missing else self.known

    @property
    def is_comparable(self) -> bool:
        """His whole result can be set against luck."""
        return self.luck is not None and not self.missing

    @property
    def antes(self) -> Decimal:
        return sum((n * bets.ante for each, n in self.session.items() for bets in each), NOTHING)

    @property
    def side_bets(self) -> Decimal:
        rounds = self.session.items()
        return sum((n * x for each, n in rounds for bets in each for x in bets.sides), NOTHING)


class PayoutError(NamedTuple):
    """Amounts are the player's gain."""

    row: int
    paid: Decimal
    due: Decimal  # of several that the record allows, the nearest to what was paid
    slip: Slip
    seat: Seat
    round: Round
    number: int  # of the round in the record, from 1

    @property
    def excess(self) -> Decimal:
        return self.paid - self.due

    @property
    def gainer(self) -> str | None:
        """None for the house."""
        return self.seat.player if self.excess > 0 else None


class ErrorTotal(NamedTuple):
    errors: int
    overpaid: Decimal
    underpaid: Decimal


@dataclass(frozen=True, eq=False)
class Ledger:
    house: House  # that the record was settled by: `given`, or the usual tables that fit better
    given: House
    players: Mapping[str, Account]  # in order of first appearance
    table: Account
    results: Mapping[int, Decimal] = field(repr=False)  # by row, where it is known
    gaps: Mapping[Gap, int]  # how many of the other hands each accounts for
    checked: int  # recorded payouts that were set against the cards
    spared: int  # and those that were not, for a bet that cannot be priced and may have won
    refitted: Mapping[int, str]  # by row, the round of each payout that only `house` makes right
    errors: Sequence[PayoutError]  # in order of row
    mismatches: Sequence[Mismatch]  # the rows that these explain are not among the errors
    belied: Sequence[str]  # rounds, by label, with no amount paid and a result that the cards deny

    @property
    def sides_made(self) -> list[int]:
        """The places, among the game's side bets, of those that someone made."""
        rounds = (each for account in self.players.values() for each in account.session)
        made = {bets.sides for each in rounds for bets in each}
        return sorted({place for sides in made for place, side in enumerate(sides) if side})

    @property
    def by_dealer(self) -> dict[str, ErrorTotal]:
        return {
            dealer or "": total
            for dealer, total in _totals((each.round.dealer, each) for each in self.errors).items()
        }

    @property
    def by_gainer(self) -> dict[str | None, ErrorTotal]:
        """None is the house."""
        return _totals((each.gainer, each) for each in self.errors)

    @property
    def favored(self) -> str | None:
        """A player who gained by several errors, over two thirds of them all, and on balance."""
        for name, (count, *_) in self.by_gainer.items():
            his = (each.excess for each in self.errors if each.seat.player == name)
            if (
                name
                and count >= _FEWEST_FAVORS
                and 3 * count > 2 * len(self.errors)
                and sum(his) > 0
            ):
                return name
        return None


class _Line(NamedTuple):
    play: Play
    result: Decimal | None
    least: Decimal | None
    unpriced: Decimal


def settle_record(rounds: Sequence[Round], given: House) -> Ledger:
    plays = sorted(plays_in(rounds, given.game), key=lambda play: play.seat.row)
    recorded = [
        Paid(play.seat.net, play.bets, play, play.seat.other_bet)
        for play in plays
        if play.seat.net is not None and play.seat.other_bet is not None
        if play.bets and _may_accuse(play)
    ]
    paid = [x for x in recorded if not x.play.may_win_other_bet(given.game, x.play.possible)]
    house, mismatches, wrong = sift(paid, given)
    trusts_net = not any(each.cause.spoils_net for each in mismatches)
    lines = [_Line(play, *_result(play, house, trusts_net)) for play in plays]
    return Ledger(
        house,
        given,
        *_accounts(lines, house),
        results={line.play.seat.row: line.result for line in lines if line.result is not None},
        gaps=Counter(_gap(line.play, house) for line in lines if line.result is None),
        checked=len(paid),
        spared=len(recorded) - len(paid),
        refitted={
            each.play.seat.row: each.play.label
            for each in (paid if house != given else ())
            if each.fits(house) and not each.fits(given)
        },
        errors=[_error(each, house) for each in wrong],
        mismatches=mismatches,
        belied=list(
            dict.fromkeys(
                play.label
                for play in plays
                if play.seat.net is None and _may_accuse(play) and play.belies_result(house.game)
            )
        ),
    )


def _may_accuse(play: Play) -> bool:
    return not (play.seat.doubted or play.round.is_twin)


def _result(
    play: Play, house: House, trusts_net: bool
) -> tuple[Decimal | None, Decimal | None, Decimal]:
    """What he gained; the least that it can have been; and his gain on the unpriced bet."""
    net, other = play.seat.net if trusts_net else None, play.seat.other_bet
    if play.seat.doubted:
        return None, None, NOTHING
    if play.bets is None or other is None or (net is not None and not other):
        return net, net, NOTHING
    amounts = dues(play.likely, play.bets, house)
    may_win = play.may_win_other_bet(house.game, play.likely)
    if net is not None:
        return net, net, max(net - max(amounts), -other) if may_win else -other
    least = min(amounts) - other
    return least if len(amounts) == 1 and not may_win else None, least, -other


def _gap(play: Play, house: House) -> Gap:
    seat = play.seat
    if seat.doubted:
        return Gap.DOUBTED
    if play.bets is None:
        return Gap.NO_ANTE
    if seat.stake is None and not seat.has_no_ante:
        return Gap.NO_ACTION
    if seat.other_bet is None or (seat.other_bet and len(dues(play.likely, play.bets, house)) == 1):
        return Gap.OTHER_BET
    return Gap.SIDE_BET_AFTER_FOLD if seat.stake == 0 else Gap.CARDS


def _error(paid: Paid, house: House) -> PayoutError:
    net, bets, play, other = paid
    priced = net + other
    way = min(sorted(play.likely, key=repr), key=lambda way: abs(way.due(bets, house) - priced))
    due, slip = way.due(bets, house) - other, slip_in(priced, way, bets, house)
    return PayoutError(play.seat.row, net, due, slip, play.seat, play.round, play.number)


def _accounts(lines: Sequence[_Line], house: House) -> tuple[dict[str, Account], Account]:
    by_player: defaultdict[str, list[_Line]] = defaultdict(list)
    for line in lines:
        by_player[line.play.seat.player].append(line)
    usual = {name: _usual_ante(his) for name, his in by_player.items()}
    players = {name: _account(name, his, usual, house) for name, his in by_player.items()}
    furthest = sorted(players.values(), key=lambda a: -abs(float(a.known) - (a.expected or 0)))
    for account in furthest[:MOST_WEIGHED]:
        players[account.name] = _with_luck(account, house)
    if len(players) == 1:
        return players, players[furthest[0].name]._replace(name="")
    return players, _with_luck(_account("", lines, usual, house), house)


def _usual_ante(lines: Sequence[_Line]) -> Decimal | None:
    """Of one player. None if an ante is missing, and he has no other on record."""
    antes = Counter(line.play.seat.ante for line in lines)
    unknown = None if None in antes else NOTHING
    return max(filter(None, antes), key=antes.__getitem__, default=unknown)


def _session(lines: Sequence[_Line], usual: Mapping[str, Decimal | None]) -> Session:
    rounds: defaultdict[int, list[Bets]] = defaultdict(list)
    for play, *_ in lines:
        if (ante := usual[play.seat.player]) is None:
            return Counter()
        rounds[play.number].append(play.bets or bets_of(ante, play.seat.sides))
    return Counter(tuple(sorted(seats)) for seats in rounds.values())


def _account(
    name: str, lines: Sequence[_Line], usual: Mapping[str, Decimal | None], house: House
) -> Account:
    """`usual` has each player's usual ante."""
    results = [line.result for line in lines if line.result is not None]
    floors = [line.least for line in lines if line.least is not None]
    session = _session(lines, usual)
    return Account(
        name=name,
        hands=len(lines),
        missing=len(lines) - len(results),
        known=sum(results, NOTHING),
        least=sum(floors, NOTHING) if len(floors) == len(lines) else None,
        running=_running(lines),
        session=session,
        expected=expected_result(house, session) if session else None,
        luck=None,
        unpriced=sum((line.unpriced for line in lines), NOTHING),
    )


def _running(lines: Sequence[_Line]) -> Running:
    by_round: defaultdict[int, float] = defaultdict(float)
    for line in lines:
        if line.result is not None:
            by_round[line.play.number] += float(line.result)
    numbers = sorted(by_round)
    return Running(array("q", numbers), array("d", accumulate(map(by_round.__getitem__, numbers))))


def _with_luck(account: Account, house: House) -> Account:
    if not account.session:
        return account
    result = account.known if account.least is None else account.least
    luck = weigh_session(house, account.session, float(result), unpriced=float(account.unpriced))
    return account._replace(luck=luck)


def _totals(errors: Iterable[tuple[str | None, PayoutError]]) -> dict[str | None, ErrorTotal]:
    """The largest first."""
    groups: defaultdict[str | None, list[Decimal]] = defaultdict(list)
    for name, error in errors:
        groups[name].append(error.excess)
    return {
        name: ErrorTotal(
            len(amounts),
            sum((each for each in amounts if each > 0), NOTHING),
            sum((-each for each in amounts if each < 0), NOTHING),
        )
        for name, amounts in sorted(groups.items(), key=lambda item: -sum(map(abs, item[1])))
    }
