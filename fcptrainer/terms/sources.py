"""Why a hand was dealt: by a fair shuffle, or for a drill."""

NATURAL, CLOSE, CHANGED, CHOSEN, REVIEW = "natural", "close", "changed", "chosen", "review"
LABELS = {
    NATURAL: "Natural deals",
    CLOSE: "Close decisions",
    CHANGED: "Hole cards matter",
    CHOSEN: "A kind of hand",
    REVIEW: "My mistakes",
}
