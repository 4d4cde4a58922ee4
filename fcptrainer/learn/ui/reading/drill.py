"""One run: watch, say what it was, and see what it was."""

import random

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar

from fcpengine.reads import read_of
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import keep_height, keep_width, when_zoomed
from fcptrainer.learn.reading import words
from fcptrainer.learn.reading.confusions import lined_up
from fcptrainer.learn.reading.run import Run
from fcptrainer.learn.ui.exercise_host import Screens
from fcptrainer.learn.ui.reading.stage import FlashStage
from fcptrainer.practice.ui.play.read_pad import CardKeys, ReadPad
from fcptrainer.practice.ui.play.verdict import Prompt
from fcptrainer.practice.ui.play.view import AUTO_ADVANCE_MS
from fcptrainer.table.flasher import WATCH
from fcptrainer.table.flashes import Angle, Flash

_PANEL_HEIGHT, _PANEL_WIDTH = 144, 980


class ReadingDrill(CardKeys):
    ended = Signal()  # at the run's end, or because he stopped it

    def __init__(self, context: Context, run: Run, rng: random.Random) -> None:
        super().__init__()
        self._context, self.run, self._rng = context, run, rng
        self._shown = 0.0
        self._typed_ahead: list[int] = []
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._advance = QTimer(self, singleShot=True, interval=AUTO_ADVANCE_MS)
        self.stage, self.pad, self._watch = FlashStage(context), ReadPad(context), Prompt(WATCH)
        self._place, self._mark = label(role="heading"), Mark()
        self._headline, self._note = label(role="headline"), paragraph(role="body")
        self._progress = QProgressBar(textVisible=False, maximum=run.most_flashes)
        self._progress.setAccessibleName("Flashes so far")
        self.next = KeyButton("First flash", "Space", self._go_on, "primary")
        keep_width(self.next, 220)
        said = column(SPRING, row(self._mark, (self._headline, 1)), self._note, SPRING)
        self._between = holder(row((said, 1), self.next, gap=GAP))
        self._steps = Screens(self._between, self._watch, self.pad)
        when_zoomed(self, lambda: self._steps.setMaximumWidth(px(_PANEL_WIDTH)))
        panel = Panel(row(SPRING, (self._steps, 100), SPRING, gap=0))
        keep_height(panel, _PANEL_HEIGHT)
        stop = Button("Stop (Esc)", self.ended.emit)
        header = row(self._place, (self._progress, 1), stop, gap=GAP)
        self.setLayout(column(header, (self.stage, 1), panel))

        self._advance.timeout.connect(self._go_on)
        self.stage.flasher.ended.connect(self._ask)
        self.pad.given.connect(self._judge)
        self.stage.show_backs(run.task.cards)
        self._place.setText(words.place_in(run, 1))
        self._say(words.task_text(run.task), words.instructions(run))

    def handle_key(self, key: int) -> bool:
        """It takes every letter and digit, so that one too many does not leave the run."""
        flasher = self.stage.flasher
        if key == Qt.Key.Key_Escape:
            self.ended.emit()
        elif flasher.flash and not flasher.is_waiting:
            self._typed_ahead.append(key)
        elif not self.pad.handle_key(key) and not press_keyed([self.next], key):
            return Qt.Key.Key_0 <= key <= Qt.Key.Key_Z
        return True

    def _say(self, headline: str, note: str, mark: str = "") -> None:
        self._mark.set_kind(mark)
        self._headline.setText(headline)
        self._note.setText(note)
        self._steps.turn_to(self._between)
        announce(self, f"{headline}.", note)

    def _go_on(self) -> None:
        run = self.run
        self._advance.stop()
        if run.is_over:
            self.ended.emit()
            return
        self._place.setText(words.place_in(run, len(run.trials) + 1))
        self._steps.turn_to(self._watch)
        self.stage.show_backs(run.task.cards)
        faces, angle = list(map(read_of, run.cards)), Angle.at_random(self._rng)
        self.stage.flasher.play(Flash.of(faces, run.task.kinds, run.task.style, angle), run.seconds)

    def _ask(self, shown: float) -> None:
        self._shown, keys, self._typed_ahead = shown, self._typed_ahead, []
        self._steps.turn_to(self.pad)
        self.pad.ask(self.run.task.asked)
        for key in keys:
            self.pad.handle_key(key)

    def _judge(self) -> None:
        faces = tuple(map(read_of, self.run.cards))
        trial = self.run.answer(self.pad.reads, self._shown)
        said = lined_up(trial.seen, trial.said)
        wrong = tuple(n for n, read in enumerate(said) if read != trial.seen[n])
        self.stage.show_hands({"It was": faces, "You said": said}, wrong)
        self._progress.setValue(len(self.run.trials))
        self.next.set_label("See the result" if self.run.is_over else "Next flash")
        self._say(*words.verdict(trial), "right" if trial.is_right else "wrong")
        if trial.is_right and self._context.settings.auto_advance:
            self._advance.start()
