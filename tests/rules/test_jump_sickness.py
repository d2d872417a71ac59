import pytest

from sickbay.rules import Character, Dice, Rulings, jump_sickness
from sickbay.rules.jump_sickness import task
from sickbay.rules.jump_sickness.results import Jump
from sickbay.rules.jump_sickness.tables import inaccuracy_of
from sickbay.rules.rulings import USUAL_RULINGS
from tests.helpers import ana, dice_for_ana


def exit_answer(who=None, inaccuracy=2, rulings=USUAL_RULINGS, **supplied):
    dice = dice_for_ana(**{f"exit__{step}": faces for step, faces in supplied.items()})
    return jump_sickness.roll([who or ana()], dice, inaccuracy=inaccuracy, checks=["exit"], rulings=rulings)


def exit_check(*arguments, **supplied):
    return exit_answer(*arguments, **supplied).results[0].checks[0]


def dms(roll):
    return {dm.source: dm.value for dm in roll.modifiers}


@pytest.mark.parametrize(
    ("scores", "mongoose", "cepheus"),
    [
        ([0], -3, -2),
        ([1, 2], -2, -2),
        ([3, 4, 5], -1, -1),
        ([6, 7, 8], 0, 0),
        ([9, 10, 11], 1, 1),
        ([12, 13, 14], 2, 2),
        ([15, 16, 17], 3, 3),
        ([18], 3, 4),
        ([33], 3, 9),
    ],
)
def test_the_endurance_dm_follows_the_chosen_table(scores, mongoose, cepheus):
    for score in scores:
        assert exit_check(ana(score), check=8).effect == mongoose
        assert exit_check(ana(score), 2, Rulings("cepheus"), check=8).effect == cepheus


@pytest.mark.parametrize(
    ("who", "inaccuracy", "expected"),
    [
        (ana(), 0, {"accurate_jump": 4}),
        (ana(), 1, {"inaccuracy": -1}),
        (ana(susceptibility="susceptible"), 30, {"inaccuracy": -30, "susceptibility": -2}),
        (ana(susceptibility="highly_susceptible"), 0, {"accurate_jump": 4, "susceptibility": -4}),
        (ana(sickness_dm=3), 1, {"inaccuracy": -1, "sickness_dm": 3}),
        (ana(9, endurance_damage=4), 1, {"inaccuracy": -1, "endurance": -1}),
        (ana(9, endurance_damage=40), 1, {"inaccuracy": -1, "endurance": -3}),
        (ana(9, loss=5), 1, {"inaccuracy": -1, "endurance": 1}),
    ],
)
def test_the_check_is_routine_with_these_dms(who, inaccuracy, expected):
    assert dms(exit_check(who, inaccuracy).rolls[0]) == {"routine_task": 2, **expected}


@pytest.mark.parametrize(("total", "sick"), [(7, True), (8, False)])
def test_exactly_eight_succeeds(total, sick):
    assert exit_check(check=total).sick is sick


def test_no_face_succeeds_or_fails_by_itself():
    assert exit_check(ana(), 8, check=[6, 6]).sick
    assert not exit_check(ana(), 0, check=[1, 1]).sick


@pytest.mark.parametrize(
    ("check", "pips", "severity", "level"), [(7, n, n + 1, n + 1) for n in range(1, 7)] + [(2, 6, 12, 7)]
)
def test_a_bout_steps_down_from_its_severity(check, pips, severity, level):
    bout = exit_check(check=check, severity=pips)
    assert bout.severity == severity
    assert [stage.level for stage in bout.stages] == list(range(level, -1, -1))


def test_every_level_has_its_length_and_penalty():
    lengths = {f"level{level}__duration": 2 for level in range(8)}
    vomiting = {f"level{level}__vomiting": 2 for level in (1, 2, 3)}
    bout = exit_check(check=2, severity=6, **lengths, **vomiting)
    assert [
        (s.symptom, s.starts_at_seconds, s.duration_seconds, s.can_act, s.task_dm, s.check_each_task, s.vomiting)
        for s in bout.stages
    ] == [
        ("unconsciousness", 0, 120, False, None, False, None),
        ("major_seizure", 120, 20, False, None, False, None),
        ("minor_seizure", 140, 120, False, None, False, None),
        ("complete_disorientation", 260, 20, False, None, False, None),
        ("severe_disorientation", 280, 120, True, -3, False, "uncontrollable"),
        ("disorientation", 400, 120, True, -2, False, "uncontrollable"),
        ("dizziness", 520, 1200, True, -1, False, "sporadic"),
        ("headache", 1720, 1200, True, 0, True, None),
    ]
    assert bout.recovery_seconds == 2920


@pytest.mark.parametrize(("level", "needs"), [(3, 9), (2, 7), (1, 5)])
def test_vomiting_checks_take_only_difficulty_and_endurance(level, needs):
    who = ana(9, susceptibility="susceptible", sickness_dm=-1)
    for total, vomits in ((needs, False), (needs - 1, True)):
        bout = exit_check(who, check=2, **{f"level{level}__vomiting": total})
        assert (bout.stages[-1 - level].vomiting is not None) is vomits


@pytest.mark.parametrize(("minutes", "level", "can_act"), [(2, 7, False), (3, 6, False), (5, 3, True)])
def test_a_stage_includes_its_start_and_not_its_end(minutes, level, can_act):
    lengths = {"level7__duration": 3, "level6__duration": 3, "level5__duration": 1, "level4__duration": 3}
    answer = exit_answer(timing=minutes, check=2, severity=6, **lengths)
    [result], [timing] = answer.results, answer.rolls
    assert (timing.id, answer.seconds_before_emergence) == ("exit.timing", 60 * minutes)
    assert (result.at_emergence.level, result.can_act_at_emergence) == (level, can_act)


def test_on_an_accurate_jump_the_check_comes_after_emergence():
    answer = exit_answer(ana(0), 0, check=2, severity=6)
    [result] = answer.results
    assert result.checks[0].sick
    assert (answer.seconds_before_emergence, answer.rolls, result.at_emergence) == (0, [], None)
    assert result.can_act_at_emergence


def test_entry_alone_has_no_timing():
    answer = jump_sickness.roll([ana()], Dice("1"), inaccuracy=9, checks=["entry"])
    assert (answer.seconds_before_emergence, answer.rolls, answer.results[0].at_emergence) == (None, [], None)


def test_entry_comes_first_however_it_is_asked_for():
    [result] = jump_sickness.roll([ana()], Dice("1"), checks=["exit", "entry"]).results
    assert [check.moment for check in result.checks] == ["entry", "exit"]


@pytest.mark.parametrize(
    ("roll", "inaccuracy", "kind"),
    [(12, 0, "accurate"), (8, 0, "accurate"), (7, 1, "inaccurate"), (1, 7, "inaccurate"), (0, 8, "misjump")],
)
def test_the_jump_roll_gives_the_inaccuracy(roll, inaccuracy, kind):
    assert Jump.of(inaccuracy_of(roll)) == Jump(kind, inaccuracy)


def test_sleepers_and_the_dead_are_skipped():
    roster = [Character("ice", 7, low_berth=True), ana(), Character("gone", 7, loss=21)]
    assert jump_sickness.roll(roster, Dice("1")).skipped == ["ice", "gone"]
    assert task.roll(roster, Dice("1"), level=1).skipped == ["ice", "gone"]


@pytest.mark.parametrize(("loss", "can_act"), [(3, True), (4, False)])
def test_someone_in_sick_bay_cannot_act(loss, can_act):
    assert exit_answer(ana(loss=loss), check=12).results[0].can_act_at_emergence is can_act
    assert task.roll([ana(loss=loss)], Dice("1"), level=1).results[0].can_act is can_act


@pytest.mark.parametrize(("level", "dm"), [(1, -1), (2, -2), (3, -3), (4, None), (5, None), (6, None), (7, None)])
def test_a_task_takes_the_penalty_of_the_level(level, dm):
    [result] = task.roll([ana()], Dice("1"), level=level).results
    assert (result.can_act, result.task_dm, result.rolls) == (dm is not None, dm, [])


@pytest.mark.parametrize(("total", "dm"), [(7, 0), (6, -1)])
def test_a_headache_is_checked_for_each_task(total, dm):
    who = ana(9, susceptibility="susceptible")
    [result] = task.roll([who], dice_for_ana(task3__headache=total), level=0, task_number=3).results
    assert (result.can_act, result.task_dm, dms(result.rolls[0])) == (True, dm, {"endurance": 1})


def bout_of(moment, level):
    """Dice for a bout that starts at a level, with 2 rolled for every length."""
    lengths = {f"{moment}__level{each}__duration": 2 for each in range(level + 1)}
    return {f"{moment}__check": 7, f"{moment}__severity": level - 1, **lengths}


@pytest.mark.parametrize(
    ("dice", "level", "because"),
    [
        (bout_of("entry", 7) | {"exit__check": 12}, None, None),
        (bout_of("exit", 7) | {"entry__check": 12}, 7, "jump_sickness"),
        (bout_of("entry", 7) | bout_of("exit", 2), 2, None),
    ],
)
def test_emergence_is_read_from_the_exit_bout(dice, level, because):
    [result] = jump_sickness.roll([ana()], dice_for_ana(exit__timing=1, **dice), inaccuracy=2).results
    assert (result.at_emergence and result.at_emergence.level) == level
    assert (result.cannot_act_because, result.can_act_at_emergence) == (because, because is None)


@pytest.mark.parametrize(
    ("seconds", "on_entry", "on_exit"),
    [(0, 2, 2), (59, 2, 2), (60, 2, 1), (120, 1, 1), (2459, 0, 0), (2460, 0, None), (2520, None, None)],
)
def test_at_seconds_counts_from_entry_and_from_emergence(seconds, on_entry, on_exit):
    dice = dice_for_ana(exit__timing=1, **bout_of("entry", 2), **bout_of("exit", 2))
    [result] = jump_sickness.roll([ana()], dice, inaccuracy=2, at_seconds=seconds).results
    assert [check.at and check.at.level for check in result.checks] == [on_entry, on_exit]


@pytest.mark.parametrize(
    ("berth_damage", "who", "dm", "because"),
    [
        ("chest", ana(9, chest_damage=20), 1, None),
        ("characteristics", ana(9, chest_damage=2, endurance_damage=2), -1, None),
        ("characteristics", ana(9, chest_damage=6, endurance_damage=40), -3, None),
        ("characteristics", ana(9, chest_damage=7, endurance_damage=40), -3, "wounds"),
        ("characteristics", ana(9, strength=3, dexterity=8, chest_damage=16, loss=3), -3, None),
        ("characteristics", ana(9, strength=3, dexterity=8, chest_damage=17), -3, "wounds"),
    ],
)
def test_berth_damage_lowers_the_dm_and_can_stop_a_person_only_if_it_goes_to_characteristics(
    berth_damage, who, dm, because
):
    [result] = exit_answer(who, 1, Rulings(berth_damage=berth_damage), check=12).results
    assert (dms(result.checks[0].rolls[0])["endurance"], result.cannot_act_because) == (dm, because)


def test_no_two_rolls_of_a_jump_have_the_same_purpose():
    purposes = [step.purpose for step in jump_sickness.ROLL_KINDS]
    assert len(set(purposes)) == len(purposes)
    assert "Avoid vomiting on exit, level 2" in purposes


def test_an_answers_rulings_cannot_be_edited():
    rulings = jump_sickness.roll([ana()], Dice("1")).rulings
    with pytest.raises(AttributeError):
        rulings.characteristic_dm = "cepheus"
    with pytest.raises(TypeError):
        rulings.endurance_changes[2] = -5
