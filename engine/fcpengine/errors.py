"""Mistakes in what a person typed, as opposed to faults in the program."""


class InputError(ValueError):
    """Its message names the cause and is fit to show as it stands."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's text, made short and printable enough for a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'


def check_range(name: str, value: float, low: float, high: float, unit: str = "") -> None:
    if not low <= value <= high:  # also refuses NaN
        least, most, given = (f"{x:,}".removesuffix(".0") + unit for x in (low, high, value))
        raise InputError(f"{name} must be from {least} to {most}, not {given}")
