"""A professional enters a dealer with three views, and reads his card."""


def enter_dealer(user, button, name="Joe at the Palms"):
    """Up to the Save button."""
    user.menu(button, "New dealer")
    form = user.dialog.form
    user.type(user.dialog.name.edit, name)
    user.type(form.rows[0].share.edit, "45")
    for share, clear, read in ((30, "1 clear", "and a paint"), (15, "1 clear", "and nothing")):
        user.click("Add a view")
        user.type(form.rows[-1].share.edit, str(share))
        user.choose(form.rows[-1].clear, clear)
        user.choose(form.rows[-1].reads[0], read)
    return form


def own_dealer(user):
    page = user.open("Strategy")
    form = enter_dealer(user, page.dealer)
    yield "own-dealer"
    user.type(form.rows[0].share.edit, "10")
    user.click("Flash, clock and other seats")
    yield "dealer-who-loses"
    user.type(form.rows[0].share.edit, "45")
    user.click("Save")
    user.choose(page.cards, "On 30% of hands")
    yield "strategy-of-a-glimpse"
    user.open("Practice")
    yield "practice-own-dealer"
    user.menu(user.practice.controls.dealer, "Clear view")
