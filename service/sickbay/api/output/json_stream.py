"""Encoding JSON in pieces, so that a huge answer is never in memory both as objects and as bytes."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

import msgspec
from msgspec import Struct, structs

from sickbay.rules.answer import Answer

_LONG_FIELDS = ("results", "transit", "log")
_LONG_LIST = 250  # A list with no more items than this is quicker to encode in one go.
_ITEMS_IN_A_PIECE = 16
_GAP = b"\0"  # JSON escapes this byte, so it can only be a gap.


def encode_struct(struct: Struct) -> Iterator[bytes]:
    """Encode a struct with a gap in place of each long list, and then fill the gaps in turn.

    The iterator lets go of each item that it has written, so the item is freed unless the caller still has the struct.
    That saves 40 MiB on the largest answer, as Python keeps a UTF-8 copy of each non-ASCII string that it has encoded.
    """
    long_lists: list[deque[object]] = []
    outline = msgspec.json.encode(_with_gaps(struct, long_lists))
    del struct  # Or it would keep all the items alive.
    start, *after_gaps = outline.split(_GAP, len(long_lists))
    yield start
    for items, after_gap in zip(long_lists, after_gaps, strict=True):
        yield from encode_list(items.popleft() for _ in range(len(items)))
        yield after_gap


def encode_list(items: Iterable[object]) -> Iterator[bytes]:
    """Encode a list, taking only a few of its items at a time."""
    remaining, comma = iter(items), b""
    yield b"["
    while batch := list(islice(remaining, _ITEMS_IN_A_PIECE)):
        yield comma + msgspec.json.encode(batch)[1:-1]
        comma = b","
    yield b"]"


def _with_gaps(struct: Struct, long_lists: list[deque[object]]) -> Struct:
    """Copy a struct for the encoder, and add copies of its long lists to `long_lists`. A voyage's legs have some."""
    changes: dict[str, object] = {}
    for name, value in structs.asdict(struct).items():
        if name in _LONG_FIELDS and value and len(value) > _LONG_LIST:
            long_lists.append(deque(value))
            changes[name] = msgspec.Raw(_GAP)
        elif isinstance(value, Answer):
            changes[name] = _with_gaps(value, long_lists)
    return structs.replace(struct, **changes) if changes else struct
