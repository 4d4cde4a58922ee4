"""What the reading drill says."""

from fcpengine.reads import Read, ReadKind
from fcptrainer.common.grammar import counted, listed, sentence
from fcptrainer.common.terms.flashes import FlashStyle
from fcptrainer.learn.reading.confusions import Confused, Missed, lined_up
from fcptrainer.learn.reading.run import SET_FLASHES, Result, Run, Task, Trial
from fcptrainer.learn.reading.speed import MOST_FLASHES, SLOWEST, Estimate

TITLE = "Learn to read a flash"
ABOUT = "A careless dealer lets a card show for a moment. Practice naming it."
STYLES = {
    FlashStyle.MOVING: "The whole card, as the dealer carries it past.",
    FlashStyle.TILTED: "The whole card, tipped up at an angle.",
    FlashStyle.CORNER: "Just the corner, with its rank and suit.",
    FlashStyle.EDGE: "Blank is an ace, a frame is paint (J, Q, K), and spots are a pip (2 to 10).",
}

_LAG = 0.025  # seconds; over a frame and a half


def seconds_text(seconds: float) -> str:
    return f"{round(seconds, 2):g}\N{NO-BREAK SPACE}s"


def task_text(task: Task) -> str:
    text = f"{counted(task.cards, 'card')}, {task.style.label.lower()}"
    return f"{text}, ranks only" if task.ranks_only else text


def plan(seconds: float | None) -> str:
    if seconds:
        return f"{SET_FLASHES} flashes of {seconds_text(seconds)} each."
    return f"Up to {MOST_FLASHES} flashes, to find the shortest that you read 9 times in 10."


def instructions(run: Run) -> str:
    if run.task.style is FlashStyle.EDGE:
        how = STYLES[FlashStyle.EDGE]
    elif run.task.ranks_only:
        how = "Click the rank that you saw, or type it: K is a king."
    else:
        how = "Click the rank and the suit that you saw, or type them: K H is the K♥."
    if run.task.cards > 1:
        how += " Any order will do."
    if not run.speed:
        how += " The flashes get shorter, so expect to miss some."
    return how


def place_in(run: Run, number: int) -> str:
    return f"Flash {number} of {'' if run.speed else 'up to '}{run.most_flashes}"


def verdict(trial: Trial) -> tuple[str, str]:
    """A headline, and what to learn from it."""
    lasted = f"The flash lasted {seconds_text(trial.shown)}."
    if trial.is_right:
        return "Right", lasted
    pairs = list(zip(trial.seen, lined_up(trial.seen, trial.said), strict=True))
    wrong = [f"the {_name(a)} for the {_name(b)}" for a, b in pairs if b and a != b]
    unseen = [f"the {_name(a)}" for a, b in pairs if b is None]
    faults = [f"took {listed(wrong)}"] if wrong else []
    faults += [f"missed {listed(unseen)}"] if unseen else []
    return "Misread" if wrong else "Not seen", f"{sentence('you ' + listed(faults))} {lasted}"


def summary(result: Result, before: float | None) -> tuple[str, str]:
    """`before` is the speed that was last found at the same task."""
    flashes = len(result.trials)
    score = f"{result.right} of {counted(flashes, 'flash', 'flashes')} right"
    task = task_text(result.task)
    if result.seconds and result.estimate:
        headline = f"Your speed is {seconds_text(result.seconds)}"
        parts = [
            f"That is the shortest flash that you read 9 times in 10 ({task}).",
            _range(result.estimate, result.seconds),
        ]
    elif result.estimate:
        fewer = " or with one card" if result.task.cards > 1 else ""
        headline = f"You need longer than {seconds_text(SLOWEST)}"
        parts = [
            f"You had {score} ({task}), and the aim is 9 in 10.",
            f"Warm up at a slow speed{fewer}, and then try again.",
        ]
    elif result.speed:
        headline, parts = f"{score} at {seconds_text(result.speed)}", [f"With {task}."]
    else:
        headline = f"Stopped early: {score}"
        parts = ["It takes a whole run to find your speed."]
    if before:
        lead = "Last time it was" if result.seconds else "Your last speed was"
        parts += [f"{lead} {seconds_text(before)}."]
    if 2 * sum(each.shown - each.asked > _LAG for each in result.trials) > flashes:
        parts += ["This computer drew the flashes slowly, so each counts for as long as it lasted."]
    return headline, " ".join(parts)


def confusion_text(confused: Confused) -> str:
    return {1: "once", 2: "twice"}.get(confused.times, f"{confused.times:,} times")


def miss_text(missed: Missed) -> str:
    return f"missed\n{missed.times:,} of {missed.flashes:,}"


def _range(estimate: Estimate, found: float) -> str:
    _, low, high = estimate
    if high <= found:
        return "No shorter one could be shown."
    first = seconds_text(max(low, 0.01))
    if high > SLOWEST:
        return f"One run is a rough guide: it may be as short as {first}, or far longer."
    return f"One run is a rough guide: it is likely between {first} and {seconds_text(high)}."


def _name(read: Read) -> str:
    return "paint" if read.kind is ReadKind.PAINT else read.label
