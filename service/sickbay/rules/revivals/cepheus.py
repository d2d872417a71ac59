"""Cepheus Engine's revival: the passenger's Easy END check, which the attendant may aid."""

from sickbay.rules.checks import DIFFICULTY_DMS, TARGET, characteristic_dm, succeeds
from sickbay.rules.dice import TWO_D6, RollKind, modifiers
from sickbay.rules.revivals.classic import SURVIVAL
from sickbay.rules.revivals.revival import Attendant, Revival, RevivalTest, life_or_death

EASY_DM = +4
EXCEPTIONAL_EFFECT = 6
AID_DM, EXCEPTIONAL_AID_DM = 1, 2

AID = RollKind("thaw.aid", "Attendant's aid", TWO_D6, succeeds, by_attendant=True, terms_are_public=True)


def _score_dm(score: int) -> int:
    return characteristic_dm(score, "cepheus")


def _aid_dm(effect: int) -> int:
    size = EXCEPTIONAL_AID_DM if abs(effect) >= EXCEPTIONAL_EFFECT else AID_DM
    return size if effect >= 0 else -size


def _first_test(attendant: Attendant, endurance: int, _confirm_catastrophe: bool) -> RevivalTest:
    def survival(aid: int) -> RevivalTest:
        dms = modifiers(easy_task=EASY_DM, endurance=_score_dm(endurance), aid=aid, medic_dm=attendant.dm)
        return life_or_death(SURVIVAL, dms, TARGET)

    if attendant.skill is None:
        return survival(aid=0)
    dms = modifiers(
        routine_task=DIFFICULTY_DMS["routine"], medical_skill=attendant.skill, education=_score_dm(attendant.education)
    )
    return RevivalTest(AID, dms, TARGET, lambda total: survival(_aid_dm(total - TARGET)))


REVIVAL = Revival(
    title="Cepheus Engine",
    rule=f"The passenger lives on {TARGET} or more on 2d6, with {EASY_DM:+} and the END DM. A trained attendant first "
    f"makes a Routine Medicine check with EDU. It gives the passenger {AID_DM:+} if it passes and {-AID_DM:+} if it "
    f"fails, or {EXCEPTIONAL_AID_DM:+} and {-EXCEPTIONAL_AID_DM:+} by a margin of {EXCEPTIONAL_EFFECT} or more.",
    confidence="Sure. We read it in the System Reference Document.",
    roll_kinds=(AID, SURVIVAL),
    first_test=_first_test,
    attendant_score="education",
    score_bonus=_score_dm,
)
