"""Sharing one gevent worker between many clients, so that none of them can shut the others out.

- A timeout cuts off a client that is slow to send its body or to take its answer.
- A budget limits the bytes of bodies and answers that are kept in memory for clients.
- Large calls wait in a queue, and run one at a time on a second thread. Small calls are answered at once.
- A favoured call, which is one for an ordinary ship, goes ahead in the queue, and has room made for it in the budget.
"""

import ctypes
import socket
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from contextvars import copy_context
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from flask import Response
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors
from werkzeug.exceptions import ServiceUnavailable

from sickbay.api.output.buffering import GzippedBody
from sickbay.api.workload import SCHEDULER

FREE_BYTES = 32 * 1024  # Every call may hold this much. Only what it holds beyond that counts against the budget.
BUDGET_BYTES = 40 * 1024 * 1024
PLAIN_BYTES = BUDGET_BYTES // 8  # Once this much is spent, answers are held gzipped, which is slower but smaller.
RESERVE_BYTES = 8 * 1024 * 1024  # Favoured calls may pass the budget by this much.
# A client that holds more than this is cut off when anyone needs the room, so five stalled clients shut nobody out.
# Only an answer full of long, random names is so large.
FAIR_SHARE_BYTES = BUDGET_BYTES // 6
CROWD = 50  # Calls in hand.
MAX_WAIT_SECONDS = 20  # In the queue.
RETRY_AFTER = 5

# glibc keeps the memory that a large call has freed, where Python's small objects cannot use it. This gives it back.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


class SharedWorker:
    """WSGI middleware, with what all of a worker's calls share."""

    def __init__(self, app: WSGIApplication, request_timeout: float) -> None:
        self._app = app
        self.request_timeout = request_timeout
        self.held_bytes = 0
        self.calls: dict[WorkerShare, None] = {}  # Those in hand, as a set with the oldest first.
        self.queue = Semaphore()
        self.outer_queue = Semaphore()  # Calls that are not favoured wait here first, and join the queue one by one.
        self._thread = ThreadPool(1)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        call = environ[SCHEDULER] = WorkerShare(self, environ.get("gunicorn.socket"))
        try:
            call.answer = self._app(environ, start_response)
        except BaseException:
            call.close()
            raise
        return call

    def run_on_thread(self, work: Callable[[], Response]) -> Response:
        # An error comes back as a value, or the pool would print its message, which may quote the request.
        outcome: Response | Exception = self._thread.apply(copy_context().run, [wrap_errors(Exception, work)])
        if _malloc_trim:
            self._thread.apply(_malloc_trim, [0])
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


class WorkerShare:
    """One request's share of the worker. It is the `Scheduler` of api/workload.py, and the WSGI response."""

    def __init__(self, worker: SharedWorker, client: socket.socket | None) -> None:
        self.answer: Iterable[bytes] = ()
        self.is_favoured = True  # It stays so for files, the spec and the metrics, which are not calls of the API.
        self._worker, self._client = worker, client
        self._held_bytes = 0
        self._greenlet = gevent.getcurrent()
        self._timeout = gevent.Timeout(worker.request_timeout, TimeoutError)
        self._timeout.start()
        worker.calls[self] = None

    def is_crowded(self) -> bool:
        return len(self._worker.calls) > CROWD

    def hold_upload(self, size: int) -> None:
        if not self._make_room_for(size):
            raise _busy()
        self._hold(size)
        gevent.sleep(0)  # A quick sender never makes us wait, so give other clients a turn.

    def run_in_queue(self, work: Callable[[], Response]) -> Response:
        self._timeout.cancel()  # The wait is not the client's fault.
        has_to_wait = self._worker.queue.locked() or self._worker.outer_queue.locked()
        seconds, outer_queue = (
            (None, nullcontext()) if self.is_favoured else (MAX_WAIT_SECONDS, self._worker.outer_queue)
        )
        with gevent.Timeout(seconds, _busy()) as wait, outer_queue, self._worker.queue:
            wait.cancel()
            # A client that has only shut down its sending side looks the same, so it is told to try again.
            if has_to_wait and self._client and _has_hung_up(self._client):
                raise _busy()
            return self._worker.run_on_thread(work)

    def hold_answer(self, response: Response) -> None:
        """Count an answer against the budget until it is sent, or raise a 503."""
        size = _bytes_held_by(response)
        is_short_of_room = size > FREE_BYTES and self._worker.held_bytes > PLAIN_BYTES
        if is_short_of_room and response.is_sequence and not response.content_encoding:
            response.response = GzippedBody(response.iter_encoded())
            size = _bytes_held_by(response)
        if not self._make_room_for(size) and not self.is_favoured:
            raise _busy()
        self._hold(size)
        if not self._timeout.pending:  # It was stopped for the queue, or it ran out and this answer is the 408.
            self._timeout.start()

    def __iter__(self) -> Iterator[bytes]:
        for number, piece in enumerate(self.answer):
            if number:  # A quick reader never makes us wait, so give other clients a turn.
                gevent.sleep(0)
            yield piece

    def close(self) -> None:
        """The server calls this when the answer has been sent, or the client has gone."""
        self._timeout.close()
        self._hold(0)
        self._worker.calls.pop(self, None)
        if hasattr(self.answer, "close"):
            self.answer.close()
        self.answer = ()

    def _make_room_for(self, size: int) -> bool:
        """Tell whether the budget has room, after cutting off any slow clients that this call may, the oldest first."""
        safe_bytes = 0 if self.is_favoured else FAIR_SHARE_BYTES
        for other in self._worker.calls:
            if self._has_room_for(size):
                return True
            if other is not self and other._held_bytes > safe_bytes and other._timeout.pending:
                other._hold(0)
                gevent.get_hub().loop.run_callback(other._time_out_now)
        return self._has_room_for(size)

    def _time_out_now(self) -> None:
        if self._timeout.pending:  # Otherwise the call has stopped waiting for its client.
            self._timeout.cancel()
            self._greenlet.throw(TimeoutError)

    def _has_room_for(self, size: int) -> bool:
        limit = BUDGET_BYTES + RESERVE_BYTES if self.is_favoured else BUDGET_BYTES
        return size <= FREE_BYTES or self._worker.held_bytes - self._held_bytes + size - FREE_BYTES <= limit

    def _hold(self, size: int) -> None:
        """Take note that this call holds `size` bytes, in place of what it did."""
        counted = max(0, size - FREE_BYTES)
        self._worker.held_bytes += counted - self._held_bytes
        self._held_bytes = counted


def _bytes_held_by(response: Response) -> int:
    body = response.response
    if isinstance(body, GzippedBody):
        body = body.gzipped
    if not isinstance(body, list):
        return 0  # It is a file, which is read as it is sent or is shared by all its clients.
    return sum(map(len, body))


def _has_hung_up(client: socket.socket) -> bool:
    """Look for the end of the client's stream, without waiting and without taking anything from it."""
    client.setblocking(False)
    try:
        return client.recv(1, socket.MSG_PEEK) == b""
    except (BlockingIOError, ValueError):  # There is nothing to read, or it is a TLS socket, which cannot peek.
        return False
    except OSError:
        return True
    finally:
        client.setblocking(True)


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("The service is too busy for a call of this size. Try again.", retry_after=RETRY_AFTER)
