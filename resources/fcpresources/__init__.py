"""Icons, the style sheet, help text, samples and generated tables."""

from pathlib import Path


def path(name: str) -> Path:
    """A real file in a checkout, in an installed wheel and in a frozen build alike."""
    return Path(__file__).parent / name


def text(name: str) -> str:
    return path(name).read_text(encoding="utf-8")
