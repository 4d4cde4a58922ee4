"""How many hands a simulated learner needs, by the path and by natural deals."""

import statistics
from itertools import islice

from tests.benchmarks import report
from tests.learner import Learner, Nature, coached_days, hands_to_the_goal, natural_days
from tests.support import ONE_STREET

LEARNERS, WEEKS_LEARNERS = 100, 20
NATURES = {
    "as stated": Nature(),
    "learns 1 time in 10": Nature(learns=0.1),
    "learns 6 times in 10": Nature(learns=0.6),
    "forgets in 2 days": Nature(lasts=2),
}


def median_hands(days, game, nature, learners):
    return statistics.median(
        hands_to_the_goal(days, Learner(game, nature, seed)) for seed in range(learners)
    )


def loss_after_a_week(days, game, seed):
    """On the eighth morning."""
    learner = Learner(game, Nature(), seed)
    list(islice(days(learner), 7 * learner.nature.hands_a_day))
    learner.sleep()
    return learner.loss


def main():
    for game in ONE_STREET:
        for name, nature in NATURES.items():
            learners = LEARNERS if nature == Nature() else LEARNERS // 3
            natural, coached = (
                median_hands(days, game, nature, learners) for days in (natural_days, coached_days)
            )
            title = f"{game.title}, {name}: {coached:g} against {natural:g}"
            report(title, coached / natural, "×", 0.5)
        for days in (natural_days, coached_days):
            losses = [loss_after_a_week(days, game, seed) for seed in range(WEEKS_LEARNERS)]
            report(f"{game.title}, {days.__name__}: after a week", statistics.mean(losses), "antes")


if __name__ == "__main__":
    main()
