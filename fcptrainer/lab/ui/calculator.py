"""Any situation, clicked or typed, solved as it changes."""

from collections.abc import Mapping, Sequence
from functools import partial

from fcpengine import format_cards, parse_cards
from fcpengine.cards import Card
from fcpengine.errors import InputError
from fcpengine.games import Game
from fcpengine.lookahead import Lookahead, look_ahead
from fcpengine.reads import Read, format_reads, parse_reads, read_of
from fcpengine.rules import MAX_DEAD_CARDS
from fcpengine.spot import Spot
from fcpengine.steps import Steps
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
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.lab import words as lab
from fcptrainer.lab.ui.bonus import table_bonus
from fcptrainer.lab.ui.hand_felt import HandFelt
from fcptrainer.practice.why import explain_spot
from fcptrainer.table.decision import EvBars, WinGauge
from fcptrainer.table.deck_grid import DeckGrid, Tag

_TITLES = {"player": "Player", "dealer": "Dealer", "dead": "Dead"}
_COUNTING = "Counting…"


def _hints(game: Game) -> dict[str, str]:
    return {
        "player": f"{lab.NUMBER_WORDS[game.player_cards].title()} cards",
        "dealer": "None seen",
        "dead": "None",
    }


def _typing_help(game: Game) -> Panel:
    topics = {
        "A card": "Its rank, then its suit: Kd is the king of diamonds, and Tc the ten of clubs.",
        "The dealer’s cards": f"Up to {lab.NUMBER_WORDS[game.dealer_cards]}: just those you saw.",
        "One that was partly seen": (
            "K? is a king of any suit, and ?h is any heart. You can also type red, black, paint, "
            "nopaint or pip."
        ),
        "Dead cards": "Those seen at other seats. The dealer cannot hold them.",
    }
    parts = (
        column(label(name, "heading"), paragraph(text, "body"), gap=TIGHT)
        for name, text in topics.items()
    )
    return Panel(label("What to type", "headline"), *parts, SPRING, gap=GAP)


def _whole_cards(text: str) -> tuple[Read, ...]:
    return tuple(map(read_of, parse_cards(text)))


def _work_out(spot: Spot, standard: str) -> Steps[tuple[Lookahead, str]]:
    result = yield from look_ahead(spot)
    return result, explain_spot(spot, standard).text


def _play_tags(result: Lookahead) -> dict[Card, Tag]:
    """The best play if each card were exposed too."""
    game, tags = result.decision.game, {}
    for card, after in result.next_cards.items():
        words = " or ".join(game.labels[action] for action in after.best)
        is_changed = not set(after.best) & set(result.decision.best)
        short = "/".join(action_mark(game, action) for action in after.best)
        if short.isdigit():
            short += "×"
        tags[card] = Tag(words, after.best[0], stressed=is_changed, short=short)
    return tags


def _deck_note(plays: Mapping[Card, Tag]) -> str:
    if not plays:
        return "Click a card to add it, and again to take it out."
    changes = sum(tag.stressed for tag in plays.values())
    effect = f"{changes} of the {len(plays)} would change it" if changes else "None would change it"
    ringed = f": look for the green {'ring' if changes == 1 else 'rings'}" if changes else ""
    return f"Under each card is the best play if the dealer showed it too. {effect}{ringed}."


class CalculatorTab(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self._context, self._game, self._worker = context, game, context.new_worker()
        self._room = {
            "player": game.player_cards,
            "dealer": game.dealer_cards,
            "dead": MAX_DEAD_CARDS,
        }
        self.result: Lookahead | None = None
        self.fields = {
            name: TextField(parse_reads if name == "dealer" else _whole_cards, text)
            for name, text in zip(self._room, (*game.playbook.example, ""), strict=True)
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
        self.target = Segments("A click adds to", _TITLES, first)
        self.felt, self.deck = HandFelt(context, game), DeckGrid(context)
        self.headline = label(role="title", wrap=True)
        self.why, self.detail, self.map_note = paragraph(role="body"), paragraph(), paragraph()
        self.bars, self.gauge = EvBars(), WinGauge()
        endings = len(game.hands.categories) + bool(game.qualifier)
        self.endings = SheetView(context, "What the dealer ends with", _COUNTING, rows=endings)
        spread_rows(self.endings)
        self._export = ExportButton(context, self._sheet, picture=self)

        inputs = Panel(form.row(*form.fields, shares=(5, 5, 4, 4)))
        tools = row(label("A click adds to"), self.target, SPRING, Button("Clear", self._clear))
        deck = Panel(tools, (self.deck, 1), self.map_note)
        heading = row((self.headline, 1), self._export)
        answer = Panel(heading, self.why, self.bars, self.gauge, self.detail)
        self._help = _typing_help(game)
        left = column(inputs, (self.felt, 2), (deck, 4), gap=GAP)
        right = column(answer, (self.endings, 1), (self._help, 1), gap=GAP)
        self.setLayout(row((scrolling(left), 3), (scrolling(right), 2), gap=GAP))
        when_cramped(self, self.felt.setHidden)

        for name, hint in _hints(game).items():
            self.fields[name].edit.setPlaceholderText(hint)
        form.changed.connect(self._solve)
        context.settings_changed.connect(self._follow_standard)
        self.deck.picked.connect(self._toggle)
        self._solve()

    def open_hand(self, deal: Deal) -> None:
        """As it stood when the decision was made."""
        texts = format_cards(deal.player), format_reads(deal.seen), format_cards(deal.dead)
        for field, text in zip(self.fields.values(), texts, strict=True):
            field.edit.setText(text)
            field.edit.setCursorPosition(0)
        self.bonus.edit.setText(str(deal.bonus))
        self.target.set_value("dealer")

    @property
    def _chosen_standard(self) -> str:
        return self._context.settings.of(self._game).standard

    def _follow_standard(self) -> None:
        """The reason is given in terms of the card that the user is learning."""
        if self._standard != self._chosen_standard:
            self._standard = self._chosen_standard
            self._solve()

    def _reads(self, name: str) -> Sequence[Read]:
        return self.fields[name].value or ()

    def _cards(self, name: str) -> tuple[Card, ...]:
        return tuple(read.value for read in self._reads(name) if not read.is_partial)

    def _clear(self) -> None:
        for field in self.fields.values():
            field.edit.clear()
        self.target.set_value("player")

    def _toggle(self, card: Card) -> None:
        holders = [name for name in self._room if card in self._cards(name)]
        name = holders[0] if holders else self.target.value
        reads, field = list(self._reads(name)), self.fields[name]
        if holders:
            reads.remove(read_of(card))
        elif field.value is None:  # leave what was typed, and its explanation, alone
            return
        elif len(reads) >= self._room[name]:
            field.complain(f"there is room for {self._room[name]} cards: click one to take it out")
            return
        else:
            reads.append(read_of(card))
        field.edit.setText(format_reads(tuple(reads)))
        if name == "player":
            self.target.set_value("dealer" if len(reads) == self._room[name] else "player")

    def _solve(self) -> None:
        self._worker.cancel()
        if self.bonus.value is None or any(field.value is None for field in self.fields.values()):
            self._show(None, "Check what was typed")
        elif (short := self._room["player"] - len(self._reads("player"))) > 0:
            self._show(
                None,
                f"The player needs {counted(short, 'more card')}",
                "Type them, or click the deck.",
            )
        else:
            try:
                spot = Spot.of(
                    self.bonus.value,
                    self._cards("player"),
                    self._reads("dealer"),
                    self._cards("dead"),
                )
            except InputError as error:
                self._refuse(error)
                return
            self._show(None, _COUNTING)
            steps = partial(_work_out, spot, self._standard)
            self._worker.follow(steps, lambda _: None, self._solved, self._refuse)

    def _refuse(self, error: Exception) -> None:
        self._show(None, "That deal is not possible", describe(error))

    def _solved(self, solved: tuple[Lookahead, str]) -> None:
        result, why = solved
        decision, hand = result.decision, self._game.hands.best(self._cards("player")).value
        detail = lab.showdown(hand.name, decision)
        self._show(
            result, sentence(f"{plays_text(self._game, decision.best)} is best"), detail, why
        )

    def _show(
        self, result: Lookahead | None, headline: str, detail: str = "", why: str = ""
    ) -> None:
        self.result = result
        self.headline.setText(headline)
        self.why.setText(why)
        self.why.setVisible(bool(why))
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self._export.setVisible(result is not None)
        is_solvable = result is not None or headline == _COUNTING
        self._help.setVisible(not is_solvable)
        for part in (self.bars, self.gauge, self.endings):
            part.setVisible(is_solvable)
        for view in (self.bars, self.gauge):
            view.show_decision(result.decision if result else None)
        self.endings.show_sheet(result and lab.endings_sheet(result.endings, result.decision))
        self.felt.show_hands(self._reads("player"), self._reads("dealer"))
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
            *(f"EV {name}" for name in self._game.labels.values()),
        )
        return Sheet("Hand calculator", headers, rows)
