import pytest
import yaml
from hypothesis import settings
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from sickbay.api.openapi import specification, specification_yaml
from sickbay.api.operations import INDEX, OPERATIONS
from sickbay.api.views import OddsView, ProcedureView
from tests.api.spec_cases import check_against_the_spec, schemathesis_cases
from tests.servers import ROOT

SPEC = specification()
PROCEDURE_CALLS = [operation for operation in OPERATIONS if isinstance(operation.view, ProcedureView)]
each_procedure = pytest.mark.parametrize("operation", PROCEDURE_CALLS, ids=lambda operation: operation.name)


def conforms(value, schema):
    Draft202012Validator({**schema, "components": SPEC["components"]}).validate(value)
    return True


def test_it_is_valid_and_served(client):
    validate(client.get("/openapi.json").json)


def test_the_file_has_not_drifted():
    assert (ROOT / "openapi.yaml").read_text("utf-8") == specification_yaml(), (
        "Run: uv run sickbay openapi > openapi.yaml"
    )


def test_the_file_is_short_and_says_all_that_the_served_spec_does(client):
    written = (ROOT / "openapi.yaml").read_text("utf-8")
    assert written.count("\n") < 6000
    assert yaml.safe_load(written) | {"servers": []} == client.get("/openapi.json").json | {"servers": []}


def test_every_field_is_described_and_every_input_number_has_a_range():
    for name, schema in SPEC["components"]["schemas"].items():
        for field in schema.get("properties", {}).values():
            assert field["description"], name
            if schema.get("additionalProperties") is False and "integer" in field.get("type", ()):
                assert field["minimum"] < field["maximum"]


def test_every_example_fits_its_schema():
    for entry in (entry for methods in SPEC["paths"].values() for entry in methods.values()):
        for media in entry.get("requestBody", {"content": {}})["content"].values():
            assert conforms(media["example"], media["schema"])
        answer = entry["responses"]["200"]["content"]["application/json"]
        name = answer["examples"]["answer"]["$ref"].removeprefix("#/components/examples/")
        assert conforms(SPEC["components"]["examples"][name]["value"], answer["schema"])


def schemas_in(node):
    if isinstance(node, dict):
        yield node
        node = [value for key, value in node.items() if key not in ("example", "examples")]
    if isinstance(node, list):
        for child in node:
            yield from schemas_in(child)


def test_nothing_has_two_types_other_than_null():
    """A generator makes an empty class of anything that has."""
    for schema in schemas_in(SPEC):
        types = schema["type"] if isinstance(schema.get("type"), list) else []
        choices = schema.get("anyOf", schema.get("oneOf", []))
        assert len([kind for kind in [*types, *choices] if kind not in ("null", {"type": "null"})]) <= 1, schema


def fits_the_spec(response, path):
    answer = SPEC["paths"][path]["post"]["responses"][str(response.status_code)]
    return conforms(response.json, answer["content"]["application/json"]["schema"])


@each_procedure
@pytest.mark.parametrize("own_dice", [False, True])
def test_every_format_fits_the_spec(client, operation, own_dice):
    characters = [who | {"rolls_own_dice": own_dice} for who in operation.example["characters"]]
    chat = [] if isinstance(operation.view, OddsView) else ["format=discord", "format=foundry"]
    for query in ["", "detail=summary", "format=report", *chat]:
        response = client.post(f"{operation.path}?{query}", json=operation.example | {"characters": characters})
        assert fits_the_spec(response, operation.path)


@pytest.mark.parametrize("operation", [*PROCEDURE_CALLS, INDEX], ids=lambda operation: operation.name)
def test_the_spec_offers_only_formats_that_are_json_but_text_is_still_served(client, operation):
    method = "get" if operation is INDEX else "post"
    shared = {f"#/components/parameters/{name}": each for name, each in SPEC["components"]["parameters"].items()}
    parameters = [shared.get(each.get("$ref"), each) for each in SPEC["paths"][operation.path][method]["parameters"]]
    [offered] = [each["schema"]["enum"] for each in parameters if each["name"] == "format"]

    def media_type(name):
        query = {"format": name} if operation is INDEX else {"format": name, "audience": "referee"}
        response = client.open(operation.path, method=method, query_string=query, json=operation.example)
        return response.status_code, response.mimetype

    assert {media_type(name) for name in offered} == {(200, "application/json")}
    assert media_type("text") == (200, "text/plain")


def test_every_step_of_a_voyage_fits_the_spec_and_the_class_that_a_generated_client_reads_it_into(client):
    crew = [{"name": "Ana", "upp": "787A96", "rolls_own_dice": True}, {"endurance": 7, "low_berth": True}]
    request = {"seed": 1, "jump_roll": 0, "days_to_roll": 2, "exit_after_day": 3, "characters": crew}
    request |= {"medic": {"skill": None}, "rulings": {"endurance_changes": {"9": None}}, "dice": {"day3.target": 7}}
    statuses = set()
    while request:
        response = client.post("/v1/voyage", json=request)
        assert fits_the_spec(response, "/v1/voyage")
        assert conforms(response.json, {"$ref": "#/components/schemas/VoyageAnswer"})
        assert response.json.keys() <= SPEC["components"]["schemas"]["VoyageAnswer"]["properties"].keys()
        statuses.add(response.status_code)
        request = response.json["next"]
        for roll in response.json.get("awaiting", []):
            request["dice"][roll["id"]] = 3
    assert statuses == {200, 202}


@schemathesis_cases("examples", "fuzzing")
@settings(max_examples=settings.default.max_examples // 6)
def test_random_requests_get_no_500_and_no_answer_off_the_spec(case):
    check_against_the_spec(case)
