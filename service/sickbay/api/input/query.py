"""Parsing the query string, and putting its parameters into the body that they stand for."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import parse_qsl

from flask import Request
from marshmallow import ValidationError
from werkzeug.exceptions import BadRequest

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import Input, is_null
from sickbay.api.input.form import Dict, Fault, Form, Nested, Path, faults_in
from sickbay.api.input.hints import no_such
from sickbay.api.input.roster import Roster

Query = dict[str, list[str]]
_NOT_IN_A_POST = Coded("unknown_field", "This is a character's field, which in a POST belongs in the body's roster.")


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
        self._known_in_a_post = tuple(name for name in self._known if name not in self._of_a_character)
        self._objects = [name for name, field in form.inputs.items() if isinstance(field, Nested)]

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
        return body, self._put_all(query, body, self._known)

    def merge_into(self, body: object, query: Query) -> list[Fault]:
        """Put a POST's parameters into its body, in place of what is there, and return their faults.

        A null removes a field, even one that holds text or is a whole object, before any other is put in.
        """
        faults: list[Fault] = []
        settings: Query = {}
        for name, texts in query.items():
            if name in self._of_a_character:
                faults.append(((name,), _NOT_IN_A_POST))
            elif all(map(is_null, texts)) and (path := self._path_of(name)):
                _put(body, path, None)
            else:
                settings[name] = texts
        return faults + self._put_all(settings, body, self._known_in_a_post)

    def _path_of(self, name: str) -> Path | None:
        """Return where a field, a whole object or an entry of a table is in the body."""
        if table := self._table_of(name):
            return (*self.inputs[table][0], name.removeprefix(f"{table}."))
        if name in self.inputs:
            return self.inputs[name][0]
        return (name,) if name in self._objects else None

    def _table_of(self, name: str) -> str | None:
        return next((table for table in self.tables if name.startswith(f"{table}.")), None)

    def _put_all(self, query: Query, body: object, known: tuple[str, ...]) -> list[Fault]:
        faults: list[Fault] = []
        for name, texts in query.items():
            table = self._table_of(name)
            if name in self.tables:
                detail = f"Give each entry as a parameter of its own: {name}.KEY=VALUE."
                faults.append(((name,), Coded("wrong_type", detail)))
            elif table is None and name not in self.inputs:
                faults.append(((name,), no_such("parameter", name, known)))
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
