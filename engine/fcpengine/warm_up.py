"""Getting the engine ready for the first decision, a step at a time."""

from fcpengine.decision import decide
from fcpengine.steps import Progress, Steps


def warm_up() -> Steps[None]:
    """The fractions are shares of the very first run, which compiles; later ones only load."""
    yield Progress(0.05)
    from fcpengine.counting import card_sets
    from fcpengine.games.four_card import queries, tables

    yield Progress(0.15)
    queries.strength(range(5))
    yield Progress(0.35)
    card_sets.suit_classes(4)
    yield Progress(0.45)
    tables.tables()
    yield Progress(0.7)
    decide(range(5))
    yield Progress(0.9)
    decide(range(5), range(5, 11))
