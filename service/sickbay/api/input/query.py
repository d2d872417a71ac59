"""Parsing the query string, and putting its parameters into the body that they stand for."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import parse_qsl

from flask import Request
from marshmallow import ValidationError
from werkzeug.exceptions import BadRequest

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import Input
from sickbay.api.input.form import Dict, Fault, Form, Nested, Path, faults_in
from sickbay.api.input.hints import no_such
from sickbay.api.input.roster import Roster

Query = dict[str, list[str]]
_NOT_IN_A_POST = Coded("unknown_field", "This is a character's field. In a POST, give it in that character's entry.")


def read_query(request: Request) -> Query:
    query: Query = {}
    if request.query_string:
        try:
            pairs = parse_qsl(request.query_string.decode(), keep_blank_values=True, errors="strict")
        except UnicodeDecodeError:
            raise BadRequest("The query is not UTF-8. Percent-encode it as UTF-8.") from None
        for name, text in pairs:
            query.setdefault(name, []).append(text)
    return query


class Parameters:
    """A form's inputs as query parameters: `seed`, `endurance`, `medic.skill`, `dice.exit.timing`."""

    def __init__(self, form: Form, read_elsewhere: Iterable[str] = ()) -> None:
        self.inputs = dict(_flatten(form, "", ()))
        # An input that is a table takes one parameter for each of its keys.
        self.tables = [name for name, (_, field) in self.inputs.items() if isinstance(field, Dict)]
        self._known = (*self.inputs, *read_elsewhere)
        self._has_roster = "characters" in form.inputs
        self._of_a_character = [name for name, (path, _) in self.inputs.items() if path[0] == "characters"]

    def from_body(self, body: dict[str, Any]) -> dict[str, Any]:
        """Return the parameters that stand for a body with only its first character, and without its tables."""
        query = {}
        for name, (path, _) in self.inputs.items():
            value: Any = body
            for key in path:
                value = value[key] if isinstance(key, int) else (value or {}).get(key)
            if value is not None and name not in self.tables:
                query[name] = value
        return query

    def to_body(self, query: Query) -> tuple[dict[str, Any], list[Fault]]:
        """Return the body that a query stands for, and the faults of any parameters that have no place in it."""
        body: dict[str, Any] = {"characters": [{}]} if self._has_roster else {}
        return body, self._put_all(query, body)

    def merge_into(self, body: object, query: Query) -> list[Fault]:
        """Put a POST's parameters into its body, in place of what is there, and return their faults."""
        misplaced = [name for name in self._of_a_character if name in query]
        own = {name: texts for name, texts in query.items() if name not in misplaced}
        return [*(((name,), _NOT_IN_A_POST) for name in misplaced), *self._put_all(own, body)]

    def _put_all(self, query: Query, body: object) -> list[Fault]:
        faults: list[Fault] = []
        for name, texts in query.items():
            table = next((table for table in self.tables if name.startswith(f"{table}.")), None)
            if name in self.tables:
                detail = f"Give each entry as a parameter of its own: {name}.KEY=VALUE."
                faults.append(((name,), Coded("wrong_type", detail)))
            elif table is None and name not in self.inputs:
                faults.append(((name,), no_such("parameter", name, self._known)))
            else:
                path, field = self.inputs[table or name]
                if table:
                    path = (*path, name.removeprefix(f"{table}."))
                try:
                    value = field.from_texts(texts)
                except ValidationError as fault:
                    faults += faults_in(fault.messages, path)
                    value = field.from_text(texts[0])  # So that the field is not also reported as missing.
                _put(body, path, value)
        return faults


def _flatten(form: Form, prefix: str, path: Path) -> Iterator[tuple[str, tuple[Path, Input[Any]]]]:
    for name, field in form.inputs.items():
        if isinstance(field, Roster):
            yield from _flatten(field.form, prefix, (*path, name, 0))
        elif isinstance(field, Nested):
            yield from _flatten(field.form, f"{prefix}{name}.", (*path, name))
        else:
            yield prefix + name, ((*path, name), field)


def _put(holder: Any, path: Path, value: object) -> None:
    """Set one key, and leave the keys beside it alone."""
    key, *rest = path
    if isinstance(key, int):
        _put(holder[key], tuple(rest), value)
    elif not isinstance(holder, dict):
        return  # A POST has something else where an object should be. Its form will say so.
    elif rest:
        if holder.get(key) is None:
            holder[key] = {}
        _put(holder[key], tuple(rest), value)
    else:
        holder[key] = value
