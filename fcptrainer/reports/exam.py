"""A marked exam, with or without its key."""

from fcptrainer.reports.document import Document
from fcptrainer.staff.exams.marking import MarkedExam


def exam_document(paper: MarkedExam, with_key: bool) -> Document:
    document = Document(paper.title)
    document.dateline()
    document.paragraph(f"{paper.result}.", "lead")
    document.paragraph(paper.details)
    document.paragraph(paper.exam.settings, "muted")
    document.table(paper.sheet if with_key else paper.sections_sheet)
    document.signature()
    mistakes = [
        (n, each) for n, each in enumerate(paper.questions, 1) if each.key and not each.right
    ]
    if mistakes and with_key:
        document.heading("The mistakes")
        for number, each in mistakes:
            document.paragraph(f"Question {number}: {each.cards}", "item")
            document.paragraph(each.why, "muted")
    return document
