"""How soon informed players are flagged, how seldom honest ones are, and how long a file takes.

Name the parts to run: `flags`, `solver`, `honest` or `time`. All take about half an hour.
A game's key may be added.
"""

import sys

import numpy as np

from fcpengine import decide
from fcpengine.auditing import (
    Detail,
    Persona,
    Terms,
    as_charted,
    audit,
    by_order_alone,
    observed,
    play_table,
    usual_reader,
)
from fcpengine.auditing.trials import Pool
from fcpengine.dealt import DealtRound
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD, ULTIMATE
from fcpengine.simulation.dealing import deal_rounds
from fcpengine.steps import finish
from fcpengine.streets import BoardFlash, Holder
from tests.benchmarks import report, seconds
from tests.engine import honest_records

POOL, RECORDS, ROUNDS = 10_000, 5000, 300
HONEST_HANDS, SOLVED_HANDS = 8000, 1500
WITH_A_BOARD = 2400, 400  # honest hands and records, since unseen cards are dearer there
SMALL_ONLY = {  # these have just the slow test, since their factors are those of other kinds
    *("hand names", "actions alone", "no board", "folds seen only when beaten"),
    *("every card, re-arranged", "losers mucked, re-arranged", "every card, complete"),
}
RNG = np.random.default_rng(1)
CHOSEN = [GAMES[key] for key in sys.argv if key in GAMES] or GAMES.values()
TARGETS = {  # for one seat: in dealt order, and re-arranged
    FOUR_CARD: {
        Detail.EVERY_CARD: (33, 125),
        Detail.FOLDS_MUCKED: (48, 190),
        Detail.LOSERS_MUCKED: (90, 600),
        Detail.RANKS: (100, None),
    },
    THREE_CARD: {Detail.FOLDS_MUCKED: (65, None)},
    ULTIMATE: {Detail.FOLDS_MUCKED: (50, None)},
}


def medians(game, played, detail, *statements):
    rounds = [as_charted(game, each, detail) for each in played]
    return [each or np.inf for each in Pool(rounds, Terms(*statements, game=game)).medians(RNG)]


def flags():
    for game in CHOSEN:
        played = play_table(game, RNG, dict.fromkeys("AB", usual_reader(game)), POOL)
        for detail in Detail.of(game)[:-1]:
            in_order, arranged = TARGETS[game].get(detail, (None, None))
            player, dealer = medians(game, played, detail, True)
            report(f"{game.title}, {detail}", player, "", in_order)
            report("  the dealer", dealer, "")
            if not by_order_alone(game):
                report("  re-arranged", medians(game, played, detail, False)[0], "", arranged)
        if by_order_alone(game):
            continue
        told = play_table(game, RNG, {"A": Persona(positions=(*range(game.hole_cards),))}, POOL)
        for detail in (Detail.EVERY_CARD, Detail.FOLDS_MUCKED, Detail.NAMES):
            most = 28 if (game, detail) == (FOUR_CARD, Detail.EVERY_CARD) else None
            for name, in_order in (("in dealt order", True), ("re-arranged", False)):
                rounds = medians(game, told, detail, in_order, True)[0]
                report(f"Told the result, complete, {detail}, {name}", rounds, "", most)

    for size, cover in ((1, 0), (3, 0), (2, 0.5)) if FOUR_CARD in CHOSEN else ():
        reader = Persona(positions=tuple(range(size)), cover=cover)
        played = play_table(FOUR_CARD, RNG, {"A": reader}, POOL)
        for name, in_order in (("in dealt order", True), ("re-arranged", False)):
            rounds = medians(FOUR_CARD, played, Detail.EVERY_CARD, in_order)[0]
            report(f"Sees {size}, cover {cover}, {name}", rounds, "")


def solved(game, flash):
    """A record of one who sees the dealer's last card, and plays every street exactly."""

    def stake(mine, theirs, board):
        for street in range(len(game.streets)):
            turned = board[: game.turned(Holder.BOARD, street)]
            flashed = game.flashed(board, flash, street)
            action = decide(mine, theirs[-1:], game=game, board=turned, flashed=flashed).best[0]
            if not game.goes_on(street, action):
                break
        return action.stake

    dealt = deal_rounds(game, np.random.default_rng(2), SOLVED_HANDS)
    deals = zip(
        *(map(tuple, x.tolist()) for x in (dealt.players, dealt.dealers, dealt.boards)), strict=True
    )
    rounds = (
        DealtRound.heads_up(mine, theirs, stake(mine, theirs, board))._replace(board=board)
        for mine, theirs, board in deals
    )
    return observed(game, rounds, ["A"])


def solver():
    """With a board, personas and models share a strategy card. These players do not use it."""
    for game in CHOSEN:
        for flash in (None, BoardFlash.FLOP) if game.board_cards else ():
            player, dealer = medians(game, solved(game, flash), Detail.FOLDS_MUCKED, True)
            report(f"{game.title}, exact play, flashed: {flash}", player, "", None if flash else 50)
            report("  the dealer", dealer, "")


def honest():
    for game in CHOSEN:
        hands, records = WITH_A_BOARD if game.board_cards else (HONEST_HANDS, RECORDS)
        for name, kind in honest_records.kinds(game).items():
            if name in SMALL_ONLY:
                continue
            players, dealers = honest_records.peaks(game, kind, RNG, hands, records, ROUNDS).T
            tested = {"players": players} if kind.tests_players else {}
            tested |= {"dealers": dealers} if kind.dealt_order else {}
            for who, peaks in tested.items():
                for one_in in (1000, 20):
                    flagged = int((peaks >= np.log10(one_in)).sum())
                    label = f"{game.title}, {name}: {who} flagged at 1 in {one_in}"
                    report(label, flagged, "", records / one_in)


def time():
    for detail in (Detail.EVERY_CARD, Detail.FOLDS_MUCKED, Detail.RANKS, Detail.NAMES):
        for hands in (50, 500, 2000):  # the first loads the engine
            played = play_table(FOUR_CARD, RNG, {"A": Persona()}, hands)
            rounds = [as_charted(FOUR_CARD, each, detail) for each in played]
            for name in ("weighed", "again"):
                taken = seconds(lambda: finish(audit(rounds, Terms(dealt_order=True))))  # noqa: B023
                if hands > 50:
                    report(f"{hands} hands, {detail}: {name}", taken, "s", hands / 100)


if __name__ == "__main__":
    for part in (flags, solver, honest, time):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
