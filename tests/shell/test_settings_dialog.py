from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.pin import opens, seal
from fcptrainer.storage.settings import load_settings
from fcptrainer.table.pay_tables import HouseDialog


def stored(user):
    user.until(lambda: user.window.context.is_settled)
    return load_settings(settings_file())[0]


def change_the_house(user, house):
    user.type(house.bonus.edit, "30-15-3")
    user.click("A fold forfeits Aces Up")


def change_everything(user):
    user.click("Settings")
    change_the_house(user, user.dialog.houses["four-card"])
    for name in ("Theme: Light", "Theme: Dark", "Theme: Light", "Sort my hand by rank"):
        user.click(name)
    user.choose(user.dialog.staff.months, "6 months")
    user.choose(user.dialog.staff.odds, "10,000 to 1")
    assert user.window.context.settings.theme == "light"


def test_esc_leaves_everything_as_it_was(user):
    before = user.window.context.settings
    change_everything(user)
    user.press("Escape")
    assert (user.dialog, user.window.context.settings, stored(user)) == (None, before, before)


def test_done_keeps_everything(user):
    change_everything(user)
    user.click("Done")
    kept = stored(user)
    assert (kept.theme, kept.sort_hand) == ("light", False)
    assert (kept.pass_months, kept.flag_odds) == (6, 10_000)
    assert (kept.by_game["bonus"], kept.by_game["fold_forfeits_aces_up"]) == ("30-15-3", True)


def test_esc_leaves_the_pay_tables_of_a_case_too(user):
    context = user.window.context
    before = context.settings
    HouseDialog(user.window, context, context.house_of(context.game), []).open()
    change_the_house(user, user.dialog.house)
    user.press("Escape")
    assert (user.dialog, context.settings) == (None, before)


def test_a_pin_that_was_set_outlasts_cancel(user):
    user.click("Settings")
    user.click("Protecting games")
    user.click("Set a manager’s PIN…")
    for field in (user.dialog.pin, user.dialog.again):
        user.type(field.edit, "2468")
    user.click("Set")
    user.click("Cancel")
    assert opens("2468", stored(user).pin)


def test_the_odds_for_a_flag_need_the_pin(start):
    user = start(pin=seal("2468"))
    for answer, odds in (("Cancel", 1000), ("Continue", 10_000)):
        user.click("Settings")
        user.dialog.staff.odds.setFocus()
        user.press("Down")
        user.sees("The manager’s PIN is needed to change the odds for a flag.")
        user.type(user.dialog.pin.edit, "2468")
        user.click(answer)
        assert user.dialog.staff.odds.currentText() == f"{odds:,} to 1"
        user.click("Done")
        assert stored(user).flag_odds == odds
