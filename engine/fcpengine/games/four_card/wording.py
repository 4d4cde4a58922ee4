"""The terms of a Four Card Poker strategy card, explained."""

from fcpengine.playbook import terms_used

_COUNTS = {2: ("two", "9-8", "9-7 or 9-6"), 3: ("three", "9-8-7", "9-8-6 or 9-7-6")}


def glossary(printed: str, known: int) -> dict[str, str]:
    count, run, gapped = _COUNTS[2 if known == 2 else 3]
    terms = {
        "up-card": ("Up-card", "The dealer’s one card that is dealt face up."),
        "no draw": (
            "Draw",
            f"{count.capitalize()} dealer cards of one suit, or close enough to fit in one "
            f"straight of four, like {run}, {gapped}.",
        ),
        "straight draw": (
            "Straight draw",
            f"{count.capitalize()} ranks that fit in one straight of four, like {run}, {gapped}.",
        ),
        "gapped": (
            "Gapped draw",
            f"{count.capitalize()} ranks that fit in one straight of four with a gap, like "
            f"{gapped}. An ace is high or low.",
        ),
        "in a row": ("In a row", f"Ranks with no gap, like {run}. An ace is high or low."),
        "suited": ("Suited", "Of one suit. It counts before any other draw."),
        r", (?:\w+ (?:or|to) )?(\w+) high": (r"\1 high", r"The dealer’s highest card is the \1."),
        "top card": ("Top card", "The highest card that the dealer shows."),
        "second": (
            "Second-highest",
            "The 9 in 4-K-9, wherever it lies. An ace counts high: the 3 in A-2-3.",
        ),
        "match": ("Match", "A rank that both you and the dealer show."),
        r"(\w+)-(\w+) high": (
            r"\1-\2 high",
            r"No pair, with \1 and \2 as your two highest cards.",
        ),
        r"; (\w) high": (
            r"\1 high",
            r"No pair, with \1 as your highest card.",
        ),
        "higher pair": ("Higher pair", "A pair of a higher rank than the dealer’s pair."),
        r"(\w+) up\)": (r"\1 up", r"Two pair, of which the higher pair is \1."),
        r"flush \((\w+) high": (
            r"Flush (\1 high)",
            r"Four cards of one suit, of which the highest is the \1.",
        ),
        r"two pair \(same": ("Top pair", "The higher of two pairs: yours against the dealer’s."),
        r"flush \(same": (
            "Flush",
            "Four of one suit, even in a row. Its top is its highest card: yours against the "
            "dealer’s.",
        ),
        "same straight": ("Straight", "Four ranks in a row. The same straight ties, and you win."),
        "trips": ("Trips", "Three cards of one rank." + " Four count as trips too." * (known > 3)),
        "higher trips": ("Higher trips", "Trips of a higher rank than the dealer’s."),
    }
    return terms_used(terms, printed)
