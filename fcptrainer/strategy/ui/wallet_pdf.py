"""Strategy cards the size of a bank card, two abreast, to be cut out and folded back to back."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, chain, groupby, pairwise, starmap
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.strategy import StrategyCard
from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.paper.lettering import INK, MUTED, SHADE, Lettering, Style
from fcptrainer.strategy.card_words import SUITED_FIRST, how_to_read
from fcptrainer.strategy.row_words import play_text, sections_of
from fcptrainer.strategy.ui.card_pdf import add_terms

# 85.6 by 54 mm on letter paper, and a little less on A4.
WIDE, HIGH = 323, 204
_MARGIN, _GAP, _BETWEEN = 6, 7, 14
_LARGEST, _SMALLEST = 11, 9  # sizes of type: 8¼ points, and 6¾
_LEAST_ON_ONE_SIDE = 10  # in smaller type than this, a card takes its back too
_FIRST_COLUMNS = [share / 100 for share in range(30, 64, 3)]  # shares of the width to try
_CUT = "Print at actual size, and cut along the dashes."
_FOLD = "Crease each pair down the middle, back to back."
_HOW = "Each column gives the weakest hand for that play. Fold anything less."
_SIGNS = "“≥” means “at least as high as”, and “>” means “higher than”."
_FEWEST_IN_A_GROUP = 3

Cells = tuple[str, ...]


class Face(NamedTuple):
    """One side of a wallet card."""

    heading: str
    # The first names the columns. One with a single cell heads a group; with a blank, a street.
    rows: list[Cells]


def wallet_document(title: str, cards: Sequence[tuple[str, StrategyCard]]) -> Document:
    """Each card comes with its heading."""
    document = Document(title)
    terse = (x.terse for _, card in cards for row in card.rows for x in card.threshold_words(row))
    suited = (row.pattern.is_suited for _, card in cards for row in card.rows)
    first = cards[0][1]
    how = how_to_read(first) if first.game.playbook.stated else _HOW
    pairs = _paired(starmap(faces_of, cards))
    has_pairs = any(len(pair) > 1 for pair in pairs)
    notes = {_CUT: True, _FOLD: has_pairs, how: True, SUITED_FIRST: any(suited), _SIGNS: any(terse)}
    document.paragraph(" ".join(note for note, applies in notes.items() if applies))
    for pair in pairs:
        document.picture(HIGH + _BETWEEN, partial(_draw_pair, pair))
    document.paragraph("")
    add_terms(document, [card for _, card in cards])
    return document


def _paired(cards: Iterable[list[Face]]) -> list[list[Face]]:
    """Fronts and backs, in order; but a one-sided card takes the first back that is blank."""
    pairs: list[list[Face]] = []
    for faces in cards:
        if len(faces) == 1 and (blank := [pair for pair in pairs if len(pair) == 1]):
            blank[0] += faces
        else:
            pairs += [faces[at : at + 2] for at in range(0, len(faces), 2)]
    return pairs


def faces_of(heading: str, card: StrategyCard) -> list[Face]:
    """As few as keep its type legible."""
    if card.game.playbook.stated:
        return _by_streets(heading, card)
    columns = "Dealer shows", *(card.game.labels[action] for action in card.game.actions[1:])
    rows = [
        (card.label(row), *(words.terse or words.label for words in card.threshold_words(row)))
        for row in card.rows
    ]
    whole = Face(heading, [columns, *_grouped(rows)])
    if fitted(whole).size >= _LEAST_ON_ONE_SIDE:
        return [whole]
    for count in range(2, len(rows) + 1):
        even = [round(len(rows) * part / count) for part in range(1, count)]
        for shift in (0, -1, 1, -2, 2):  # the first rows often have the longest labels
            cuts = pairwise([0, *(cut + shift for cut in even), len(rows)])
            faces = [
                Face(f"{heading} ({n}/{count})", [columns, *_grouped(rows[a:b])])
                for n, (a, b) in enumerate(cuts, 1)
            ]
            if all(fitted(face).spare >= 0 for face in faces):
                return faces
    return [whole]


def _by_streets(heading: str, card: StrategyCard) -> list[Face]:
    """The first street on the front, and the others on the back."""
    front, *back = (
        [(street, ""), *((card.label(card.rows[x]), play_text(card, x)) for x in places)]
        for street, places in sections_of(card).items()
    )
    return [Face(heading, [*front]), Face(heading, list(chain(*back)))]


def _grouped(rows: Sequence[Cells]) -> Iterator[Cells]:
    """What several rows begin with, or begin and end with, is printed once over them."""
    parted = [(label.split(", "), plays) for label, *plays in rows]
    for start, run in groupby(parted, lambda row: row[0][0]):
        if len(alike := list(run)) < _FEWEST_IN_A_GROUP:
            yield from ((", ".join(parts), *plays) for parts, plays in alike)
            continue
        ends = {end: list(same) for end, same in groupby(alike, lambda row: row[0][-1])}
        if sum(len(same) for same in ends.values() if len(same) > 1) < len(alike):
            ends = {"": [([*parts, ""], plays) for parts, plays in alike]}
        for end, same in ends.items():
            yield (", ".join(filter(None, (start, end, "and:"))),)
            yield from ((f"· {', '.join(parts[1:-1])}", *plays) for parts, plays in same)


class Fitted(NamedTuple):
    size: int
    heading: Lettering
    rows: list[list[Lettering]]
    lefts: list[float]

    @property
    def heights(self) -> list[float]:
        return [max(cell.height for cell in cells) for cells in self.rows]

    @property
    def wraps(self) -> int:
        """A play that runs onto another line is harder to read than a label that does."""
        return sum(name.lines + 2 * sum(x.lines for x in plays) for name, *plays in self.rows)

    @property
    def spare(self) -> float:
        return HIGH - 2 * _MARGIN - self.heading.height - sum(self.heights)


def fitted(face: Face, largest: int = _LARGEST) -> Fitted:
    """In the largest type that fits, or else the smallest."""
    for size in range(largest, _SMALLEST - 1, -1):
        tried = (_set(face, size, first) for first in _FIRST_COLUMNS)
        best = max(tried, key=lambda each: (each.spare >= 0, -each.wraps))
        if best.spare >= 0:
            break
    return best


def _set(face: Face, size: int, first: float) -> Fitted:
    """The other columns share what the first leaves, by the length of their longest cells."""
    inside = WIDE - 2 * _MARGIN
    _, *plays = zip(*(cells for cells in face.rows if len(cells) > 1), strict=True)
    needs = [Lettering(max(texts, key=len), Style(size)).width + _GAP for texts in plays]
    widths = [first * inside, *((1 - first) * inside * need / sum(needs) for need in needs)]
    rows = [
        [
            Lettering(text, Style(size, bold=not place or not cells[-1]), width - _GAP)
            for text, width in zip(cells, widths, strict=False)
        ]
        for place, cells in enumerate(face.rows)
    ]
    heading = Lettering(face.heading, Style(size, bold=True), inside)
    return Fitted(size, heading, rows, list(accumulate(widths[:-1], initial=_MARGIN)))


def _draw_pair(faces: Sequence[Face], painter: QPainter, area: QRectF) -> None:
    painter.translate(area.left(), area.top() + _BETWEEN)
    painter.setPen(QPen(QColor(MUTED), 0.6, Qt.PenStyle.DashLine))
    painter.drawRect(QRectF(0, 0, WIDE * len(faces), HIGH))
    size = min(fitted(face).size for face in faces)
    for place, face in enumerate(faces):
        if place:
            painter.translate(WIDE, 0)
            painter.setPen(QPen(QColor(INK), 0.4, Qt.PenStyle.DotLine))
            painter.drawLine(0, 0, 0, HIGH)
        _draw_face(fitted(face, size), painter)


def _draw_face(face: Fitted, painter: QPainter) -> None:
    face.heading.draw(painter, _MARGIN, _MARGIN)
    top, air = _MARGIN + face.heading.height, min(face.spare / len(face.rows), face.size)
    for place, (cells, height) in enumerate(zip(face.rows, face.heights, strict=True)):
        if place % 2:
            painter.fillRect(QRectF(2, top, WIDE - 4, height + air), QColor(SHADE))
        for cell, left in zip(cells, face.lefts, strict=False):
            cell.draw(painter, left, top + air / 2)
        top += height + air
