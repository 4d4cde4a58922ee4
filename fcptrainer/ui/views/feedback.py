"""The panel under the table: a welcome, the question, a wait for the engine, or the verdict."""

from PySide6.QtWidgets import QProgressBar

import fcpresources
from fcptrainer.text.game import action_keys, question
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import TIGHT
from fcptrainer.ui.views.session import Session
from fcptrainer.ui.views.verdict import UPRIGHT_HEIGHT, VERDICT_HEIGHT, Prompt, VerdictView
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import Box, Panel, column, holder, row, stack

_WELCOME_HANDS = 5


class Feedback(Panel):
    def __init__(self, context: Context, session: Session, blind: bool = False) -> None:
        super().__init__(gap=TIGHT)
        self._context, self._session, self._blind = context, session, blind
        game = session.game
        self.dismiss = Button("Got it", self._dismiss_welcome)
        title = row((label(f"{game.title} in a minute", "headline", wrap=True), 1), self.dismiss)
        words = fcpresources.text(f"help/{game.key}/welcome.txt").strip()
        self.welcome = holder(column(title, (paragraph(words), 1), gap=TIGHT))
        self._prompt, self.verdict = Prompt(), VerdictView()
        self._pages = stack(self.welcome, self._prompt, self.verdict)
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self._waiting_for = label(role="small")
        self._waiting = holder(row(self._waiting_for, self.progress))
        self.body.addWidget(Box(self._pages), 1)
        self.body.addWidget(self._waiting)
        for signal in (session.dealt, session.advanced, session.warming, context.settings_changed):
            signal.connect(self._refresh)
        session.scored.connect(self._retire_welcome)
        session.clock.ticked.connect(self._refresh_bar)
        self._refresh()

    def set_upright(self, upright: bool) -> None:
        self.setFixedHeight(UPRIGHT_HEIGHT if upright else VERDICT_HEIGHT)
        self.verdict.set_upright(upright)

    def _retire_welcome(self) -> None:
        if self._session.scoreboard.hands >= _WELCOME_HANDS and not self._session.led:
            self._dismiss_welcome()

    def _dismiss_welcome(self) -> None:
        self._context.change_for(self._session.game, show_welcome=False)

    def _refresh_bar(self) -> None:
        name, share = "Time left", self._session.clock.share_left
        if share is None and self._session.readiness < 1 and not self._session.round.graded:
            name, share = "Preparing the exact answers", self._session.readiness
        self._waiting.setVisible(share is not None)
        self._waiting_for.setText(name)
        self.progress.setAccessibleName(name)
        self.progress.setValue(round(self.progress.maximum() * (share or 0)))

    def _refresh(self) -> None:
        current, readiness, game = self._session.round, self._session.readiness, self._session.game
        self._refresh_bar()
        if current.graded is not None and not self._blind:
            self.verdict.show_graded(current.graded)
            self._pages.setCurrentWidget(self.verdict)
        elif current.answer is not None and readiness < 1:
            self._ask(
                f"You chose to {game.labels[current.answer.action].lower()}.",
                "It will be graded in a moment.",
            )
        elif self._context.settings.of(game).show_welcome and not (
            current.remark or self._session.led
        ):
            self._pages.setCurrentWidget(self.welcome)
        else:
            self._ask(
                question(game), current.remark or f"Press {action_keys(game)}, or click a button."
            )

    def _ask(self, asked: str, hint: str) -> None:
        self._prompt.question.setText(asked)
        self._prompt.hint.setText(hint)
        self._pages.setCurrentWidget(self._prompt)
