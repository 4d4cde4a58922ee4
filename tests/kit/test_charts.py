import math

import pytest

from fcptrainer.kit import theme
from fcptrainer.kit.charts.axis import ticks_of
from fcptrainer.kit.charts.canvas import Canvas
from fcptrainer.kit.charts.plot import Axis, Band, Bars, Line, Plot, Points


@pytest.mark.parametrize(
    ("axis", "span", "labels"),
    [
        (Axis(), (0, 0.3), "0.0 0.1 0.2 0.3"),
        (Axis(percent=True), (0.79, 1.02), "80% 90% 100%"),
        (Axis(signed=True), (-2500, 1200), "−2,000 −1,000 0 +1,000"),
        (Axis(whole=True), (0, 1.2), "0 1"),
        (Axis(ticks={0: "Flop", 5: "Beyond"}), (0, 1), "Flop"),
        (Axis(), (1, 1), ""),
    ],
)
def test_ticks_are_round_and_within_the_span(axis, span, labels):
    assert list(ticks_of(axis, span, 100, is_upright=True).values()) == labels.split()


def heights_of(series):
    """Of what is drawn in blue, as shares of the way up."""
    canvas = Canvas()
    canvas.resize(120, 400)
    canvas.draw(Plot([series], Axis(span=(-1, 3)), Axis(span=(0, 10))))
    image, blue = canvas.grab().toImage(), theme.current().colour("blue")
    rows = [y for y in range(400) if any(image.pixelColor(x, y) == blue for x in range(0, 120, 2))]
    return [1 - y / 400 for y in rows]


@pytest.mark.parametrize("kind", [Line, Points, Bars])
def test_a_series_reaches_its_value_and_skips_what_is_no_number(qapp, kind):
    heights = heights_of(kind("", [0, 1, 2], [7, math.nan, 7], "blue"))
    assert max(heights) == pytest.approx(0.7, abs=0.03)


def test_a_series_with_nothing_to_draw_is_blank(qapp):
    gaps = [math.nan] * 2
    for series in Line("", [], [], "blue"), Band("", [0, 1], gaps, gaps, "blue"):
        assert not heights_of(series)
