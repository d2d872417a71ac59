"""The whole service: the Flask app, with gzip, logs and metrics, shared fairly between clients."""

import sys
from wsgiref.types import WSGIApplication

from flask import Response, request
from gevent import monkey
from werkzeug.exceptions import ServiceUnavailable

from sickbay.api.app import create_app
from sickbay.api.problems import answer_problem
from sickbay.api.workload import SCHEDULER
from sickbay.server.compression import compress
from sickbay.server.monitoring import monitor
from sickbay.server.scheduler import SharedWorker
from sickbay.server.settings import Settings


def create_service(settings: Settings) -> WSGIApplication:
    app = create_app(settings.cors_origins, settings.public_url, settings.notice)
    app.after_request(_prepare_to_send)
    monitored = monitor(app)
    if not monkey.is_module_patched("socket"):  # Only a gevent worker has many clients at once on one thread.
        return monitored
    # Beside a large call, a small one waits this long after each of its system calls. Python's default is 5 ms.
    sys.setswitchinterval(0.0003)
    return SharedWorker(monitored, settings.request_timeout)


def _prepare_to_send(response: Response) -> Response:
    environ = request.environ
    compress(environ["werkzeug.request"], response)
    if SCHEDULER in environ:
        try:
            environ[SCHEDULER].hold_answer(response)
        except ServiceUnavailable as busy:
            return _prepare_to_send(answer_problem(busy))
    return response
