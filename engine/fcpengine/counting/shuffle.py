"""Fisher and Yates's shuffle, on many decks at once."""

import numpy as np
from numpy.typing import NDArray

from fcpengine.arrays import Floats
from fcpengine.jit import kernel


@kernel
def shuffle(chances: Floats, decks: NDArray[np.int8], dealt: int) -> None:
    for row in range(len(decks)):
        for step in range(chances.shape[1]):
            place = np.uint64(dealt + step)  # unsigned, which spares the check for a negative index
            other = place + np.uint64(int(chances[row, step] * (decks.shape[1] - dealt - step)))
            decks[row, place], decks[row, other] = decks[row, other], decks[row, place]
