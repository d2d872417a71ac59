"""Keeping a whole answer in memory until its client takes it. A long one is kept gzipped, at a tenth of its size."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import chain

MAX_PLAIN_BYTES = 1024 * 1024
_PIECE_BYTES = 16 * 1024  # A client that stops reading leaves one inflated piece in memory.
_GZIP_FORMAT = zlib.MAX_WBITS + 16


class GzippedBody:
    """An answer's body, kept in gzip. Iterating gives the plain bytes, a piece at a time."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self.plain_size = 0
        # Joining the parts would take twice the memory for a moment.
        self.gzipped = list(gzip_chunks(map(self._count, chunks)))

    def _count(self, chunk: bytes) -> bytes:
        self.plain_size += len(chunk)
        return chunk

    def __iter__(self) -> Iterator[bytes]:
        # GzipFile would do this too, but it keeps buffers of its own that are several times as large as a piece.
        inflater = zlib.decompressobj(_GZIP_FORMAT)
        step = _PIECE_BYTES // 4
        for gzipped in (part[at : at + step] for part in self.gzipped for at in range(0, len(part), step)):
            piece = inflater.decompress(gzipped, _PIECE_BYTES)
            while piece:
                yield piece
                piece = inflater.decompress(inflater.unconsumed_tail, _PIECE_BYTES)


def buffer_body(pieces: Iterable[bytes]) -> bytes | GzippedBody:
    """Join the pieces of a body. If it is long, gzip them as they come, so that it is never in memory in full."""
    chunks = _joined(pieces)
    first = next(chunks)
    return first if len(first) <= MAX_PLAIN_BYTES else GzippedBody(chain([first], chunks))


def gzip_chunks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    # Answers repeat themselves so much that the quickest level is enough.
    compressor = zlib.compressobj(level=1, wbits=_GZIP_FORMAT)
    yield from map(compressor.compress, chunks)
    yield compressor.flush()


def _joined(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Join pieces into chunks. Every chunk but the last is longer than `MAX_PLAIN_BYTES`."""
    waiting, size = [], 0
    for piece in pieces:
        waiting.append(piece)
        size += len(piece)
        if size > MAX_PLAIN_BYTES:
            yield b"".join(waiting)
            waiting, size = [], 0
    yield b"".join(waiting)
