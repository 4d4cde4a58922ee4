"""What to tell the operator at each step of charting, and the keys that apply there."""

from fcpengine.streets import Holder
from fcptrainer.common.grammar import counted, sentence_case, shortened
from fcptrainer.common.names import in_order
from fcptrainer.surveillance.charting.draft import Hand, action_text
from fcptrainer.surveillance.charting.filling import (
    BACKSPACE,
    CHECK_KEY,
    ESCAPE,
    may_check,
    stake_keys,
)
from fcptrainer.surveillance.charting.keys import ENTER, OTHER_ORDER, Charting, ChartStep
from fcptrainer.surveillance.charting.naming import Naming

Hints = dict[str, str]  # by key, or by several keys that are shown as one
_RANKS, _SUITS, _ARROWS, _TAB = "2–9 T J Q K A", "C D H S", "← → ↑ ↓", "Tab"
NOT_FOR_CLICKING = (_RANKS, _SUITS, _ARROWS, _TAB)  # they stand for no one key of the chart's
_LONGEST_NAME = 16


def instruction(chart: Charting) -> str:
    hand, game = chart.cursor.hand, chart.game
    if chart.refusal:
        if not chart.keys_lost:
            return "Stopped. Press Esc to go on."
        lost = counted(chart.keys_lost, "key was", "keys were")
        return f"Stopped. {lost} ignored. Press Esc to go on."
    if chart.text_prompt:
        return chart.text_prompt.title
    if chart.cursor.is_half_a_ten:
        return "0 makes that a ten." + (" If it is a raise, go on." if chart.readings[1:] else "")
    if chart.is_removing:
        return f"Press − again to {_removal(chart)}."
    if hand is None:
        saved = "the correction to round" if chart.is_correcting else "round"
        offer = " V adds its video time." if _lacks_time(chart) else ""
        return f"Enter saves {saved} {chart.number}.{offer}"
    if chart.naming:
        return f"{hand.title}: {_naming_step(chart.naming)}"
    if hand.is_empty:
        return f"{hand.title} is empty this round."
    if chart.is_correcting and hand.is_done and chart.step is ChartStep.CARD:
        return f"Move to what is wrong in round {chart.number}, and type over it. Enter saves."
    if chart.cursor.is_at_start and _lacks_time(chart):
        first = "the up-card" if game.up_cards and hand.is_dealer else "the decisions or cards"
        if game.board_cards:
            first = "the board" if hand.is_dealer else f"{hand.title}’s check or bet"
        return f"Video time? Press V, or go straight on to {first}."
    if chart.cursor.is_on_board:
        return _board_step(chart)
    if (street := chart.cursor.street) is not None:
        return f"{game.streets[street].title}, what did {hand.title} do?"
    if hand.is_dealer:
        if game.board_cards or any(seat.is_begun for seat in chart.draft.seats):
            return "The dealer’s cards as dealt. Pause on the frame where they are turned."
        if hand.reads and len(hand.reads) == game.up_cards:
            return "Each seat’s decision; or the dealer’s other cards, as dealt."
        order = "Up-card first, then as dealt" if game.up_cards else "The cards as dealt"
        return f"{order}. Pause on the frame where they are turned."
    if chart.cursor.is_led_to_action:
        return f"{hand.title}’s action is {hand.cells.action}. Type it again, change it, or go on."
    if chart.step is ChartStep.ACTION:
        return f"What did {hand.title} do?"
    if hand.cells.action:
        return f"{hand.title}’s cards, in any order."
    return f"{hand.title}’s cards, in any order, and the action."


def _board_step(chart: Charting) -> str:
    if chart.spot.place >= chart.game.turned(Holder.BOARD, 1):
        return "The turn, and then the river."
    if any(seat.is_begun for seat in chart.draft.seats):
        return "The flop."
    return "The board as it was turned, and then the dealer’s cards."


def _lacks_time(chart: Charting) -> bool:
    return chart.asks_time and not chart.draft.dealer.cells.time


def step_keys(chart: Charting) -> Hints:
    if chart.refusal:
        return {
            ESCAPE: "Go on from the box" if chart.text_prompt else "Go on from the marked place"
        }
    if chart.text_prompt:
        more = {_TAB: "Next box"} if len(chart.text_prompt.fields) > 1 else {}
        return {ENTER: "Done", **more, ESCAPE: "Cancel"}
    if chart.naming:
        kinds = {key: category.label for key, category in chart.naming.choices.items()}
        ranks = {_RANKS: "Rank", "X": "Not seen"}
        return (kinds if chart.naming.category is None else ranks) | {ESCAPE: "Cancel"}
    if (hand := chart.cursor.hand) is None:
        return {ENTER: "Save", "W": "Won", "L": "Lost", "G": "Amount paid", "O": "Note"}
    if hand.is_empty:
        return {"E": "Playing after all"}
    keys = _action_keys(chart) if chart.step is ChartStep.ACTION else _card_keys(hand)
    if chart.cursor.is_on_board:
        del keys["N"]
    if not hand.is_dealer and not hand.is_begun:
        keys["E"] = "Empty"
    if not chart.draft.dealer.has_cards and chart.has_other_order:
        keys[OTHER_ORDER] = "Other order"
    return keys


def other_keys(chart: Charting) -> Hints:
    """Those that work at any step."""
    if chart.refusal or chart.text_prompt or chart.naming:
        return {}
    on_dealer = chart.cursor.is_on_dealer
    bettor = shortened(chart.cursor.seat_last_touched.title, _LONGEST_NAME)
    last = {ESCAPE: "Leave it as it was"} if chart.is_correcting else {"U": "Last round"}
    return {
        BACKSPACE: "Back",
        _ARROWS: "Move",
        **last,
        "I": "New dealer" if on_dealer else "Rename",
        "B": in_order(f"{bettor}’s bets"),
        "V": "Video time",
        "+": "Add seat",
        "−": ("Delete" if chart.is_correcting else "Clear") if on_dealer else "Remove seat",
    }


def _card_keys(hand: Hand) -> Hints:
    cards = {_RANKS: "Rank", _SUITS: "Suit, if seen", "X": "Unseen card", "N": "Hand’s name"}
    if hand.is_dealer:
        return cards | {"M": "Rest unseen"}
    if hand.reads:
        return cards
    return ({} if hand.cells.action else {"F": "Folded"}) | {"M": "Mucked", **cards}


def _action_keys(chart: Charting) -> Hints:
    game = chart.game
    keys = {CHECK_KEY: "Check"} if may_check(chart.cursor) else {"F": "Fold"}
    for key, stakes in stake_keys(game, chart.cursor.street).items():
        if len(stakes) > 1:
            keys[key] = sentence_case(f"{game.play_code}, size unseen")
        elif stakes[0] and key.isdigit() != game.has_one_line:
            keys[key] = sentence_case(action_text(game, stakes))
    return keys | {"X": "Not seen"}


def _naming_step(naming: Naming) -> str:
    if naming.category is None:
        return "what kind of hand?"
    return (
        f"{naming.category.label.lower()}, {'and which other' if naming.ranks else 'which'} rank?"
    )


def _removal(chart: Charting) -> str:
    if line := chart.line_to_remove:
        return f"remove {chart.draft.hands[line].title} from the table"
    return f"delete round {chart.number}" if chart.is_correcting else "clear this round"
