"""Opening a run-down, as a person does."""

from fcptrainer.surveillance.ui.opening.screen import OpeningScreen


def opening_screen(user):
    """Once it has read the file."""
    user.until(lambda: isinstance(user.dialog, OpeningScreen) and user.window.context.is_idle)
    return user.dialog


def confirm_opening(user):
    opening_screen(user)
    user.click("Open")
    user.window.activateWindow()


def open_rundown(user, path):
    """One that leaves no question open."""
    tab = user.open("Surveillance", "Review a table")
    user.until(lambda: user.window.context.is_idle)
    before = tab.editor
    tab.open_file(path)
    user.until(lambda: user.dialog or tab.editor is not before)
    if user.dialog:
        confirm_opening(user)
    return tab
