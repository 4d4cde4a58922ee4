import pytest
from hypothesis import given
from hypothesis import strategies as st

from fcpengine import format_cards, parse_cards


@pytest.mark.parametrize(
    "text",
    [
        "2D 6S TC",
        "2d6sTc",
        "2d6s10c",
        "2♦ 6♠ 10♣",
        "2♦6♠10♣",
        "2♦\ufe0f 6♠\ufe0f 10♣\ufe0f",
        "2 ♦ 6 ♠ 10 ♣",
        "2♢ 6♤ T♧",
        " 2d,6s,  tc, ",
        "2d-6s-10C",
        "2d – 6s – 10c",
        "2d\t6s\u00a0Tc\n",
        "\uff12\uff44 6s Tc",
        ["2d", "6s Tc"],
        [1, 19, 32],
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert format_cards(parse_cards(text)) == "2d 6s Tc"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("2d 1c", '"1c" is not a card'),
        ("2d6s11cJc", '"11c" is not a card'),
        ("2d Kx", '"Kx" is not a card'),
        ("2d K 3c", '"K" has no suit'),
        ("2d 10", '"10" has no suit'),
        ("joker", '"joker" is not a card'),
        ("2d banana", '"banana" is not a card'),
        ("AsKx", '"Kx" is not a card'),
        ("Tc 4d 10♣", "Tc appears twice"),
        ([52], "52 is not a card"),
        ([-1], "-1 is not a card"),
        ("2d " * 1000, "at most 1,000 characters"),
    ],
)
def test_a_bad_card_is_named(text, named):
    with pytest.raises(ValueError, match=named):
        parse_cards(text)


@given(st.lists(st.integers(0, 51), unique=True), st.sampled_from(["", " ", ",", "-"]))
def test_what_is_written_reads_back(cards, gap):
    assert list(parse_cards(format_cards(cards).replace(" ", gap))) == cards


@given(st.text(max_size=12))
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        outcome = format_cards(parse_cards(text))
    except ValueError as error:
        outcome = str(error)
    assert outcome.isprintable()
