"""A marked exam, question by question."""

from fcptrainer.reports.document import Document
from fcptrainer.staff.marking import MarkedExam


def exam_document(paper: MarkedExam) -> Document:
    document = Document(paper.title)
    document.dateline()
    document.paragraph(f"{paper.result}.", "lead")
    document.paragraph(paper.details)
    document.paragraph(paper.exam.settings, "muted")
    document.table(paper.sheet)
    document.signature()
    mistakes = [
        (n, each) for n, each in enumerate(paper.questions, 1) if each.key and not each.right
    ]
    if mistakes:
        document.heading("The mistakes")
        for number, each in mistakes:
            document.paragraph(f"Question {number}: {each.cards}", "item")
            document.paragraph(each.why, "muted")
    return document
