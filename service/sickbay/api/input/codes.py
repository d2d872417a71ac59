"""The codes that tell a program what kind of fault a request has. docs/api.md explains each one."""

from typing import Literal, Self

from marshmallow import ValidationError

from sickbay.reports.advice import for_refusal
from sickbay.rules.errors import Refusal, RefusalCode

Code = Literal[
    RefusalCode,
    "unknown_field",
    "wrong_type",
    "out_of_range",
    "duplicate",
    "unknown_roll",
    "whole_answer",
    "doubtful_line",
    "invalid",
]


class Coded(str):
    """A fault's message, with its code and any advice on what to post.

    It is a string so that marshmallow carries it like any other message.
    """

    code: Code
    advice: str

    def __new__(cls, code: Code, detail: str, advice: str = "") -> Self:
        message = super().__new__(cls, detail)
        message.code, message.advice = code, advice
        return message

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        return cls(refusal.code, refusal.reason, for_refusal(refusal))


def invalid(code: Code, detail: str) -> ValidationError:
    """Make the error that a field raises for one fault."""
    return ValidationError(Coded(code, detail))
