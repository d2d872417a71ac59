"""deploy/nginx.conf, in real nginx."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http import HTTPStatus

import pytest
import requests

from tests.e2e.clients import QUICK, assert_problem, head_of, send
from tests.largest import crowd
from tests.servers import ROOT, free_port, nginx, sickbay, wait_until

PAGE_FILES = (".js", ".css", ".svg")
BEHIND_A_PROXY = {"# set_real_ip_from 172.16.0.0/12": "set_real_ip_from 127.0.0.1"}


def test_nginx_passes_gzip_on_and_keeps_metrics_private(front, replica):
    assert requests.get(f"{front.url}/v1/rules").headers["Content-Encoding"] == "gzip"
    assert requests.get(f"{replica.url}/metrics").status_code == 200
    for path in ("/metrics", "/metrics/", "//metrics", "/metrics?x", "/sickbay/metrics"):
        assert_problem(requests.get(front.url + path), 404)


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (f"GET /v1 HTTP/1.1\r\nCookie: {'x' * 9000}", 431),
        ("TRACE /v1 HTTP/1.1", 405),
        ("POST /v1/voyage HTTP/1.1\r\nTransfer-Encoding: unknown", 501),
        ("GET /v1 HTTP/2.0", 505),
        ("GET /../v1 HTTP/1.1", 400),
        ("GET /problem HTTP/1.1", 404),
    ],
    ids=lambda value: str(value)[:16],
)
def test_whatever_nginx_itself_refuses_is_a_problem(front, start, status):
    with send(front, f"{start}\r\nHost: x\r\n\r\n".encode()) as raw, head_of(raw) as answer:
        problem = json.load(answer)
    assert (answer.status, problem["status"], problem["title"]) == (status, status, HTTPStatus(status).phrase)
    assert answer.getheader("Content-Type") == "application/problem+json"
    assert answer.getheader("Access-Control-Allow-Origin") == "*"
    assert answer.getheader("Allow") == ("GET, HEAD, OPTIONS, POST" if status == 405 else None)


def test_a_body_that_nginx_cannot_store_is_a_problem(front, tmp_path):
    (tmp_path / "body").rmdir()
    assert_problem(requests.post(f"{front.url}/v1/voyage", data=bytes(100_000)), 500)


def call_until_refused(session, url, headers_for):
    answers = (session.get(url, headers=headers_for(n)) for n in range(1000))
    return next(answer for answer in answers if answer.status_code != 200)


def test_nginx_limits_a_client_whatever_address_it_claims(front):
    with requests.Session() as session:
        refused = call_until_refused(session, front.url + QUICK, lambda n: {"X-Forwarded-For": f"192.0.2.{n % 250}"})
        assert session.options(front.url + QUICK).status_code == 200
    assert_problem(refused, 429)
    assert refused.headers["Retry-After"] == "1"


def test_the_page_loads_twice_in_a_row_and_its_calls_still_pass(front):
    folder = ROOT / "service/sickbay/web/page"
    files = [f"/static/{path.relative_to(folder)}" for path in folder.rglob("*") if path.suffix in PAGE_FILES]
    paths = ["/", *files, "/v1/rules", QUICK] * 2 + [QUICK] * 50
    assert len(files) > 20
    with requests.Session() as session:
        assert {session.get(front.url + path, headers={"Accept": "text/html"}).status_code for path in paths} == {200}


def test_files_have_a_limit_too(tmp_path):
    """With no replica to wait for, nginx takes these far faster than the limit allows, even on a busy machine."""
    call = b"HEAD /static/main.js HTTP/1.1\r\nHost: x\r\nConnection: %s\r\n\r\n"
    calls = call % b"keep-alive" * 899 + call % b"close"
    with nginx(tmp_path, free_port(), free_port()) as front, send(front, calls) as raw:
        assert 0 < raw.makefile("rb").read().count(b"HTTP/1.1 429") < 300


def test_behind_a_named_proxy_nginx_limits_each_client_apart(replica, tmp_path):
    with nginx(tmp_path, replica.port, replica.port, edits=BEHIND_A_PROXY) as front, requests.Session() as session:
        assert_problem(call_until_refused(session, front.url + QUICK, lambda _: {"X-Forwarded-For": "192.0.2.1"}), 429)
        others = [session.get(front.url + QUICK, headers={"X-Forwarded-For": "192.0.2.2"}) for _ in range(30)]
    assert [answer.status_code for answer in others] == [200] * 30


def test_nginx_logs_the_replicas_request_id_and_nothing_that_a_user_wrote(front, replica):
    request_id = requests.get(front.url + QUICK).headers["X-Request-ID"]
    wait_until(lambda: request_id in front.log())
    assert request_id in replica.log()
    assert "hush" not in front.log()


def test_killing_one_replica_and_then_stopping_the_other_loses_at_most_the_answer_being_sent(tmp_path):
    body = {"seed": "beowulf", "exit_after_day": 9, "characters": crowd(10)}
    answers, cut_short, done = [], [], threading.Event()

    def call_until_done(client):
        with requests.Session() as session:
            for n in range(5000):
                if done.wait(0.01):
                    return
                headers = {"X-Forwarded-For": f"192.0.2.{client * 60 + n % 60}"}
                try:
                    answer = session.post(f"{front.url}/v1/voyage", json=body, headers=headers, timeout=30)
                    answers.append((answer.status_code, hash(answer.content)))
                except requests.exceptions.ChunkedEncodingError as error:  # nginx cannot repeat a half-sent answer.
                    cut_short.append(error)

    def serves(replica):
        calls = replica.log().count("/v1/voyage")
        wait_until(lambda: replica.log().count("/v1/voyage") > calls + 20)

    with ExitStack() as stack:
        first, second = (stack.enter_context(sickbay("--workers", 1)) for _ in range(2))
        expected = hash(requests.post(f"{first.url}/v1/voyage", json=body).content)
        front = stack.enter_context(nginx(tmp_path, first.port, second.port, edits=BEHIND_A_PROXY))
        pool = stack.enter_context(ThreadPoolExecutor(4))
        stack.callback(done.set)
        clients = [pool.submit(call_until_done, client) for client in range(4)]

        serves(first)
        first.kill()
        serves(second)
        first = stack.enter_context(sickbay("--workers", 1, port=first.port))
        serves(first)
        assert second.stop() == 0
        serves(first)
        done.set()
        for client in clients:
            client.result()
    assert set(answers) == {(200, expected)}
    assert len(cut_short) <= 1


def test_with_no_replica_nginx_still_answers_with_a_problem(tmp_path):
    with nginx(tmp_path, free_port(), free_port()) as front:
        assert_problem(requests.get(front.url + QUICK), 502)
        assert "hush" not in front.log()
