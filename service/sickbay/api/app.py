"""The Flask application."""

from collections.abc import Sequence
from functools import cache, partial
from urllib.parse import urlsplit

import msgspec
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, NotFound

from sickbay.api.cors import allow_origins
from sickbay.api.declarations import Operation
from sickbay.api.index import nearest_path
from sickbay.api.input.options import JSON
from sickbay.api.openapi import specification
from sickbay.api.operations import CALLS, INDEX, OPERATIONS
from sickbay.api.prefix import accept_prefix
from sickbay.api.problems import answer_problem
from sickbay.api.views import ProcedureView
from sickbay.api.workload import Job, dispatch
from sickbay.web import pages, referee_page
from sickbay.web.explorer import explorer


def create_app(cors_origins: Sequence[str] = ("*",), public_url: str | None = None, notice: str | None = None) -> Flask:
    app = Flask("sickbay", static_folder=None)
    app.config.update(PUBLIC_URL=public_url, OPERATOR_NOTICE=notice)
    app.url_map.strict_slashes = False
    for operation in OPERATIONS:
        app.add_url_rule(operation.path, operation.name, partial(_call, operation), methods=operation.methods)
    app.add_url_rule("/openapi.json", "openapi", lambda: Response(_served_spec(public_url), content_type=JSON))
    app.add_url_rule("/", "home", _home)
    app.register_blueprint(explorer)
    app.register_blueprint(pages)
    app.register_error_handler(HTTPException, answer_problem)
    app.register_error_handler(NotFound, _answer_not_found)

    if prefix := urlsplit(public_url or "").path.rstrip("/"):
        app.wsgi_app = accept_prefix(app, prefix)  # type: ignore[assignment]  # as Flask advises
    app.wsgi_app = allow_origins(app.wsgi_app, cors_origins)  # type: ignore[assignment]
    return app


def _call(operation: Operation, **path: str) -> Response:
    """Run an operation's view, at once or in the server's queue."""
    current = request.environ["werkzeug.request"]  # The request itself, which is quicker than Flask's proxy for it.
    view = operation.view
    if isinstance(view, ProcedureView):
        return dispatch(current, lambda: view.plan(current), operation.small_body)
    return dispatch(current, lambda: Job(lambda: view(current, **path)), operation.small_body, operation.ship_body)


def _home() -> Response:
    """Give a browser the referee's page, and any other client, such as curl, the list of calls."""
    response = referee_page() if "html" in request.headers.get("Accept", "").lower() else INDEX.view(request)
    response.vary.add("Accept")
    return response


def _answer_not_found(error: NotFound) -> Response:
    if error.description == NotFound.description:
        nearest = nearest_path(request.path, CALLS)
        error.description = "Nothing is at this address." + (f" The nearest call is {nearest}." if nearest else "")
    error.description += " The calls are listed at /v1."
    return answer_problem(error)


@cache
def _served_spec(public_url: str | None) -> bytes:
    # A relative address is read from where the spec was fetched, so it holds under any path prefix.
    return msgspec.json.encode(specification() | {"servers": [{"url": public_url or "."}]})
