"""The manager's PIN. It stops casual tampering only: anyone can edit the settings file."""

import hashlib
import re
import secrets

from fcpengine.errors import InputError


def parse_pin(text: str) -> str:
    if text and not re.fullmatch(r"[0-9]{4,12}", text):
        raise InputError("a PIN is 4 to 12 digits")
    return text


def seal(pin: str, salt: str = "") -> str:
    """What is stored; nothing for no PIN."""
    salt = salt or secrets.token_hex(8)
    return pin and f"{salt}:{hashlib.sha256((salt + pin).encode(errors='replace')).hexdigest()}"


def opens(pin: str, sealed: str) -> bool:
    return seal(pin, sealed.partition(":")[0]) == sealed
