from types import SimpleNamespace

import pytest

from fcptrainer.kit.widgets import speech


@pytest.fixture
def heard(monkeypatch):
    """What has been announced to screen readers."""
    said = []
    reader = SimpleNamespace(updateAccessibility=lambda event: said.append(event.message()))
    monkeypatch.setattr(speech, "QAccessible", reader)
    return said
