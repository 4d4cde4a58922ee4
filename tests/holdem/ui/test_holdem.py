def test_percentages_follow_each_card(user):
    tab = user.open("Hold’em odds", "Win percentages")
    user.sees("Exact, over 1,712,304 boards")
    for card in ("2c", "7d"):
        user.click_card(tab.deck, card)
    user.sees("A board has 0, 3, 4 or 5 cards, not 2")
    user.click_card(tab.deck, "Th")
    user.sees("over 990 boards")
    assert tab.sheet.rows[0][-1].startswith("6: A♠")
    assert tab.deck.tags[51].text == "Seat 1"
    user.click("Deal the next street")
    user.sees("over 44 boards")
    assert [len(line.y) for line in tab.chart.plot.series] == [3, 3]
    user.choose(tab.players, "3")
    user.sees("Simulated, over")
    user.type(tab.seats["seat_3"].edit, "ah")
    user.sees("Ah appears twice")
    user.click("New hands")
    user.sees("Exact, over 1,370,754 boards")


def test_frequencies_and_their_sample(user):
    tab = user.open("Hold’em odds", "Hand frequencies")
    user.sees("100,000 games of 2 players")
    user.click("List: Sample games")
    assert len(tab.sheet.sheet.rows) == 50


def test_jackpots(user):
    tab = user.open("Hold’em odds", "Jackpot: quads against quads")
    user.sees("1 in 250,131 games")
    user.click("One hole card may make quads")
    user.type(tab.room["prize"].edit, "100,000")
    user.sees("returns 93.3% of the drop")
    tab = user.open("Hold’em odds", "Jackpot: a house rule")
    user.type(tab.games.edit, "1,000,000")
    user.click("Simulate")
    user.sees("in 1,000,000 games:")
    user.sees("nobody folds")
