"""The marshmallow schema that every request object is built on, and the faults that it finds."""

import inspect
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from marshmallow import RAISE, Schema, ValidationError, fields
from marshmallow.error_store import ErrorStore
from marshmallow.exceptions import SCHEMA

from sickbay.api.input.codes import Coded, invalid
from sickbay.api.input.fields import Input, kind_of
from sickbay.api.input.hints import no_such_field

MAX_FAULTS = 100
_FIELD_OPTIONS = inspect.signature(fields.Field).parameters.keys()
Path = tuple[str | int, ...]
Fault = tuple[Path, str]  # The message is `Coded`, unless its code is `invalid`.


class Form(Schema):
    """A JSON object in which null means absent and an unknown name is a fault."""

    passed_over: tuple[str, ...] = ()  # Names that are accepted and not read.

    def __init__(self) -> None:
        super().__init__()
        self.inputs = {name: field for name, field in self.fields.items() if isinstance(field, Input)}
        # `read_fields` replaces marshmallow's loop, and would silently ignore options such as `validate`.
        has_options = any(field.metadata.keys() & _FIELD_OPTIONS for field in self.inputs.values())
        if has_options or len(self.inputs) < len(self.fields) or self.unknown != RAISE or self.many:
            raise TypeError(f"{type(self).__name__} must hold only Inputs, and use none of marshmallow's options.")
        self.required = [name for name, field in self.inputs.items() if field.required]
        inner_forms = {name: field.form for name, field in self.inputs.items() if hasattr(field, "form")}
        self._inner_names = tuple(f"{name}.{inner}" for name, form in inner_forms.items() for inner in form.inputs)

    def read_fields(self, data: object, room_for_faults: int = MAX_FAULTS) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the fields that could be read, and the faults of the others.

        This visits only the fields that were sent. Marshmallow's loop visits every declared field, and is slower.
        """
        if not isinstance(data, dict):
            return {}, {SCHEMA: [Coded("wrong_type", f"Must be an object in braces, not {kind_of(data)}.")]}
        loaded: dict[str, Any] = {}
        faults: dict[str, Any] = {}
        for name, value in data.items():
            field = self.inputs.get(name)
            if field is None:
                if len(faults) < room_for_faults and name not in self.passed_over:
                    # Finding a hint is slow, so it is put off until the fault is known to be among those shown.
                    faults[name] = [partial(no_such_field, name, tuple(self.inputs), self._inner_names)]
            elif value is not None:
                try:
                    loaded[name] = field.read(value)
                except ValidationError as fault:
                    faults[name] = fault.messages
                    if fault.valid_data is not None:  # What could be read lets later checks find more faults.
                        loaded[name] = fault.valid_data
        for name in self.required:
            if data.get(name) is None:
                faults[name] = [Coded("required", "This is required.")]
        return loaded, faults

    def _deserialize(self, data: Any, *, error_store: ErrorStore, **_: Any) -> Any:
        loaded, faults = self.read_fields(data)
        if faults:
            error_store.store_error(faults)
        return loaded


class Nested(Input[Any]):
    """An object within a request."""

    def __init__(self, about: str, form: Form) -> None:
        super().__init__(about)
        self.form = form

    def read(self, value: object) -> Any:
        if not isinstance(value, dict):
            names = ", ".join(self.form.inputs)
            raise invalid("wrong_type", f"Must be an object in braces, not {kind_of(value)}. It may hold: {names}.")
        return self.form.load(value)


class Dict(Input[dict[Any, Any]]):
    """An object whose keys are data, as roll ids are. `shape` says what it should be."""

    shape: str

    def __init__(self, about: str, **schema: Any) -> None:
        super().__init__(about, type="object", **schema)

    def add_entry(self, table: dict[Any, Any], key: str, value: object) -> None:
        """Check one entry and put it in the table, or raise ValidationError."""
        raise NotImplementedError

    def read(self, value: object) -> dict[Any, Any]:
        if not isinstance(value, dict):
            raise invalid("wrong_type", f"Must be {self.shape}, not {kind_of(value)}.")
        table: dict[Any, Any] = {}
        faults = {}
        for key, entry in value.items():
            try:
                self.add_entry(table, key, entry)
            except ValidationError as fault:
                faults[key] = fault.messages
                if len(faults) == MAX_FAULTS:
                    break
        if faults:
            raise ValidationError(faults, valid_data=table)
        return table


def faults_in(messages: object, path: Path = ()) -> Iterator[Fault]:
    """Flatten marshmallow's nested messages."""
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            yield from faults_in(inner, path if key == SCHEMA else (*path, key))
    elif isinstance(messages, list):
        for inner in messages:
            yield from faults_in(inner, path)
    elif callable(messages):
        yield path, messages()
    elif isinstance(messages, str):
        yield path, messages
