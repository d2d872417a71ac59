"""Errors, as RFC 9457 problems."""

import json
from collections.abc import Iterable
from http import HTTPStatus
from itertools import islice
from typing import Annotated, get_args

import msgspec
from flask import Response
from msgspec import UNSET, Struct, UnsetType
from werkzeug.exceptions import HTTPException, MethodNotAllowed, ServiceUnavailable, UnprocessableEntity

from sickbay.api.input.codes import Code, Coded
from sickbay.api.input.form import MAX_FAULTS, Fault, Path
from sickbay.rules.descriptions import about

MEDIA_TYPE = "application/problem+json"
_CODES = ", ".join(f"`{code}`" for code in get_args(Code))


class ProblemFault(Struct):
    """One thing to put right."""

    pointer: Annotated[str, about("Where it is in the request, as a JSON Pointer.")]
    detail: Annotated[str, about("What is wrong with it.")]
    line: Annotated[int | UnsetType, about("In a body of plain text, the line that it is on, from 1.")] = UNSET
    code: Annotated[str, about(f"The kind of fault. More may be added. Today it is one of {_CODES}.")] = "doubtful_line"


class Problem(Struct, omit_defaults=True):
    """Why a request was refused."""

    type: Annotated[str, about("Always `about:blank`: the status says what kind it is.")]
    title: Annotated[str, about("The name of the status.")]
    status: Annotated[int, about("The HTTP status.")]
    detail: Annotated[str, about("What went wrong.")]
    errors: Annotated[list[ProblemFault], about(f"With 422, every fault, up to {MAX_FAULTS}.")] = []


class Faults(UnprocessableEntity):
    """A request that was understood, and has faults."""

    def __init__(self, faults: Iterable[Fault | ProblemFault], *, gives_advice: bool = True) -> None:
        self.errors = [
            fault if isinstance(fault, ProblemFault) else _problem_fault(*fault, gives_advice)
            for fault in islice(faults, MAX_FAULTS)
        ]
        first, more = self.errors[0], len(self.errors) - 1
        where = f"Line {first.line}" if first.line else first.pointer[:200] or "The body"
        super().__init__(f"{where}: {first.detail} (And {more} more.)" if more else f"{where}: {first.detail}")


def _problem_fault(path: Path, message: str, gives_advice: bool) -> ProblemFault:
    pointer = "".join(f"/{str(key).replace('~', '~0').replace('/', '~1')}" for key in path)
    if not isinstance(message, Coded):
        return ProblemFault(pointer, message, code="invalid")
    detail = f"{message} {message.advice}" if gives_advice and message.advice else str(message)
    return ProblemFault(pointer, detail, code=message.code)


def problem_json(status: int, detail: str, errors: Iterable[ProblemFault] = ()) -> bytes:
    # The name of 413 and 422 differs between Python versions.
    title = {413: "Content Too Large", 422: "Unprocessable Content"}.get(status, HTTPStatus(status).phrase)
    problem = Problem("about:blank", title, status, detail, list(errors))
    # A faulty key may hold invalid Unicode, which json can escape and msgspec cannot.
    return json.dumps(msgspec.to_builtins(problem)).encode() + b"\n"


def answer_problem(error: HTTPException) -> Response:
    detail, headers = error.description or "", {}
    if isinstance(error, ServiceUnavailable) and error.retry_after:
        headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, MethodNotAllowed):
        headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This address takes {headers['Allow']}. There is an example of each call at /v1."
    status = error.code or HTTPStatus.INTERNAL_SERVER_ERROR
    body = problem_json(status, detail, error.errors if isinstance(error, Faults) else ())
    return Response(body, status, headers, content_type=MEDIA_TYPE)
