"""Running the service: settings, logs, metrics and stopping."""

import json
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.servers import SICKBAY, sickbay, wait_until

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


def test_a_whole_trip_gives_the_same_bytes_from_another_start(server):
    with sickbay("--workers", 1) as restarted:
        assert play_the_traders_trip(restarted.url) == play_the_traders_trip(server.url)


def test_it_listens_on_loopback_by_default(server):
    assert f"Listening at: http://127.0.0.1:{server.port}" in server.log()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("SICKBAY_PORT", "tcp://sickbay:80"),
        ("SICKBAY_WORKERS", "0"),
        ("SICKBAY_REQUEST_TIMEOUT", "soon"),
        ("SICKBAY_CORS_ORIGINS", "vtt.example"),
        ("SICKBAY_CORS_ORIGINS", "https://vtt.example/game"),
    ],
)
def test_a_bad_setting_is_named_at_start(variable, value):
    run = subprocess.run(
        [SICKBAY, "serve"], env=os.environ | {variable: value}, capture_output=True, text=True, timeout=30, check=False
    )
    assert run.returncode == 2
    assert variable in run.stderr


def test_settings_come_from_the_environment():
    settings = {"SICKBAY_WORKERS": "3", "SICKBAY_CORS_ORIGINS": "https://VTT.example:443/, http://localhost:30000"}
    with sickbay(env=os.environ | settings) as server:
        wait_until(lambda: len(server.workers()) == 3)
        for origin, allowed in (
            ("https://vtt.example", True),
            ("http://localhost:30000", True),
            ("http://localhost", False),
        ):
            headers = requests.get(f"{server.url}/healthz", headers={"Origin": origin}).headers
            assert headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


def test_each_request_is_one_json_line_with_nothing_that_a_user_wrote():
    with sickbay("--workers", 1) as server:
        answer = requests.get(
            f"{server.url}/v1/low-passage?seed=hush&name=hush&endurance=7", headers={"X-Request-ID": "r-1"}
        )
        lost = requests.get(f"{server.url}/hush", headers={"X-Request-ID": 'hush "'})
        requests.post(f"{server.url}/v1/voyage", json={"hush": "hush"})
        requests.get(f"{server.url}/v1/rules/hush")
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(b"GET /?seed=hush hush HTTP/1.1\r\n\r\n")
            assert b"application/problem+json" in raw.recv(4096)
        log = server.log()
    assert "hush" not in log
    lines = [line for line in map(json.loads, log.splitlines()) if line.get("route", "/healthz") != "/healthz"]
    assert [(line["method"], line["route"], line["status"]) for line in lines] == [
        ("GET", "/v1/low-passage", 200),
        ("GET", "unmatched", 404),
        ("POST", "/v1/voyage", 422),
        ("GET", "/v1/rules/<procedure>", 404),
    ]
    assert [line["request_id"] for line in lines[:2]] == ["r-1", lost.headers["X-Request-ID"]]
    assert answer.headers["X-Request-ID"] == "r-1"


def counted(server, route):
    families = text_string_to_metric_families(requests.get(f"{server.url}/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return sum(
        s.value for s in samples if s.name == "sickbay_request_duration_seconds_count" and s.labels["route"] == route
    )


def test_metrics_add_up_across_workers_even_dead_ones(tmp_path):
    def call_40_times():
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(requests.get, [f"{server.url}/v1/rules"] * 40))

    with sickbay("--workers", 2, env=os.environ | {"TMPDIR": str(tmp_path)}) as server:
        call_40_times()
        for worker in server.workers():
            os.kill(worker, signal.SIGKILL)
            wait_until(lambda: f"pid:{worker}" in server.log())  # noqa: B023 (called at once)
        call_40_times()
        assert [counted(server, "/v1/rules") for _ in range(4)] == [80] * 4
        assert server.stop() == 0
    assert list(tmp_path.iterdir()) == []


def test_a_graceful_stop_finishes_the_request_in_hand():
    body = b'{"characters": [{"endurance": 7}]}'
    with sickbay("--workers", 1) as server, socket.create_connection(("127.0.0.1", server.port), 30) as raw:
        raw.sendall(
            b"POST /v1/low-passage HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
            % len(body)
        )
        assert raw.recv(4096).startswith(b"HTTP/1.1 100")
        server.ask_to_stop()
        wait_until(lambda: not server.is_listening())
        raw.sendall(body)
        assert raw.recv(4096).startswith(b"HTTP/1.1 200")
        raw.close()
        assert server.stop() == 0
