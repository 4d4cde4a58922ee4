"""A marked exam, question by question."""

from fcptrainer.reports.document import Document
from fcptrainer.text.times import local_time
from fcptrainer.training.staff.marking import MarkedExam, sections_text


def exam_document(paper: MarkedExam) -> Document:
    document = Document(paper.title)
    document.dateline()
    document.paragraph(f"{paper.result}.", "lead")
    document.paragraph(f"Began {local_time(paper.attempt.at)}. {sections_text(paper.attempt)}.")
    document.paragraph(paper.exam.settings, "muted")
    document.table(paper.sheet)
    mistakes = [
        (n, each) for n, each in enumerate(paper.questions, 1) if each.key and not each.right
    ]
    if mistakes:
        document.heading("The mistakes")
        document.bullets([f"Question {n}: {each.cards}. {each.why}" for n, each in mistakes])
    return document
