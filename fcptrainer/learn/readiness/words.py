"""The readiness test, in words."""

from collections.abc import Sequence

from fcpengine.cycle import exact_edge
from fcpengine.intervals import Rate
from fcpengine.simulation import Worth
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import edge, edge_range, percent
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.common.terms.dealers import brief_label
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.times import local_time
from fcptrainer.common.worth_words import worth_sentence
from fcptrainer.learn.pace import TEST_SECONDS, about
from fcptrainer.learn.readiness.deals import HANDS
from fcptrainer.learn.readiness.edge import MOST_POOLED, Par, Readiness
from fcptrainer.learn.readiness.results import Conditions, Result
from fcptrainer.learn.readiness.trial import Trial
from fcptrainer.learn.table_speed import is_at_table_speed
from fcptrainer.practice.mastery import Level, RowMastery

HEADLINES = {
    Readiness.READY: "Ready",
    Readiness.NOT_YET: "Not yet",
    Readiness.CANNOT_TELL: "Cannot tell yet",
}
HOW_IT_WORKS = {
    f"{HANDS} hands, on your own": (
        f"No strategy card, and no marks until the end. It takes {about(HANDS * TEST_SECONDS)}."
    ),
    "Luck does not count": "Each play is scored by what it wins in the long run.",
    "You learn your edge": (
        "That is your average win or loss, as a share of the ante. The test gives a likely range."
    ),
    "You can try again": (
        f"Up to {MOST_POOLED} tests in a day count together, if they are set up alike. "
        "After a “Not yet”, you start afresh."
    ),
}
ANSWERS = {  # each with an edge that would get it
    "You win, even at worst.": Rate(0.035, 0.01, 0.045),
    "It could go either way.": Rate(0.01, -0.025, 0.035),
    "You lose, even at best.": Rate(-0.03, -0.045, -0.01),
}
IF_LEFT = "A readiness test that is not finished gives no result."
EARLIER = "Your tests"
TABLE_SPEED = "Table speed"
_MOST_NAMED = 3  # rows
_THINNEST = 0.008  # edge: the most clean tests that are pooled leave about this much doubt
_HOPEFUL = "You would probably win"
_AFRESH = "Drill what you missed, and test again in a day’s time, when this one no longer counts."


def prospects(conditions: Conditions, best: Worth) -> str:
    said, par = worth_sentence(best), conditions.par(best)
    if best.interval.high <= 0:
        return f"{said} No test can call you ready for this."
    if par.edge < par.best:
        said += f" The {conditions.cards[0][0].name} gets {edge(par.edge)}."
    if is_out_of_reach(par):
        said += " That is too thin an edge for a test to prove."
    return said


def why_it_loses(name: str, viewing: Viewing) -> str:
    """Of a view in which some hands show nothing."""
    shown = f"cards show on only {viewing.share}% of hands"
    if viewing.main.partial:
        shown += (
            ", one just in part"
            if viewing.main.known > viewing.game.up_cards + 1
            else ", and just in part"
        )
    return f"“{name}” loses: {shown}."


def is_out_of_reach(par: Par) -> bool:
    return par.edge < _THINNEST


def headline(result: Result) -> str:
    """An answer holds only under its conditions, so it names them."""
    viewing, clock = result.conditions.viewing, result.conditions.viewing.clock
    terms = {
        "glimpses": viewing.main.partial,
        f"a {viewing.flash:g} s flash": viewing.flash,
        f"{counted(viewing.seats, 'other seat')} showing": viewing.seats,
        f"a {clock} s clock" if clock else "no clock": True,
    }
    view = "" if viewing.main.partial or viewing.flash else "in clear view "
    return f"{HEADLINES[result.readiness]}, {view}with {listed([x for x in terms if terms[x]])}"


def has_harder_test(result: Result) -> bool:
    viewing = result.conditions.viewing
    can_flash = viewing.shows_hole_cards
    return result.readiness is Readiness.READY and can_flash and not is_at_table_speed(viewing)


def rows_not_known(rows: Sequence[RowMastery]) -> str:
    left = [f"“{each.row.label}”" for each in rows if each.level < Level.KNOWN]
    if not left:
        return ""
    how_many = f"{len(left)} of the card’s {counted(len(rows), 'row')}"
    which = listed(left) if len(left) <= _MOST_NAMED else how_many
    return f"Still to learn: {which}. A test cannot try everything, so keep drilling."


def _share_needed(result: Result) -> str:
    """Few dealers expose every hand, and the others are played at a loss."""
    viewing, bonus, _ = result.conditions
    game = viewing.game.with_bonus(bonus)
    if viewing.share < 100 or (unseen := exact_edge(game, game.up_cards)) >= 0:
        return ""
    share = percent(unseen / (unseen - result.edge.value), 0)
    return f" That is with cards exposed on every hand: you need them on {share} to break even."


def advice(result: Result, par: Par) -> str:
    """What the answer means, and what would settle it."""
    if result.readiness is Readiness.READY:
        said = "Your play beats the game under these conditions, even allowing for the odd slip."
        said += _share_needed(result)
        if has_harder_test(result):
            said += " A dealer gives you only a flash, and a few seconds: test that next."
        return said
    if par.best <= 0:
        return "Even best play loses under these conditions. Look for a better view."
    if result.readiness is Readiness.NOT_YET:
        return "Your mistakes cost more than there is to win. Practise, then take the test afresh."
    if result.edge.value <= 0:
        return f"You would probably lose, but it is too soon to be sure. {_AFRESH}"
    if result.needed:
        more = counted(result.needed, "more test")
        return f"{_HOPEFUL}, but cannot be sure. {more} today with no mistake would settle it."
    if result.edge.value > par.edge / 2:
        return f"{_HOPEFUL}, but the edge here is too thin for a day’s tests to prove."
    return f"{_HOPEFUL}, but your mistakes leave too little to be sure. {_AFRESH}"


def earlier_test(result: Result) -> str:
    return f"Your test of {local_time(result.at)}."


def basis(result: Result) -> str:
    before = "the one" if result.pooled == 2 else f"the {result.pooled - 1}"
    which = "this test" if result.pooled == 1 else f"this test and {before} before it"
    return f"{result.conditions.viewing.label}. From {which}: {result.pooled * HANDS} hands."


def apart_from_rows(trial: Trial) -> str:
    said = []
    if (late := trial.time_outs).hands:
        said.append(
            f"You ran out of time on {counted(late.hands, 'hand')}. "
            f"The clock’s folds cost {late.cost:,.1f} antes per 100 hands."
        )
    if trial.conditions.viewing.flash and trial.costly_rows:
        said.append("The test does not ask what you saw, so a misread card counts against its row.")
    return " ".join(said)


def results_sheet(results: Sequence[Result]) -> Sheet:
    rows = [
        (
            local_time(result.at),
            brief_label(result.conditions.viewing),
            HEADLINES[result.readiness],
            Number(result.edge.value, edge(result.edge.value, 1)),
            edge_range(result.edge),
            result.pooled * HANDS,
        )
        for result in reversed(results)
    ]
    return Sheet(EARLIER, ("When", "Conditions", "Answer", "Edge", "Likely range", "Hands"), rows)
