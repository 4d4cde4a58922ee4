"""A marked exam, with or without its key."""

from fcptrainer.reports.document import Document
from fcptrainer.staff.exams.marking import MarkedExam
from fcptrainer.text.game import verdict_word


def exam_document(paper: MarkedExam, with_key: bool) -> Document:
    document = Document(paper.title)
    document.dateline()
    document.paragraph(f"{paper.result}.", "lead")
    document.paragraph(paper.details)
    document.paragraph(f"{paper.exam.settings} Each section weighs the same.")
    document.table(paper.sections_sheet)
    document.signature()
    if with_key:
        document.heading("Question by question")
        document.table(paper.sheet)
        document.heading("Why")
        for number, each in enumerate(paper.questions, 1):
            if each.key:
                went = verdict_word(each.right).lower()
                document.paragraph(f"Question {number}: {each.cards} ({went})", "item")
                document.paragraph(each.why)
    return document
