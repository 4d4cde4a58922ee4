"""A decision in pictures: what each action is worth, and the win chance against its lines."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fcpengine import Action, Decision
from fcpengine.rules import Outcome
from fcptrainer.common.game_words import win_chance
from fcptrainer.common.numbers import percent, signed
from fcptrainer.kit import theme
from fcptrainer.kit.shapes import LEFT, RIGHT, font, polygon, rounded
from fcptrainer.kit.widgets.zoom import keep_height, when_zoomed, zoomed

_LINE, _HEIGHT, _BETWEEN_NAMES = 17, 56, 10
_LEAST_BARS = 240  # any narrower, and they would run into "best" and "you"
_OUTCOMES = {
    Outcome.UNQUALIFIED: ("Doesn’t qualify", "blue"),
    Outcome.WIN: ("Beat him", "good"),
    Outcome.TIE: ("Tie", "faint"),
    Outcome.LOSE: ("Lose", "bad"),
}


def ev_texts(decision: Decision) -> dict[Action, str]:
    """With as many places as it takes to tell unequal EVs apart."""
    ev, places = decision.ev, 2
    while len({signed(value, places) for value in ev.values()}) < len(set(ev.values())):
        places += 1
    return {action: signed(value, places) for action, value in ev.items()}


class _DecisionView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.decision: Decision | None = None
        keep_height(self, _HEIGHT)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(_HEIGHT))

    @property
    def _across(self) -> float:
        """Its width, in the units that it is painted in."""
        return self.width() / theme.zoom()

    def show_decision(self, decision: Decision | None) -> None:
        self.decision = decision
        self.setAccessibleName(self._describe(decision) if decision else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.decision is not None:
            with zoomed(self) as (painter, _):
                self._paint(painter, self.decision, theme.current())

    def _describe(self, decision: Decision) -> str:
        raise NotImplementedError

    def _paint(self, painter: QPainter, decision: Decision, colors: theme.Theme) -> None:
        raise NotImplementedError


class Answered(NamedTuple):
    """What the bars say of an answer."""

    right: Action  # the play that the verdict names
    chosen: Action | None
    is_mistake: bool
    by_the_card: Action | None  # the card's play, where it is not the best


class EvBars(_DecisionView):
    def __init__(self) -> None:
        super().__init__()
        self._answered: Answered | None = None
        when_zoomed(self, lambda: self.setMinimumWidth(theme.px(_LEAST_BARS)))
        self.setToolTip("What each play wins or loses on average, in antes: its EV")

    def show_answer(self, decision: Decision, answered: Answered) -> None:
        self._answered = answered
        self.show_decision(decision)

    def _tags(self, decision: Decision, action: Action) -> str:
        plays: dict[str, tuple[Action | None, ...]] = {"best": decision.best}
        if (answered := self._answered) is not None:
            plays |= {"card": (answered.by_the_card,), "you": (answered.chosen,)}
        return ", ".join(tag for tag, actions in plays.items() if action in actions)

    def _shade(self, decision: Decision, action: Action) -> str:
        if (answered := self._answered) is None:
            return "good" if action in decision.best else "faint"
        if action is answered.right:
            return "good"
        if action is answered.chosen:
            return "bad" if answered.is_mistake else "blue"
        return "faint"

    def _describe(self, decision: Decision) -> str:
        said = []
        for action, text in ev_texts(decision).items():
            tags = self._answered and self._tags(decision, action)
            said.append(f"{decision.game.labels[action]} {text}" + (f" ({tags})" if tags else ""))
        return ", ".join(said)

    def _paint(self, painter: QPainter, decision: Decision, colors: theme.Theme) -> None:
        ev = decision.ev
        texts = {action: f"avg {text}" for action, text in ev_texts(decision).items()}
        painter.setFont(font(13, bold=True))
        figures = 62 + max(map(painter.fontMetrics().horizontalAdvance, texts.values()))
        low, high = min(0, *ev.values()), max(0, *ev.values())
        scale = max(self._across - figures - 80, 10) / (high - low)
        zero, first = figures + 10 - low * scale, (_HEIGHT / _LINE - len(ev)) / 2
        for line, action in enumerate(ev):
            shade, top = self._shade(decision, action), (line + first) * _LINE
            painter.setFont(font(13, bold=shade == "good"))
            painter.setPen(colors.color("muted" if shade == "faint" else "text"))
            painter.drawText(QRectF(0, top, figures, _LINE), LEFT, decision.game.labels[action])
            painter.drawText(QRectF(0, top, figures, _LINE), RIGHT, texts[action])
            bar = QRectF(zero, top + 3, ev[action] * scale, _LINE - 6).normalized()
            painter.fillPath(rounded(bar, 2), colors.color(shade))
            painter.setFont(font(12))
            painter.setPen(colors.color("muted" if shade == "faint" else shade))
            tags = self._tags(decision, action)
            painter.drawText(QRectF(self._across - 66, top, 66, _LINE), LEFT, tags)
        painter.setPen(QPen(colors.color("muted"), 1))
        painter.drawLine(QPointF(zero, 1), QPointF(zero, _HEIGHT - 1))


class WinGauge(_DecisionView):
    def _describe(self, decision: Decision) -> str:
        return win_chance(decision)

    def _paint(self, painter: QPainter, decision: Decision, colors: theme.Theme) -> None:
        whole = win_chance(decision)
        for words, size in ((whole, 13), (whole, 12), (whole.partition(". ")[0], 13)):
            painter.setFont(font(size))
            if painter.fontMetrics().horizontalAdvance(words) <= self._across:
                break
        painter.setPen(colors.color("text"))
        painter.drawText(QRectF(0, 0, self._across, _LINE), LEFT, words)
        painter.setFont(font(12 if self._across > 280 else 11))
        if (lines := decision.lines) is None:
            self._paint_outcomes(painter, decision, colors)
        else:
            self._paint_zones(painter, decision, [0.0, *map(float, lines), 1.0], colors)

    def _paint_outcomes(self, painter: QPainter, decision: Decision, colors: theme.Theme) -> None:
        """Where the win chance alone settles nothing: how often playing ends in each way."""
        shares = {each: n / decision.total for each, n in decision.counts.by_outcome.items()}
        keys = {x: f"{_OUTCOMES[x][0]} {percent(shares[x], 0)}" for x in shares}
        measure = painter.fontMetrics().horizontalAdvance
        widths = {each: measure(keys[each]) + 20 for each in shares if shares[each] >= 0.005}
        if sum(widths.values()) - 9 > self._across:  # a name matters more than its figure
            keys = {each: _OUTCOMES[each][0] for each in widths}
            widths = {each: measure(name) + 20 for each, name in keys.items()}
        while len(widths) > 1 and sum(widths.values()) - 9 > self._across:
            del widths[min(widths, key=shares.__getitem__)]  # the rarest goes unnamed
        left = key = 0.0
        for outcome, share in shares.items():
            shade = _OUTCOMES[outcome][1]
            if share:
                part = QRectF(left, 23, max(share * self._across - 2, 1), 11)
                painter.fillPath(rounded(part, 3), colors.color(shade))
                left += share * self._across
            if outcome in widths:
                painter.fillPath(rounded(QRectF(key, 43, 8, 8), 2), colors.color(shade))
                painter.setPen(colors.color("muted"))
                painter.drawText(QRectF(key + 11, 38, self._across, 18), LEFT, keys[outcome])
                key += widths[outcome]

    def _paint_zones(
        self, painter: QPainter, decision: Decision, edges: list[float], colors: theme.Theme
    ) -> None:
        left, span, game = 5, self._across - 10, decision.game
        spans = zip(game.actions, edges, edges[1:], strict=False)
        zones = {
            action: QRectF(left + start * span, 26, (end - start) * span - 2, 11)
            for action, start, end in spans
            if start < end
        }
        starts = dict(zip(game.actions, edges, strict=False))
        names = {x: f"{percent(starts[x], 0)}: {game.labels[x].lower()}" for x in zones}
        measure = painter.fontMetrics().horizontalAdvance
        if any(measure(names[x]) + _BETWEEN_NAMES > zone.width() for x, zone in zones.items()):
            names = {action: game.labels[action] for action in zones}
        clear_to = self._across  # from the right, so that a name can give way to the next
        for action, zone in reversed(zones.items()):
            shade = "faint" if action is Action.FOLD else action.value
            painter.fillPath(rounded(zone, 3), colors.color(shade))
            painter.setPen(colors.color("text" if action in decision.best else "muted"))
            width = measure(names[action]) + _BETWEEN_NAMES
            clear_to = min(zone.left(), clear_to - width)
            painter.drawText(QRectF(clear_to, 39, width, 18), LEFT, names[action])
        x = left + decision.win_probability * (span - 2)
        needle = polygon(
            (x - 5, 18), (x + 5, 18), (x + 1, 25), (x + 1, 38), (x - 1, 38), (x - 1, 25)
        )
        painter.strokePath(needle, QPen(colors.color("surface"), 2))
        painter.fillPath(needle, colors.color("text"))
