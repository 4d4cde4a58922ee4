"""Whose a row with no name is. Left to nobody, a player's losing hands would leave his record."""

from fcptrainer.surveillance.checking.rounds import Draft

_REMEMBERED = 20  # players


def likely_players(drafts: list[Draft]) -> dict[int, str]:
    """By row: of those who are absent from its round, the one who played last, or plays first."""
    named = (line.player for draft in drafts for line in draft.lines if line.player)
    recent, found = list(dict.fromkeys(named)), {}
    for draft in drafts:
        here = [line.player for line in draft.lines]
        absent = (player for player in recent if player not in here)
        for place, line in enumerate(draft.lines):
            if not line.player and (player := next(absent, "")):
                found[line.number] = here[place] = player
        recent = list(dict.fromkeys([*filter(None, here), *recent[:_REMEMBERED]]))
    return found
