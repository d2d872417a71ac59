"""The log: one JSON object a line, on standard output."""

import logging
import os
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from select import select
from typing import Any

import msgspec
from gunicorn.glogging import Logger

_STDOUT = 1
_MAX_FRAMES = 12  # A pipe that has room is only sure to take 4 KiB at once.


def log(level: str, **fields: object) -> None:
    """Write a line, or drop it: answers must go on when standard output is closed, unread or full."""
    if sys.stdout is None:  # It was closed at the start, so its number now belongs to some other file or socket.
        return
    line = msgspec.json.encode({"time": datetime.now(UTC), "level": level, **fields}) + b"\n"
    with suppress(OSError):
        _, writable, _ = select([], [_STDOUT], [], 0)
        if writable:
            os.write(_STDOUT, line)  # One write a line, so that the lines of different workers do not mingle.


class JsonHandler(logging.Handler):
    """Writes the records of gunicorn and Flask."""

    def emit(self, record: logging.LogRecord) -> None:
        fields: dict[str, object] = {"message": record.getMessage()}
        if record.exc_info and record.exc_info[0]:
            # An exception's own message may quote the request, so keep only its kind and place.
            kind, _, trace = record.exc_info
            fields |= {"exception": kind.__name__, "traceback": traceback.format_tb(trace, -_MAX_FRAMES)}
        log(record.levelname.lower(), **fields)


class GunicornLog(Logger):  # type: ignore[misc]  # gunicorn has no type annotations
    def setup(self, cfg: Any) -> None:
        self.loglevel = logging.INFO
        self.error_log.setLevel(self.loglevel)
        self.error_log.handlers = logging.root.handlers = [JsonHandler()]

    def access(self, *request: object) -> None:
        """Do nothing: requests are logged by the monitor, without their addresses."""
