"""The request of a misjump."""

from typing import Any

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import Integer
from sickbay.api.input.forms.common import Loaded, ProcedureRequest, any_unreadable, cross_check, refuse
from sickbay.api.input.forms.scores import check_physical_scores
from sickbay.api.input.supplied_dice import SuppliedDice
from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.rules import Refusal, misjump
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.limits import LAST_DAY, MAX_DAYS, MAX_TARGET
from sickbay.rules.misjump.procedure import opening_target
from sickbay.rules.misjump.tables import STARTING_TARGET, is_in_jump

TARGET_NUMBER = Integer(
    f"The TN of `first_day`. Absent is {STARTING_TARGET} on day 1; a later day in jump requires it.",
    -MAX_TARGET,
    MAX_TARGET,
)


class MisjumpRequest(ProcedureRequest):
    """Some days of a misjump. An answer's `next` is one of these."""

    exit_after_day = Integer("The last day spent in jump. Leave it out while undecided.", 0, LAST_DAY - 1)
    first_day = Integer("The first day to roll.", 1, LAST_DAY, default=1)
    target_number = TARGET_NUMBER
    days_to_roll = Integer(
        "Absent is 1. With `exit_after_day` it is until the sickness is over or, for odds, "
        f"{DAYS_AFTER_EXIT} days past exit.",
        1,
        MAX_DAYS,
    )
    dice = SuppliedDice(misjump.ROLL_KINDS)

    @cross_check
    def check_scores(self, loaded: Loaded, sent: Loaded, **_: Any) -> None:
        in_jump = is_in_jump(loaded.get("first_day", 1), loaded.get("exit_after_day"))
        check_physical_scores(loaded, sent, lambda who: is_awake_and_alive(who) and (in_jump or who.loss > 0))

    @cross_check
    def check_target(self, loaded: Loaded, sent: object, **_: Any) -> None:
        if any_unreadable(loaded, sent, "target_number", "exit_after_day"):
            return
        try:
            opening_target(loaded.get("first_day", 1), loaded.get("target_number"), loaded.get("exit_after_day"))
        except Refusal as refusal:
            refuse("target_number", Coded.of(refusal))
