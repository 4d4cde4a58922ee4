"""Another program has the settings file open, as a virus scanner does on Windows."""

import math
from pathlib import Path

import pytest

from fcptrainer.common import disk
from fcptrainer.kit.services import context
from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.pin import opens, seal
from fcptrainer.storage.settings import load_settings, save_settings


class Lock:
    """Denies the next so many tries to open or replace the settings file."""

    def __init__(self, monkeypatch):
        self.denials = {"open": 0, "replace": 0}
        for name in self.denials:
            monkeypatch.setattr(Path, name, self._denying(name, getattr(Path, name)))

    def _denying(self, name, use):
        def guarded(*arguments, **options):
            if settings_file() in arguments and self.denials[name] > 0:
                self.denials[name] -= 1
                raise PermissionError(13, "Access is denied")
            return use(*arguments, **options)

        return guarded


@pytest.fixture
def lock(monkeypatch):
    return Lock(monkeypatch)


def stored():
    return load_settings(settings_file())[0]


def set_the_pin(user):
    user.click("Settings")
    user.click("Protecting games")
    user.click("Set a manager’s PIN…")
    for field in (user.dialog.pin, user.dialog.again):
        user.type(field.edit, "2468")
    user.click("Set")
    user.click("Done")
    user.until(lambda: user.window.context.is_settled)


@pytest.mark.parametrize("step", ["open", "replace"])
def test_a_moment_is_waited_out_in_silence(start, lock, step):
    user = start(animate=False)
    lock.denials[step] = 2
    set_the_pin(user)
    assert (opens("2468", stored().pin), user.window.notices.texts) == (True, [])


def test_a_moment_at_the_start_does_not_drop_the_pin(start, lock):
    save_settings(settings_file(), {"pin": seal("2468")})
    lock.denials["open"] = 2
    assert opens("2468", start().window.context.settings.pin)


def test_a_longer_hold_is_told_and_the_change_goes_in_afterwards(start, lock, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    monkeypatch.setattr(context, "_RETRY_MS", 10)
    user, lock.denials["replace"] = start(), math.inf
    set_the_pin(user)
    user.sees("Your settings will be saved once that is fixed.")
    user.open("Practice")
    user.click("Just play")
    lock.denials["replace"] = 0
    user.until(lambda: not user.window.notices.texts)
    assert (opens("2468", stored().pin), stored()) == (True, user.window.context.settings)


def test_closing_tries_once_more(start, lock, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    monkeypatch.setattr(context, "_RETRY_MS", 10**6)
    start().quit()  # so that the next closing has nothing new to remember
    user, lock.denials["replace"] = start(), math.inf
    set_the_pin(user)
    lock.denials["replace"] = 0
    user.quit()
    assert opens("2468", stored().pin)
