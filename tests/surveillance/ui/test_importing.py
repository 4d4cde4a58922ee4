"""Opening a run-down in the window: its columns, its questions, and remembering the layout."""

import pytest

from fcptrainer.storage.cases import Answer
from fcptrainer.storage.paths import columns_file
from fcptrainer.surveillance.ui.opening import screen
from tests.driving.answering import answer
from tests.driving.opening import confirm_opening, open_rundown, opening_screen
from tests.support import DATA
from tests.surveillance.ui.test_grid import headings

ODD = "Wer,Karten,Tat,Note\nAnn,{},F,Bo\n"


@pytest.fixture
def tab(user):
    return user.open("Surveillance", "Review a table")


@pytest.fixture
def open_text(user, tab, tmp_path):
    def run(name, text, entry="Open a file…"):
        (path := tmp_path / name).write_text(text)
        user.menu(tab.more if entry.startswith("Add") else tab.new, entry)
        user.pick_file(path)
        return path

    return run


def first(user, tab, title):
    user.until(lambda: tab.editor.case.title == title and user.window.context.is_idle)
    return next(iter(tab.editor.entries.values()))


def set_column(user, place, *path):
    """Through its menu, and any menu in that."""
    sheet = opening_screen(user).sheet
    sheet.setFocus()
    sheet.setCurrentIndex(sheet.model().index(0, place))
    user.press("Space")
    menu = sheet.choices
    for words in path:
        action = next(each for each in menu.actions() if each.text().startswith(words))
        menu = action.menu()
    sheet.choices.close()
    action.trigger()


def test_a_choice_of_columns_is_remembered_and_can_be_changed(user, tab, open_text, fcp):
    open_text("monday.csv", ODD.format("2c 3d 9h Js Ks Ad"))
    user.sees("no column for the dealer’s cards or the action")
    assert not user.button("Open").isEnabled()
    for place, meaning in enumerate(("Player", "Dealer cards", "Action")):
        set_column(user, place, meaning)
    user.sees("Player: Ann")
    confirm_opening(user)
    assert first(user, tab, "monday").player == "Ann"

    path = open_text("tuesday.csv", text := ODD.format("3c 3d 9h Js Ks Ad"))
    assert first(user, tab, "tuesday").hole_cards == "3c 3d 9h Js Ks Ad"
    open_text("tuesday.csv", text, "Choose a file’s columns…")
    set_column(user, 3, "Dealer")
    confirm_opening(user)
    assert first(user, tab, "tuesday (2)").dealer == "Bo"
    assert fcp("audit", path, "--json")["dealers"][0]["name"] == "Bo"

    columns_file().write_text("[")
    assert "no column for" in fcp("audit", path, status=2)


def test_seats_are_given_their_columns(user, tab, open_text):
    open_text("wide.csv", "Hole cards,Action,Links\n2c 3d 9h Js Ks,F,3\n")
    set_column(user, 2, "Action")
    user.sees("too many Action columns")
    set_column(user, 1, "Which seat", "Seat 2")
    set_column(user, 2, "Which seat", "Seat 5")
    confirm_opening(user)
    first(user, tab, "wide")
    hands = [(entry.player, entry.action) for entry in tab.editor.entries.values()]
    assert hands == [("Seat 2", "F"), ("Seat 5", "3")]


def test_a_file_of_the_other_game_opens_as_that_game_but_joins_no_case(user, tab, open_text):
    open_text("three.csv", "Table 4\nPlay,Player hand,Dealer hand\nplay,Qc 6d 4h,2c 3d 9h\n")
    assert opening_screen(user).game.currentText() == "Three Card Poker"
    user.click("Open")
    first(user, tab, "three")
    assert (tab.editor.game.key, tab.editor.case.table_name) == ("three-card", "4")
    open_text("four.csv", "Action,Cards,Hole cards\n1,2c 2d 5h 7s 9c,Ac Kd 4h 6s Tc\n", "Add a")
    user.sees("holds hands of Four Card Poker, but this case is Three Card Poker")


def test_a_remark_must_be_answered_even_in_a_known_layout(user, tab, open_text, monkeypatch):
    said = []
    monkeypatch.setattr(screen, "announce", lambda _, *sentences: said.append(sentences))
    text = "Seat 2 play,Seat 5 play,Hole cards\nF,1,flush\n{}3,F,pair\n"
    open_text("plain.csv", text.format(""))
    confirm_opening(user)
    first(user, tab, "plain")
    open_text("moved.csv", text.format("A new guest sat down\n"))
    user.sees("1 question to answer")
    assert said[-1] == ("4 hands in 2 rounds.", "1 question to answer")
    assert not user.button("Open").isEnabled()
    user.click("Other…")
    user.type(user.dialog.names["Seat 5"], "Cy")
    user.click("Done")
    user.sees("Players: Seat 2; Seat 5; Cy")
    confirm_opening(user)
    first(user, tab, "moved")
    assert [each.player for each in tab.editor.entries.values()][2:] == ["Seat 2", "Cy"]
    assert tab.editor.case.sources[0].answers[0].endswith("What changes? Seat 5: Cy.")


def test_a_file_is_added_once_and_the_questions_are_asked_again(user, tab, open_text):
    header, *rows = (DATA / "as-kept" / "swept.csv").read_text().splitlines(keepends=True)
    friday, saturday = "".join([header, *rows[:20]]), "".join([header, *rows[20:35]])
    open_text("friday.csv", f"Table 2\n{friday}")
    confirm_opening(user)
    answer(user)
    open_text("saturday.csv", f"Table 3\n{saturday}", "Add a")
    user.sees("Added 15 hands from saturday.csv")
    case = tab.editor.case
    assert (case.table_name, case.dealt_order) == ("2; 3", Answer.UNASKED)
    open_text("copy.csv", f"Table 3\n{saturday}", "Add a")
    user.sees("The case had all 15 already")
    assert [source.name for source in tab.editor.case.sources] == ["friday.csv", "saturday.csv"]


def test_six_dealer_cards_in_one_column_stay_in_one(user, tab, open_text):
    open_text("six.csv", "Dealer cards,Action\n2c 3d 9h Js Ks Ad,F\nnonsense,F\n")
    confirm_opening(user)
    first(user, tab, "six")
    user.click("Show: Hands")
    assert headings(tab.grid)[2:5] == ["Player cards", "Dealer cards", "Action"]
    assert tab.grid.model.problem(1).startswith("Dealer cards: ")


def test_cancel_leaves_no_case_and_no_layout(user, tab, open_text):
    open_text("night.csv", "Hole cards,Action\n2c 3d 9h Js Ks,F\n")
    opening_screen(user)
    user.click("Cancel")
    user.until(lambda: user.window.context.is_idle)
    assert (tab.editor.entries, columns_file().exists()) == ({}, False)
    assert open_rundown(user, DATA / "as-kept" / "shorthand.csv").picker.count() == 1
