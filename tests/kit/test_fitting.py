"""Shrinking text until it fits."""

import pytest

from fcptrainer.kit.fitting import fitting_size


@pytest.mark.parametrize(
    ("usual", "largest_that_fits", "expected"), [(15, 20, 15), (15, 12, 12), (15, 3, 9), (7, 3, 7)]
)
def test_text_shrinks_only_as_far_as_it_must_and_may(usual, largest_that_fits, expected):
    assert fitting_size(usual, 9, lambda size: size <= largest_that_fits) == expected
