def visit(user):
    tab = user.open("Surveillance", "Review a table")
    user.until(lambda: user.window.context.is_idle)
    tab.new.starts["Type a new case"]()
    user.until(tab.chart.isVisible)
    for key in "2c1":
        user.press(key)
    user.press("v")
    yield "chart-video-time"
    user.press("Escape")
    user.click("Small window")
    yield "chart-in-the-small-window"
    user.click("Chart here")
