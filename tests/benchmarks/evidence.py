"""How soon informed players are flagged, how seldom honest ones are, and how long a file takes.

Name the parts to run: `flags`, `honest`, `winners` or `time`. All take over an hour.
`honest` may be followed by a game's key.
"""

import sys

import numpy as np

from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.steps import finish
from fcpengine.surveillance import (
    Detail,
    Persona,
    Terms,
    as_charted,
    audit,
    honest_players,
    play_table,
    usual_reader,
)
from fcpengine.surveillance.trials import Pool
from tests import honest_records
from tests.benchmarks import report, seconds

POOL, RECORDS, ROUNDS = 6000, 5000, 300
HONEST_POOL = 4000
RNG = np.random.default_rng(1)
TARGETS = {  # for one seat, and for the dealer from two
    Detail.EVERY_CARD: (33, 28),
    Detail.FOLDS_MUCKED: (50, 35),
    Detail.LOSERS_MUCKED: (105, 65),
    Detail.RANKS: (115, 70),
    Detail.ACTIONS: (280, 180),
}


def medians(game, played, detail, dealt_order=True):
    rounds = [as_charted(game, each, detail) for each in played]
    found = Pool(rounds, Terms(dealt_order, game=game)).medians(RNG)
    return [each or np.inf for each in found]


def flags():
    for game in (FOUR_CARD, THREE_CARD):
        played = play_table(game, RNG, dict.fromkeys("AB", usual_reader(game)), POOL)
        for detail, targets in TARGETS.items():
            if game is THREE_CARD:
                targets = 70 if detail is Detail.FOLDS_MUCKED else None, None
            found = medians(game, played, detail)
            for who, rounds, most in zip(("one seat", "the dealer"), found, targets, strict=True):
                report(f"{game.title}, {detail}: {who}", rounds, "", most)
        for detail in (Detail.EVERY_CARD, Detail.FOLDS_MUCKED):
            most = 100 if (game, detail) == (FOUR_CARD, Detail.EVERY_CARD) else None
            report(f"  re-arranged, {detail}", medians(game, played, detail, False)[0], "", most)

    for size, most in ((1, 55), (2, 33), (3, 30), (5, 33)):
        for cover in (0, 0.5):
            reader = Persona(positions=tuple(range(size)), cover=cover)
            played = play_table(FOUR_CARD, RNG, {"A": reader}, POOL)
            rounds = medians(FOUR_CARD, played, Detail.EVERY_CARD)[0]
            report(f"Sees {size}, cover {cover}", rounds, "", None if cover else most)
            if not cover:
                report("  re-arranged", medians(FOUR_CARD, played, Detail.EVERY_CARD, False)[0], "")
    told = medians(
        FOUR_CARD,
        play_table(FOUR_CARD, RNG, {"A": Persona(positions=(*range(5),))}, POOL),
        Detail.NAMES,
        False,
    )
    report("Told the result, hand names alone", told[0], "")


def honest():
    for game in [GAMES[key] for key in sys.argv if key in GAMES] or GAMES.values():
        for name, kind in honest_records.kinds(game).items():
            players, dealers = honest_records.peaks(game, kind, RNG, HONEST_POOL, RECORDS, ROUNDS).T
            for who, peaks in (("players", players), ("dealers", dealers)):
                for one_in in (1000, 20) if kind.tests_players or who == "dealers" else ():
                    flagged = int((peaks >= np.log10(one_in)).sum())
                    label = f"{game.title}, {name}: {who} flagged at 1 in {one_in}"
                    report(label, flagged, "", RECORDS / one_in)


def winners():
    """Honest players who are reviewed because their session was among the best tenth."""
    rounds = 100
    played = play_table(FOUR_CARD, RNG, {"A": honest_players(FOUR_CARD)["gambler"]}, POOL)
    hands = [
        (each.seats[0].holding.cards, each.holding.cards, each.seats[0].stake) for each in played
    ]
    nets = np.array([FOUR_CARD.settle(*hand).net for hand in hands])
    sessions = np.array([RNG.choice(POOL, rounds, replace=False) for _ in range(10 * RECORDS)])
    best = sessions[nets[sessions].sum(axis=1).argsort()[-RECORDS:]]
    for name, terms in {
        "re-arranged": Terms(),
        "dealt order": Terms(dealt_order=True),
        "dealt order, before the call": Terms(dealt_order=True, called_after=POOL),
    }.items():
        pool = Pool(played, terms)
        peaks = np.array([pool.curves(chosen)[0][0].max() for chosen in best])
        for one_in in (1000, 20):
            flagged = int((peaks >= np.log10(one_in)).sum())
            most = RECORDS / one_in if terms.called_after else None
            report(f"Winners flagged at 1 in {one_in}, {name}", flagged, "", most)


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
    for part in (flags, honest, winners, time):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
