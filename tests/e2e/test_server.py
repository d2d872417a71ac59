"""Running the service: a whole trip, gzip and stopping."""

import gzip

import pytest
import requests

from tests.e2e.clients import LARGE, NO_GZIP, padded_body, send
from tests.servers import sickbay, wait_until

TRADER = [
    {"name": "Captain", "upp": "789A98"},
    {"name": "Pilot", "upp": "6B6875", "susceptibility": "susceptible"},
    {"name": "Engineer", "upp": "A7C864"},
    {"name": "Doctor", "upp": "577CB7", "medical_skill": 3},
    {"name": "Passenger", "endurance": 7, "count": 6},
    {"name": "Sleeper", "endurance": 6, "count": 12, "low_berth": True},
]


def play_the_traders_trip(url):
    def post(procedure, body):
        response = requests.post(f"{url}/v1/{procedure}", json=body)
        assert response.status_code == 200, response.text
        answers.append(response.content)
        return response.json()

    answers, trip = [], {"seed": "beowulf", "characters": TRADER}
    assert len(post("jump-sickness", trip | {"jump_roll": 5})["results"]) == 10
    for day in range(1, 10):
        answer = post("misjump-sickness", trip)
        assert [each["day"] for each in answer["days"]] == [day]
        trip = answer["next"]
    assert any(who["sick"] for who in answer["results"])
    assert post("misjump-sickness", trip | {"exit_after_day": 9})["stopped"] == "over"
    revival = post("low-passage", {"seed": "beowulf", "characters": TRADER})
    assert (revival["medic"]["id"], len(revival["results"])) == ("Doctor", 12)
    return answers


def test_a_whole_trip_gives_the_same_bytes_from_another_start(replica, impatient):
    assert play_the_traders_trip(replica.url) == play_the_traders_trip(impatient.url)


def assert_stopped_by_itself(server):
    """A worker that waits out its 20 seconds either says so, or is killed before it can say that it is exiting."""
    assert "Worker exiting" in server.log()
    assert "graceful timeout" not in server.log()


def test_a_graceful_stop_finishes_the_request_in_hand_and_does_not_wait_for_idle_connections():
    head = b"POST /v1/low-passage HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 99\r\n\r\n"
    with sickbay("--workers", 1, "--keep-alive", 600) as server, requests.Session() as idle, send(server, head) as raw:
        idle.get(f"{server.url}/healthz")
        assert raw.recv(4096).startswith(b"HTTP/1.1 100")
        server.ask_to_stop()
        wait_until(lambda: not server.is_listening())
        raw.sendall(padded_body(99))
        assert raw.recv(4096).startswith(b"HTTP/1.1 200")
        assert server.stop() == 0
        assert_stopped_by_itself(server)


def test_a_stop_does_not_wait_for_connections_that_have_sent_nothing_or_half_a_request():
    half = b"GET /healthz HTTP/1.1\r\n"
    with sickbay("--workers", 1, "--keep-alive", 600) as server, send(server, b""), send(server, half):
        requests.get(f"{server.url}/healthz")  # Connections are accepted in turn, so the worker has the others by now.
        assert server.stop() == 0
        assert_stopped_by_itself(server)


@pytest.mark.parametrize("people", [100, 500])
def test_gzip_makes_an_answer_an_eighth_of_the_size(replica, people):
    def post(encodings):
        answer = requests.post(
            f"{replica.url}/v1/voyage", json=body, headers={"Accept-Encoding": encodings}, stream=True
        )
        return answer.headers, answer.raw.read()

    body = LARGE | {"characters": [{"endurance": 7, "count": people}]}
    (_, plain), (headers, packed) = post("identity"), post("br, gzip")
    assert (headers["Content-Encoding"], headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert gzip.decompress(packed) == plain
    assert len(packed) <= len(plain) / 8


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/v1/rules", {"Accept-Encoding": None}),
        ("/v1/rules", {"Accept-Encoding": "gzip;q=0"}),
        ("/healthz", {"Accept-Encoding": "gzip"}),
        ("/docs/swagger-ui.css", {"Accept-Encoding": "gzip", "Range": "bytes=0-9999"}),
    ],
)
def test_gzip_is_not_used_unasked_or_on_a_short_answer_or_on_part_of_a_file(replica, path, headers):
    answer = requests.get(replica.url + path, headers=headers)
    assert answer.ok
    assert "Content-Encoding" not in answer.headers
    assert answer.headers["Vary"] == "Accept-Encoding"


def test_a_browser_can_keep_a_gzipped_file(replica):
    first = requests.get(f"{replica.url}/docs/swagger-ui.css")
    again = requests.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
    assert (first.headers["Content-Encoding"], again.status_code) == ("gzip", 304)
    assert first.content == requests.get(first.url, headers=NO_GZIP).content
