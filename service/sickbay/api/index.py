"""Help for someone who knows only the address: the list of calls, and the nearest call to a wrong path."""

import difflib
import json
import re
import shlex
from collections.abc import Sequence
from functools import partial
from typing import Annotated
from urllib.parse import urlencode

from flask import Request, Response
from msgspec import Struct

from sickbay.api.declarations import GET, Operation
from sickbay.api.input.options import JSON, TEXT, prefers_text
from sickbay.api.output.formats import json_response
from sickbay.api.views import ProcedureView
from sickbay.rules.descriptions import about
from sickbay.web.links import public_url

_ABOUT = """\
Sickbay referees the medical hazards of star travel in Traveller. Paste any line below to try it.

With format=text an answer is in words, and without it in JSON. A GET is for one person. For a whole ship, POST
{{"characters": [...]}} to the same path, or pipe in the answer of /v1/characters. While an answer has a "next",
post that to the same path. Then go on from "onward".

Every field is described in {address}/openapi.json. In a browser, open {address}/ or {address}/docs.
"""


class ListedCall(Struct):
    """One call of the API."""

    methods: Annotated[list[str], about("The HTTP methods that it takes.")]
    path: Annotated[str, about("Its path, from the address of the service.")]
    summary: Annotated[str, about("What it does.")]
    example: Annotated[str, about("A curl command that can be run as it is.")]


class Index(Struct):
    """The calls of the API. This is plain text unless `Accept` names JSON."""

    about: Annotated[str, about("How to begin.")]
    calls: Annotated[list[ListedCall], about("The calls.")]


def index_operation(operations: Sequence[Operation]) -> Operation:
    return Operation(
        name="list_calls",
        path="/v1",
        tag="Reference",
        summary="List the calls, each with a curl command",
        methods=GET,
        view=partial(_list_calls, operations),
        answer=Index,
    )


def nearest_path(wrong_path: str, operations: Sequence[Operation]) -> str | None:
    """Return the path of the call that shares the most words with a wrong path, allowing for misspelling."""
    asked = _words(wrong_path[:100].lower())[:5]

    def likeness(path: str) -> float:
        known = [*_words(path), path.rpartition("/")[2]]
        matches = [(word, difflib.get_close_matches(word, known, n=1, cutoff=0.75)) for word in asked]
        return sum(difflib.SequenceMatcher(None, word, match[0]).ratio() for word, match in matches if match)

    nearest = max((operation.example_path for operation in operations), key=likeness)
    return nearest if likeness(nearest) else None


def _words(path: str) -> list[str]:
    return re.findall("[a-z]{3,}", path)


def _list_calls(operations: Sequence[Operation], request: Request) -> Response:
    address = public_url()
    calls = [
        ListedCall(sorted(each.methods), each.example_path, each.summary, _curl(each, address)) for each in operations
    ]
    index = Index(_ABOUT.format(address=address), calls)
    accepts_json = JSON in request.headers.get("Accept", "") and not prefers_text(request)
    if request.args.get("format", "json" if accepts_json else "text") == "json":
        return json_response(index)
    text = index.about + "".join(f"\n# {call.summary}\n{call.example}\n" for call in calls)
    return Response(text, headers={"Vary": "Accept"}, mimetype=TEXT)


def _curl(operation: Operation, address: str) -> str:
    url, example = address + operation.example_path, operation.example
    if isinstance(operation.view, ProcedureView):
        query = operation.view.parameters.from_body(example) | {"format": "text"}
        query.pop("seed", None)  # Each try should roll afresh.
        return shlex.join(["curl", f"{url}?{urlencode(query, doseq=True)}"])
    if "POST" in operation.methods:
        one_line = example.splitlines()[-1] if isinstance(example, str) else json.dumps(example)
        return shlex.join(["curl", url, "--data-binary", one_line])
    return shlex.join(["curl", url])
