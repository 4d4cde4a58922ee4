"""Opening a run-down in the window: its game, its columns, and remembering them."""

import pytest

from fcptrainer.storage.paths import columns_file

ODD = "Wer,Karten,Tat,Note\nAnn,{},F,Bo\n"


@pytest.fixture
def tab(user):
    return user.open("Surveillance", "Review a table")


@pytest.fixture
def open_text(user, tab, tmp_path):
    def run(name, text, entry="Open a file…"):
        (path := tmp_path / name).write_text(text)
        user.menu(tab.new, entry)
        user.pick_file(path)
        return path

    return run


def first(user, tab, title):
    user.until(lambda: tab.editor.case.title == title and user.window.context.is_idle)
    return next(iter(tab.editor.entries.values()))


def test_a_choice_of_columns_is_remembered_and_can_be_changed(user, tab, open_text, fcp):
    open_text("monday.csv", ODD.format("2c 3d 9h Js Ks Ad"))
    user.sees("No column for the dealer’s cards or the action")
    for choice, field in zip(user.dialog.choices, ("Player’s n", "Hole", "Action"), strict=False):
        user.choose(choice, field)
    user.click("Read it")
    assert first(user, tab, "monday").player == "Ann"

    open_text("sunday.csv", ODD.format("4c 3d 9h Js Ks Ad"))
    first(user, tab, "sunday")
    path = open_text("tuesday.csv", ODD.format("3c 3d 9h Js Ks Ad"))
    user.sees("as you chose for an earlier file")
    assert first(user, tab, "tuesday").hole_cards == "3c 3d 9h Js Ks Ad"
    user.click("Columns…")
    user.choose(user.dialog.choices[3], "Dealer’s name")
    user.click("Read it")
    user.until(lambda: first(user, tab, "tuesday").dealer == "Bo")
    assert tab.picker.count() == 3
    assert fcp("audit", path, "--json")["dealers"][0]["name"] == "Bo"

    columns_file().write_text("[")
    assert "no column for" in fcp("audit", path, status=2)


def test_choosing_columns_again_spares_a_case_that_was_corrected(user, tab, open_text):
    text, choose = "Hole cards,Action\n2c 3d 9h Js Ks,F\n", "Choose a file’s columns…"
    open_text("night.csv", text)
    first(user, tab, "night")
    user.click("Show: Hands")
    tab.grid.go_to(0, 0)
    for key in (*"Ann", "Return"):
        user.press(key)
    open_text("night.csv", text, choose)
    user.sees("Say what each column")
    user.click("Read it")
    assert first(user, tab, "night (2)").player != "Ann"


def test_a_guess_can_be_seen_first_and_seats_given_their_columns(user, tab, open_text):
    open_text(
        "wide.csv", "Hole cards,Action,Links\n2c 3d 9h Js Ks,F,3\n", "Choose a file’s columns…"
    )
    user.sees("Say what each column")
    dialog = user.dialog
    assert [choice.value for choice in dialog.choices] == ["hole_cards", "action", None]
    user.choose(dialog.choices[2], "Action")
    user.sees("Too many columns for action")
    user.click("A row holds several seats")
    user.choose(dialog.seats[1], "Seat 2")
    user.choose(dialog.seats[2], "Seat 5")
    user.click("Read it")
    first(user, tab, "wide")
    hands = [(entry.player, entry.action) for entry in tab.editor.entries.values()]
    assert hands == [("Seat 2", "F"), ("Seat 5", "3")]


def test_a_file_of_the_other_game_opens_as_that_game(user, tab, open_text):
    open_text("three.csv", "Table 4\nPlay,Player hand,Dealer hand\nplay,Qc 6d 4h,2c 3d 9h\n")
    user.sees("holds hands of Three Card Poker, and was opened as that game")
    first(user, tab, "three")
    assert (tab.editor.game.key, tab.editor.case.table_name) == ("three-card", "4")
