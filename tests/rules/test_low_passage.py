import pytest
from msgspec import structs

from sickbay.rules import Character, Dice, Refusal, Rulings, low_passage
from sickbay.rules.health import Scores
from sickbay.rules.revivals import tne
from tests.helpers import ana, dice_for_ana

ICE = Character("ice", 7, low_berth=True)
DOCTOR = {"skill": 3, "education": 9}


def choose_attendant(roster, medic, **rulings):
    return low_passage.roll(roster, Dice("1"), medic=medic, rulings=Rulings(**rulings)).medic


def revive(who=None, medic=None, confirm=False, **supplied):
    dice = dice_for_ana(**{f"thaw__{step.replace('attendant', 'medic')}": faces for step, faces in supplied.items()})
    return low_passage.roll([who or ana()], dice, medic=medic, rulings=Rulings(confirm_catastrophe=confirm)).results[0]


@pytest.mark.parametrize(
    ("difficulty", "target"), [("easy", 44), ("average", 22), ("difficult", 11), ("formidable", 5), ("impossible", 2)]
)
def test_the_target_is_the_asset_times_the_difficulty_rounded_down(difficulty, target):
    assert choose_attendant([ana()], {"skill": 2, "education": 9, "difficulty": difficulty}).target == target


@pytest.mark.parametrize(
    ("face", "target", "grade"),
    [
        (2, 12, "outstanding_success"),
        (3, 12, "success"),
        (12, 12, "success"),
        (13, 12, "failure"),
        (18, 9, "failure"),
        (19, 9, "catastrophic_failure"),
        (1, 0, "success"),
        (1, 11, "outstanding_success"),
        (20, 40, "failure"),
        (20, 10, "catastrophic_failure"),
    ],
)
def test_a_d20_is_graded_by_its_margin(face, target, grade):
    assert tne.grade(face, target) == grade


def test_an_outstanding_revival_needs_no_other_roll():
    result = revive(medic=DOCTOR, attendant=2)
    assert (result.revival, result.outcome, len(result.rolls)) == ("outstanding_success", "unharmed", 1)


@pytest.mark.parametrize(
    ("endurance", "face", "outcome"),
    [(12, 2, "unharmed"), (7, 7, "unharmed"), (7, 8, "complications"), (7, 20, "complications")],
)
def test_a_plain_success_risks_complications(endurance, face, outcome):
    result = revive(ana(endurance), confirm=True, attendant=9, complications=face)
    assert (result.outcome, result.injury_test, result.chest_damage, len(result.rolls)) == (outcome, None, None, 2)


@pytest.mark.parametrize(
    ("endurance", "face", "damage", "expected"),
    [
        (7, 4, [6], ("outstanding_success", "injured", 6, 2, 3, None, None, False)),
        (7, 14, [6, 5], ("success", "badly_injured", 11, 2, 3, 2, 4, False)),
        (7, 15, [6, 5, 4], ("failure", "organ_damage", 15, None, None, None, None, True)),
        (5, 20, [1], ("catastrophic_failure", "dead", None, None, None, None, None, False)),
    ],
)
def test_a_failure_calls_for_an_average_test_on_the_injury_table(endurance, face, damage, expected):
    result = revive(
        ana(endurance), attendant=10, injury=face, damage=damage, healing_delay=2, skin_weeks=3, motor_weeks=4
    )
    assert structs.astuple(result)[2:-4] == ("failure", *expected)


@pytest.mark.parametrize(("face", "outcome"), [(2, "badly_injured"), (3, "organ_damage"), (12, "dead")])
def test_a_catastrophe_calls_for_an_impossible_test_at_full_constitution(face, outcome):
    assert revive(ana(8, endurance_damage=5, loss=3), attendant=19, injury=face).outcome == outcome


@pytest.mark.parametrize(
    ("medic_again", "injury_again", "revival", "outcome"),
    [
        (9, 7, "failure", "dead"),
        (9, 6, "failure", "organ_damage"),
        (10, 2, "catastrophic_failure", "dead"),
        (10, 1, "catastrophic_failure", "organ_damage"),
    ],
)
def test_a_second_roll_may_avert_a_catastrophe(medic_again, injury_again, revival, outcome):
    second = {"attendant__confirm": medic_again, "injury__confirm": injury_again}
    result = revive(ana(3), confirm=True, attendant=19, injury=16, **second)
    assert (result.revival, result.outcome) == (revival, outcome)
    assert revive(ana(3), attendant=19, injury=16, **second).outcome == "dead"


def test_supplied_damage_must_fit_the_injury():
    with pytest.raises(Refusal, match=r"3d6 \(3 faces from 1 to 6, or a sum from 3 to 18\)"):
        revive(attendant=10, injury=15, damage=[3, 3])


@pytest.mark.parametrize(
    ("medic", "expected"),
    [
        (None, (3, 6, 9, "difficult", 9, True, ["skill", "education"])),
        ({"skill": 0}, (0, 6, 6, "difficult", 6, False, ["education"])),
        ({"skill": 2, "education": 9}, (2, 9, 11, "difficult", 11, False, [])),
        ({"education": 0}, (3, 0, 3, "difficult", 3, True, ["skill"])),
        ({"unskilled": True, "education": 9}, (None, 9, 9, "formidable", 4, False, [])),
        ({"unskilled": True, "difficulty": "easy"}, (None, 6, 6, "easy", 24, False, ["education"])),
    ],
)
def test_gaps_in_the_medic_are_filled_and_reported(medic, expected):
    who = choose_attendant([ICE, ana()], medic)
    stated = (who.skill, who.education, who.asset, who.difficulty, who.target, who.meets_commercial_standard)
    assert (who.id, *stated, list(who.assumed)) == (None, *expected)


def crew(**skill_education_and_loss):
    return [ICE] + [
        Character(name, 9, medical_skill=skill, education=education, loss=loss)
        for name, (skill, education, loss) in skill_education_and_loss.items()
    ]


@pytest.mark.parametrize(
    ("roster", "medic", "chosen", "target"),
    [
        (crew(a=(4, 5, 0), b=(0, 10, 0), c=(None, 15, 0)), None, "b", 10),
        (crew(a=(1, 7, 0), b=(2, None, 0)), None, "a", 8),
        (crew(a=(4, 12, 4), b=(1, 7, 0), c=(3, 13, 3), d=(4, 12, 0)), None, "c", 16),
        (crew(a=(4, 12, 23), b=(1, 7, 3)), None, "b", 8),
        (crew(a=(4, 12, 4), b=(1, 7, 3)), {"id": "b"}, "b", 8),
        (crew(a=(1, 7, 0)), {"difficulty": "average"}, "a", 16),
        (crew(a=(4, 12, 0)), {"education": 4}, None, 7),
        (crew(a=(4, 12, 9)), {"unskilled": True}, None, 3),
        (crew(a=(4, 12, 0))[1:], None, None, 9),
        (crew(professor=(0, 15, 0), doc=(3, 8, 0)), {"id": "doc"}, "doc", 11),
        (crew(a=(4, 12, 0), cook=(None, 8, 0)), {"id": "cook"}, "cook", 4),
    ],
)
def test_the_ships_doctor_or_an_equal_attends_unless_another_is_given(roster, medic, chosen, target):
    attendant = choose_attendant(roster, medic)
    assert (attendant.id, attendant.target) == (chosen, target)


@pytest.mark.parametrize(
    ("roster", "reason", "stand_in"),
    [
        (crew(a=(3, 9, 4), b=(1, 7, 23)), "a is unable to act (sick bay), and cannot attend.", None),
        (
            crew(a=(3, 9, 4), b=(0, 7, 0), c=(2, 10, 9), d=(1, 9, 5), e=(1, 8, 0)),
            "None of the ship's doctors can attend (a: sick bay; c: incapacitated). "
            "The best medic who could stand in is e (Medical 1).",
            "e",
        ),
    ],
)
def test_a_worse_medic_does_not_stand_in_for_the_doctor_but_is_named(roster, reason, stand_in):
    with pytest.raises(Refusal) as refusal:
        low_passage.roll(roster, Dice("1"))
    assert (str(refusal.value), refusal.value.code, refusal.value.stand_in) == (reason, "medic_unfit", stand_in)


def test_sleepers_are_revived_or_everyone_if_nobody_says_who_they_are():
    dead = Character("gone", 7, loss=21)
    assert low_passage.roll([ana(), ICE, structs.replace(dead, low_berth=True)], Dice("1")).skipped == ["ana", "gone"]
    assert low_passage.roll([ana(), dead], Dice("1")).skipped == ["gone"]


def test_nobody_is_thawed_who_is_stated_to_be_awake():
    with pytest.raises(Refusal, match="Nobody is in a low berth") as refusal:
        low_passage.roll([ana(low_berth=False), Character("bo", 7)], Dice("1"))
    assert refusal.value.path == ("characters",)


def test_where_nobody_states_a_berth_the_named_medic_is_awake():
    answer = low_passage.roll([ana(), Character("doc", 7, medical_skill=2)], Dice("1"), medic={"id": "doc"})
    assert (answer.sleepers_assumed, answer.skipped_because, answer.medic.skill) == (True, {"doc": "awake"}, 2)


@pytest.mark.parametrize(
    ("doc", "words"),
    [
        (Character("Doc", 7), "unknown"),
        (Character("doc", 7, low_berth=True), "doc is asleep"),
        (Character("doc", 7, dead=True), "doc is dead"),
        (Character("doc", 7, loss=21), "doc is dead"),
        (Character("doc", 7, loss=4), r"unable to act \(sick bay\)"),
        (Character("doc", 7, chest_damage=14), r"unable to act \(wounds\)"),
    ],
)
def test_a_named_medic_who_cannot_attend_is_refused_with_the_reason(doc, words):
    with pytest.raises(Refusal, match=words) as refusal:
        choose_attendant([ICE, doc], {"id": "doc"}, berth_damage="characteristics")
    assert refusal.value.path == ("medic", "id")


BAD_INJURY = {"thaw__medic": 10, "thaw__injury": 6, "thaw__healing_delay": 2, "thaw__skin_weeks": 3}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, (7, 2, 21, 28, False)),
        ({"chest_damage": 2, "healing_delay_days": 5, "skin_days": 22, "motor_days": 27}, (9, 5, 22, 28, False)),
        ({"chest_damage": 995, "needs_surgery": True, "motor_days": 29}, (999, 2, 21, 29, True)),
    ],
)
def test_new_damage_adds_to_old_and_each_clock_keeps_the_later_end(before, after):
    dice = dice_for_ana(**BAD_INJURY, thaw__damage=7, thaw__motor_weeks=4)
    [who] = low_passage.roll([ana(low_berth=True, **before)], dice).onward.characters
    assert (who.chest_damage, who.healing_delay_days, who.skin_days, who.motor_days, who.needs_surgery) == after
    assert (who.low_berth, who.dead) == (False, False)


@pytest.mark.parametrize(
    ("old_wounds", "damage", "outcome", "current", "rolls"),
    [
        ({}, 2, "badly_injured", (2, 4, 1), 6),
        ({}, 8, "badly_injured", (1, 0, 0), 6),
        ({}, 9, "dead", (0, 0, 0), 3),
        ({"endurance_damage": 9, "chest_damage": 1}, 4, "badly_injured", (1, 0, 0), 6),
        ({"endurance_damage": 9, "chest_damage": 1}, 5, "dead", (0, 0, 0), 3),
        ({"loss": 5}, 8, "badly_injured", (1, 0, 0), 6),
    ],
)
def test_damage_to_characteristics_drains_them_and_can_kill(old_wounds, damage, outcome, current, rolls):
    who, dice = ana(3, strength=2, dexterity=4, **old_wounds), dice_for_ana(**BAD_INJURY, thaw__damage=damage)
    answer = low_passage.roll([who], dice, rulings=Rulings(berth_damage="characteristics"))
    [result] = answer.results
    assert (result.outcome, structs.astuple(result.current), len(result.rolls)) == (outcome, current, rolls)
    assert answer.onward.characters[0].dead == (outcome == "dead")


def test_old_wounds_alone_kill_nobody():
    dice, rulings = dice_for_ana(thaw__medic=2), Rulings(berth_damage="characteristics")
    assert (
        low_passage.roll([ana(chest_damage=40)], dice, medic=DOCTOR, rulings=rulings).results[0].outcome == "unharmed"
    )


def test_a_badly_wounded_doctor_is_unfit_only_if_damage_goes_to_characteristics():
    roster = [ICE, Character("doc", 7, medical_skill=3, chest_damage=14), Character("nurse", 7, medical_skill=0)]
    assert choose_attendant(roster, None).id == "doc"
    with pytest.raises(Refusal, match=r"doc is unable to act \(wounds\)"):
        choose_attendant(roster, None, berth_damage="characteristics")


@pytest.mark.parametrize(
    ("fate", "words", "code"),
    [
        ({"dead": True}, "doc is dead", "medic_dead"),
        ({"loss": 21}, "doc is dead", "medic_dead"),
        ({"dead": True, "low_berth": True}, "doc is dead", "medic_dead"),
        ({"low_berth": True}, "doc is asleep", "medic_asleep"),
        ({"low_berth": True, "stays_frozen": True}, "doc is asleep", "medic_asleep"),
        ({"loss": 4}, "doc is unable to act", "medic_unfit"),
    ],
)
@pytest.mark.parametrize("pilot", [ana(), ana(dead=True)])
def test_a_ship_that_has_lost_its_doctor_is_not_handed_a_better_one(pilot, fate, words, code):
    roster = [pilot, ICE, Character("doc", 7, medical_skill=1, **fate)]
    with pytest.raises(Refusal, match=words) as refusal:
        choose_attendant(roster, None)
    assert (refusal.value.code, refusal.value.path, refusal.value.remedy) == (code, ("medic",), "name_attendant")
    assert choose_attendant(roster, {"intelligence": 9}).id is None


@pytest.mark.parametrize("berth", [True, None])
@pytest.mark.parametrize("dead", [True, False])
def test_a_lines_physician_attends_when_everyone_is_frozen(berth, dead):
    roster = [ana(low_berth=berth), Character("doc", 7, medical_skill=1, low_berth=berth, dead=dead)]
    attendant = choose_attendant(roster, None)
    assert (attendant.id, attendant.skill) == (None, 3)


def test_only_those_named_are_revived_in_the_rosters_order_and_with_their_usual_dice():
    through = Character("through", 7, low_berth=True, stays_frozen=True)
    roster = [ICE, ana(low_berth=True), through]
    answer = low_passage.roll(
        roster, Dice("1", {"thaw.medic:through": 1}), thaw=["through", "ice", "ice"], medic=DOCTOR
    )
    assert ([result.id for result in answer.results], answer.skipped_because) == (["ice", "through"], {"ana": "asleep"})
    assert answer.results[0] == low_passage.roll(roster, Dice("1"), medic=DOCTOR).results[0]
    assert answer.onward.characters[1:] == [ana(low_berth=True), Character("through", 7, low_berth=False)]


def test_assumed_sleepers_who_are_not_revived_come_back_frozen():
    roster = [ana(), Character("bo", 7), Character("doc", 7), Character("gone", 7, dead=True)]
    answer = low_passage.roll(roster, Dice("1"), thaw=["ana"], medic={"id": "doc"})
    assert answer.skipped_because == {"bo": "asleep", "doc": "awake", "gone": "dead"}
    assert [who.low_berth for who in answer.onward.characters] == [False, True, False, False]


def test_those_who_stay_frozen_are_skipped_as_asleep():
    through = Character("through", 7, low_berth=True, stays_frozen=True)
    answer = low_passage.roll([ICE, through], Dice("1"))
    assert (answer.skipped_because, answer.onward.characters[1]) == ({"through": "asleep"}, through)


@pytest.mark.parametrize(
    ("damage", "outcome", "left"),
    [(3, "badly_injured", (2, 1, 0)), (5, "badly_injured", (1, 0, 0)), (6, "dead", (0, 0, 0))],
)
def test_berth_damage_drains_what_the_sheets_wounds_have_left(damage, outcome, left):
    who = ana(6, strength=9, strength_damage=7, dexterity_damage=3, endurance_damage=8)
    dice = dice_for_ana(thaw__medic=12, thaw__injury=10, thaw__damage=damage)
    [result] = low_passage.roll([who], dice, rulings=Rulings(berth_damage="characteristics")).results
    assert (result.outcome, structs.astuple(result.current)) == (outcome, left)


@pytest.mark.parametrize(
    ("injury", "expected"),
    [
        (4, {"chest_damage": 3, "healing_delay_days": 2, "skin_days": 21}),
        (15, {"chest_damage": 3, "needs_surgery": True}),
    ],
)
def test_a_revival_records_only_the_harm_that_it_did(injury, expected):
    dice = dice_for_ana(**BAD_INJURY | {"thaw__injury": injury, "thaw__damage": 3})
    assert low_passage.roll([ana()], dice).onward.characters == [ana(low_berth=False, **expected)]


@pytest.mark.parametrize(("berth_damage", "current"), [("chest", None), ("characteristics", Scores(7, 7, 6))])
def test_someone_unharmed_has_only_their_old_wounds(berth_damage, current):
    dice, rulings = dice_for_ana(thaw__medic=2), Rulings(berth_damage=berth_damage)
    assert low_passage.roll([ana(chest_damage=1)], dice, medic=DOCTOR, rulings=rulings).results[0].current == current
