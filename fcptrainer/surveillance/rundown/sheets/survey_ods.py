"""Surveying the sheets of an ODS workbook, where one cell may stand for millions."""

from fcptrainer.surveillance.rundown.sheets.grids import MAX_COLUMNS, Merge
from fcptrainer.surveillance.rundown.sheets.survey import Survey, walk
from fcptrainer.surveillance.rundown.sheets.worksheets import Place

_STRUCK = "style:text-line-through"


def survey_ods(xml: bytes) -> dict[str, Survey]:
    walker = _Walker()
    walk(xml, walker.start, walker.text, walker.end)
    return walker.surveys


class _Walker:
    def __init__(self) -> None:
        self.surveys: dict[str, Survey] = {}
        self._survey = Survey()
        self._rows = self._columns = range(0)  # those that the present cell stands for
        self._style, self._struck_styles = "", set[str]()
        self._strikes = [False]  # for each element that is open, whether its text is struck out
        self._runs: list[tuple[str, bool]] = []  # of the present cell

    @property
    def _place(self) -> Place:
        return self._rows.start, self._columns.start

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(name: str) -> int:
            return max(int(attributes.get(name, 1)), 1)

        style = attributes.get("table:style-name") or attributes.get("text:style-name")
        self._strikes.append(style in self._struck_styles if style else self._strikes[-1])
        if tag == "style:style":
            self._style = attributes.get("style:name", "")
        elif (
            attributes.get(f"{_STRUCK}-style", attributes.get(f"{_STRUCK}-type", "none")) != "none"
        ):
            self._struck_styles.add(self._style)
        elif tag == "table:table":
            self._survey = self.surveys.setdefault(attributes.get("table:name", ""), Survey())
            self._rows = self._columns = range(0)
        elif tag == "table:table-row":
            top, self._columns = self._rows.stop, range(0)
            self._rows = range(top, top + count("table:number-rows-repeated"))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            top, left = self._rows.start, self._columns.stop
            self._columns = range(left, left + count("table:number-columns-repeated"))
            down, across = count("table:number-rows-spanned"), count("table:number-columns-spanned")
            if down * across > 1:
                self._survey.merges.append(Merge(top, left, top + down - 1, left + across - 1))
            self._note_contents(attributes)
        elif tag == "text:p" and self._survey.formulas[-1:] == [self._place]:
            self._survey.formulas.pop()  # it was worked out, and came to nothing
        elif tag == "text:s":
            self._add(count("text:c"))

    def text(self, data: str) -> None:
        self._add(len(data.strip()))
        if self._struck_styles:
            self._runs.append((data, self._strikes[-1]))

    def end(self, tag: str) -> None:
        self._strikes.pop()
        if tag == "table:table-cell":
            if any(is_struck and text.strip() for text, is_struck in self._runs):
                left = "".join(text for text, is_struck in self._runs if not is_struck)
                for column in self._columns[:MAX_COLUMNS]:
                    self._survey.struck[self._rows.start, column] = left
            self._runs = []

    def _note_contents(self, attributes: dict[str, str]) -> None:
        has_value = any(name.startswith("office:") for name in attributes)
        if has_value or "table:formula" in attributes:
            self._survey.reach(self._rows.stop - 1, self._columns.stop - 1)
            self._add(len(attributes.get("office:string-value", "")))
            self._add(len(attributes.get("table:formula", "")))
        if attributes.get("calcext:value-type") == "error":
            self._survey.errors.append(self._place)
        elif "table:formula" in attributes and not has_value:
            self._survey.formulas.append(self._place)

    def _add(self, characters: int) -> None:
        self._survey.characters += characters * len(self._rows) * len(self._columns)
