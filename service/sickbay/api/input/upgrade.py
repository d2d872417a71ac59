"""Opening the bodies that earlier releases gave out, so that the forms need know only today's spelling."""

from typing import Any

from sickbay.api.input.form import Form
from sickbay.api.input.forms.common import gave
from sickbay.api.input.forms.low_passage import RevivalRequest
from sickbay.api.input.forms.rulings import EnduranceChanges
from sickbay.api.input.forms.voyage import VoyageRequest


def upgrade(body: object, form: Form) -> None:
    """Respell a body in place. Whatever is malformed is left for its form to refuse."""
    if not isinstance(body, dict):
        return
    if isinstance(body.get("rulings"), dict):
        _list_removed_lines(body["rulings"])
    if isinstance(form, RevivalRequest):
        for field in ("medic", "thaw_medic"):
            _mark_unskilled(body.get(field))
    if isinstance(form, VoyageRequest):
        # Release 3.0 left out a `thaw_after_days` of 0, but showed that the thaw had been tried.
        if body.pop("thaw_tried_after_days", None) is not None and not gave(body, "thaw_after_days"):
            body["thaw_after_days"] = 0
        body.pop("jump_sick_seconds", None)


def _list_removed_lines(rulings: dict[str, Any]) -> None:
    """Until release 4.0, a line of the Endurance table was removed by giving it null."""
    changes, removed = rulings.get("endurance_changes"), rulings.get("endurance_lines_removed")
    if isinstance(changes, dict) and isinstance(removed, list | None):
        removed = removed or []
        nulls = [int(total) for total in EnduranceChanges.totals if changes.get(total, 0) is None]
        rulings["endurance_lines_removed"] = removed + [total for total in nulls if total not in removed]


def _mark_unskilled(medic: object) -> None:
    """Until release 4.0, a null skill meant an unskilled outsider.

    A client that sends null for every unset field sends `unskilled` too, and means no such thing.
    """
    if isinstance(medic, dict) and medic.get("skill", 0) is None and not gave(medic, "id"):
        medic.setdefault("unskilled", True)
