"""How soon informed players are flagged, how seldom honest ones are, and how long a file takes."""

import numpy as np

from fcpengine.games import FOUR_CARD
from fcpengine.simulation import deal_rounds
from fcpengine.simulation.dealing import Rounds
from fcpengine.steps import finish
from fcpengine.surveillance import HONEST, Persona, Terms, audit, models
from fcpengine.surveillance.informed import informed_plays
from tests.benchmarks import report, seconds

POOL, HANDS = 12_000, 600
RNG = np.random.default_rng(1)


class Pool:
    """Records are drawn from one large pool of deals, each scored once for every action."""

    def __init__(self):
        self.rounds = deal_rounds(FOUR_CARD, RNG, POOL)
        deals = zip(self.rounds.players.tolist(), self.rounds.dealers.tolist(), strict=True)
        informed = finish(informed_plays([(tuple(mine), tuple(theirs)) for mine, theirs in deals]))
        self.factors = {
            order: np.stack(
                [models.log_factors(informed, np.full(POOL, play), order) for play in range(3)]
            )
            for order in (True, False)
        }

    def curve(self, persona, order):
        rows = RNG.choice(POOL, HANDS, replace=False)
        plays = persona.plays(RNG, Rounds(*(part[rows] for part in self.rounds)))
        return models.running_log_evidence(self.factors[order][plays, rows], order) / np.log(10)

    def median_hands(self, size, order, cover=0):
        firsts = []
        for _ in range(400):
            positions = tuple(sorted(RNG.choice(5, size, replace=False).tolist()))
            passed = self.curve(Persona(positions=positions, cover=cover), order) >= 3
            firsts.append(1 + passed.argmax() if passed.any() else np.inf)
        return np.median(firsts)


def main():
    pool = Pool()
    for size, name in ((1, "one hole card"), (2, "two"), (3, "three"), (5, "told the result")):
        most = {1: 55, 2: 33, 3: 30, 5: 33}[size]
        report(f"Hands to a flag, {name}", pool.median_hands(size, True), "", most)
        report(
            "  without dealt order", pool.median_hands(size, False), "", 100 if size == 2 else None
        )
        report("  acting on it half the time", pool.median_hands(size, True, 0.5), "")
    styles = [*HONEST.values(), Persona(mistakes=2 / 3), Persona(boldness=1)]
    for order in (True, False):
        peaks = np.array([pool.curve(styles[n % len(styles)], order).max() for n in range(5000)])
        for one_in in (1000, 20):
            flagged = int((peaks >= np.log10(one_in)).sum())
            report(
                f"Honest flagged of 5,000 at 1 in {one_in}, order {order}",
                flagged,
                "",
                5000 / one_in,
            )
    for hands in (500, 2000):
        steps = audit(Persona().record(RNG, hands), Terms(dealt_order=True))
        report(f"A record of {hands} hands", seconds(lambda: finish(steps)), "s", hands / 100)  # noqa: B023


if __name__ == "__main__":
    main()
