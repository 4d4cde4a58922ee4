"""Why a hand was dealt: by a fair shuffle, or for a drill. The codes are stored."""

NATURAL, CLOSE, CHANGED, CHOSEN, REVIEW = "natural", "close", "changed", "chosen", "review"
ROW, TEST = "row", "test"
LABELS = {
    NATURAL: "Natural deals",
    ROW: "A row of the card",
    CLOSE: "Close decisions",
    CHANGED: "Hole cards matter",
    CHOSEN: "A kind of hand",
    REVIEW: "Review",
    TEST: "Readiness test",
}
