"""Marshmallow fields that take input as people type it, explain a fault, and state their own JSON Schema."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from marshmallow import ValidationError, fields

from sickbay.api.input.codes import invalid
from sickbay.rules.character import MAX_CHARACTERS, MAX_ID_LENGTH

T = TypeVar("T")

MAX_SAFE_INTEGER = 2**53 - 1  # In JavaScript.
# Controls, line breaks, controls that reorder the text around them, and halves of surrogate pairs.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}(?=(\.0*)?$)")


class Input(fields.Field[T]):
    """One field of a request. Its `metadata` is its JSON Schema.

    A `default` in the metadata is only for the spec. An absent field is not loaded, and the rules supply its value.
    """

    def __init__(self, about: str, *, required: bool = False, **schema: object) -> None:
        super().__init__(required=required, metadata={"description": about, **schema})

    def read(self, value: object) -> T:
        """Check and convert a JSON value that is not null, or raise ValidationError."""
        raise NotImplementedError

    def from_text(self, text: str) -> object:
        """Parse a query parameter into a JSON value. Text that does not parse is returned, for `read` to refuse."""
        return None if is_null(text) else text

    def from_texts(self, texts: list[str]) -> object:
        """Parse a parameter that the query may have repeated, or raise ValidationError."""
        if len(set(texts)) > 1:
            raise invalid("duplicate", "This is given more than once.")
        return self.from_text(texts[0])

    def _deserialize(self, value: object, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> T:
        return self.read(value)


def is_null(text: str) -> bool:
    return text.strip().lower() == "null"


def kind_of(value: object) -> str:
    """Describe a wrong value without repeating a user's text."""
    if isinstance(value, bool):
        return str(value).lower()
    return {str: "text", list: "a list", dict: "an object", type(None): "null"}.get(type(value), "a number")


def as_integer(value: object) -> int | None:
    """Return 7 for 7 or 7.0, and None for anything that is not a whole number, including true and false."""
    if type(value) is int:
        return value
    return int(value) if type(value) is float and value.is_integer() else None


def parse_integer(text: str) -> int | str:
    """Return the whole number that the text spells, or else the text."""
    match = _WHOLE_NUMBER.match(text.strip().replace("\N{MINUS SIGN}", "-"))
    return int(match[0]) if match else text


class Integer(Input[int]):
    def __init__(self, about: str, lowest: int, highest: int, **options: Any) -> None:
        super().__init__(about, type="integer", minimum=lowest, maximum=highest, **options)
        self._lowest, self._highest = lowest, highest

    def read(self, value: object) -> int:
        number = value if type(value) is int else as_integer(value)
        if number is not None and self._lowest <= number <= self._highest:
            return number
        wanted = f"Must be a whole number from {self._lowest} to {self._highest}"
        if isinstance(value, str) and isinstance(parse_integer(value), int):
            wanted += ", written without quotes"
        raise invalid("wrong_type" if number is None else "out_of_range", f"{wanted}.")

    def from_text(self, text: str) -> object:
        return None if super().from_text(text) is None else parse_integer(text)


class Boolean(Input[bool]):
    def __init__(self, about: str, **options: Any) -> None:
        super().__init__(about, type="boolean", **options)

    def read(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        raise invalid("wrong_type", f"Must be true or false, not {kind_of(value)}.")

    def from_text(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.strip().lower(), super().from_text(text))


class Choice(Input[str]):
    def __init__(self, about: str, choices: Iterable[str], **options: Any) -> None:
        self._choices = {choice: choice for choice in choices}
        super().__init__(about, type="string", enum=list(self._choices), **options)

    def read(self, value: object) -> str:
        words = value.lower().replace("-", " ").split() if isinstance(value, str) else []
        # msgspec omits a default only if it is the very same object, so return our string and not the request's.
        choice = self._choices.get("_".join(words))
        if choice is None:
            raise invalid("unknown_choice", f"Must be one of: {', '.join(self._choices)}.")
        return choice


class Choices(Input[list[str]]):
    """A list of some choices."""

    def __init__(self, about: str, choices: Iterable[str], **options: Any) -> None:
        self._each = Choice(about, choices)
        items = {"type": "string", "enum": self._each.metadata["enum"]}
        super().__init__(about, type="array", items=items, maxItems=len(items["enum"]), **options)

    def read(self, value: object) -> list[str]:
        if isinstance(value, list) and len(value) <= self.metadata["maxItems"]:
            return [self._each.read(choice) for choice in value]
        raise invalid("wrong_type", f"Must be a list of some of: {', '.join(self._each.metadata['enum'])}.")

    def from_texts(self, texts: list[str]) -> object:
        text = ",".join(texts)
        if not text:  # This is how a generated client writes an empty list.
            return []
        return None if self.from_text(text) is None else text.split(",")


class String(Input[str]):
    def __init__(self, about: str, longest: int, **options: Any) -> None:
        super().__init__(about, **{"type": "string", "minLength": 1, "maxLength": longest, **options})
        self._longest = longest

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise invalid("wrong_type", f"Must be text in quotes, not {kind_of(value)}.")
        text = value.strip()
        if 0 < len(text) <= self._longest and text.isascii() and text.isprintable():
            return text  # Most text is like this, and has nothing to normalise or refuse.
        # Normalising can take quadratic time, and it never shortens text to less than a quarter.
        if len(text) <= 4 * self._longest:
            text = unicodedata.normalize("NFC", text)
        if len(text) > self._longest:
            raise invalid("out_of_range", f"Must be at most {self._longest} characters long.")
        if not text:
            raise invalid("invalid", "Must not be blank. Leave it out instead.")
        if not text.isprintable() and (control := _CONTROL.search(text)):
            raise invalid("invalid", f"Must not contain control characters, and has U+{ord(control[0]):04X}.")
        return text

    def from_text(self, text: str) -> object:
        return text


class List(Input[list[T]]):
    """A list, which a query gives by repeating the parameter."""

    def __init__(self, about: str, each: Input[T], most: int) -> None:
        super().__init__(about, type="array", items=each.metadata, maxItems=most)
        self._each = each

    def read(self, value: object) -> list[T]:
        if not isinstance(value, list) or len(value) > self.metadata["maxItems"]:
            detail = f"Must be a list, in square brackets, of {self.metadata['maxItems']:,} at most."
            raise invalid("out_of_range" if isinstance(value, list) else "wrong_type", detail)
        items, faults = [], {}
        for place, item in enumerate(value):
            try:
                items.append(self._each.read(item))
            except ValidationError as fault:
                faults[place] = fault.messages
        if faults:
            raise ValidationError(faults)
        return items

    def from_texts(self, texts: list[str]) -> object:
        return [self._each.from_text(text) for text in texts]


class Ids(List[str]):
    """A list of people's ids."""

    def __init__(self, about: str) -> None:
        super().__init__(about, String("An id.", MAX_ID_LENGTH), MAX_CHARACTERS)


class SeedInput(String):
    """Text, as the spec says. A whole number is read as its digits."""

    def __init__(self, about: str) -> None:
        super().__init__(about, 128)

    def read(self, value: object) -> str:
        if isinstance(value, str):
            return super().read(value)
        number = as_integer(value)
        if number is None:
            raise invalid("wrong_type", "Must be text or a whole number.")
        if abs(number) > MAX_SAFE_INTEGER:
            raise invalid("out_of_range", "JavaScript would round a number this large. Put it in quotes.")
        return str(number)
