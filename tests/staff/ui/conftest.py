import pytest

from fcptrainer.kit.widgets import speech


@pytest.fixture
def spoken(monkeypatch):
    """What screen readers are told."""
    said = []
    monkeypatch.setattr(
        speech.QAccessible, "updateAccessibility", lambda x: said.append(x.message())
    )
    return said
