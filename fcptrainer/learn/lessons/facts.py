"""What a lesson may quote. Nothing here is typed in, so it follows the user's own Ante Bonus."""

from dataclasses import dataclass
from functools import cached_property

from fcpengine import Decision, decide
from fcpengine.cards import Cards
from fcpengine.cycle import exact_edge
from fcpengine.games import Game
from fcptrainer.common.game_words import bonus_text, qualifier_name, sight_name
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import edge
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.verdicts import TOSS_UP
from fcptrainer.learn.table_speed import CLOCK
from fcptrainer.practice.drills import by_the_simple_rule


@dataclass(frozen=True)
class Facts:
    game: Game
    card: CardId  # the one that the lesson speaks of
    player: Cards = ()
    dealer: Cards = ()
    board: Cards = ()

    def fill(self, text: str) -> str:
        """Each name in braces is a key of `__getitem__`, and is worked out only if it is there."""
        return text.format_map(self)

    @cached_property
    def decision(self) -> Decision:
        """With all of `dealer` in view."""
        return decide(self.player, self.dealer, game=self.game)

    def __getitem__(self, name: str) -> str:
        game, card = self.game, self.card
        return {
            "bonus": lambda: bonus_text(game),
            "qualifier": lambda: qualifier_name(game),
            "clock": lambda: str(CLOCK),
            "toss_up": lambda: str(TOSS_UP),
            "normal_loss": lambda: f"{-100 * exact_edge(game, game.up_cards):.0f}",
            "card_gain": lambda: f"{100 * card.under(game).edge:.0f}",
            "own_bonus": lambda: counted(
                game.bonus.pays(game.hands.best(self.player).value.category), "ante"
            ),
            "card_edge": lambda: edge(card.under(game).edge, 1),
            "view": lambda: sight_name(game, card.sight),
            "known": lambda: str(card.known),
            "rows": lambda: counted(len(card.rows), "row"),
            "kind": lambda: game.hands.best(self.player).value.category.label,
            "rule": lambda: game.labels[by_the_simple_rule(game, self.player)],
            "best": lambda: game.labels[self.decision.best[0]].lower(),
        }[name]()
