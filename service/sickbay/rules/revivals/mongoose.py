"""Mongoose Traveller's revival, as in the 2022 printing: the attendant's Medic check."""

from sickbay.rules.checks import characteristic_dm, succeeds
from sickbay.rules.dice import TWO_D6, RollKind, modifiers
from sickbay.rules.revivals.revival import Attendant, Revival, RevivalTest, life_or_death

TARGET = 6
UNSKILLED_DM = -3

CHECK = RollKind("thaw.check", "Attendant's Medic check", TWO_D6, succeeds, by_attendant=True, terms_are_public=True)


def _score_dm(score: int) -> int:
    return characteristic_dm(score, "mongoose")


def _first_test(attendant: Attendant, endurance: int, _confirm_catastrophe: bool) -> RevivalTest:
    dms = modifiers(
        medical_skill=attendant.skill or 0,
        unskilled=UNSKILLED_DM if attendant.skill is None else 0,
        intelligence=_score_dm(attendant.intelligence),
        endurance=_score_dm(endurance),
        medic_dm=attendant.dm,
    )
    return life_or_death(CHECK, dms, TARGET)


REVIVAL = Revival(
    title="Mongoose Traveller",
    rule=f"The passenger lives if the attendant rolls {TARGET} or more on 2d6, with Medic skill ({UNSKILLED_DM:+} "
    "without it), their own INT DM and the passenger's END DM. The referee may add +1 for a berth of TL12 or more, "
    "and +2 for taking hours over it.",
    confidence="Least sure. This is the 2022 printing: we have the target from two second-hand sources, "
    "and each DM from one.",
    roll_kinds=(CHECK,),
    first_test=_first_test,
    attendant_score="intelligence",
    score_bonus=_score_dm,
)
