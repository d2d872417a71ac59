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
    "misplaced_next",
    "too_many_days",
    "no_sleepers",
    "cannot_be_revived",
    "medic_unfit",
    "medic_dead",
    "medic_asleep",
    "medic_untrained",
    "cannot_have_surgery",
]

# The ways on from a refusal that take another request. sickbay.reports.advice has the words for each.
Remedy = Literal[
    "name_attendant",
    "name_carer",
    "play_by_steps",
    "keep_as_given",
    "return_next",
    "start_from_onward",
    "revive_beforehand",
    "ask_revival_odds",
]


class Refusal(ValueError):
    """The rules cannot be played as asked. `path` leads to the input to change, and `code` names the kind of fault.

    `remedy` names a way on, if changing that input is not the whole of it.
    `stand_in` is the id of a medic who could take the place of one who cannot attend.
    """

    def __init__(
        self,
        reason: str,
        *path: str | int,
        code: RefusalCode,
        remedy: Remedy | None = None,
        stand_in: str | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason, self.path, self.code, self.remedy, self.stand_in = reason, path, code, remedy, stand_in


def check_choice(field: str, value: str, choices: Collection[str]) -> None:
    """Refuse a value that is not among the choices. The API's forms do so first, so this serves the library."""
    if value not in choices:
        raise Refusal(f"{field} must be one of {', '.join(choices)}, not {value!r}.", field, code="unknown_choice")
