import json

from fcptrainer.common.sheet import shown
from fcptrainer.storage.paths import settings_file
from tests.driving.opening import open_rundown
from tests.support import DATA

HEADERS = "hand,player,ante,action,player_cards,up_card,hole_cards,side_bet,net\n"


def open_money(user, path):
    tab = open_rundown(user, path)
    user.until(lambda: tab.editor.entries)
    user.click("Show: Money")
    return tab.money


def cells(view):
    return [dict(zip(view.sheet.headers, map(shown, row), strict=True)) for row in view.sheet.rows]


def test_a_wrong_pay_out_is_shown_and_the_case_feeds_the_luck_tab(user):
    money = open_money(user, DATA / "rundowns" / "table-in-money.xlsx")
    user.sees("Seat 3 was overpaid $400")
    (error,) = cells(money.errors)
    assert [error[x] for x in ("Row", "Error", "Paid", "Due")] == [
        "31",
        "A loser paid",
        "+$200",
        "−$200",
    ]
    assert [row["Result"] for row in cells(money.results)] == ["+$2,100", "+$400", "+$2,500"]
    user.sees("All players: within normal luck")
    money.setFocus()
    user.press("Up")
    user.sees("Seat 4: within normal luck")
    user.click("Is this luck?")
    user.sees("the player’s result")
    user.sees("2.79% of the $2,000 anted in 40 hands")
    luck = user.open("Surveillance", "Is the table dumping?")
    assert luck.figures.figures[0].value.text() == "+$400"
    user.choose(luck.source, "Case: All players")
    user.sees("the players’ result")
    assert luck.figures.figures[0].value.text() == "+$2,500"
    user.choose(luck.source, "Typed")
    user.type(luck.result.edit, "9,000")
    user.sees("This result is better than normal luck")


def test_changing_the_pay_tables_settles_the_case_again(user, tmp_path):
    path = tmp_path / "side.csv"
    path.write_text(
        HEADERS + "1,Ann,10,3,5c 5d 5h 7s 2c,Tc,Td 8h 6s 3c 4d,5,95\n"
        "2,Ann,10,fold,mucked,9c,Td 8h 6s 3c 4d,5,\n"
    )
    money = open_money(user, path)
    user.sees("fit best if Aces Up pays 50-30-7-6-5-2-1")
    user.sees("1 hand folded unseen")
    user.click("Confirm the pay tables…")
    user.type(user.dialog.house.tables["aces-up"].edit, "50-30-7-6-5-2-1")
    user.click("A fold forfeits Aces Up")
    user.click("Done")
    user.sees("No error was found")
    user.until(lambda: money.books.ledger and money.books.ledger.table.net == 80)
    user.quit()
    stored = json.loads(settings_file().read_text())
    assert (stored["aces_up"], stored["fold_forfeits_aces_up"]) == ("50-30-7-6-5-2-1", True)


def test_a_record_without_antes_says_what_to_write(user, tmp_path):
    path = tmp_path / "bare.csv"
    path.write_text(HEADERS + "1,Ann,,fold,mucked,9c,Td 8h 6s 3c 4d,,\n")
    open_money(user, path)
    user.sees("Record each ante and Aces Up or Bad Beat bet")


def test_another_usual_table_excuses_a_payout_until_the_houses_own_is_confirmed(user):
    open_money(user, DATA / "as-kept" / "mini-50.csv")
    user.sees("No error was found in 30")
    user.sees("fit best if Pair Plus pays 50-40-30-6-")
    user.click("See the pay tables…")
    table = user.dialog.house.tables["pair-plus"].edit
    user.type(table, table.text().removeprefix("50-"))
    user.click("Done")
    user.sees("Alma was overpaid $100")
    user.click("Change the pay tables…")
    user.type(user.dialog.house.cap.edit, "5,000")
    user.click("I have checked these against the table’s layout")
    user.click("Done")
    user.sees("No error was found in 30")
    user.sees("One hand is paid at most 5,000.")
