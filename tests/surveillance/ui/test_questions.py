"""No finding is shown before its three questions are answered."""

from fcptrainer.storage.cases import Answer, Case, Entry, add_case
from tests.cli.test_audit import DATA
from tests.driving.answering import answer, answer_beside_the_chart, give_answers
from tests.driving.opening import open_rundown
from tests.surveillance.ui.test_chart_view import ROUND, keys, new_case


def idle(user):
    user.until(lambda: user.window.context.is_idle)


def test_a_file_is_not_weighed_until_they_are_answered_by_keys_alone(start):
    user = start(flag_odds=10_000)
    tab = open_rundown(user, DATA / "rundowns" / "table.csv")
    user.sees("Three questions first")
    idle(user)
    assert tab.review.audit is None
    assert not any(each.is_chosen for each in tab.review.questions.form.choices.values())
    for key in ("Space", "Tab", "Right", "Right", "Tab"):
        assert not user.button("Show the finding").isEnabled()
        user.press(key)
    for key in ("Space", "Tab", "1", "2", "Return"):
        user.press(key)
    user.sees("Called after round\n12")
    user.until(lambda: tab.review.audit)
    terms = tab.review.audit.terms
    assert (terms.dealt_order, terms.complete) == (True, False)
    assert (terms.called_after, terms.one_in) == (12, 10_000)
    user.quit()
    again = start()
    again.open("Surveillance", "Review a table")
    again.sees("The evidence, ")


def test_rounds_are_charted_at_once_and_only_the_evidence_waits(user):
    tab = new_case(user, is_answered=False)
    keys(user, ROUND)
    user.sees("once you answer the questions")
    assert (len(tab.editor.entries), tab.chart.evidence.audit) == (2, None)
    answer_beside_the_chart(user, "Yes", "Yes", "Yes")
    keys(user, "9h6dqhtdad7hff⏎")
    user.sees("Evidence: 2 rounds")
    assert tab.chart.evidence.audit.terms.called_after == 2  # the call has not been reached


def test_a_case_from_release_2_keeps_its_ticks_and_is_asked_once(start, db):
    rows = {n: Entry("Ann", str(200 + n), action="f") for n in (1, 2, 3)}
    add_case(db, Case("1", "Old", Answer.YES, called_after=2), rows)
    user = start()
    tab = user.open("Surveillance", "Review a table")
    user.until(tab.chart.isVisible)
    user.click("Show: Finding")
    answer(user, None, "No", None)
    user.sees("Called after round\n202")
    case = tab.editor.case
    assert (case.dealt_order, case.prompted, case.called_after) == (Answer.YES, Answer.YES, 2)


def test_a_change_that_is_canceled_changes_nothing(user):
    tab = user.open("Surveillance", "Review a table")
    user.click("Try the sample")
    user.until(lambda: tab.review.audit)
    before = tab.editor.case
    user.click("Change the answers…")
    give_answers(user, "No", "No", "Yes")
    user.press("Escape")
    assert tab.editor.case == before
