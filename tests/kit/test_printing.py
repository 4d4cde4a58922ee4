"""The list of printers is always made up, and whatever is printed goes to a file."""

import re
import threading

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.widgets.printing import Printable, PrintButtons, _send
from fcptrainer.storage.paths import settings_file
from tests.support import pdf_pages

LETTER, A4 = (612, 792), (595, 842)


def three_pages():
    document = Document("Report")
    for name in ("Second", "Third"):
        document.heading(name, new_page=True)
    return document


def page_numbers(path):
    return "".join(re.search(r"page(\d)of3", page)[1] for page in pdf_pages(path))


def sizes(path):
    return [(page.mediabox.width, page.mediabox.height) for page in PdfReader(path).pages]


def test_only_the_pages_asked_for_are_printed(user, tmp_path):
    def print_from(first):
        def choose(printer):
            assert user.dialog.testOption(QPrintDialog.PrintDialogOption.PrintPageRange)
            printer.setPrintRange(QPrinter.PrintRange.PageRange)
            printer.setFromTo(first, 9)

        return choose

    user.open("Strategy").findChild(PrintButtons).offer(Printable("Report", three_pages))
    user.print_to(tmp_path / "part.pdf", print_from(2))
    user.print_to(tmp_path / "part.pdf", print_from(4), "has only 3 pages")
    assert page_numbers(tmp_path / "part.pdf") == "23"


def test_a_card_shrinks_to_fit_its_page(qapp, tmp_path):
    document = Document("Card", one_page=True)
    document.bullets([f"Row {number}" for number in range(99)])
    document.save(tmp_path / "card.pdf")
    (page,) = pdf_pages(tmp_path / "card.pdf")
    assert "Row98" in page


def test_with_no_printer_a_pdf_is_offered(user, monkeypatch, tmp_path):
    asked_on = []
    monkeypatch.setattr(
        QPrinterInfo, "availablePrinterNames", lambda: asked_on.append(threading.get_ident()) or []
    )
    user.open("Strategy")
    user.click("Print…")
    user.sees("No printer is set up")
    assert threading.get_ident() not in asked_on
    user.press("Return")
    user.pick_file(tmp_path / "card.pdf")
    user.sees("card.pdf")
    assert len(pdf_pages(tmp_path / "card.pdf")) == 1


def test_a_slow_search_opens_nothing_over_another_page(user, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: answered.wait(60) and [])
    user.open("Strategy")
    user.click("Print…")
    user.open("Practice")
    answered.set()
    user.until(lambda: user.window.context.is_idle)
    assert user.dialog is None


def test_printing_to_a_file_follows_the_dialog_and_spares_our_files(start, tmp_path):
    def backwards(printer):
        printer.setCopyCount(2)
        printer.setCollateCopies(False)
        printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)

    def sideways(printer):
        printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)

    user = start(known=4, theme="light")
    page = user.open("Strategy")
    user.print_to(tmp_path / "card.pdf", sideways)
    assert sizes(tmp_path / "card.pdf") == [LETTER[::-1]]

    page.findChild(PrintButtons).offer(Printable("Report", three_pages))
    user.print_to(tmp_path / "copies.pdf", backwards)
    assert page_numbers(tmp_path / "copies.pdf") == "332211"

    before = settings_file().read_bytes()
    user.print_to(settings_file(), outcome="keeps its own data there")
    assert settings_file().read_bytes() == before


@pytest.mark.parametrize(("makes_copies", "sent"), [(True, "123"), (False, "123123")])
def test_copies_are_made_once_by_us_or_by_the_printer(qapp, tmp_path, makes_copies, sent):
    printer = QPdfWriter(str(tmp_path / "spool.pdf"))
    printer.outputFileName = lambda: ""
    printer.copyCount = lambda: 2
    printer.collateCopies = lambda: True
    printer.pageOrder = lambda: QPrinter.PageOrder.FirstPageFirst
    printer.printRange = lambda: QPrinter.PrintRange.AllPages
    printer.supportsMultipleCopies = lambda: makes_copies
    _send(three_pages(), printer)
    assert page_numbers(tmp_path / "spool.pdf") == sent


@pytest.mark.parametrize(
    ("system", "paper", "size"),
    [
        ("en_US", "", LETTER),
        ("fr_CA", "", LETTER),
        ("es_MX", "", LETTER),
        ("fil_PH", "", LETTER),
        ("en_GB", "", A4),
        ("C", "", LETTER),
        ("C", "C.UTF-8", LETTER),
        ("en_US", "el_GR.UTF-8", A4),
    ],
)
def test_paper_follows_the_system(qapp, fcp, monkeypatch, tmp_path, system, paper, size):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", paper)
    fcp("strategy", "--known", 1, "--pdf", tmp_path / "card.pdf")
    assert sizes(tmp_path / "card.pdf") == [size]


def test_a_name_cannot_rearrange_a_report(qapp, tmp_path):
    for file, name in (("plain.pdf", "Ann lost 120"), ("turned.pdf", "Ann \u202elost 120")):
        document = Document(name)
        document.paragraph(name)
        document.save(tmp_path / file)
    plain, turned = PdfReader(tmp_path / "plain.pdf"), PdfReader(tmp_path / "turned.pdf")
    # Extracted text would not show where each letter is drawn.
    assert turned.pages[0].get_contents().get_data() == plain.pages[0].get_contents().get_data()
    assert turned.metadata.title == "Ann lost 120"
