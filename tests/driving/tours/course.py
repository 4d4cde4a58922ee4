def visit(user):
    tab = user.open("Staff training", "Course")
    yield "course"
    for _ in tab.quiz.lesson.steps:
        user.press("Space")
    yield "course-check"
    user.press("1" if tab.quiz.question.answer else "2")
    yield "course-wrong"
