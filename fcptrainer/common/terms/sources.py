"""Why a hand was dealt: by a fair shuffle, or for a drill. The codes are stored."""

NATURAL, CLOSE, CHANGED, CHOSEN, REVIEW = "natural", "close", "changed", "chosen", "review"
FIRST, ROW, TEST = "first", "row", "test"
WHOLE_HANDS = NATURAL, TEST  # are played street by street; the others ask one decision
LABELS = {
    NATURAL: "Natural deals",
    ROW: "A row of the card",
    CLOSE: "Close decisions",
    CHANGED: "Hole cards matter",
    CHOSEN: "A kind of hand",
    REVIEW: "Review",
    FIRST: "First hands",
    TEST: "Readiness test",
}
