"""The 2d6 editions' own revivals."""

import pytest

from sickbay.rules import Character, Dice, Refusal, Rulings, low_passage
from tests.helpers import ana, dice_for_ana


def revive(revival, who, medic, **supplied):
    dice = dice_for_ana(**{f"thaw__{step}": total for step, total in supplied.items()})
    [result] = low_passage.roll([who], dice, medic=medic, rulings=Rulings(revival=revival)).results
    return result


def dms(roll):
    return {dm.source: dm.value for dm in roll.modifiers}


@pytest.mark.parametrize(
    ("revival", "endurance", "medic", "expected", "needs"),
    [
        ("classic", 7, {"skill": 1}, {}, 5),
        ("classic", 7, {"skill": 2}, {"attendant": 1}, 4),
        ("classic", 6, {"unskilled": True, "dm": -2}, {"endurance": -1, "medic_dm": -2}, 8),
        ("cepheus", 7, {"unskilled": True}, {"easy_task": 4}, 4),
        ("cepheus", 0, {"unskilled": True, "dm": 1}, {"easy_task": 4, "endurance": -2, "medic_dm": 1}, 5),
        ("mongoose", 7, {"skill": 0}, {}, 6),
        ("mongoose", 0, {"skill": 2, "education": 15}, {"medical_skill": 2, "endurance": -3}, 7),
        ("mongoose", 7, {"skill": 2, "intelligence": 11}, {"medical_skill": 2, "intelligence": 1}, 3),
        ("mongoose", 9, {"unskilled": True, "dm": -2}, {"unskilled": -3, "endurance": 1, "medic_dm": -2}, 10),
    ],
)
def test_one_roll_decides_between_life_and_death(revival, endurance, medic, expected, needs):
    who = ana(endurance, endurance_damage=3, loss=1)
    lives, dies = (revive(revival, who, medic, survival=total, check=total) for total in (needs, needs - 1))
    assert [dms(roll) for roll in lives.rolls] == [expected]
    assert (lives.revival, lives.outcome, lives.rolls[0].success) == ("success", "unharmed", True)
    assert (dies.revival, dies.outcome, dies.rolls[0].success) == ("failure", "dead", False)


@pytest.mark.parametrize(
    ("skill", "education", "dice", "aid"),
    [(0, 0, 2, -2), (0, 0, 3, -1), (0, 7, 5, -1), (0, 7, 6, 1), (1, 9, 9, 1), (1, 9, 10, 2)],
)
def test_a_cepheus_attendants_effect_aids_the_passenger(skill, education, dice, aid):
    attendant, passenger = revive("cepheus", ana(), {"skill": skill, "education": education}, aid=dice).rolls
    assert (attendant.id, attendant.success) == ("thaw.aid:ana", aid > 0)
    assert (passenger.id, dms(passenger)) == ("thaw.survival:ana", {"easy_task": 4, "aid": aid})


@pytest.mark.parametrize(
    ("revival", "best"), [("new_era", "professor"), ("classic", "doc"), ("cepheus", "surgeon"), ("mongoose", "nurse")]
)
def test_each_edition_has_its_own_best_attendant(revival, best):
    training = {"professor": (0, 14, 7), "doc": (2, 7, None), "surgeon": (2, 9, 7), "nurse": (1, 12, 12)}
    crew = [
        Character(name, 7, medical_skill=skill, education=education, intelligence=intelligence)
        for name, (skill, education, intelligence) in training.items()
    ]
    medic = low_passage.roll([ana(low_berth=True), *crew], Dice("1"), rulings=Rulings(revival=revival)).medic
    assert medic.id == best
    assert ({medic.asset, medic.difficulty, medic.target} == {None}) == (revival != "new_era")


@pytest.mark.parametrize("field", ["revival", "characteristic_dm", "berth_damage"])
def test_the_library_refuses_an_unknown_ruling_at_once(field):
    with pytest.raises(Refusal, match=f"{field} must be one of .*, not 'gurps'"):
        Rulings(**{field: "gurps"})
