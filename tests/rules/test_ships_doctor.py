"""Who opens the berths in a voyage when the referee names nobody."""

import pytest
from msgspec import structs

from sickbay.rules import Character, Dice, voyage

DOC = Character("doc", 5, strength=1, dexterity=1, medical_skill=4, education=12)
DYING = structs.replace(DOC, loss=6)
LOCUM = Character("locum", 30, medical_skill=3, education=13)
STEWARD = Character("steward", 30, medical_skill=0, education=5)
ICE = Character("ice", 7, low_berth=True)
AFTER_DAY_1 = {"played": ["entry"], "first_day": 2, "target_number": 99}
STEWARD_COULD = "The best medic who could stand in is steward (Medical 0)."


def dies_on(day):
    """Keep the doctor one point from death until this day of a misjump. The exit comes after day 3."""
    dice = {f"day{each}.endurance:doc": 3 if each <= 3 else 9 for each in range(2, day)}
    return Dice("1", dice | {f"day{day}.endurance:doc": 12})


def thaw_events(answer):
    return [(event.day, event.kind) for event in answer.log if event.leg == "low_passage" and not event.id]


def test_an_ordinary_jump_leaves_the_sleepers_frozen_and_names_a_stand_in():
    shot = structs.replace(DOC, strength_damage=1, dexterity_damage=1)
    answer = voyage.roll([STEWARD, shot, ICE], Dice("1"))
    assert (answer.low_passage, answer.left_frozen, answer.stand_in.id) == (None, ["ice"], "steward")
    assert [(medic.id, medic.because) for medic in answer.log[-1].medics] == [("doc", "wounds")]
    assert answer.no_revival_because.endswith(f"doc is unable to act (wounds), and cannot attend. {STEWARD_COULD}")
    assert voyage.roll([STEWARD, shot, ICE], Dice("1"), medic={"id": "steward"}).low_passage.medic.id == "steward"


def test_a_death_in_the_ordinary_week_stops_the_revival_and_the_next_voyage_has_a_new_doctor():
    answer = voyage.roll([DYING, STEWARD, ICE], Dice("1", {"day1.transit:doc": 12}))
    assert (thaw_events(answer), answer.left_frozen) == ([(None, "no_attendant")], ["ice"])
    assert answer.no_revival_because == f"Nobody is revived. doc is dead, and cannot attend. {STEWARD_COULD}"
    assert voyage.roll(answer.onward.characters, Dice("1")).low_passage.medic.id == "steward"


def test_a_planned_thaw_waits_for_the_doctor_although_the_steward_is_fit():
    dice = Dice("1", {"day2.endurance:doc": 3, "day3.endurance:doc": 3, "day4.endurance:doc": 2})
    roster = [structs.replace(DOC, loss=5), STEWARD, ICE]
    answer = voyage.roll(roster, dice, exit_after_day=3, thaw_after_days=0, **AFTER_DAY_1)
    assert thaw_events(answer) == [(3, "no_attendant"), (4, "berths_opened")]
    assert (answer.low_passage.medic.id, answer.no_revival_because, answer.stand_in) == ("doc", None, None)


@pytest.mark.parametrize(
    ("day", "thaw_after_days", "at_the_exit"),
    [(2, 0, "berths_stay_shut"), (3, 0, "berths_stay_shut"), (5, 0, "no_attendant"), (5, 9, "berths_stay_shut")],
)
def test_the_doctors_death_calls_off_a_misjumps_thaw(day, thaw_after_days, at_the_exit):
    plan = {"exit_after_day": 3, "thaw_after_days": thaw_after_days, **AFTER_DAY_1}
    answer = voyage.roll([DYING, STEWARD, ICE], dies_on(day), **plan)
    assert (thaw_events(answer), answer.left_frozen, answer.last_day) == ([(3, at_the_exit)], ["ice"], max(3, day))
    assert answer.no_revival_because == f"The thaw is called off. doc is dead, and cannot attend. {STEWARD_COULD}"


def test_a_death_in_the_week_before_a_misjump_calls_it_off_too():
    answer = voyage.roll(
        [DYING, STEWARD, ICE],
        Dice("1", {"day7.transit:doc": 12} | {f"day{day}.transit:doc": 9 for day in range(1, 7)}),
        exit_after_day=1,
        thaw_after_days=0,
    )
    assert (answer.low_passage, answer.no_revival_because[:23]) == (None, "The thaw is called off.")


def test_next_loses_the_plan_and_the_referee_may_make_it_again():
    step = voyage.roll(
        [DYING, STEWARD, ICE], dies_on(2), inaccuracy=8, thaw_after_days=0, days_to_roll=1, **AFTER_DAY_1
    )
    assert step.next.thaw_after_days is None
    rest = {"played": ["entry"], "first_day": 3, "target_number": 99, "exit_after_day": 3}
    assert voyage.roll(step.next.characters, Dice("1"), **rest).no_revival_because is None
    assert voyage.roll(step.next.characters, Dice("1"), thaw_after_days=0, **rest).low_passage.medic.id == "steward"


@pytest.mark.parametrize(
    ("others", "medic", "attendant"),
    [
        ([LOCUM], None, "locum"),
        ([structs.replace(LOCUM, low_berth=True)], None, None),
        ([], {"id": "steward"}, "steward"),
        ([], {"difficulty": "easy"}, None),
    ],
    ids=["an equal", "a frozen equal", "a named medic", "a difficulty alone"],
)
def test_only_a_waking_equal_or_a_named_attendant_keeps_the_thaw(others, medic, attendant):
    plan = {"exit_after_day": 3, "thaw_after_days": 0, "medic": medic, **AFTER_DAY_1}
    answer = voyage.roll([DYING, STEWARD, *others, ICE], dies_on(2), **plan)
    assert (answer.low_passage and answer.low_passage.medic.id) == attendant


def test_the_death_of_a_named_attendant_calls_nothing_off():
    plan = {"exit_after_day": 3, "thaw_after_days": 0, "medic": {"id": "doc"}, "days_to_roll": 1, **AFTER_DAY_1}
    assert voyage.roll([DYING, STEWARD, ICE], dies_on(2), **plan).next.thaw_after_days == 0
