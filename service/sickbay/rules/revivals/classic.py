"""Classic Traveller's revival: the passenger's throw for survival."""

from sickbay.rules.checks import succeeds
from sickbay.rules.dice import TWO_D6, RollKind, modifiers
from sickbay.rules.revivals.revival import Attendant, Revival, RevivalTest, life_or_death

TARGET = 5
EXPERT_SKILL, EXPERT_DM = 2, +1
LOW_ENDURANCE, LOW_ENDURANCE_DM = 6, -1

SURVIVAL = RollKind("thaw.survival", "Survive the revival", TWO_D6, succeeds, terms_are_public=True)


def _first_test(attendant: Attendant, endurance: int, _confirm_catastrophe: bool) -> RevivalTest:
    is_expert = attendant.skill is not None and attendant.skill >= EXPERT_SKILL
    dms = modifiers(
        attendant=EXPERT_DM if is_expert else 0,
        endurance=LOW_ENDURANCE_DM if endurance <= LOW_ENDURANCE else 0,
        medic_dm=attendant.dm,
    )
    return life_or_death(SURVIVAL, dms, TARGET)


REVIVAL = Revival(
    title="Classic Traveller",
    rule=f"The passenger lives on {TARGET} or more on 2d6, with {EXPERT_DM:+} for an attendant of skill "
    f"{EXPERT_SKILL} or more, and {LOW_ENDURANCE_DM:+} for END {LOW_ENDURANCE} or less.",
    confidence="Fairly sure. Two forum quotations of Book 2 and two public programs agree.",
    roll_kinds=(SURVIVAL,),
    first_test=_first_test,
)
