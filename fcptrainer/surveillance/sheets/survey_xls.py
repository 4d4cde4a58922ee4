"""Surveying the sheets of an XLS workbook: records, in a stream, in a small file system."""

import struct
from collections.abc import Iterator, Sequence

from python_calamine import PasswordError

from fcptrainer.surveillance.sheets.survey import Survey

_LAST_SECTOR = 0xFFFFFFFA  # higher numbers end a chain
_SMALL_STREAM, _SMALL_SECTOR = 4096, 64
_START, _SHEET, _DIMENSIONS, _TEXTS, _MORE = 0x809, 0x85, 0x200, 0xFC, 0x3C  # kinds of record
_LOCK, _FORMULA, _NUMBERS, _SHARED_TEXT, _TRUTH = 0x2F, 0x06, 0xBD, 0xFD, 0x205
_CELLS = (_FORMULA, _NUMBERS, _SHARED_TEXT, _TRUTH, 0xD6, 0x203, 0x204, 0x27E)


def survey_xls(content: bytes) -> dict[str, Survey]:
    sheets: dict[str, Survey] = {}
    by_start: dict[int, Survey] = {}
    texts: list[bytes] = []
    lengths: list[int] = []
    survey, last = Survey(), 0
    for at, kind, data in _records(_workbook_stream(content)):
        if (last := last if kind == _MORE else kind) == _TEXTS:
            texts.append(data)
        elif kind == _SHEET:
            name = data[8:].decode("utf-16-le" if data[7] == 1 else "latin-1", "replace")
            sheets[name] = by_start.setdefault(_numbers(data)[0], Survey())
        elif kind == _START:
            survey = by_start.get(at, survey)  # or it is a chart, within a sheet
        elif kind == _DIMENSIONS and len(data) == 14:  # room is set aside for these as well
            _, height, _, width = struct.unpack_from("<IIHH", data)
            survey.reach(height - 1, width - 1)
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", data)
            survey.reach(row, column + (len(data) // 6 - 2 if kind == _NUMBERS else 0))
            if kind == _SHARED_TEXT:
                lengths = lengths or list(_text_lengths(texts))
                survey.characters += lengths[_numbers(data[6:])[0]]
            elif _is_error(kind, data):
                survey.errors.append((row, column))
    return sheets


def _is_error(kind: int, data: bytes) -> bool:
    if kind == _FORMULA:
        return data[6] == 2 and data[12:14] == b"\xff\xff"
    return kind == _TRUTH and data[7] == 1


def _records(stream: bytes) -> Iterator[tuple[int, int, bytes]]:
    at = 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if kind == _LOCK:
            raise PasswordError
        yield at, kind, stream[at + 4 : (at := at + 4 + size)]


def _text_lengths(records: list[bytes]) -> Iterator[int]:
    """A text may run on into the next record, which then says afresh how wide its letters are."""
    rest = iter(records)
    data, at = next(rest), 8
    while True:
        while at >= len(data):
            at -= len(data)
            if not (data := next(rest, b"")):
                return
        length, flags = struct.unpack_from("<HB", data, at)
        yield length
        at, after = at + 3, 0
        if flags & 8:  # runs of formatting
            at, after = at + 2, 4 * struct.unpack_from("<H", data, at)[0]
        if flags & 4:  # pronunciation
            at, after = at + 4, after + struct.unpack_from("<I", data, at)[0]
        while length > (room := (len(data) - at) >> (flags & 1)):
            length, data, at = length - room, next(rest, b""), 1
            flags = data[0]
        at += (length << (flags & 1)) + after


def _workbook_stream(content: bytes) -> bytes:
    size = 1 << struct.unpack_from("<H", content, 30)[0]
    if size not in (512, 4096):
        raise ValueError(size)
    sectors = _split(content[size:], size)
    directory, _, _, small_table, _, more, _ = struct.unpack_from("<7I", content, 48)
    table_sectors = list(_numbers(content[76:512]))
    while more < _LAST_SECTOR and len(table_sectors) < len(sectors):
        *listed, more = _numbers(sectors[more])
        table_sectors += listed
    table = _numbers(b"".join(sectors[n] for n in table_sectors if n < len(sectors)))
    entries = _split(_chain(sectors, table, directory), 128)
    names = [entry[:64].decode("utf-16-le", "replace").partition("\0")[0] for entry in entries]
    entry = entries[names.index("Workbook" if "Workbook" in names else "Book")]
    first, length = struct.unpack_from("<II", entry, 116)
    if length < _SMALL_STREAM:
        small = _chain(sectors, table, struct.unpack_from("<I", entries[0], 116)[0])
        sectors, table = _split(small, _SMALL_SECTOR), _numbers(_chain(sectors, table, small_table))
    return _chain(sectors, table, first)[:length]


def _chain(sectors: list[bytes], table: Sequence[int], at: int) -> bytes:
    parts: list[bytes] = []
    while at < _LAST_SECTOR:
        if len(parts) > len(sectors):
            raise ValueError("a loop")
        parts.append(sectors[at])
        at = table[at]
    return b"".join(parts)


def _split(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def _numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{len(data) // 4}I", data)
