"""The request of a recovery."""

from typing import Any

from sickbay.api.input.fields import Ids, Integer
from sickbay.api.input.form import Nested
from sickbay.api.input.forms.common import Loaded, ProcedureRequest, cross_check
from sickbay.api.input.forms.low_passage import NamedMedic
from sickbay.api.input.forms.scores import check_physical_scores
from sickbay.api.input.supplied_dice import SuppliedDice
from sickbay.rules import recovery
from sickbay.rules.character import MAX_SKILL
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.limits import MAX_DAYS


class CarerForm(NamedMedic):
    """The medic who gives care."""

    skill = Integer("The Medical skill of a medic who is not on the roster.", 0, MAX_SKILL)


class RecoveryRequest(ProcedureRequest):
    """Some days spent out of jump space."""

    days = Integer("How many days pass.", 1, MAX_DAYS, required=True)
    surgery = Ids("The ids of those who have surgery first.")
    medic = Nested("Who gives care. Without a medic, everyone heals alone.", CarerForm())
    dice = SuppliedDice(recovery.ROLL_KINDS)

    @cross_check
    def check_scores(self, loaded: Loaded, sent: Loaded, **_: Any) -> None:
        check_physical_scores(loaded, sent, lambda who: who.loss > 0 and is_awake_and_alive(who))
