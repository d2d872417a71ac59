"""No client can shut the others out of a worker. tests/benchmarks/shared.py times them."""

import json
import select
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.error import HTTPError

import gevent
import pytest
import requests
from flask import Flask, Response, request
from werkzeug.test import Client

from sickbay.api.input.body import MAX_BODY_BYTES
from sickbay.api.workload import SMALL_WORK, Job, dispatch
from sickbay.server import scheduler
from tests.actors import twodsix
from tests.e2e.clients import (
    LARGE,
    NO_GZIP,
    QUICK,
    assert_problem,
    head_of,
    padded_body,
    post_head,
    post_unread,
    send,
    stall_upload,
)
from tests.largest import crowd, randomly_named
from tests.servers import on_linux, wait_until

SHIP = {"seed": 1, "inaccuracy": 3, "characters": [{"endurance": 7, "count": 100}]}  # Half a MiB of answer.
LONG_MISJUMP = {"seed": 1, "days_to_roll": 365, "target_number": 1000, "characters": crowd(20)}  # A ship of 20.


def assert_serves_small_calls(server):
    for answer in (
        requests.get(server.url + QUICK, timeout=10),
        requests.get(f"{server.url}/openapi.json", headers=NO_GZIP, timeout=10),
        requests.post(f"{server.url}/v1/jump-sickness", json=SHIP, headers=NO_GZIP, timeout=10),
    ):
        assert answer.status_code == 200
        assert answer.json()


def assert_serves_everyone(server):
    assert_serves_small_calls(server)
    for path, body in (
        ("characters", "Ana 787A96\n" * 240),
        ("low-passage", padded_body(MAX_BODY_BYTES)),
        ("jump-sickness", json.dumps(SHIP | {"characters": LARGE["characters"]})),
    ):
        assert requests.post(f"{server.url}/v1/{path}", data=body, timeout=10).status_code == 200


def test_a_client_that_never_reads_a_huge_answer_shuts_nobody_out(either):
    body = LARGE | {"characters": [{"name": "Colonist", "endurance": 7, "count": 700}], "inaccuracy": 30}
    with post_unread(either, "/v1/voyage?format=report", body) as raw, head_of(raw) as answer:
        assert_serves_everyone(either)
        assert len(json.load(answer)["onward"]["characters"]) == 700


def test_five_clients_whose_answers_hardly_compress_shut_nobody_out(replica):
    people = randomly_named([{"endurance": 33, "sickness_dm": -30}] * 1800)
    body = LARGE | {"characters": people, "inaccuracy": 30}
    with ExitStack() as stack:
        stalled = [stack.enter_context(post_unread(replica, "/v1/voyage", body)) for _ in range(5)]
        assert [stack.enter_context(head_of(raw)).status for raw in stalled] == [200] * 5
        assert_serves_everyone(replica)


@on_linux
@pytest.mark.parametrize("size", [40_000, MAX_BODY_BYTES])
def test_six_stalled_uploads_shut_nobody_out(replica, size):
    with ExitStack() as stack:
        for _ in range(6):
            stack.enter_context(stall_upload(replica, size))
        wait_until(lambda: replica.bytes_unread() == 0)
        assert_serves_everyone(replica)


def spend_the_budget(stack, server):
    for _ in range(scheduler.BUDGET_BYTES // MAX_BODY_BYTES):
        stack.enter_context(stall_upload(server, MAX_BODY_BYTES))
    wait_until(lambda: server.bytes_unread() == 0)


@on_linux
def test_while_the_budget_is_spent_only_large_bodies_and_answers_are_refused(replica):
    def post(path, **body):
        return requests.post(f"{replica.url}/v1/{path}", **body, timeout=10)

    usual_answer = post("jump-sickness", json=SHIP, headers=NO_GZIP).content
    with ExitStack() as stack:
        spend_the_budget(stack, replica)
        assert post("jump-sickness", json=SHIP, headers=NO_GZIP).content == usual_answer
        assert post("low-passage", data=padded_body(100_000)).status_code == 200
        for refused in (post("low-passage", data=padded_body(MAX_BODY_BYTES)), post("voyage", json=LARGE)):
            assert_problem(refused, 503)
            assert (refused.headers["Retry-After"], refused.headers["Vary"]) == ("5", "Accept-Encoding")
    wait_until(lambda: post("low-passage", data=padded_body(MAX_BODY_BYTES)).status_code == 200)


@on_linux
def test_a_ship_of_twenty_is_served_while_the_budget_is_spent(fresh):
    def post(path, body):
        return requests.post(f"{fresh.url}/v1/{path}", json=body, timeout=30).status_code

    with ExitStack() as stack:
        spend_the_budget(stack, fresh)
        for _ in range(40):  # These take the last of it.
            stack.enter_context(stall_upload(fresh, 2 * scheduler.FREE_BYTES))
        wait_until(lambda: fresh.bytes_unread() == 0)
        assert post("misjump-sickness?format=foundry&detail=full", LONG_MISJUMP) == 200
        assert requests.get(f"{fresh.url}/openapi.json").status_code == 200
        assert post("foundry/characters", [twodsix() | {"notes": "x" * 45_000}] * 20) == 200
        assert post("misjump-sickness?format=foundry&detail=full", LONG_MISJUMP | {"characters": crowd(21)}) == 503


@on_linux
def test_once_ships_have_spent_the_reserve_too_the_client_that_stalled_first_makes_way(fresh):
    with ExitStack() as stack:
        size = 1024 * 1024
        oldest = stack.enter_context(stall_upload(fresh, size))
        wait_until(lambda: fresh.bytes_unread() == 0)
        for _ in range((scheduler.BUDGET_BYTES + scheduler.RESERVE_BYTES) // size + 4):
            newest = stack.enter_context(send(fresh, post_head("/v1/foundry/characters", size) + bytes(size - 1)))
            wait_until(lambda: fresh.bytes_unread() == 0)
        assert requests.post(f"{fresh.url}/v1/misjump-sickness", json=LONG_MISJUMP).status_code == 200
        assert head_of(oldest).status == 408
        assert not select.select([newest], [], [], 0)[0]


def test_a_ship_of_twenty_goes_ahead_of_the_queue_and_so_does_a_probe(fresh):
    calls = [("/v1/jump-sickness", SHIP)] * 150 + [("/v1/misjump-sickness", LONG_MISJUMP)]
    logged = len(fresh.log())
    with ExitStack() as stack:
        with fresh.paused():
            clients = [stack.enter_context(post_unread(fresh, path, body)) for path, body in calls]
            clients.append(stack.enter_context(send(fresh, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")))
        assert {stack.enter_context(head_of(raw)).status for raw in clients} == {200}
    routes = [json.loads(line).get("route") for line in fresh.log()[logged:].splitlines()]
    assert routes.index("/healthz") < 140
    assert routes.index("/v1/misjump-sickness") < 140


def test_nothing_is_worked_out_for_clients_that_hung_up_while_they_waited(replica):
    def answered():
        return replica.counted("sickbay_request_duration_seconds_count", route="/v1/voyage", status="200")

    before = answered()
    with replica.paused():
        for _ in range(40):
            post_unread(replica, "/v1/voyage", LARGE).close()
    assert requests.post(f"{replica.url}/v1/voyage", json=LARGE).status_code == 200
    assert answered() - before < 5  # The first did not have to wait.


def test_a_client_that_never_pauses_does_not_starve_another(replica):
    call = b"GET %s HTTP/1.1\r\nHost: x\r\nConnection: %s\r\n\r\n"
    logged = len(replica.log())
    with replica.paused():
        greedy = send(replica, call % (b"/healthz", b"keep-alive") * 99 + call % (b"/healthz", b"close"))
        other = send(replica, call % (QUICK.encode(), b"close"))
    with greedy, other:
        assert [raw.makefile("rb").read().count(b"HTTP/1.1 200") for raw in (greedy, other)] == [100, 1]
    routes = [json.loads(line).get("route") for line in replica.log()[logged:].splitlines()]
    assert routes.index("/v1/jump-sickness") < 50


def test_a_client_that_goes_on_sending_a_refused_body_does_not_starve_another(replica):
    def keep_sending():
        for _ in range(1000):
            if answered.is_set():
                return True
            raw.sendall(bytes(MAX_BODY_BYTES))
        return False

    answered = threading.Event()
    with (
        send(replica, post_head("/v1/voyage", 2**40) + bytes(MAX_BODY_BYTES // 4)) as raw,
        ThreadPoolExecutor() as pool,
    ):
        sender = pool.submit(keep_sending)
        try:
            assert head_of(raw).status == 413
            assert_serves_small_calls(replica)
        finally:
            answered.set()
        assert sender.result(), "the other client was answered only when this one stopped"


def test_a_client_that_sends_all_of_its_body_before_it_reads_sees_a_refusal(replica):
    with pytest.raises(HTTPError, match="413"):
        urllib.request.urlopen(f"{replica.url}/v1/voyage", bytes(5 * MAX_BODY_BYTES))


def test_a_client_that_does_not_take_its_answer_is_cut_off(impatient):
    cut_off = impatient.log().count("too slow")
    with post_unread(impatient, "/v1/voyage", LARGE) as raw, head_of(raw) as answer:
        wait_until(lambda: impatient.log().count("too slow") > cut_off)
        assert len(answer.fp.read()) < int(answer.getheader("Content-Length"))


def test_a_body_sent_a_byte_at_a_time_gets_408(impatient):
    with send(impatient, post_head("/v1/voyage", 200)) as raw:
        while not select.select([raw], [], [], 0.2)[0]:
            raw.sendall(b" ")
        assert head_of(raw).status == 408


def client_of(large_work, request_timeout=30):
    """A scheduler in this process, whose large call does whatever a test needs."""
    app, ship = Flask(__name__), Job(lambda: Response("ship"), work=SMALL_WORK + 1)
    app.add_url_rule("/large", "large", lambda: dispatch(request, lambda: Job(large_work), small_body=-1))
    app.add_url_rule("/ship", "ship", lambda: dispatch(request, lambda: ship, small_body=0))
    app.add_url_rule("/small", "small", lambda: "small")
    app.log_exception = lambda _: None
    return Client(scheduler.SharedWorker(app, request_timeout))


@pytest.fixture
def busy():
    """A client of a worker that is in the middle of a large call, and stays so until the test ends."""

    def work():
        begun.set()
        return Response(f"released: {released.wait(30)}")

    begun, released, client = threading.Event(), threading.Event(), client_of(work, request_timeout=0.05)
    large = gevent.spawn(client.get, "/large", buffered=True)
    while not begun.is_set():
        gevent.sleep(0.001)
    yield client
    released.set()
    assert large.get().text == "released: True"


def test_a_small_call_is_answered_in_the_middle_of_a_large_one(busy):
    assert busy.get("/small", buffered=True).text == "small"


def test_the_wait_in_the_queue_has_its_own_limit_and_is_no_part_of_a_clients_timeout(busy, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_WAIT_SECONDS", 0.2)
    assert busy.get("/large", buffered=True).status_code == 503


def test_a_ships_wait_in_the_queue_has_no_limit(busy, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_WAIT_SECONDS", 0.01)
    ship = gevent.spawn(busy.get, "/ship", buffered=True)
    assert busy.get("/large", buffered=True).status_code == 503
    assert not ship.ready()
    ship.kill()


def test_a_bug_in_a_large_call_is_a_500_that_prints_nothing_and_frees_the_thread(capfd):
    client = client_of(lambda: int("hush"))
    assert [client.get("/large", buffered=True).status_code for _ in range(2)] == [500, 500]
    assert capfd.readouterr() == ("", "")
