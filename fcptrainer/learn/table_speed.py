"""The flash and the clock under which the path ends."""

from dataclasses import replace

from fcptrainer.common.terms.viewing import Viewing

CLOCK = 6  # seconds, as are the flashes
_SHORTEST, _USUAL, _LONGEST = 0.5, 1.0, 2.0
_MARGIN = 2  # at his own speed he misreads one flash in ten, which no edge survives


def at_table_speed(viewing: Viewing, speed: float | None) -> Viewing:
    """`speed` is the shortest flash that he reads reliably, if that has been found."""
    flash = min(max(round(_MARGIN * speed, 1), _SHORTEST), _LONGEST) if speed else _USUAL
    return replace(viewing, flash=flash, clock=CLOCK)


def is_at_table_speed(viewing: Viewing) -> bool:
    return 0 < viewing.flash <= _LONGEST and 0 < viewing.clock <= CLOCK
