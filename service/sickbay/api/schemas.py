"""The JSON Schemas of the OpenAPI description, shaped so that a generated client has one class for each thing."""

import inspect
import re
from collections.abc import Iterable
from typing import Any

import msgspec

from sickbay.api.input.fields import Input
from sickbay.api.input.form import Form, Nested
from sickbay.api.input.roster import Roster
from sickbay.api.problems import Problem
from sickbay.api.views import Awaiting
from sickbay.reports.formats.discord import DiscordMessage
from sickbay.reports.formats.foundry import FoundryMessage
from sickbay.reports.formats.plain import ReportBlock
from sickbay.rules.descriptions import BREAKDOWN

Json = dict[str, Any]

_REF = "#/components/schemas/{name}"
_REFERENCE = re.compile(_REF.format(name=r"(\w+)"))


def ref(name: str) -> Json:
    return {"$ref": _REF.format(name=name)}


class Schemas:
    """Collects the schemas of answers, which msgspec describes, and of requests, which their forms describe."""

    def __init__(self, answer_types: Iterable[type]) -> None:
        types = [Problem, Awaiting, ReportBlock, DiscordMessage, FoundryMessage, *answer_types]
        _, self._schemas = msgspec.json.schema_components(types, ref_template=_REF)
        for schema in self._schemas.values():
            for name, field in schema["properties"].items():
                field.pop("default", None)  # TypeScript clients would expect such a field always to be there.
                if field.pop(BREAKDOWN, False):
                    schema["required"].remove(name)
                if choices := field.get("additionalProperties", {}).get("enum"):
                    # Kotlin and Dart clients get the wrong type for a map whose values are an enum.
                    field["additionalProperties"] = {"type": "string"}
                    field["description"] += f" Each is one of: {', '.join(f'`{each}`' for each in choices)}."
        self._required = {name: schema["required"] for name, schema in self._schemas.items()}
        self._schemas["ProblemFault"]["required"].append("code")
        self._schemas["Message"] = self._message()
        self.add_words("Awaiting")
        self._waiting_next = {"description": self._fields("Awaiting").pop("next")["description"]}
        self._schemas["Awaiting"]["required"].remove("next")

        # What a client sends back has the request's own types, so that the client need not convert it.
        self._fields("Onward")["rulings"] |= ref("RulingsForm")
        self._fields("Onward")["characters"]["items"] = ref("CharacterForm")

    def add_form(self, form: Form) -> Json:
        """Describe a request, or an object in one, and return a reference to it."""
        name = type(form).__name__
        self._schemas[name] = {
            "type": "object",
            "description": inspect.getdoc(form),
            "properties": {key: self._input(field) for key, field in form.inputs.items()},
            "required": form.required,
            "additionalProperties": False,
        }
        return ref(name)

    def add_words(self, answer: str) -> None:
        """Add the fields that a `format` puts in an answer."""
        self._fields(answer).update(
            report={"description": "With `format=report`: the words.", "type": "array", "items": ref("ReportBlock")},
            messages={"description": "With a chat format: what to post.", "type": "array", "items": ref("Message")},
        )

    def add_rolled_answers(self, answer: str, form: Form) -> tuple[Json, Json]:
        """Return the schemas of a rolled call's 200 and 202, in both of which `next` is the call's own request.

        Most generated clients read every success into the class of the 200. So that class can hold a 202 as well,
        and it is the response, not the class, that says which fields a 200 is sure to have.
        """
        request, fields = self.add_form(form), self._fields(answer)
        if "next" in self._required[answer]:
            fields["next"]["anyOf"] = [request, {"type": "null"}]
        else:
            fields["next"] = {"description": "In a 202: the request to repeat.", **request}
        fields["awaiting"] = self._fields("Awaiting")["awaiting"] | {"description": "In a 202: the rolls to ask for."}
        self._schemas[answer]["required"] = ["seed"]

        waiting = answer.replace("Answer", "Awaiting")
        with_next = {"type": "object", "properties": {"next": self._waiting_next | request}, "required": ["next"]}
        self._schemas[waiting] = {"allOf": [ref("Awaiting"), with_next]}
        return {"allOf": [ref(answer)], "required": self._required[answer]}, ref(waiting)

    def used_by(self, document: object) -> Json:
        """Return the schemas that a document refers to, directly or through one another."""
        used: Json = {}
        unread = [document]
        while unread:
            for name in _REFERENCE.findall(str(unread.pop())):
                if name not in used:
                    used[name] = self._schemas[name]
                    unread.append(used[name])
        return dict(sorted(used.items()))

    def _fields(self, name: str) -> Json:
        fields: Json = self._schemas[name]["properties"]
        return fields

    def _message(self) -> Json:
        """Describe Discord's messages and Foundry's as one thing."""
        fields = {}
        for program in ("Discord", "Foundry"):
            for name, field in self._fields(f"{program}Message").items():
                fields[name] = field | {"description": f"For {program}. {field['description']}"}
        fields["content"] = {"description": "The message: Markdown for Discord, or HTML for Foundry.", "type": "string"}
        about = "The body of a Discord webhook call, or what Foundry's `ChatMessage.create` needs."
        return {"type": "object", "description": about, "properties": fields, "required": ["content"]}

    def _input(self, field: Input[Any]) -> Json:
        schema = dict(field.metadata)
        if "default" in schema:  # As a keyword, it would make TypeScript clients require the field.
            schema["description"] += f" Absent is {msgspec.json.encode(schema.pop('default')).decode()}."
        if isinstance(field, Roster):
            return schema | {"items": self.add_form(field.form)}
        if isinstance(field, Nested):
            return schema | {"anyOf": [self.add_form(field.form), {"type": "null"}]}
        if not field.required:
            schema["type"] = [schema["type"], "null"]
            if "enum" in schema:
                schema["enum"] = [*schema["enum"], None]
        return schema
