"""The request of a voyage."""

from typing import Any

from marshmallow import ValidationError

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import Choices, Ids, Integer
from sickbay.api.input.form import Nested
from sickbay.api.input.forms.common import Loaded, any_unreadable, cross_check, refuse
from sickbay.api.input.forms.jump_sickness import ACCURACY_FIELDS, JumpFields, with_inaccuracy
from sickbay.api.input.forms.low_passage import MedicForm, RevivalRequest, check_suits_revival
from sickbay.api.input.forms.misjump import TARGET_NUMBER
from sickbay.api.input.forms.scores import check_physical_scores
from sickbay.api.input.supplied_dice import SuppliedDice
from sickbay.reports import advice
from sickbay.rules import voyage
from sickbay.rules.character import Character
from sickbay.rules.jump_sickness.tables import MISJUMP_INACCURACY
from sickbay.rules.limits import LAST_DAY, MAX_DAYS
from sickbay.rules.low_passage.berths import is_due_for_revival
from sickbay.rules.voyage.faults import faults_of
from sickbay.rules.voyage.state import MILESTONES, Voyage

_FROM_NEXT = "Leave it as `next` has it."
_PLAN = [name for name in Voyage.__struct_fields__ if name not in ("characters", "rulings")]


class VoyageRequest(RevivalRequest, JumpFields):
    """Every leg of one jump, or one step of it. An answer's `next` is one of these."""

    exit_after_day = Integer("The last day of a misjump. Giving it makes the voyage one.", 1, LAST_DAY - 1)
    target_number = TARGET_NUMBER
    thaw_after_days = Integer(
        "Plans one revival of all who are due, this many days after a misjump's exit, or as soon after as the doctor "
        "can attend. Without it, the berths stay shut after a misjump. The doctor's death takes it out of `next`.",
        0,
        MAX_DAYS,
    )
    thaw = Ids(
        "In a `next`: the ids of sleepers to revive now. The call then plays nothing else. "
        "An empty list is the same as absent."
    )
    thaw_medic = Nested("Who attends `thaw`, in place of `medic`.", MedicForm())
    days_to_roll = Integer(
        "Plays the voyage by steps: first the entry alone, and then this many days of a misjump in each call. "
        "A step stops at the exit. To play on to the end, leave this out.",
        1,
        MAX_DAYS,
    )
    dice = SuppliedDice(voyage.ROLL_KINDS)
    played = Choices(f"What earlier steps have played. {_FROM_NEXT}", MILESTONES)
    first_day = Integer(f"The next day of the misjump. {_FROM_NEXT}", 1, LAST_DAY, default=1)

    @cross_check
    def check_thaw_medic(self, loaded: Loaded, sent: object, **_: Any) -> None:
        if loaded.get("thaw_medic") and not loaded.get("thaw") and not any_unreadable(loaded, sent, "thaw"):
            refuse("thaw_medic", Coded("conflict", "This has no sleepers to attend.", advice.FOR_A_LONE_THAW_MEDIC))
        check_suits_revival(loaded, "thaw_medic")

    @cross_check
    def check_scores(self, loaded: Loaded, sent: Loaded, **_: Any) -> None:
        plan = _plan(loaded)
        named = set(plan.thaw)

        def will_roll(who: Character) -> bool:
            if who.low_berth and who.id not in named:  # After a planned thaw, only those who were frozen sick roll.
                return plan.is_misjump and plan.is_thaw_to_come and who.loss > 0 and is_due_for_revival(who)
            return not who.dead and (who.loss > 0 or (plan.is_misjump and not plan.has_emerged))

        check_physical_scores(loaded, sent, will_roll)

    @cross_check
    def check_plan(self, loaded: Loaded, sent: object, **_: Any) -> None:
        if any_unreadable(loaded, sent, *ACCURACY_FIELDS, *_PLAN):
            return
        plan = _plan(loaded)
        given = [name for name in ACCURACY_FIELDS if name in loaded]
        if plan.exit_after_day and given and plan.inaccuracy < MISJUMP_INACCURACY:
            detail = f"This is for a misjump, and this {given[0]} does not make one. Remove either."
            refuse("exit_after_day", Coded("conflict", detail))
        if faults := {refusal.path[0]: [Coded.of(refusal)] for refusal in faults_of(plan)}:
            raise ValidationError(faults)


def _plan(loaded: Loaded) -> Voyage:
    settled = with_inaccuracy(loaded)
    return Voyage(characters=[], **{name: settled[name] for name in _PLAN if name in settled})
