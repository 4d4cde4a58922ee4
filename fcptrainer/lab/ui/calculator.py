"""Any situation, clicked or typed, solved as it changes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from fcpengine import Action, format_cards, parse_cards
from fcpengine.cards import Card
from fcpengine.decision import decide_spot
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.lookahead import Lookahead, look_ahead
from fcpengine.reads import Read, format_reads, parse_reads, read_of
from fcpengine.rules import MAX_DEAD_CARDS
from fcpengine.spot import Spot, parse_flashed
from fcpengine.steps import Progress, Steps
from fcpengine.streets import Holder
from fcptrainer.common.deal import Deal
from fcptrainer.common.game_words import action_mark, plays_text
from fcptrainer.common.grammar import counted, sentence
from fcptrainer.common.numbers import signed
from fcptrainer.common.sheet import Cell, Number, Sheet
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.forms import Form
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, row, scrolling
from fcptrainer.kit.widgets.results import spread_rows
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.lab import words as lab
from fcptrainer.lab.ui.bonus import table_bonus
from fcptrainer.lab.ui.hand_felt import HandFelt
from fcptrainer.practice.why import explain_spot
from fcptrainer.table.decision import EvBars, WinGauge
from fcptrainer.table.deck_grid import DeckGrid, Tag

_TITLES = {
    "player": "Player",
    "dealer": "Dealer",
    "board": "Board",
    "flashed": "Flashed",
    "dead": "Dead",
}
_COUNTING = "Counting…"

Typed = Sequence[Read | None]  # None is a card of the board that was not seen


def _hints(game: Game) -> dict[str, str]:
    return {
        "player": counted(game.player_cards, "card"),
        "dealer": "None seen",
        "board": "None turned",
        "flashed": "None seen",
        "dead": "None",
    }


def _room(game: Game) -> dict[str, int]:
    """How many cards each of the game's fields holds."""
    board = dict.fromkeys(("board", "flashed") if game.board_cards else (), game.board_cards)
    return {
        "player": game.player_cards,
        "dealer": game.dealer_cards,
        **board,
        "dead": MAX_DEAD_CARDS,
    }


def _typing_help(game: Game) -> Panel:
    topics = {"Cards": "Kd is the king of diamonds. Tc is the ten of clubs."}
    if game.takes_reads:
        topics["Partly seen dealer cards"] = (
            "K? is any king, and ?h any heart. Or type red, black, paint, nopaint or pip."
        )
    if game.board_cards:
        topics["Flashed"] = (
            "Board cards seen early, in order, with ?? for any you missed. "
            "Before the flop, 9h is a flop card and ?? ?? ?? 9h is the turn."
        )
    topics["Dead"] = "Cards seen at other seats."
    parts = (
        column(label(name, "heading"), paragraph(text, "body"), gap=TIGHT)
        for name, text in topics.items()
    )
    return Panel(label("What to type", "headline"), *parts, SPRING, gap=GAP)


def _whole_cards(text: str) -> tuple[Read, ...]:
    return tuple(map(read_of, parse_cards(text)))


def _flashed_cards(text: str) -> Typed:
    return tuple(None if card is None else read_of(card) for card in parse_flashed(text))


_PARSERS: dict[str, Callable[[str], Typed]] = {"dealer": parse_reads, "flashed": _flashed_cards}


def _as_typed(reads: Typed) -> str:
    return " ".join("??" if read is None else format_reads((read,)) for read in reads)


def _work_out(spot: Spot, standard: str) -> Steps[tuple[Lookahead, str]]:
    """With a board, looking ahead is slow, so the answer comes first as a step's snapshot."""
    why = explain_spot(spot, standard).text
    if spot.game.board_cards:
        yield Progress(0, (Lookahead(decide_spot(spot), [], {}), why))
    return (yield from look_ahead(spot)), why


def _play_tags(result: Lookahead) -> dict[Card, Tag]:
    """The best play if each card were exposed too."""
    game, tags = result.decision.game, {}
    for card, after in result.next_cards.items():
        words = " or ".join(game.labels[action] for action in after.best)
        is_changed = not set(after.best) & set(result.decision.best)
        short = "/".join(action_mark(game, action) for action in after.best)
        if short.isdigit():
            short += "×"
        elif after.best == (Action.CHECK,):
            short = "Chk"  # on a card, C reads as clubs
        tags[card] = Tag(words, after.best[0], stressed=is_changed, short=short)
    return tags


def _deck_note(plays: Mapping[Card, Tag]) -> str:
    if not plays:
        return "Click a card to add it, and again to take it out."
    rings = " A ring marks a change." if any(tag.stressed for tag in plays.values()) else ""
    return f"Tags give the play if you saw that dealer card too.{rings}"


class CalculatorTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game, self._worker = context, game, context.new_worker()
        self._room = _room(game)
        self.result: Lookahead | None = None
        examples = dict(zip(("player", "dealer"), game.playbook.example, strict=True))
        self.fields: dict[str, TextField[Typed]] = {
            name: TextField(_PARSERS.get(name, _whole_cards), examples.get(name, ""))
            for name in self._room
        }
        self.bonus, self._standard = table_bonus(context, game), self._chosen_standard
        titled = {name: (_TITLES[name], field) for name, field in self.fields.items()}
        form = Form(
            context,
            self,
            "calculator",
            {**titled, "ante_bonus": ("Ante Bonus", self.bonus)},
            game.key,
        )
        first = "player" if len(self._reads("player")) < game.player_cards else "dealer"
        self.target = Segments("A click adds to", {x: _TITLES[x] for x in self._room}, first)
        self.felt, self.deck = HandFelt(context, game), DeckGrid(context)
        self.headline = label(role="title", wrap=True)
        self.why, self.map_note = paragraph(role="body"), paragraph()
        self.bars, self.gauge = EvBars(), WinGauge()
        endings = len(game.hands.categories) + bool(game.qualifier)
        self.endings = SheetView(context, "What the dealer ends with", _COUNTING, rows=endings)
        spread_rows(self.endings)
        self._export = ExportButton(context, self._sheet, picture=self)

        inputs = Panel(
            form.row(*form.fields, shares=(3, 3, 6, 5, 3, 0) if game.board_cards else (5, 5, 4, 4))
        )
        form.use(self.bonus, not game.bonus.stake)
        self._adds_to = label("A click adds to")
        tools = row(self._adds_to, self.target, SPRING, Button("Clear", self._clear))
        deck = Panel(tools, (self.deck, 1), self.map_note)
        heading = row((self.headline, 1), self._export)
        answer = Panel(heading, self.why, self.bars, self.gauge)
        self._help = _typing_help(game)
        left = column(inputs, (self.felt, 3 if game.board_cards else 2), (deck, 4), gap=GAP)
        right = column(answer, (self.endings, 1), (self._help, 1), gap=GAP)
        self.setLayout(row((scrolling(left), 3), (scrolling(right), 2), gap=GAP))
        when_cramped(self, self._make_room)

        for name, field in self.fields.items():
            field.edit.setPlaceholderText(_hints(game)[name])
        form.changed.connect(self._solve)
        context.settings_changed.connect(self._follow_standard)
        self.deck.picked.connect(self._toggle)
        self._solve()

    def open_hand(self, deal: Deal) -> None:
        """As it stood when the decision was made."""
        texts = {
            "player": format_cards(deal.player),
            "dealer": format_reads(deal.seen),
            "board": format_cards(deal.turned),
            "flashed": _as_typed([None if x is None else read_of(x) for x in deal.ahead]),
            "dead": format_cards(deal.dead),
        }
        for name, field in self.fields.items():
            field.edit.setText(texts[name])
            field.edit.setCursorPosition(0)
        self.bonus.edit.setText(str(deal.bonus))
        self.target.set_value("dealer")

    def _make_room(self, is_cramped: bool) -> None:
        self.felt.setHidden(is_cramped)
        self._adds_to.setHidden(is_cramped and bool(self._game.board_cards))

    @property
    def _chosen_standard(self) -> str:
        return self._context.settings.of(self._game).standard

    def _follow_standard(self) -> None:
        """The reason is given in terms of the card that the user is learning."""
        if self._standard != self._chosen_standard:
            self._standard = self._chosen_standard
            self._solve()

    def _reads(self, name: str) -> Sequence[Read]:
        return [read for read in self._typed(name) if read is not None]

    def _typed(self, name: str) -> Typed:
        return self.fields[name].value or () if name in self.fields else ()

    def _cards(self, name: str) -> tuple[Card, ...]:
        return tuple(read.value for read in self._reads(name) if not read.is_partial)

    def _clear(self) -> None:
        for field in self.fields.values():
            field.edit.clear()
        self.target.set_value("player")

    def _toggle(self, card: Card) -> None:
        holders = [name for name in self._room if card in self._cards(name)]
        name = holders[0] if holders else self.target.value
        reads, field = list(self._typed(name)), self.fields[name]
        if holders:
            reads.remove(read_of(card))
            while reads and reads[-1] is None:
                reads.pop()
        elif field.value is None:  # leave what was typed, and its explanation, alone
            return
        elif len(reads) >= self._room[name]:
            field.complain(f"there is room for {self._room[name]} cards: click one to take it out")
            return
        else:
            reads.append(read_of(card))
        field.edit.setText(_as_typed(reads))
        if name == "player":
            self.target.set_value("dealer" if len(reads) == self._room[name] else "player")

    def _solve(self) -> None:
        self._worker.cancel()
        if self.bonus.value is None or any(field.value is None for field in self.fields.values()):
            self._show(None, "Check what was typed")
        elif (short := self._room["player"] - len(self._reads("player"))) > 0:
            self._show(None, f"The player needs {counted(short, 'more card')}")
        elif short := self._board_short():
            self._show(None, f"The board needs {counted(short, 'more card')}")
        else:
            try:
                spot = Spot.of(
                    self.bonus.value,
                    self._cards("player"),
                    self._reads("dealer"),
                    self._cards("dead"),
                    self._cards("board"),
                    tuple(None if x is None else x.value for x in self._typed("flashed")),
                )
            except InputError as error:
                self._refuse(error)
                return
            self._show(None, _COUNTING, is_counting=True)
            steps = partial(_work_out, spot, self._standard)
            self._worker.follow(steps, self._progressed, self._finished, self._refuse)

    def _board_short(self) -> int:
        """How many more cards the board needs to make a whole street."""
        sizes = (self._game.turned(Holder.BOARD, n) for n in range(len(self._game.streets)))
        typed = len(self._reads("board"))
        return next((size - typed for size in sizes if size >= typed), 0)

    def _progressed(self, progress: Progress) -> None:
        if progress.snapshot is not None:
            self._solved(progress.snapshot)

    def _finished(self, solved: tuple[Lookahead, str]) -> None:
        self._solved(solved)
        announce(self, self.headline.text())

    def _refuse(self, error: Exception) -> None:
        self._show(None, "That deal is not possible", describe(error))

    def _solved(self, solved: tuple[Lookahead, str]) -> None:
        result, why = solved
        game, decision = self._game, result.decision
        headline = f"{plays_text(game, decision.best)} is best"
        if game.board_cards:
            street = next(x for x in game.streets if tuple(x.labels) == decision.actions)
            headline = f"{street.title}, {headline}"
        self._show(result, sentence(headline), why)

    def _show(
        self, result: Lookahead | None, headline: str, why: str = "", is_counting: bool = False
    ) -> None:
        self.result = result
        self.headline.setText(headline)
        self.why.setText(why)
        self.why.setVisible(bool(why))
        self._export.setVisible(result is not None)
        is_solvable = result is not None or is_counting
        has_endings = is_solvable and not self._game.board_cards
        self._help.setVisible(not has_endings)
        self.endings.setVisible(has_endings)
        for part in (self.bars, self.gauge):
            part.setVisible(is_solvable)
            part.show_decision(result.decision if result else None)
        self.endings.show_sheet(result and lab.endings_sheet(result.endings, result.decision))
        player, dealer, board = map(self._reads, ("player", "dealer", "board"))
        self.felt.show_hands(player, dealer, board, self._typed("flashed"))
        taken = {
            card: Tag(_TITLES[name], taken=True)
            for name in self._room
            for card in self._cards(name)
        }
        plays = _play_tags(result) if result else {}
        self.deck.show_tags(taken | plays)
        self.map_note.setText(_deck_note(plays))

    def _sheet(self) -> Sheet:
        assert self.result is not None
        cases = {"none": self.result.decision}
        cases |= {format_cards([card]): each for card, each in self.result.next_cards.items()}
        rows: list[tuple[Cell, ...]] = [
            (
                card,
                plays_text(self._game, each.best),
                each.wins,
                each.total,
                *(Number(ev, signed(ev)) for ev in each.ev.values()),
            )
            for card, each in cases.items()
        ]
        headers = (
            "One more card",
            "Best play",
            "Wins",
            "Total",
            *(f"EV {self._game.labels[action]}" for action in self.result.decision.actions),
        )
        return Sheet("Hand calculator", headers, rows)
