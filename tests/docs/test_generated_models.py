"""The Kotlin, Swift and Dart clients from openapi-generator. They are not compiled, so their source is read instead."""

import pytest

from sickbay.api.operations import OPERATIONS
from sickbay.api.views import OddsView, ProcedureView
from tests.docs.generated_models import GENERATORS, LEFT_OUT, enum, generate, read_models
from tests.typed_clients import SCHEMAS, SPEC, Caller, empty_or_null, form_of, name_of, not_null, play_campaign

pytestmark = pytest.mark.packaging

ANSWERS = {operation.path: operation.answer.__name__ for operation in OPERATIONS}
PYTHON_TYPES = {"integer": [int], "number": [int, float], "boolean": [bool], "string": [str]}


@pytest.fixture(scope="module", params=GENERATORS)
def generator(request):
    return request.param


@pytest.fixture(scope="module")
def models(generator, tmp_path_factory):
    folder = tmp_path_factory.mktemp(generator)
    generate(generator, folder)
    return read_models(generator, folder)


def real_bodies(client):
    """Yield requests and answers of every call, each with the model that a client has for it."""
    caller = Caller(client)
    play_campaign(caller)
    for operation in OPERATIONS:
        yield ANSWERS[operation.path], SPEC["components"]["examples"][operation.name]["value"]
        if isinstance(operation.view, ProcedureView):
            chat = [] if isinstance(operation.view, OddsView) else ["format=discord", "format=foundry&detail=full"]
            for query in ["detail=summary", "format=report", *chat]:
                caller.post(f"{operation.path.removeprefix('/v1/')}?{query}", operation.example)
    for path, body, answer in caller.calls:
        yield name_of(form_of(path)), body
        yield ANSWERS[path], answer  # A 202 is read into the class of the 200.
    yield "Problem", client.post("/v1/voyage", json={"characters": [{}]}).json
    yield "Problem", client.get("/v1/voyage?endurance=x").json
    yield "Problem", client.get("/v1/rules/none").json


def misfits(value, kind, models, place):
    """Yield each field within a value that a client would fail to read, or would drop."""
    bare = kind.removesuffix("?")
    container, _, inner = bare.removesuffix(">").partition("<")
    if value is None:
        fits = kind.endswith("?")
    elif container in ("list", "map"):
        fits = isinstance(value, list if container == "list" else dict)
        for item in (value if container == "list" else value.values()) if fits else []:
            yield from misfits(item, inner, models, place)
    elif bare in models:
        fits = isinstance(value, dict) and value.keys() <= models[bare].keys()
        for key, field in models[bare].items() if fits else []:
            yield from misfits(value.get(key), field.decoded, models, f"{bare}.{key}")
    elif bare.startswith("{"):
        fits = value in bare.strip("{}").split("|")
    else:
        fits = bare == "any" or type(value) in PYTHON_TYPES.get(bare, [])
    if not fits:
        yield f"{place} is {kind}"


def test_real_requests_and_answers_fit_the_models_whole(client, models):
    assert {misfit for name, body in real_bodies(client) for misfit in misfits(body, name, models, name)} == set()


def type_of(schema):
    """Give the type that a field should have, leaving aside whether it allows null."""
    schema = not_null(schema)
    if "enum" in schema:
        return enum(filter(None, schema["enum"]))
    if schema.get("type") == "array":
        return f"list<{type_of(schema['items'])}>"
    if schema.get("type") == "object":
        return f"map<{type_of(schema['additionalProperties'])}>"
    return name_of(schema) or schema.get("type", "any")


def fields_of(schema):
    """Give each field's schema, and whether it can be null or missing."""
    if "allOf" in schema:
        parts = [fields_of(SCHEMAS.get(name_of(part), part)) for part in schema["allOf"]]
        return {key: field for part in parts for key, field in part.items()}
    return {
        key: (field, key not in schema["required"] or field != not_null(field))
        for key, field in schema["properties"].items()
    }


def test_each_schema_is_one_model_with_all_its_fields(models):
    assert {name: set(model) for name, model in models.items()} == {
        name: set(fields_of(schema)) for name, schema in SCHEMAS.items()
    }


def test_every_field_is_declared_and_read_as_the_type_that_the_spec_gives_it(models):
    """This reaches the fields and the values that no real answer above happens to have."""
    wrong = {}
    for name, model in models.items():
        for key, (schema, can_be_null) in fields_of(SCHEMAS[name]).items():
            field = model[key]
            types = {kind.replace("?", "") for kind in (field.declared, field.decoded)}
            if types != {type_of(schema)} or (can_be_null and not field.decoded.endswith("?")):
                wrong[f"{name}.{key}"] = field
    assert wrong == {}


def test_for_an_unset_field_it_sends_what_its_stand_in_does(generator, models):
    forms = {name: schema for name, schema in SCHEMAS.items() if schema.get("additionalProperties") is False}
    assert {"VoyageRequest", "CharacterForm", "MedicForm", "RulingsForm"} <= forms.keys()
    for name, form in forms.items():
        optional = {key: field for key, field in form["properties"].items() if key not in form["required"]}
        sent = {key: models[name][key].unset for key in optional if models[name][key].unset is not LEFT_OUT}
        assert sent == ({key: empty_or_null(field) for key, field in optional.items()} if generator == "dart" else {})
