"""Requests that schemathesis makes from the spec, and the check of their answers."""

import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from sickbay.api.app import create_app


def schemathesis_cases(*phases):
    only_these = {"enabled": False} | {name: {"enabled": True} for name in phases}
    config = schemathesis.Config.from_dict({"phases": only_these})
    schema = schemathesis.openapi.from_wsgi("/openapi.json", create_app(), config=config)
    for parameter in _parameters(schema.raw_schema):
        if parameter.get("name") == "format":  # The spec keeps `text` from generated clients, but it needs trying too.
            parameter["schema"]["enum"].append("text")
    return schema.parametrize()


def _parameters(spec):
    yield from spec["components"]["parameters"].values()
    for methods in spec["paths"].values():
        for entry in methods.values():
            yield from entry["parameters"]


def check_against_the_spec(case):
    response = case.call_and_validate(checks=[not_a_server_error, checks.status_code_conformance])
    is_text = response.headers["content-type"][0].startswith("text/plain")
    if response.status_code < 300 and is_text and case.path != "/v1":
        # The spec lists only the JSON answers of a procedure.
        assert case.query["format"].strip().lower() == "text"
    else:
        case.validate_response(response, checks=[checks.content_type_conformance, checks.response_schema_conformance])
