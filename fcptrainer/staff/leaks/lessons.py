"""The lessons on how a card is exposed. Who is said to see it is read from the geometry.

The facts are from Bill Zender's and Eliot Jacobson's articles on game protection.
"""

from dataclasses import replace
from typing import NamedTuple

from fcpengine.cycle import exact_edge
from fcpengine.games import Game
from fcptrainer.common.numbers import percent
from fcptrainer.lab.words import edge_in_words
from fcptrainer.learn.lessons.pages import LessonPage
from fcptrainer.staff.leaks.drill import seats_text
from fcptrainer.staff.leaks.geometry import RAISED_TRAY, Carry


class Slide(NamedTuple):
    title: str
    about: str
    text: str
    carry: Carry

    @property
    def page(self) -> LessonPage[Carry]:
        return LessonPage(self.title, self.text, self.carry)


def slides(game: Game) -> list[Slide]:
    taken = (1, 3, 5)
    off_tray = Carry(taken, RAISED_TRAY, 16, 34, -10)
    over = Carry(taken, lift=18, tilt=30, facing=85, obstacle=True)
    other_way = Carry(taken, lift=16, tilt=34, facing=170)
    blind, one = (edge_in_words(exact_edge(game, game.up_cards + seen)) for seen in (0, 1))
    first = " The up-card must still be shown first." if game.up_cards else ""
    if game.board_cards:
        first = " The board cannot wait, so it must be slid."
    return [
        Slide(
            "The shuffler",
            "Which card shows, and its worth",
            "The shuffler puts out each hand as a packet, face down. The card that shows is the "
            f"bottom one, as the packet leaves. With no hole card seen, {blind}; with one, {one}.",
            Carry(taken, lift=12, tilt=34, facing=0),
        ),
        *_board_slides(game, Carry(taken, lift=14, tilt=34, facing=80)),
        Slide(
            "A raised tray",
            "The packet starts too high",
            "A raised tray is a usual cause. The packet starts high, and as it tips, its bottom "
            f"card faces out. {seats_text(off_tray.seen_by)} can read it.",
            off_tray,
        ),
        Slide(
            "The lift",
            "Something is in the way",
            "The other usual cause is something in the way. The dealer lifts the packet to clear "
            f"it, and one edge rises. {seats_text(over.seen_by)} can read the card.",
            over,
        ),
        Slide(
            "Lines of sight",
            "Who can see, and who cannot",
            "Only a seat that the high edge faces can see under it. Turn that edge, and the card "
            f"shows to {seats_text(other_way.seen_by).lower()} instead. Seats beside it or behind "
            "it see just the back.",
            other_way,
        ),
        Slide(
            "The overhead camera",
            "Why it shows nothing wrong",
            "The camera above sees only the backs, even while a player reads the card. So a clean "
            "overhead picture clears no one. Watch the packet’s height and its high edge.",
            replace(over, facing=40),
        ),
        Slide(
            "Fix: down, then slide",
            "Keep the card to the felt",
            "Bring the packet down to the felt first, and slide it. The tray is as high as before, "
            "but the bottom card faces the felt all the way.",
            Carry(taken, RAISED_TRAY),
        ),
        Slide(
            "Fix: a clear path",
            "Leave nothing to lift it over",
            "Keep the way from the shuffler clear. With nothing to get over, the dealer has no "
            "reason to lift the packet.",
            Carry(taken),
        ),
        Slide(
            "Fix: leave them in",
            "Deal them after everyone acts",
            "Leave the dealer’s cards in the shuffler until everyone has acted. By the time they "
            f"move, no decision is left to make.{first}",
            Carry(taken, waits=True),
        ),
        Slide(
            "Fix: audit and remind",
            "Take the checklist to the table",
            "Audit each dealer, and remind him of the procedure. The checklist is under "
            "Dealer audits.",
            Carry(taken, RAISED_TRAY),
        ),
    ]


def _board_slides(game: Game, carry: Carry) -> list[Slide]:
    if not game.board_flashes:
        return []
    flop, later = (
        percent(exact_edge(game, game.up_cards + 1, flashed=flash), 2)
        for flash in game.board_flashes
    )
    text = (
        "The board is a packet too, and its bottom card can show. How the dealer spreads it makes "
        f"that a flop card or a later one. With a hole card, it lifts the player’s edge to {flop} "
        f"or {later}."
    )
    return [Slide("The board’s packet", "A second card can show", text, carry)]
