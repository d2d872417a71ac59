"""Reading a request's body, as bytes or as JSON, whatever its Content-Type says."""

import json
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from typing import IO, Any, NoReturn

from flask import Request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge, RequestTimeout, UnsupportedMediaType
from werkzeug.wsgi import get_content_length, get_input_stream

MAX_BODY_BYTES = 4 * 1024 * 1024
TOO_LARGE = "The body is larger than 4 MiB."
# Parsed, a list or an object can take 50 times the memory of its text. No real request comes near this many.
MAX_BRACKETS = 500_000
_PIECE_BYTES = 16 * 1024
_BODY = "sickbay.body"  # Its key in the WSGI environment.


def receive_body(request: Request, on_progress: Callable[[int], None] | None = None) -> int:
    """Take the body from the client, keep it for `read_body`, and return its size.

    `on_progress` is told how many bytes have arrived, after every piece but the last.
    """
    environ = request.environ
    if environ.get("HTTP_CONTENT_ENCODING", "").lower() not in ("", "identity"):
        raise UnsupportedMediaType("The body is compressed. Send it as it is, with no Content-Encoding.")
    if (get_content_length(environ) or 0) > MAX_BODY_BYTES:
        raise RequestEntityTooLarge(TOO_LARGE)
    try:
        body = environ[_BODY] = _read_in_pieces(get_input_stream(environ), on_progress)
    except HTTPException:
        raise
    except TimeoutError:
        raise RequestTimeout("The body took too long to arrive.") from None
    except Exception:  # Each server has errors of its own for these.
        raise BadRequest("The body broke off, or its chunks are malformed.") from None
    return len(body)


def read_body(request: Request) -> bytes:
    if _BODY not in request.environ:  # The view was called directly, as it is for the examples in the spec.
        receive_body(request)
    body: bytes = request.environ[_BODY]
    return body


def discard_body(request: Request) -> None:
    """Free the body's memory. The request itself lives until the client has taken its answer."""
    request.environ.pop(_BODY, None)


def read_json(request: Request) -> Any:
    return parse_json(read_body(request))


def parse_json(body: bytes) -> Any:
    if len(body) > MAX_BRACKETS and body.count(b"[") + body.count(b"{") > MAX_BRACKETS:
        raise RequestEntityTooLarge(f"The body has more than {MAX_BRACKETS:,} lists and objects.")
    try:
        return _DECODER.decode(body.decode(json.detect_encoding(body), "surrogatepass"))
    except json.JSONDecodeError as fault:
        reason = f"{fault.msg.removesuffix(' at')} at line {fault.lineno}, column {fault.colno}"
    except UnicodeDecodeError as fault:
        reason = f"byte {fault.start + 1} is not valid {fault.encoding.upper()}. Save it as UTF-8"
    except RecursionError:
        reason = "it is nested too deeply"
    except ValueError:
        reason = "a number in it has thousands of digits"
    raise BadRequest(f"The body is not JSON: {reason}.")


def _read_in_pieces(stream: IO[bytes], on_progress: Callable[[int], None] | None) -> bytes:
    body = BytesIO()
    while True:
        is_last = body.write(stream.read(_PIECE_BYTES)) < _PIECE_BYTES
        if body.tell() > MAX_BODY_BYTES:  # A chunked body states no length.
            raise RequestEntityTooLarge(TOO_LARGE)
        if is_last:
            return body.getvalue()
        if on_progress:
            on_progress(body.tell())


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadRequest(f"The body has the key {key[:200]!r} twice in one object.")
    return found


def _refuse_constant(name: str) -> NoReturn:
    raise BadRequest(f"The body is not JSON: {name} is not a JSON number.")


# json.loads would make a new one for every request.
_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)
