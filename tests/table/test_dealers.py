from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.payouts import House
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.terms.dealers import Dealer
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.strategy.dealer_cards import DealerCards
from fcptrainer.strategy.ui import wallet_pdf
from tests.driving.tours.own_dealer import enter_dealer
from tests.engine.test_card_examples import SHIPPED
from tests.support import pdf_pages

JOE = "2 share=45 + 2 partial=paint share=30 + 1 share=15"


def test_a_dealer_is_entered_once_and_is_there_on_every_page_and_the_next_day(start, tmp_path):
    user = start(show_welcome=False)
    form = enter_dealer(user, user.practice.controls.dealer, "Joe <b>& Co")
    user.sees("On the other 10% you see only his up-card")
    user.sees("Best play wins here: +1.95%")
    user.type(form.bonus.edit, "30-15-2")
    user.click("Save")
    assert (user.round.deal.viewing.code, str(user.round.deal.bonus)) == (JOE, "30-15-2")
    assert not user.practice.controls.exposure.isVisible()
    user.menu(user.practice.controls.dealer, "Quick flash")
    assert (user.round.deal.viewing.code, str(user.round.deal.bonus)) == ("2 flash=1", "25-20-2")
    user.menu(user.practice.controls.dealer, "Joe")
    user.quit()

    user = start()
    assert user.round.deal.viewing.code == JOE
    page = user.open("Strategy")
    for size in ("Full size", "Wallet size"):
        user.click(f"Print at: {size}")
        user.click("Save as PDF…")
        user.pick_file(tmp_path / f"{size}.pdf")
        user.sees(f"{size}.pdf")
        paper = "".join(pdf_pages(tmp_path / f"{size}.pdf"))
        assert "Joe<b>&Co" in paper
        assert all(f"On{share}%ofhands" in paper for share in (45, 30, 15, 10))
    user.choose(page.cards, "On 30% of hands")
    user.click("Drill: Pair")
    user.until(lambda: user.round.deal.asks)
    assert [read.kind for read in user.round.deal.seen] == ["card", "card", "paint"]
    assert user.window.context.dealer(FOUR_CARD).viewing.code == JOE


def test_mistakes_in_the_form_are_named_and_a_losing_dealer_says_what_would_do(start):
    user = start(show_welcome=False)
    form = enter_dealer(user, user.practice.controls.dealer, "clear VIEW")
    user.sees("There is already a dealer named")
    user.type(user.dialog.name.edit, "Al")
    user.type(form.rows[0].share.edit, "60")
    user.sees("The views add up to 105% of hands")
    assert not user.button("Save").isEnabled()
    user.click("Remove view 1")
    user.sees("Even best play loses here")
    user.sees("of hands, not 45%, or 2 clear hole cards on 37%, even with no other view.")
    user.click("Save")
    user.menu(user.practice.controls.dealer, "Change Al")
    user.sees("Even best play loses here")
    user.type(user.dialog.name.edit, "Alma")
    user.click("Save")
    assert [x.name for x in user.window.context.settings.own_dealers(FOUR_CARD)] == ["Alma"]
    user.menu(user.practice.controls.dealer, "Change Alma")
    user.click("Delete…")
    user.click("Delete")
    assert (user.dialog, user.round.deal.viewing.code) == (None, "2")


def test_a_card_that_is_not_shipped_is_made_when_the_dealer_is_saved(start):
    user = start(game=THREE_CARD.key)
    user.menu(user.practice.controls.dealer, "New dealer")
    (view,) = user.dialog.form.rows
    user.choose(view.clear, "no clear card")
    user.choose(view.reads[0], "and a paint read")
    user.click("Save")
    user.until(lambda: user.round.deal.card.title == "Strategy card: a paint read")


def test_a_name_with_a_joiner_is_kept_and_an_invisible_one_is_refused(start):
    user, name = start(show_welcome=False), "علی\N{ZERO WIDTH NON-JOINER}رضا"
    user.menu(user.practice.controls.dealer, "New dealer")
    user.type(user.dialog.name.edit, "\N{ZERO WIDTH SPACE}")
    user.sees("A name is needed")
    user.type(user.dialog.name.edit, name)
    user.click("Save")
    assert user.window.context.dealer(FOUR_CARD).name == name


def test_a_dealer_whose_cards_lose_is_not_called_a_winner(start):
    user = start(show_welcome=False)
    user.menu(user.practice.controls.dealer, "New dealer")
    user.type(user.dialog.form.rows[0].share.edit, "39")
    user.sees("Best play wins here: +0.21% of each ante. By his strategy cards you lose")
    user.click("Save")
    user.sees("By his strategy cards you lose")


def test_a_view_of_nothing_counts_with_the_other_hands(start):
    user = start(show_welcome=False)
    user.menu(user.practice.controls.dealer, "New dealer")
    user.type(user.dialog.form.rows[0].share.edit, "40")
    user.click("Add a view")
    user.choose(user.dialog.form.rows[1].clear, "no clear card")
    user.sees("On a total of 60% you see only his up-card")
    user.choose(user.dialog.form.rows[1].reads[0], "and a paint read")
    user.sees("On the other 35% you see only his up-card")
    user.click("Cancel")


def test_the_lab_pays_as_the_chosen_dealer_does(start):
    user = start(show_welcome=False, game="three-card")
    calculator = user.open("Lab", "Hand calculator")
    user.open("Practice")
    user.menu(user.practice.controls.dealer, "New dealer")
    user.type(user.dialog.form.bonus.edit, "5-3-1")
    user.type(user.dialog.form.side.edit, "35-25-6-3-1")
    user.click("Save")
    side = user.open("Lab", "Side bets").bets[0].pays
    assert (calculator.bonus.edit.text(), side.edit.text()) == ("5-3-1", "35-25-6-3-1")
    user.open("Practice")
    user.menu(user.practice.controls.dealer, "Clear view")
    assert (calculator.bonus.edit.text(), side.edit.text()) == ("5-4-1", "40-30-6-4-1")


def test_a_wallet_begins_with_the_main_view_and_defines_a_draw_once(qapp, tmp_path):
    dealer = Dealer.own("Joe", Viewing.parse(JOE), House.usual(FOUR_CARD))
    cards = [(x.heading, x.card) for x in DealerCards.of(dealer, OPTIMAL).cards]
    wallet_pdf.wallet_document("Joe", cards).save(tmp_path / "wallet.pdf")
    text = "".join(pdf_pages(tmp_path / "wallet.pdf"))
    assert text.index("On45%") < text.index("On30%")
    assert (text.count("Draw"), text.count("Straightdraw")) == (1, 1)


def test_every_card_fits_a_wallet(qapp):
    for card in SHIPPED:
        faces = wallet_pdf.faces_of("On 30% of hands: 1 clear card and a paint read", card)
        printed, heading = [], ""
        for words, *plays in (row for face in faces for row in face.rows[1:]):
            if not plays:
                heading = words.removesuffix(", and:")
            elif words.startswith("· "):
                printed.append({*heading.split(", "), *words.removeprefix("· ").split(", ")})
            else:
                printed.append(set(words.split(", ")))
        assert printed == [set(card.label(row).split(", ")) for row in card.rows]
        assert all(wallet_pdf.fitted(face).spare >= 0 for face in faces)
        assert len(faces) <= (2 if len(card.rows) <= 10 else 3), card.name
