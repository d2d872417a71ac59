"""The request of low passage."""

from typing import Any

from marshmallow import ValidationError, post_load

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import Boolean, Choice, Ids, Integer, String
from sickbay.api.input.form import Form, Nested
from sickbay.api.input.forms.common import Loaded, ProcedureRequest, cross_check, gave, refuse
from sickbay.api.input.supplied_dice import SuppliedDice
from sickbay.rules import low_passage
from sickbay.rules.character import ASSUMED_EDUCATION, ASSUMED_SCORE, MAX_ID_LENGTH, MAX_SCORE, MAX_SKILL
from sickbay.rules.low_passage.attendant import LINES_PHYSICIAN, SKILLED_DIFFICULTY, UNSKILLED_DIFFICULTY
from sickbay.rules.revivals import REVIVALS
from sickbay.rules.revivals.revival import COMMERCIAL_SKILL
from sickbay.rules.revivals.tne import MULTIPLIERS
from sickbay.rules.rulings import USUAL_RULINGS, Rulings


class NamedMedic(Form):
    """A medic who is either on the roster or described here."""

    id = String("The id of someone on the roster, whose own skill is then used.", MAX_ID_LENGTH)

    @cross_check
    def check_one_medic(self, loaded: Loaded, sent: object, **_: Any) -> None:
        described = [name for name in LINES_PHYSICIAN if name in loaded]
        if "id" in loaded and described:
            detail = "The medic's id takes this from the roster. Give one or the other."
            raise ValidationError({name: [Coded("conflict", detail)] for name in described})


class MedicForm(NamedMedic):
    """The attendant. A skill, a score or `unskilled` describes an outsider, who then attends.

    If nobody is named or described, it is the ship's doctor, who is its best waking medic, or a line's physician.
    """

    skill = Integer(
        f"An outsider's Medical skill. One who is not `unskilled` has {COMMERCIAL_SKILL} unless it is given.",
        0,
        MAX_SKILL,
    )
    unskilled = Boolean("The attendant is not on the roster, and has no Medical skill.")
    education = Integer(f"An outsider's EDU, which is otherwise {ASSUMED_EDUCATION}.", 0, MAX_SCORE)
    intelligence = Integer(
        f"An outsider's INT, which is otherwise {ASSUMED_SCORE}. The `mongoose` revival uses it.", 0, MAX_SCORE
    )
    difficulty = Choice(
        f"For the `new_era` revival. Absent is `{SKILLED_DIFFICULTY}`, or `{UNSKILLED_DIFFICULTY}` for the unskilled.",
        MULTIPLIERS,
    )
    dm = Integer(
        "For the 2d6 revivals: the referee's DM on the deciding roll. Mongoose gives +1 for a berth of TL12 or more, "
        "and +2 for taking hours over it. Its printings before 2022 are a DM of -2.",
        -10,
        10,
    )

    @cross_check
    def check_unskilled(self, loaded: Loaded, sent: object, **_: Any) -> None:
        if loaded.get("unskilled") and (gave(sent, "id") or gave(sent, "skill")):
            refuse(
                "unskilled", Coded("conflict", "This is for someone with no `id` and no `skill`. Remove it or them.")
            )

    @post_load
    def drop_false_unskilled(self, loaded: Loaded, **_: Any) -> Loaded:
        """Generated clients send false for a field that is unset, and that says nothing of who attends."""
        return {name: value for name, value in loaded.items() if value is not False}


class RevivalRequest(ProcedureRequest):
    """Revival of the roster's sleepers, or of everyone if nobody states `low_berth`."""

    thaw = Ids(
        "The ids of the only sleepers to revive, whether or not they are marked `stays_frozen`. "
        "An empty list is the same as absent, and so revives all who are due."
    )
    medic = Nested("Who attends.", MedicForm())
    dice = SuppliedDice(low_passage.ROLL_KINDS)

    @cross_check
    def check_medic_suits_revival(self, loaded: Loaded, sent: object, **_: Any) -> None:
        check_suits_revival(loaded, "medic")


def check_suits_revival(loaded: Loaded, field: str) -> None:
    """Refuse a medic's difficulty in a 2d6 revival, or their DM in a d20 one."""
    medic, rulings = loaded.get(field), loaded.get("rulings", USUAL_RULINGS)
    if not medic or not isinstance(rulings, Rulings):  # Rulings with faults are left as they were sent.
        return
    suits, does_not = ("difficulty", "dm") if REVIVALS[rulings.revival].uses_d20 else ("dm", "difficulty")
    if does_not in medic:
        detail = f"The {rulings.revival} revival takes a {suits}, not a {does_not}. Or change rulings.revival."
        refuse(field, {does_not: [Coded("conflict", detail)]})
