"""The readiness test, in words."""

from collections.abc import Sequence

from fcpengine.cycle import exact_edge
from fcpengine.games import Game
from fcpengine.intervals import Rate
from fcpengine.simulation import Worth
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import edge, edge_range, percent
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.common.terms.dealers import Dealer, brief_label
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.common.times import local_time
from fcptrainer.learn.pace import about, seconds_for_a_test
from fcptrainer.learn.readiness.deals import MOST_HANDS
from fcptrainer.learn.readiness.edge import Readiness
from fcptrainer.learn.readiness.results import Conditions, Result
from fcptrainer.learn.readiness.trial import FEWEST_HANDS, Trial, rounded_up
from fcptrainer.learn.table_speed import is_at_table_speed

HEADLINES = {
    Readiness.READY: "Ready",
    Readiness.NOT_YET: "Not yet",
    Readiness.CANNOT_TELL: "Cannot tell yet",
}
HOW_IT_WORKS = (
    "You play with no help, and luck does not count. The test ends as soon as it can tell, "
    f"or at {MOST_HANDS:,} hands. It gives your edge: your average win, as a share of the ante."
)
ANSWERS = {  # each with an edge that would get it
    "You win, even at worst.": Rate(0.035, 0.01, 0.045),
    "It could go either way.": Rate(0.01, -0.025, 0.035),
    "You lose, even at best.": Rate(-0.03, -0.045, -0.01),
}
IF_LEFT = "A readiness test is under way. Stop it first, or it gives no result."
IF_STOPPED = "It is too soon to tell if you are ready. You will get your edge so far."
IF_STOPPED_EARLY = f"A test of under {FEWEST_HANDS} hands gives no result."
EARLIER = "Your tests"


def prospects(game: Game, cards: Worth, hands: int | None) -> str:
    """How long the test takes for someone who plays by the cards, if they win."""
    if cards.edge <= 0:
        return ""
    if hands is None:
        return "That is too thin an edge for a test to prove."
    hands = min(rounded_up(hands), MOST_HANDS)
    return f"With no mistakes, expect {hands} hands, in {about(seconds_for_a_test(game, hands))}."


def conditions_text(conditions: Conditions) -> str:
    """A wager like the Blind has only one pay table, which goes without saying."""
    viewing, bonus, _ = conditions
    return f"{viewing.label}." if bonus.stake else f"{viewing.label}. {bonus.name} {bonus}."


def position(trial: Trial) -> str:
    return f"Hand {len(trial.hands) + 1} of about {trial.likely_length:,}"


def headline(result: Result) -> str:
    """An answer holds only under its conditions, so it names them."""
    viewing, clock = result.conditions.viewing, result.conditions.viewing.clock
    has_glimpses = any(sight.partial for sight in viewing.shares)
    terms = {
        "glimpses": has_glimpses,
        f"a {viewing.flash:g} s flash": viewing.flash,
        f"{counted(viewing.seats, 'other seat')} showing": viewing.seats,
        f"a {clock} s clock" if clock else "no clock": True,
    }
    view = "" if has_glimpses or viewing.flash else "in clear view "
    return f"{HEADLINES[result.readiness]}, {view}with {listed([x for x in terms if terms[x]])}"


def spoken(result: Result) -> str:
    """For a screen reader."""
    value, likely = edge(result.edge.value, 1), edge_range(result.edge)
    return f"{headline(result)}. Your edge is {value}, likely {likely}."


def has_harder_test(result: Result) -> bool:
    viewing = result.conditions.viewing
    can_flash = viewing.shows_hole_cards
    return result.readiness is Readiness.READY and can_flash and not is_at_table_speed(viewing)


def _share_needed(result: Result) -> str:
    """Few dealers expose every hand, and the others are played at a loss."""
    viewing, game = result.conditions.viewing, result.conditions.game
    if viewing.share < 100 or (unseen := exact_edge(game, game.up_cards)) >= 0:
        return ""
    share = percent(unseen / (unseen - result.edge.value), 0)
    return f" To break even, you need this view on {share} of hands."


def advice(result: Result, trial: Trial) -> str:
    """What the answer means, and what to do next."""
    if result.readiness is Readiness.READY:
        said = "Your play beats the game."
        said += _share_needed(result)
        if has_harder_test(result):
            said += " Next, test at table speed."
        return said
    if trial.par.best.interval.high <= 0:
        return "Even best play loses under these conditions. Look for a better view."
    if result.readiness is Readiness.NOT_YET:
        return "Your mistakes cost more than there is to win. Drill them, then test again."
    if trial.next_deal is not None:
        return "You stopped before the test could tell."
    if result.edge.value <= 0:
        return "You would probably lose. Drill what you missed, then test again."
    if not trial.mistakes:
        return "You would probably win, but the edge here is too thin for a test to prove."
    return "You would probably win, but by too little to prove. Drill what you missed."


def basis(result: Result) -> str:
    hands = counted(result.hands, "hand")
    return (
        f"{result.conditions.viewing.label}. From {hands}, {local_time(result.at)}, "
        "weighted to match normal deals, so Progress will differ."
    )


def apart_from_rows(trial: Trial) -> str:
    """What time-outs cost, and where misreads went."""
    said = []
    if (late := trial.time_outs).hands:
        taken = "a fold" if len(trial.conditions.game.streets) == 1 else "a check or a fold"
        said.append(
            f"You ran out of time on {counted(late.hands, 'hand')}. "
            f"Each counts as {taken}, or as a guess if that is worse: "
            f"{late.cost:,.1f} antes per 100 hands."
        )
    if trial.conditions.viewing.flash and trial.costly_rows:
        said.append("A misread card counts against its row.")
    return " ".join(said)


def _conditions(viewing: Viewing, own: Sequence[Dealer]) -> str:
    """One of his own dealers goes by his name, at table speed too."""
    if is_at_table_speed(viewing):
        for dealer in own:
            if dealer.viewing.views == viewing.views and dealer.viewing != viewing:
                return f"{dealer.name}, at table speed"
    return brief_label(viewing, own)


def results_sheet(results: Sequence[Result], own: Sequence[Dealer]) -> Sheet:
    rows = [
        (
            local_time(result.at),
            _conditions(result.conditions.viewing, own),
            HEADLINES[result.readiness],
            Number(result.edge.value, edge(result.edge.value, 1)),
            edge_range(result.edge),
            result.hands,
        )
        for result in reversed(results)
    ]
    return Sheet(EARLIER, ("When", "Conditions", "Answer", "Edge", "Likely range", "Hands"), rows)
