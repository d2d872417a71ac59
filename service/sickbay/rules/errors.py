"""The errors that the rules raise."""

from collections.abc import Collection
from typing import Literal

RefusalCode = Literal[
    "required",
    "conflict",
    "unknown_id",
    "unknown_choice",
    "impossible_dice",
    "already_played",
    "too_many_days",
    "no_sleepers",
    "cannot_be_revived",
    "medic_unfit",
    "medic_dead",
    "medic_asleep",
    "medic_untrained",
    "cannot_have_surgery",
]


class Refusal(ValueError):
    """The rules cannot be played as asked. `path` leads to the input to change, and `code` names the kind of fault.

    The message is the `reason`, followed by any `advice` that speaks of the fields of a request.
    """

    def __init__(self, reason: str, *path: str | int, code: RefusalCode, advice: str = "") -> None:
        super().__init__(f"{reason} {advice}" if advice else reason)
        self.reason, self.path, self.code = reason, path, code


def check_choice(field: str, value: str, choices: Collection[str]) -> None:
    """Refuse a value that is not among the choices. The API's forms do so first, so this serves the library."""
    if value not in choices:
        raise Refusal(f"{field} must be one of {', '.join(choices)}, not {value!r}.", field, code="unknown_choice")
