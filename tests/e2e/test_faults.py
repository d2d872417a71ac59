"""Slow, overlong and broken requests, against real gunicorn and real nginx."""

import json
from contextlib import ExitStack

import pytest
import requests

from sickbay.api.input.body import MAX_BODY_BYTES, MAX_BRACKETS
from tests.e2e.clients import QUICK, assert_problem, padded_body, post_head, send
from tests.servers import nginx


def stall_connections(stack, server, count):
    """Open connections that send nothing, half of their headers, or part of a body."""
    starts = [b"", b"POST /v1/voyage HTTP/1.1\r\nHost: x\r\n", post_head("/v1/voyage", 99) + b"{"]
    return [stack.enter_context(send(server, starts[n % 3])) for n in range(count)]


def test_idle_and_half_sent_connections_stop_nothing(either):
    with ExitStack() as stack:
        stalled = stall_connections(stack, either, 150)
        assert [requests.get(either.url + QUICK, timeout=30).status_code for _ in range(5)] == [200] * 5
        for raw in stalled:  # They were all still held while those were answered.
            raw.setblocking(False)
            with pytest.raises(BlockingIOError):
                raw.recv(1)


def test_idle_and_half_sent_connections_are_closed(impatient, tmp_path):
    edits = {"_timeout 10s": "_timeout 1s"}
    with ExitStack() as stack:
        front = stack.enter_context(nginx(tmp_path, impatient.port, impatient.port, edits=edits))
        stalled = stall_connections(stack, impatient, 3) + stall_connections(stack, front, 3)
        last_words = [raw.makefile("rb").read()[:12] for raw in stalled]
    assert last_words == [b"", b"", b"HTTP/1.1 408", b"", b"", b""]


@pytest.mark.parametrize("chunked", [False, True])
def test_the_body_limit_is_exact(either, chunked):
    def post(size):
        body = padded_body(size)
        return requests.post(f"{either.url}/v1/low-passage", data=iter([body[:99], body[99:]]) if chunked else body)

    assert post(MAX_BODY_BYTES).status_code == 200
    assert_problem(post(MAX_BODY_BYTES + 1), 413)


@pytest.mark.parametrize(("brackets", "status"), [(MAX_BRACKETS, 422), (MAX_BRACKETS + 1, 413)])
def test_the_limit_on_lists_and_objects_is_exact(replica, brackets, status):
    assert_problem(requests.post(f"{replica.url}/v1/voyage", json=[{}] * (brackets - 1)), status)


def test_an_overlong_address_is_a_problem(either):
    assert_problem(requests.get(f"{either.url}{QUICK}{'x' * 9000}"), 414)


def test_headers_are_limited_as_a_whole(either):
    def post(size):
        headers = {f"X-{n}": "x" * (size // 4) for n in range(4)}
        return requests.post(f"{either.url}/v1/low-passage", data=padded_body(9000), headers=headers)

    assert post(16_000).status_code == 200
    assert_problem(post(16_400), 431)


@pytest.mark.parametrize("rest", [b"Transfer-Encoding: chunked\r\n\r\nnonsense\r\n", b"Content-Length: few\r\n\r\n"])
def test_broken_http_is_a_problem(either, rest):
    with send(either, b"POST /v1/voyage HTTP/1.1\r\nHost: x\r\n" + rest) as raw:
        head, _, body = raw.makefile("rb").read().partition(b"\r\n\r\n")
    assert json.loads(body)["status"] == 400
    assert b"Access-Control-Allow-Origin: *" in head


def test_a_bare_accent_in_the_address_gets_advice(either):
    with send(either, f"GET {QUICK}&name=Zoë HTTP/1.0\r\nHost: x\r\n\r\n".encode()) as raw:
        assert b"Percent-encode" in raw.makefile("rb").read()
