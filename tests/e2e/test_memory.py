"""A worker's memory: for one huge call, and for many clients that are slow to send or to read."""

import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from sickbay.api.input.body import MAX_BODY_BYTES
from tests.e2e.clients import LARGE, MODEST, QUICK, head_of, padded_body, post_unread, send, whole_post
from tests.largest import crowd, largest_calls, randomly_named, status_of
from tests.servers import on_linux

pytestmark = on_linux

# Trying every kind of call takes 20 seconds, so that is left to CI, with the other slow proofs.
HEAVIEST = ("413, nested lists", "422, nested objects", "voyage as foundry, for the referee")


@pytest.mark.parametrize("kinds", ["heaviest", pytest.param("all", marks=pytest.mark.packaging)])
def test_the_largest_calls_stay_under_200_mib(fresh, kinds):
    def peak_after(name):
        path, body = calls[name]
        with requests.post(fresh.url + path, data=body, stream=True) as answer:
            assert answer.status_code == status_of(name), name
        return fresh.peak_mib()

    calls = {name: (path, body) for name, path, body in largest_calls("😀")}
    for name in HEAVIEST if kinds == "heaviest" else calls:
        if peak_after(name) >= 200:  # That may be what earlier calls left behind, so try a new worker.
            fresh.replace_workers()
            assert peak_after(name) < 200, name


def test_a_refused_body_is_freed_at_once(fresh):
    body = b"[" + b'"ab",' * (MAX_BODY_BYTES // 5 - 1) + b"0]"
    assert [requests.post(f"{fresh.url}/v1/voyage", data=body).status_code for _ in range(5)] == [422] * 5
    assert fresh.peak_mib() < 200


@pytest.mark.parametrize(
    ("call", "days"), [("voyage", None), ("voyage?format=discord", None), ("misjump-sickness/odds", 16)]
)
def test_memory_grows_no_faster_than_the_roster(client, call, days):
    """The benchmark of calls does the same for time."""

    def peak(size):
        body = {"seed": 1, "exit_after_day": 6, "days_to_roll": days, "characters": crowd(size, endurance=7)}
        tracemalloc.start()
        assert client.post(f"/v1/{call}", json=body).status_code == 200
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    # Both are long enough to be encoded in pieces and gzipped, so that like is compared with like.
    smaller = peak(300)
    assert peak(1500) < 5 * smaller


def test_thirty_clients_that_do_not_read_are_all_answered_in_under_250_mib(fresh):
    with ExitStack() as stack:
        clients = [stack.enter_context(post_unread(fresh, "/v1/voyage", LARGE)) for _ in range(30)]
        assert requests.get(fresh.url + QUICK).status_code == 200
        assert [stack.enter_context(head_of(raw)).status for raw in clients] == [200] * 30
        assert requests.get(fresh.url + QUICK).status_code == 200
        assert fresh.peak_mib() < 250


def stall(stack, server, count, data):
    """Send a request from so many clients that never read, and return the statuses that they get."""
    clients = [stack.enter_context(send(server, data)) for _ in range(count)]
    assert requests.post(f"{server.url}/v1/voyage/odds", json={"exit_after_day": 30, "characters": crowd(20)}).ok
    server.wait_until_idle()
    return {stack.enter_context(head_of(raw)).status for raw in clients}


UNREAD = {
    "a modest call": whole_post("/v1/jump-sickness", MODEST),
    "a gzipped file": b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n",
}


# Working out 990 answers takes as long as trying every kind of call.
@pytest.mark.parametrize("name", [pytest.param("a modest call", marks=pytest.mark.packaging), "a gzipped file"])
def test_unread_answers_on_every_connection_stay_under_300_mib(fresh, name):
    with ExitStack() as stack:
        assert stall(stack, fresh, 990, UNREAD[name]) - {503} == {200}
        assert fresh.peak_mib() < 300


@pytest.mark.packaging
def test_the_worst_mix_that_we_know_stays_under_400_mib(fresh):
    """Fill the connections with long headers and unread answers, and the budget with ships. Then ask for the most."""
    calls = {name: (path, body) for name, path, body in largest_calls()}
    path, body = calls["voyage as foundry, for the referee"]
    voyage = json.loads(body)
    largest = whole_post(path, voyage | {"characters": randomly_named(voyage["characters"])})
    small = whole_post("/v1/jump-sickness", MODEST | {"characters": [{"endurance": 7, "count": 45}]})
    padding = f"X-One: {'x' * 7900}\r\nX-Two: {'x' * 7900}\r\nHost:".encode()
    year = {"days_to_roll": 365, "target_number": 1000, "characters": [{"endurance": 7, "count": 20}]}
    with ExitStack() as stack:
        assert 200 in stall(stack, fresh, 850, small.replace(b"Host:", padding))
        assert stall(stack, fresh, 130, whole_post("/v1/misjump-sickness", year)) == {200}
        assert stall(stack, fresh, 3, largest) <= {200, 503}
        assert fresh.peak_mib() < 400


def test_a_hundred_of_the_largest_bodies_at_once_are_answered_or_refused_in_little_memory(fresh):
    def post(_):
        return requests.post(f"{fresh.url}/v1/low-passage", data=body, timeout=60).status_code

    body = padded_body(MAX_BODY_BYTES)
    with ThreadPoolExecutor(100) as pool:
        statuses = list(pool.map(post, range(100)))
    assert set(statuses) <= {200, 503}
    assert statuses.count(200) >= 5
    assert fresh.peak_mib() < 150
