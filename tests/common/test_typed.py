import pytest

from fcptrainer.common.typed import parse_amount, parse_number, parse_share, parse_whole


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,000,000", 1e6),
        ("1.000.000", 1e6),
        ("1 000", 1000),
        ("$ 1\u202f000\xa0000,5 ", 1_000_000.5),
        ("1 00 000", 100_000),
        ("1'000.5", 1000.5),
        ("2,5", 2.5),
        ("0,125", 0.125),
        ("10,00 €", 10),
        ("$1,250.50", 1250.5),
        ("1.250,50", 1250.5),
        ("CHF 25", 25),
        ("-$40", -40),
        ("(40)", -40),
        ("−.5", -0.5),
        ("1e6", 1e6),
    ],
)
def test_numbers_as_people_type_them(text, value):
    assert parse_number(text) == value


def test_the_decimal_mark_settles_only_what_is_ambiguous():
    assert [parse_number(text, ",") for text in ("1,250", "1.250", "1.25")] == [1.25, 1250, 1.25]
    assert [parse_number(text, ".") for text in ("1,250", "1.250", "1,25")] == [1250, 1.25, 1.25]


@pytest.mark.parametrize(
    "text", ["", ".", "ten", "nan", "inf", "1,2,3", "--1", "1e999", "9" * 50, "K5"]
)
def test_what_is_no_number_is_refused(text):
    with pytest.raises(ValueError, match="number"):
        parse_number(text)


@pytest.mark.parametrize("text", ["25 5", "$25 $5", "$25 $100", "12€50", "10\n10", "2'5", "5 1000"])
def test_two_numbers_are_not_run_together(text):
    with pytest.raises(ValueError, match="is not a number"):
        parse_number(text)


@pytest.mark.parametrize(
    ("text", "thousands", "decimals"),
    [
        ("25.000", "25000", "25"),
        ("-$1.250", "-1250", "-1.25"),
        ("100.000 €", "100000", "100"),
        ("1.125", "1125", "1.1250"),
    ],
)
def test_an_ambiguous_amount_is_refused_with_two_ways_that_work(text, thousands, decimals):
    with pytest.raises(ValueError, match=f"may mean thousands: write {thousands} or {decimals}$"):
        parse_amount(text)
    assert parse_amount(thousands) == parse_amount(text, ",")
    assert parse_amount(decimals) == parse_number(text)


def test_what_has_one_reading_is_not_refused():
    texts = "0.250", "1.25", "1,250", "1.250,50", "1,250.500", "1250.000", "1.000.000", "kr. 1,250"
    assert list(map(parse_amount, texts)) == [0.25, 1.25, 1250, 1250.5, 1250.5, 1250, 1e6, 1250]
    assert (parse_whole("25.000"), parse_share("1.250%"), parse_share("1.000")) == (25e3, 0.0125, 1)


def test_a_flag_refuses_an_ambiguous_amount(fcp):
    said = fcp("luck", "--hands", 100, "--ante", 25, "--result", "25.000", status=2)
    assert "--result" in said
    assert "write 25000 or 25" in said


def test_so_does_settle(fcp):
    cards = "2d 6s Tc Jc Kd", "--dealer", "2c 6h Js Jh 8d 4s", "--raise", 1
    assert "write 25000 or 25" in fcp("settle", *cards, "--ante", "25.000", status=2)
