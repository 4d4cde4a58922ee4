"""Answering a case's three questions, as a person does."""

QUESTIONS = ("Dealt order", "Complete", "Prompted by a win")


def give_answers(user, *answers):
    """To the questions on show, in order. None leaves one as it is."""
    user.sees("Is the record complete?")
    for question, given in zip(QUESTIONS, answers, strict=False):
        if given is not None:
            user.click(f"{question}: {given}")


def answer(user, order="No", complete="Not known", prompted="No"):
    """Under Finding, or in the dialog if that is open."""
    give_answers(user, order, complete, prompted)
    user.click("Done" if user.dialog else "Show the finding")


def answer_beside_the_chart(user, *answers):
    user.click("Answer three questions…")
    answer(user, *answers)
    user.window.activateWindow()
