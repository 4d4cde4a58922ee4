"""The best play where each kind of player hand meets each row of a strategy card."""

from typing import Any, NamedTuple, Self

from fcpengine.rules import Action


class MapCell(NamedTuple):
    action: Action  # the one with the highest average EV
    agreement: float  # the share of deals in the cell on which it is the best play


class MapColumn(NamedTuple):
    """A row of the card; or where its lines move with a rank of the dealer's, one such rank."""

    row: int
    rank: int  # or NO_RANK
    lines: tuple[int, ...]  # the card's weakest strength for each action after the fold
    is_steady: bool  # if not, the lines move within the column too, and these are their medians
    cells: tuple[MapCell | None, ...]  # by the playbook's `map_hands`; None for too few deals

    @classmethod
    def from_json(cls, stored: list[Any]) -> Self:
        row, rank, lines, is_steady, cells = stored
        read = (cell and MapCell(Action(cell[0]), cell[1]) for cell in cells)
        return cls(row, rank, tuple(lines), is_steady, tuple(read))
