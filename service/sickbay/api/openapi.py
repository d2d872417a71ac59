"""The OpenAPI description, generated from the operations, their forms and their answer types."""

import inspect
import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
import yaml
from flask import Flask, request

from sickbay.api.declarations import Operation
from sickbay.api.input.body import TOO_LARGE
from sickbay.api.input.fields import Choices, Input
from sickbay.api.input.options import JSON, TEXT, Format
from sickbay.api.operations import INDEX, OPERATIONS
from sickbay.api.problems import MEDIA_TYPE
from sickbay.api.procedures import CHAPTERS
from sickbay.api.reference import NOTICE
from sickbay.api.schemas import Json, Schemas, ref
from sickbay.api.views import Awaiting, ProcedureView, RolledView

_LOCAL = "http://127.0.0.1:8000"
_LINE_WIDTH, _MAX_FLOW_STYLE_LENGTH = 140, 110
_ABOUT = f"""\
Referees the medical hazards of star travel in Traveller. Every answer shows every die, and its seed replays it.

While an answer has a `next`, post it to the same path. Then go on from `onward`.

A GET is a quick check: it takes one character's fields and the request's other fields in the query, and answers \
as the POST would. A table takes a parameter for each entry, as in `dice.exit.timing=4` and \
`rulings.endurance_changes.12=-1`.

A POST may have the request's own fields in its query too, spelt the same way, and they replace those of the body. \
A dotted one replaces only its own key. A character's fields stay in the body. These parameters are not listed below, \
since a generated client can set the body.

Each field has one type here, so that clients can be generated. The service accepts more: a number as a seed, \
a bare number as a roll, and choices in any case. In a body, null means absent.

With `format=text`, or `Accept: text/plain`, a procedure answers in plain text. That is for curl and the like, and is \
not listed below, because a generated client cannot read it. `format=report` gives the same words as JSON.

The service also serves the referee's page at `/`, a Foundry VTT module at `/foundry/module.json`, \
and Prometheus metrics at `/metrics`.

{NOTICE}"""
_PROBLEMS = {
    "400": "The body is not JSON, or the query is not UTF-8.",
    "404": "There is no such procedure.",
    "413": TOO_LARGE,
    "415": "The body is compressed, or is a form.",
    "422": "The request has faults, or the rules cannot be played as it asks.",
    "503": "The service is too busy for a call of this size. Try again after the seconds in `Retry-After`.",
}
_INDEX_FORMAT = Format("Without this the answer is plain text, unless `Accept` names JSON. Not every client's does.")


@cache
def specification() -> Json:
    schemas = Schemas(operation.answer for operation in OPERATIONS)
    paths: Json = {}
    examples = {operation.name: {"value": _example_answer(operation)} for operation in OPERATIONS}
    for operation in OPERATIONS:
        path = re.sub(r"<(\w+)>", r"{\1}", operation.path)
        paths[path] = {method.lower(): _entry(operation, method, schemas) for method in operation.methods}
    parameters: Json = {}
    for methods in paths.values():
        for entry in methods.values():
            entry["parameters"] = [_shared(parameter, parameters) for parameter in entry["parameters"]]
    problems = {
        f"Problem{status}": {"description": meaning, "content": {MEDIA_TYPE: {"schema": ref("Problem")}}}
        for status, meaning in _PROBLEMS.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sickbay", "version": version("traveller-sickbay"), "description": _ABOUT},
        "servers": [{"url": _LOCAL}],
        "security": [],
        "paths": paths,
        "components": {
            "schemas": schemas.used_by([paths, problems]),
            "parameters": parameters,
            "responses": problems,
            "examples": examples,
        },
    }


def specification_yaml() -> str:
    # Through JSON first, or YAML would write shared objects as anchors.
    document = msgspec.json.decode(msgspec.json.encode(specification()))
    return yaml.dump(document, Dumper=_CompactDumper, sort_keys=False, allow_unicode=True, width=_LINE_WIDTH)


class _CompactDumper(yaml.SafeDumper):
    """Writes a short object, or a list of plain values, in flow style."""

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            is_plain_list = all(isinstance(item, yaml.ScalarNode) for item in node.value)
            node.flow_style = is_plain_list or len(msgspec.json.encode(data)) <= _MAX_FLOW_STYLE_LENGTH
        return node


def _entry(operation: Operation, method: str, schemas: Schemas) -> Json:
    view, example = operation.view, operation.example
    entry: Json = {"operationId": operation.name, "tags": [operation.tag], "summary": operation.summary}
    shared_example = {"$ref": f"#/components/examples/{operation.name}"}
    content = {"schema": ref(operation.answer.__name__), "examples": {"answer": shared_example}}
    responses: Json = {"200": {"description": inspect.getdoc(operation.answer), "content": {JSON: content}}}
    parameters, refusals, body = [], [], operation.body

    if isinstance(view, ProcedureView):
        schemas.add_words(operation.answer.__name__)
        parameters = [_parameter(name, field) for name, field in view.options.inputs.items()]
        body, refusals = {JSON: schemas.add_form(view.form)}, ["400", "422", "503"]
        if method == "GET":
            entry |= {"operationId": f"quick_{operation.name}", "summary": f"{operation.summary}: a quick check"}
            parameters = [*_quick_parameters(view, example), *parameters]
    if isinstance(view, RolledView):
        content["schema"], waiting = schemas.add_rolled_answers(operation.answer.__name__, view.form)
        responses["202"] = {"description": inspect.getdoc(Awaiting), "content": {JSON: {"schema": waiting}}}
    if method == "POST":
        bodies = {media_type: {"schema": schema, "example": example} for media_type, schema in body.items()}
        entry["requestBody"] = {"required": True, "content": bodies}
        refusals = ["400", "413", "415", "422", "503"]
    if "<procedure>" in operation.path:
        schema = {"type": "string", "enum": list(CHAPTERS)}
        place = {"name": "procedure", "in": "path", "required": True, "description": "The procedure's name."}
        parameters, refusals = [{**place, "schema": schema, "example": example["procedure"]}], ["404"]
    if operation is INDEX:
        # The procedures can answer in text too. Listing that would make openapi-fetch type each of their answers as
        # "a string or an object", and no TypeScript program that reads a field would compile.
        responses["200"]["content"][TEXT] = {"schema": {"type": "string"}}
        parameters = [_parameter("format", _INDEX_FORMAT)]

    responses |= {status: {"$ref": f"#/components/responses/Problem{status}"} for status in refusals}
    return {**entry, "parameters": parameters, "responses": responses}


def _example_answer(operation: Operation) -> Any:
    """Call an operation with its example, so that the example answer is a real one."""
    example, method = operation.example, operation.methods[0]
    body = example if isinstance(example, str) else msgspec.json.encode(example)
    path_values = example if "<" in operation.path else {}
    with Flask(__name__).test_request_context(base_url=_LOCAL, method=method, data=body, headers={"Accept": JSON}):
        return msgspec.json.decode(operation.view(request, **path_values).get_data())


def _quick_parameters(view: ProcedureView, example: Json) -> Iterator[Json]:
    examples = view.parameters.from_body(example)
    for name, (_, field) in view.parameters.inputs.items():
        if name not in view.parameters.tables:
            yield _parameter(name, field) | ({"example": examples[name]} if name in examples else {})


def _parameter(name: str, field: Input[Any]) -> Json:
    schema = dict(field.metadata)
    parameter = {"name": name, "in": "query", "description": schema.pop("description"), "required": field.required}
    return parameter | {"schema": schema} | ({"explode": False} if isinstance(field, Choices) else {})


def _shared(parameter: Json, parameters: Json) -> Json:
    """Write a parameter once for all the calls in which it is the same."""
    name = parameter["name"]
    if parameters.setdefault(name, parameter) == parameter:
        return {"$ref": f"#/components/parameters/{name}"}
    return parameter
