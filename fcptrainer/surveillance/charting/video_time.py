"""A video time from a few digits: `210410` is 21:04:10, and after that `532` is 21:05:32."""

import re

_CLOCK = re.compile(r"(.*\s)?(\d{1,2}(?::[0-5]\d){1,2})(\s*[AP]M)?", re.IGNORECASE | re.ASCII)
_SECONDS_BEFORE_REPEAT = {1: 10, 2: 60, 3: 600, 4: 3600}  # of a time's last so many digits
_DAY = 24 * 3600


def video_time(typed: str, last: str) -> str:
    """The first time from `last` on that ends in the typed digits. Other text stays as it is."""
    if not re.fullmatch("[0-9]{1,6}", typed) or not _CLOCK.fullmatch(whole := _with_colons(typed)):
        return typed
    found = _CLOCK.fullmatch(last)
    if found is None or len(typed) > 2 * found[2].count(":"):
        return whole
    date, clock, half_of_day = found.groups("")
    before = _seconds(clock)
    now = before + (_seconds(whole) - before) % _SECONDS_BEFORE_REPEAT[len(typed)]
    width = clock.index(":")
    if clock.count(":") == 1:
        first, rest = now // 60, f"{now % 60:02}"
    else:
        first, rest = now % _DAY // 3600, f"{now // 60 % 60:02}:{now % 60:02}"
    if first != int(clock[:width]) and int(clock[:width]) in (11, 12, 23) and (date or half_of_day):
        date = half_of_day = ""  # either may have changed
    return f"{date}{first:0{width}}:{rest}{half_of_day}"


def _with_colons(digits: str) -> str:
    digits = digits.zfill(3)
    return ":".join(filter(None, [digits[:-4], digits[-4:-2], digits[-2:]]))


def _seconds(clock: str) -> int:
    return sum(int(part) * 60**at for at, part in enumerate(reversed(clock.split(":"))))
