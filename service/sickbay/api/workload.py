"""Telling large calls from small ones, so that a server can queue the large and answer the small at once."""

from collections.abc import Callable
from typing import Protocol

from flask import Request, Response
from msgspec import Struct
from werkzeug.exceptions import HTTPException

from sickbay.api.input.body import discard_body, receive_body
from sickbay.api.problems import answer_problem

SCHEDULER = "sickbay.scheduler"  # Its key in the WSGI environment. Without one, every call is answered at once.

# A small call takes about 10 ms at most. The rest are large.
SMALL_BODY = 32 * 1024
SMALL_WORK = 10_000  # Microseconds, as api/estimates.py counts them.
_SMALL_WORK_IN_A_CROWD = 1_000  # A thousand calls of 10 ms, all answered at once, would hold up /healthz for 10 s.

SHIP_PEOPLE = 20  # A call for a ship of this size is favoured over the rest.


class Scheduler(Protocol):
    """What a call needs from a server that has other clients too."""

    is_favoured: bool  # Whether to serve this call however busy the server is.

    def is_crowded(self) -> bool:
        """Tell whether the server has a great many calls in hand."""

    def hold_upload(self, size: int) -> None:
        """Take note that `size` bytes of the body have arrived, and that more may follow. Or raise a 503."""

    def run_in_queue(self, work: Callable[[], Response]) -> Response:
        """Wait for the large calls ahead, and then do the work without holding up small calls. Or raise a 503."""


class Job(Struct, frozen=True):
    """A call that has been read, and is ready to be answered."""

    run: Callable[[], Response]
    work: float = 0
    is_for_a_ship: bool = True


def dispatch(request: Request, plan: Callable[[], Job], small_body: int, ship_body: int = 0) -> Response:
    """Receive a call's body and answer it: at once if the call is small, and in the server's queue if it is large.

    A call is large if its body has more than `small_body` bytes, or if `plan` finds that it is a lot of work.
    It is for a ship if its body has no more than `ship_body` bytes, or if `plan` finds that it is.
    """
    scheduler: Scheduler | None = request.environ.get(SCHEDULER)
    if scheduler:
        scheduler.is_favoured = ship_body > 0 and 0 < (request.content_length or 0) <= ship_body
    size = receive_body(request, scheduler.hold_upload if scheduler else None) if request.method == "POST" else 0
    try:
        if scheduler is None:
            return plan().run()
        if size <= small_body:
            job = plan()
            scheduler.is_favoured = job.is_for_a_ship
            if job.work <= (_SMALL_WORK_IN_A_CROWD if scheduler.is_crowded() else SMALL_WORK):
                return job.run()
            del job  # A waiting call keeps only its body, and not the thousands of people that it may stand for.
        return scheduler.run_in_queue(lambda: _answer_or_problem(plan))
    finally:
        discard_body(request)


def _answer_or_problem(plan: Callable[[], Job]) -> Response:
    try:
        return plan().run()
    except HTTPException as refusal:  # If it left the thread, its traceback would keep the parsed body in memory.
        return answer_problem(refusal)
