def visit(user):
    tab = user.open("Training", "Course")
    yield "course"
    for _ in tab.lesson.steps:
        user.press("Space")
    user.press("2")
    yield "course-check"
