"""Surveying the sheets of an XLS workbook: records, in a stream, in a small file system."""

import struct
from collections.abc import Iterator, Sequence

from fcptrainer.files.survey import Survey

_LAST_SECTOR = 0xFFFFFFFA  # higher numbers end a chain
_SMALL_STREAM, _SMALL_SECTOR = 4096, 64
_START, _DIMENSIONS, _NUMBERS, _SHARED_TEXT, _TEXTS, _MORE = 0x809, 0x200, 0xBD, 0xFD, 0xFC, 0x3C
_CELLS = (0x06, 0xD6, _SHARED_TEXT, 0x203, 0x204, 0x205, 0x27E, _NUMBERS)


def survey_xls(content: bytes) -> list[Survey]:
    surveys: list[Survey] = []
    texts: list[bytes] = []
    lengths: list[int] = []
    last = 0
    for kind, data in _records(_workbook_stream(content)):
        if (last := last if kind == _MORE else kind) == _TEXTS:
            texts.append(data)
        elif kind == _START:
            surveys.append(Survey())
        elif kind == _DIMENSIONS and len(data) == 14:  # room is set aside for these as well
            _, height, _, width = struct.unpack_from("<IIHH", data)
            surveys[-1].reach(height - 1, width - 1)
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", data)
            surveys[-1].reach(row, column + (len(data) // 6 - 2 if kind == _NUMBERS else 0))
            if kind == _SHARED_TEXT:
                lengths = lengths or list(_text_lengths(texts))
                surveys[-1].characters += lengths[struct.unpack_from("<I", data, 6)[0]]
    return surveys


def _records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        yield kind, stream[at + 4 : (at := at + 4 + size)]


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
