"""Other people's figures for best play under 25-20-2, to set beside ours."""

from fcpengine.published import Published

# Eliot Jacobson's are from his article "Four Card Poker Hole-Card Play".
PUBLISHED = (
    Published("Jacobson", 1, -0.0291, 1_505_376),
    Published("Wizard of Odds", 1, -0.0279),
    Published("Grosjean", 1, -0.0284),
    Published("Jacobson", 2, -0.0043, 4_000_000),
    Published("Grosjean (rough)", 2, -0.0035),
    Published("Jacobson", 3, 0.0482, 26_570_000),
    Published("Jacobson", 4, 0.1582, 56_000_000),
)
