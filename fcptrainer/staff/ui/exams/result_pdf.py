"""A marked exam, with or without its key."""

from fcptrainer.common.game_words import house_rules, verdict_word
from fcptrainer.kit.paper.document import Document
from fcptrainer.staff.exams.marking import MarkedExam


def exam_document(paper: MarkedExam, with_key: bool) -> Document:
    document = Document(paper.title)
    document.dateline()
    document.callout(paper.result, paper.details)
    document.heading("Section by section")
    document.table(paper.sections_sheet)
    exam = paper.exam
    document.heading(f"The exam, in {exam.house.game.title}")
    limits = f"{exam.limits}, with each section weighing the same"
    document.bullets([*exam.section_summaries, limits, house_rules(exam.house)])
    document.signature()
    if with_key:
        document.heading("Question by question")
        document.table(paper.sheet)
        document.heading("The reasons")
        for number, each in enumerate(paper.questions, 1):
            if each.key:
                went = verdict_word(each.right).lower()
                document.paragraph(f"Question {number}: {each.cards} ({went})", "item")
                document.paragraph(each.why)
    return document
