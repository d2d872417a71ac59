"""What every procedure's request has."""

from typing import Any

from marshmallow import ValidationError, validates_schema

from sickbay.api.input.fields import Boolean, SeedInput
from sickbay.api.input.form import Form, Nested
from sickbay.api.input.forms.rulings import RulingsForm
from sickbay.api.input.roster import Roster
from sickbay.api.input.supplied_dice import faults_of_owners

Loaded = dict[str, Any]

# A check across fields. It runs even when some fields have faults, so that one answer can list them all.
cross_check = validates_schema(skip_on_field_errors=False, pass_original=True)


class RosterRequest(Form):
    # So that the answer of /v1/characters can be posted as it is.
    passed_over: tuple[str, ...] = ("sources", "ignored", "encoding")

    seed = SeedInput(
        "Fixes every die. Leave it out, and the server draws one that cannot be guessed. "
        "A seed that players can guess, such as 42, gives away every roll."
    )
    characters = Roster()
    rulings = Nested("Rulings to overturn.", RulingsForm())


class ProcedureRequest(RosterRequest):
    wait_for_players = Boolean(
        "Whether to ask for the dice of people with `rolls_own_dice`. If false, the seed rolls what is not in `dice`.",
        default=True,
    )

    @cross_check
    def check_owners(self, loaded: Loaded, sent: object, **_: Any) -> None:
        if "dice" in loaded and "characters" in loaded:
            refuse("dice", faults_of_owners(loaded["dice"], loaded["characters"]))


def gave(sent: object, name: str) -> bool:
    """Tell whether a request gave a field, whether or not it could be read."""
    return isinstance(sent, dict) and sent.get(name) is not None


def any_unreadable(loaded: Loaded, sent: object, *names: str) -> bool:
    """Tell whether any of these fields has a fault of its own, which would make a check across them mislead."""
    return any(gave(sent, name) and name not in loaded for name in names)


def refuse(name: str, faults: str | dict[Any, Any]) -> None:
    """Report the faults of a field, if there are any."""
    if faults:
        raise ValidationError(faults, name)
