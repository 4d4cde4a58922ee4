from PySide6.QtWidgets import QLabel, QWidget

from fcptrainer.kit.widgets.zoom import STEPS


def look_of(user):
    shown = [each for each in user.window.findChildren(QWidget) if each.isVisible()]
    return [
        (each.font().pixelSize(), each.palette().color(each.foregroundRole()).name())
        if isinstance(each, QLabel)
        else (each.minimumSize(), each.maximumSize())
        for each in shown
        if isinstance(each, QLabel) or each.minimumWidth() == each.maximumWidth()
    ]


def test_a_page_that_was_out_of_sight_looks_as_if_it_had_just_been_built(start):
    user = start(theme="dark")
    user.open("Lab", "Full cycle")
    user.open("Practice")
    user.window.resize(STEPS[15])
    user.window.context.change(theme="light")
    user.open("Lab")
    restyled = look_of(user)
    user.quit()

    user = start()
    user.window.resize(STEPS[15])
    user.until(lambda: user.window.font().pixelSize() == 15)
    user.open("Lab", "Full cycle")
    assert restyled == look_of(user)
