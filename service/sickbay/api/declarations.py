"""How calls are declared. A procedure gives one or two operations, and an operation gives a route and its spec."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from flask import Response
from msgspec import Struct

from sickbay.api import estimates
from sickbay.api.input.form import Form
from sickbay.api.input.options import Options
from sickbay.api.workload import SMALL_BODY
from sickbay.reports.model import Reader, Report
from sickbay.rules.chapter import Procedure

GET, POST, GET_AND_POST = ("GET",), ("POST",), ("POST", "GET")
Arguments = dict[str, Any]  # What a form loads, which is the keyword arguments of a function of the rules.


class Operation(Struct, frozen=True, kw_only=True):
    """One path of the API."""

    name: str
    path: str
    tag: str
    summary: str
    methods: tuple[str, ...]
    view: Callable[..., Response]
    answer: type
    example: Any = None  # A body, or the values of the path's parameters. Text is sent as it is.
    body: Mapping[str, Any] = {}  # The JSON Schema for each media type, where no form reads the body.
    small_body: int = SMALL_BODY  # With more bytes than this, a call waits in the server's queue.
    # An import's people cannot be counted until the work is done, so up to this many bytes stand for one ship's.
    ship_body: int = 0

    @property
    def example_path(self) -> str:
        """The path, with the example's value for each of its parameters."""
        return re.sub(r"<(\w+)>", lambda parameter: self.example[parameter[1]], self.path)


class Call(Struct, frozen=True):
    """A function of the rules or the odds, and how its answer is put into words."""

    summary: str
    function: Callable[..., Any]  # Its return annotation gives the answer's schema.
    report: Callable[[Any, Reader], Report]
    for_players: Callable[[Any], Any] | None = None  # Removes the secrets. Without it, players are refused.
    estimate: Callable[[Arguments, float], float] = estimates.roster


class ServedProcedure(Struct, frozen=True, kw_only=True):
    """All that the API needs to serve a procedure at `/v1/PATH`, and its odds at `/v1/PATH/odds`."""

    path: str
    chapter: Procedure
    form: Form
    example: Mapping[str, Any]
    roll: Call
    odds: Call | None = None
    finish: Callable[[Any, Options], Any] | None = None  # Returns a rolled answer with whatever the API adds to it.
