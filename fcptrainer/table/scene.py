"""What lies on the table at one moment."""

from dataclasses import dataclass, replace

from fcpengine.cards import Cards, card_name
from fcpengine.games import Game
from fcpengine.hands import HandValue
from fcpengine.reads import Read, read_of
from fcptrainer.common.deal import Deal
from fcptrainer.table.zones import Mark

Faces = tuple[Read | None, ...]  # None is a card face down


@dataclass(frozen=True)
class Scene:
    player: Faces
    dealer: Faces
    game: Game
    known: int = 1  # how many of the dealer's cards were seen before the decision
    others: Cards = ()
    stake: int | None = None  # None until the player has acted
    ante: float = 1  # what its chip is marked with
    playing: frozenset[int] = frozenset()  # the cards that play, if some do not
    ringed: frozenset[Read] = frozenset()  # the cards that a reason speaks of, as they were seen
    glimpsed: Faces = ()  # by the dealer's places: what was seen of a card that now shows whole
    player_hand: str = ""
    dealer_hand: str = ""
    winner: str = ""  # "player" or "dealer"; nobody wins a push
    result: tuple[str, str] = ("", "")  # the payout, and its parts
    shows_rules: bool = True  # those that are printed on the felt
    board: Faces = ()  # cards that are left out lie face down
    flashed: int | None = None  # the place on the board of a card that showed before its turn

    def __post_init__(self) -> None:
        missing = self.game.board_cards - len(self.board)
        object.__setattr__(self, "board", self.board + (None,) * missing)

    @property
    def exposed(self) -> range:
        """The dealer's places whose cards were seen, though they are dealt face down."""
        return range(self.game.up_cards, self.known)

    @property
    def description(self) -> str:
        """For screen readers."""

        def spoken(faces: Faces) -> str:
            seen = (face for face in faces if face is not None)
            return ", ".join(f.label if f.is_partial else card_name(f.value) for f in seen)

        parts = [f"Player: {spoken(self.player)}", self.player_hand]
        if any(self.board):
            parts.append(f"Board: {spoken(self.board)}")
        parts += (f"Dealer: {spoken(self.dealer) or 'face down'}", self.dealer_hand, *self.result)
        if any(self.glimpsed):
            parts.append(f"You saw: {spoken(self.glimpsed)}")
        return ". ".join(filter(None, parts))

    def mark(self, face: Read | None, glimpse: Read | None = None) -> Mark:
        """Rings take the place of the gold outline of the cards that play."""
        if self.ringed:
            return Mark.MATTERS if self.ringed & {face, glimpse} else Mark.NONE
        plays = face is not None and not face.is_partial and face.value in self.playing
        return Mark.PLAYS if plays else Mark.NONE


def before_answer(deal: Deal, sort_hand: bool, hole_cards_showing: bool = True) -> Scene:
    """At the deal's street. A flashed card of the board shows only while the hole cards do."""
    game, ahead = deal.game, deal.ahead
    player = tuple(map(read_of, sorted(deal.player, reverse=True) if sort_hand else deal.player))
    seen: Faces = deal.seen if hole_cards_showing else deal.seen[: game.up_cards]
    dealer = seen + (None,) * (game.dealer_cards - len(seen))
    cards = (*deal.turned, *ahead) if hole_cards_showing else deal.turned
    board = tuple(None if card is None else read_of(card) for card in cards)
    flashed = len(deal.turned) + len(ahead) - 1 if ahead else None
    return Scene(player, dealer, game, len(deal.seen), deal.dead, board=board, flashed=flashed)


def face_down(game: Game) -> Scene:
    return Scene((None,) * game.player_cards, (None,) * game.dealer_cards, game, game.up_cards)


def turned_up(deal: Deal, stake: int) -> Scene:
    """Every card showing, and nothing named: what a camera sees."""
    dealer, board = tuple(map(read_of, deal.dealer)), tuple(map(read_of, deal.board))
    return replace(before_answer(deal, sort_hand=False), dealer=dealer, board=board, stake=stake)


def showdown(deal: Deal, sort_hand: bool, stake: int, result: tuple[str, str] = ("", "")) -> Scene:
    game = deal.game
    mine, theirs = (game.hands.best(cards + deal.board) for cards in (deal.player, deal.dealer))
    gain = sum(game.pays[game.outcome(mine.strength, theirs.strength)])
    playing = mine.cards + theirs.cards if game.hands.size < len(deal.player + deal.board) else ()
    if deal.board:  # two hands that share cards cannot both be outlined
        playing = theirs.cards if gain < 0 else mine.cards
    alike = mine.value.name == theirs.value.name  # the other cards settle it
    is_high_card = mine.value.category.name == "HIGH_CARD"  # and may settle the play
    my_name, his_name = _name(mine.value, alike or is_high_card), _name(theirs.value, alike)
    if theirs.strength < game.qualifier:
        his_name = f"{theirs.value.name} (does not qualify)"
    return replace(
        before_answer(deal, sort_hand),
        dealer=tuple(map(read_of, deal.dealer)),
        board=tuple(map(read_of, deal.board)),
        stake=stake,
        glimpsed=tuple(read if read.is_partial else None for read in deal.seen),
        playing=frozenset(playing),
        player_hand=my_name,
        dealer_hand=his_name,
        winner="player" if gain > 0 else "dealer" if gain < 0 else "",
        result=result,
    )


def _name(value: HandValue, spelled: bool) -> str:
    return f"{value.name} ({value.spelled})" if spelled else value.name


def with_rings(scene: Scene, ringed: frozenset[Read]) -> Scene:
    """They mark what was known at the decision, so a hand made with later cards is called final."""

    def final(name: str, has_later_cards: bool) -> str:
        return f"Final hand: {name}" if name and has_later_cards else name

    has_board = bool(scene.board)
    return replace(
        scene,
        ringed=ringed,
        dealer_hand=final(scene.dealer_hand, has_board or scene.known < len(scene.dealer)),
        player_hand=final(scene.player_hand, has_board),
    )
