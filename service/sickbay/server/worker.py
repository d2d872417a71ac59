"""A gevent worker that serves its clients in turn, stops promptly, and writes its own errors as JSON."""

from contextlib import suppress
from http import HTTPStatus
from socket import socket
from time import monotonic
from typing import Any

import gevent
from gunicorn.http import Request, RequestParser, errors, wsgi
from gunicorn.workers.ggevent import GeventWorker

_READ_BYTES = 16 * 1024
_MAX_HEADER_BYTES = 16 * 1024
_MAX_JOINED_BYTES = 32 * 1024  # Joining makes a copy, which the scheduler's budget does not count.
_SECONDS_TO_BEGIN = 0.5  # A connection that has been idle for less may have a request on its way.
_STATUSES = (
    (errors.LimitRequestLine, HTTPStatus.REQUEST_URI_TOO_LONG, "The address is too long. Send a POST instead."),
    (errors.LimitRequestHeaders, HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The headers are too large."),
    (errors.ParseException, HTTPStatus.BAD_REQUEST, "Not valid HTTP. Percent-encode spaces and letters such as ë."),
    (BaseException, HTTPStatus.INTERNAL_SERVER_ERROR, "The server failed."),
)


class _Request(Request):  # type: ignore[misc]  # gunicorn has no type annotations
    """Limits the headers as a whole. Gunicorn's settings limit only each one, which lets a connection hold 800 KB."""

    def parse(self, unreader: Any) -> Any:
        self.max_buffer_headers = _MAX_HEADER_BYTES + unreader.mxchunk  # The last read may bring some of the body too.
        return super().parse(unreader)

    def parse_headers(self, data: bytes, from_trailer: bool = False) -> Any:
        if len(data) > _MAX_HEADER_BYTES:
            raise errors.LimitRequestHeaders("too many bytes")
        return super().parse_headers(data, from_trailer)


class _Outbox:
    """Stands in for a socket, and keeps what is sent to it."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []
        self.sendall = self.pieces.append


class _Response(wsgi.Response):  # type: ignore[misc]  # gunicorn has no type annotations
    """Sends a short answer with its headers in one packet. Gunicorn sends two, which slows a small call."""

    sock: socket | _Outbox

    def write(self, piece: bytes) -> None:
        if self.headers_sent or len(piece) > _MAX_JOINED_BYTES:
            super().write(piece)
            return
        client, outbox = self.sock, _Outbox()
        self.sock = outbox
        try:
            super().write(piece)
        finally:
            self.sock = client
        client.sendall(b"".join(outbox.pieces))


class Worker(GeventWorker):  # type: ignore[misc]  # gunicorn has no type annotations
    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self._idle: dict[gevent.Greenlet, float] = {}  # The connections that await a request, and since when.

    def run(self) -> None:
        # Gunicorn reads two dozen settings for every request. As plain attributes, they skip a slow __getattr__.
        self.cfg.__dict__.update({name: setting.get() for name, setting in self.cfg.settings.items()})
        RequestParser.mesg_class, wsgi.Response = _Request, _Response
        super().run()

    def notify(self) -> None:
        """Gunicorn calls this every second, also while it waits for connections to close before stopping."""
        super().notify()
        if not self.alive:  # With a long keep-alive, idle connections would hold up the stop.
            gevent.get_hub().loop.run_callback(self._close_idle)

    def _close_idle(self) -> None:
        for connection in list(self._idle):
            if monotonic() - self._idle[connection] > _SECONDS_TO_BEGIN:
                connection.throw(StopIteration)  # Gunicorn's way to end a connection.

    def handle(self, listener: object, client: socket, address: object) -> None:
        self._idle[gevent.getcurrent()] = monotonic()
        try:
            super().handle(listener, client, address)
        finally:
            self._idle.pop(gevent.getcurrent(), None)

    def handle_request(self, listener: object, request: Any, client: socket, address: object) -> None:
        connection = gevent.getcurrent()
        del self._idle[connection]
        request.unreader.max_body_chunk = _READ_BYTES  # Or it would read a MiB ahead, outside the scheduler's budget.
        try:
            super().handle_request(listener, request, client, address)
        except TimeoutError:
            self.log.warning("Cut off a client that was too slow to take its answer")
            raise StopIteration from None
        except StopIteration:  # The answer is sent, and the connection is to be closed.
            self._skip_unread(request.body)
            raise
        self._idle[connection] = monotonic()
        self._skip_unread(request.body)
        gevent.sleep(0)  # Without this, a few busy keep-alive clients would starve the rest.

    def _skip_unread(self, body: Any) -> None:
        """Throw away the rest of a body that was refused, since many clients read nothing until they have sent it all.

        Gunicorn does this too, but without ever giving other clients a turn, and not before it closes a connection.
        """
        if body.failed or getattr(body.reader, "length", None) == 0:
            return
        try:
            with gevent.Timeout(self.app.settings.request_timeout, TimeoutError):
                while body.read(_READ_BYTES):
                    gevent.sleep(0)
        except (OSError, errors.ParseException):
            raise StopIteration from None

    def handle_error(self, request: object, client: socket, address: object, error: BaseException) -> None:
        """Answer what never reached Flask. Gunicorn's own way is HTML, and logs the request line with its seed."""
        from sickbay.api.problems import MEDIA_TYPE, problem_json  # noqa: PLC0415 (only workers load the API)

        status, detail = next((status, detail) for kind, status, detail in _STATUSES if isinstance(error, kind))
        self.log.warning("Refused a request with %d: %s", status, type(error).__name__)
        body = problem_json(status, detail)
        # The Origin header was never read, so only an open policy can be stated.
        cors = "Access-Control-Allow-Origin: *\r\n" if self.app.settings.cors_origins == ("*",) else ""
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n{cors}"
            f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.settimeout(1)
            client.sendall(head.encode() + body)
