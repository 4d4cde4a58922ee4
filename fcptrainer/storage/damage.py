"""Saying what was left out of the records."""

from collections.abc import Mapping, Sized

from fcptrainer.common.grammar import counted, listed


def damage_note(damaged: Mapping[str, Sized]) -> str:
    """The rows are listed by what they are. Empty if there are none."""
    parts = [counted(len(rows), f"damaged {noun}") for noun, rows in damaged.items() if len(rows)]
    return f"Left out: {listed(parts)} in the records." if parts else ""
