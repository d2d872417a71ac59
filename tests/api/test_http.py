"""Bodies, errors and CORS."""

import gzip
import json

import pytest

from sickbay.api.app import create_app
from sickbay.api.input.body import MAX_BODY_BYTES
from sickbay.rules import jump_sickness
from tests.helpers import faults

JUMP = "/v1/jump-sickness"
BODY = '{"seed": "Zoë",\r\n"characters": [{"endurance": 7}]}'
BROWSER = {"Accept": "text/html"}
VTT = {"Origin": "https://vtt.example"}


@pytest.mark.parametrize("content_type", [None, "application/x-www-form-urlencoded", "text/plain; charset=latin-1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_body_is_json_whatever_it_says_and_however_it_was_saved(client, content_type, encoding):
    assert client.post(JUMP, data=BODY.encode(encoding), content_type=content_type).json["seed"] == "Zoë"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "line 1, column 1"),
        (b'{\n  "seed": oops}', "line 2, column 11"),
        (b'{"seed": 1, "seed": 2}', "'seed' twice"),
        (b'{"seed": NaN}', "NaN"),
        (b"[" * 100_000, "nested too deeply"),
        (b"1" * 5000, "thousands of digits"),
        (BODY.encode("cp1252"), "Save it as UTF-8"),
    ],
    ids=range(7),
)
def test_a_body_that_is_not_json_gets_400_with_the_cause(client, body, words):
    response = client.post(JUMP, data=body)
    assert response.status_code == 400
    assert words in response.json["detail"]


def test_a_compressed_body_gets_415(client):
    response = client.post(JUMP, data=gzip.compress(BODY.encode()), headers={"Content-Encoding": "gzip"})
    assert (response.status_code, response.json["status"]) == (415, 415)
    assert client.post(JUMP, data=BODY, headers={"Content-Encoding": "identity"}).status_code == 200


@pytest.mark.parametrize("body", ["null", "[]", "7", '"text"'])
def test_a_body_must_be_an_object(client, body):
    assert list(faults(client.post(JUMP, data=body))) == [""]


def test_a_body_may_be_exactly_as_large_as_the_limit(client):
    assert client.post(JUMP, data=BODY.encode().ljust(MAX_BODY_BYTES)).status_code == 200


@pytest.mark.parametrize(
    ("status", "method", "path", "body"),
    [
        (400, "GET", f"{JUMP}?name=Zo%EB", None),
        (404, "GET", "/v1/nothing", None),
        (404, "GET", "/v1/rules/nothing", None),
        (404, "GET", "/static/nothing.js", None),
        (405, "GET", "/v1/characters", None),
        (413, "POST", JUMP, b" " * (MAX_BODY_BYTES + 1)),
        (422, "POST", JUMP, b"{}"),
    ],
    ids=range(7),
)
def test_every_error_is_a_problem_that_a_browser_may_read(client, status, method, path, body):
    response = client.open(path, method=method, data=body, headers=VTT)
    assert (response.status_code, response.json["status"]) == (status, status)
    assert response.content_type == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in response.headers


def test_a_bug_is_a_problem_too_and_gives_nothing_away(client, monkeypatch):
    monkeypatch.setattr(jump_sickness.procedure, "levels_of_bout", None)
    response = client.get(f"{JUMP}?endurance=1&inaccuracy=30", headers=VTT)
    assert (response.json["status"], response.headers["Access-Control-Allow-Origin"]) == (500, "*")
    assert "NoneType" not in response.text


def test_405_says_what_is_allowed(client):
    assert client.get("/v1/characters").headers["Allow"] == "OPTIONS, POST"


def test_a_preflight_allows_a_json_post(client):
    headers = client.options(JUMP, headers=VTT | {"Access-Control-Request-Method": "POST"}).headers
    assert "POST" in headers["Access-Control-Allow-Methods"]
    assert "*" in headers["Access-Control-Allow-Headers"]


@pytest.mark.parametrize(("origin", "allowed"), [("https://vtt.example", True), ("https://vtt.example.org", False)])
def test_origins_can_be_limited(origin, allowed):
    response = create_app([VTT["Origin"]]).test_client().get("/nothing", headers={"Origin": origin})
    assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
    assert "Origin" in response.vary


def test_the_rules_are_served_with_their_reasons_and_credits(client):
    rulebook = client.get("/v1/rules").json
    for name, procedure in rulebook["procedures"].items():
        assert client.get(f"/v1/rules/{name}").json == procedure
    assert rulebook["procedures"]["jump-sickness"]["tables"]["levels"]["rows"][7]["symptom"] == "unconsciousness"
    assert rulebook["procedures"]["misjump-sickness"]["tables"]["endurance_changes"]["basis"] == "ruling"
    assert list(rulebook["procedures"]) == ["jump-sickness", "misjump-sickness", "low-passage", "recovery", "voyage"]
    assert all(each["reason"] for procedure in rulebook["procedures"].values() for each in procedure["rulings"])
    for credit in ("Solomani666", "Freelance Traveller", "foreven.com", "Franklin W. Cain", "unofficial"):
        assert credit in json.dumps(rulebook)


def test_there_is_no_operators_notice_by_default(client):
    assert client.get("/v1/rules").json["operator_notice"] is None


@pytest.mark.parametrize("prefix", ["/sickbay", "/games/sickbay", "/v1", "/foundry"])
def test_under_a_prefix_every_path_works_whether_or_not_the_proxy_strips_it(prefix):
    client = create_app(public_url=f"https://example.org{prefix}").test_client()
    for path in ("/", "/static/main.js", "/docs", "/docs/swagger-ui.css", "/openapi.json", "/v1/rules", "/healthz"):
        with client.get(path, headers=BROWSER) as stripped, client.get(prefix + path, headers=BROWSER) as whole:
            assert (stripped.status_code, whole.status_code) == (200, 200)
            assert whole.data == stripped.data
    for path in ("/foundry/module.json", f"{prefix}/foundry/module.json"):
        assert client.get(path).json["download"].startswith(f"https://example.org{prefix}/foundry/sickbay.zip")
    assert client.post(prefix + JUMP, data=BODY).json["seed"] == "Zoë"
    assert client.get(f"{prefix}x/healthz").status_code == 404


def test_the_served_spec_names_the_public_address_or_else_its_own(client):
    behind_a_proxy = create_app(public_url="https://example.org/sickbay").test_client()
    assert behind_a_proxy.get("/openapi.json").json["servers"] == [{"url": "https://example.org/sickbay"}]
    assert client.get("/openapi.json").json["servers"] == [{"url": "."}]


def test_a_bare_prefix_gains_the_slash_that_the_pages_links_need():
    client = create_app(public_url="https://example.org/sickbay").test_client()
    assert client.get("/sickbay").headers["Location"] == "/sickbay/"
