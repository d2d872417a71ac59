"""A request means the same from a client that drops every null, and from one that fills in every unset field."""

import pytest

from sickbay.api.operations import OPERATIONS
from sickbay.api.views import ProcedureView
from tests.typed_clients import CREW, SCHEMAS, SPEC, TYPED_CLIENTS, Caller, form_of, name_of, not_null, play_campaign

PROCEDURE_CALLS = [operation for operation in OPERATIONS if isinstance(operation.view, ProcedureView)]
each_procedure = pytest.mark.parametrize("operation", PROCEDURE_CALLS, ids=lambda operation: operation.name)
each_client = pytest.mark.parametrize("write", TYPED_CLIENTS.values(), ids=TYPED_CLIENTS)


def results_of(caller):
    """Give every answer. A 202's `next` repeats what was sent, so it is judged by the answer that it leads to."""
    return [answer | {"next": None} if "awaiting" in answer else answer for _, _, answer in caller.calls]


@pytest.fixture(scope="module")
def plain(client):
    caller = Caller(client)
    play_campaign(caller)
    return caller


def test_the_campaign_has_all_that_a_null_could_change(plain):
    answers = results_of(plain)
    revivals = [answer.get("low_passage") or answer for answer in answers if "onward" in answer]
    attendants = [(each["medic"]["id"], each["medic"]["skill"]) for each in revivals if "sleepers_assumed" in each]
    assert attendants == [("Pilot", None), (None, None), ("Doc", 2), ("Doc", 2)]
    legs = [answer["misjump"] for answer in answers if answer.get("misjump")]
    days = {(who["id"], day["day"]): day for leg in legs for who in leg["results"] for day in who["days"]}
    assert days["Doc", 4]["change"] == 0  # The supplied 9 would cost 1 by the line that was removed.
    assert any("awaiting" in answer and body.get("thaw_medic") for _, body, answer in plain.calls)


@each_client
def test_a_campaign_has_the_same_results(client, plain, write):
    typed = Caller(client, write)
    play_campaign(typed)
    assert results_of(typed) == results_of(plain)


@each_client
@pytest.mark.parametrize("own_dice", [False, True], ids=["200", "202"])
def test_what_a_stored_request_says_with_null_survives_in_its_next(client, write, own_dice):
    crew = [who | {"rolls_own_dice": own_dice} for who in CREW]
    nulls = {"medic": {"skill": None}, "rulings": {"endurance_changes": {"9": None}}}
    request = client.post("/v1/voyage", json={"seed": "1", "days_to_roll": 1, "characters": crew} | nulls).json["next"]
    while request:
        answer = Caller(client, write).roll("voyage", request)
        request = answer["next"]
    assert answer["low_passage"]["medic"]["skill"] is None
    assert "9" not in answer["onward"]["rulings"]["endurance_changes"]


def samples_of(key, schema):
    """Yield some values of a field. Each of an object's has at most one field, besides what it needs."""
    schema = not_null(schema)
    if name_of(schema):
        least = {"name": "Ana", "endurance": 7} if key == "characters" else {}
        yield least
        for inner, field in SCHEMAS[name_of(schema)]["properties"].items():
            yield from (least | {inner: value} for value in samples_of(inner, field))
    elif "enum" in schema:
        yield from filter(None, schema["enum"])
    elif schema["type"] == "array":
        yield from ([value] for value in samples_of(key, schema["items"]))
    elif schema["type"] == "integer":
        yield from {max(schema["minimum"], 0), min(schema["maximum"], 9)}
    else:
        by_name = {"upp": ["787A96"], "dice": [{"exit.timing": [4]}], "endurance_changes": [{"12": -1}]}
        yield from by_name.get(key, [True, False] if schema["type"] == "boolean" else ["Ana"])


def least_request(operation):
    crew = [{"name": "Ana", "upp": "787A96", "medical_skill": 1}, {"name": "Bo", "endurance": 7, "low_berth": True}]
    return {name: operation.example[name] for name in ["seed", *operation.view.form.required]} | {"characters": crew}


def outcome(response):
    return response.status_code, response.json | ({"next": None} if response.status_code == 202 else {})


@each_procedure
def test_each_field_of_each_form_means_the_same_from_every_client(client, operation):
    form, statuses, differences = form_of(operation.path), [], []
    for fields in samples_of("", form):
        request = least_request(operation) | fields
        expected = outcome(client.post(operation.path, json=request))
        statuses.append(expected[0])
        for name, write in TYPED_CLIENTS.items():
            if outcome(client.post(operation.path, json=write(request, form))) != expected:
                differences.append((name, fields))
    assert differences == []
    assert statuses.count(200) > len(statuses) * 2 / 3


@each_procedure
def test_a_quick_check_means_the_same_with_every_default_and_empty_list(client, operation):
    """Kotlin and Python clients send each default. An empty list is no parameter, or a blank one if it has commas."""
    unset = {}
    for parameter in SPEC["paths"][operation.path]["get"]["parameters"]:
        shared = SPEC["components"]["parameters"].get(name_of(parameter), parameter)
        if shared.get("explode") is False:
            unset[shared["name"]] = ""
        elif "default" in shared["schema"]:
            unset[shared["name"]] = shared["schema"]["default"]
    query = operation.view.parameters.from_body(least_request(operation))
    answer = client.get(operation.path, query_string=unset | query)
    assert unset.keys() - query.keys()
    assert outcome(answer) == (200, client.get(operation.path, query_string=query).json)
