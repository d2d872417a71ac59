import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from sickbay.rules import Character, Dice, Refusal, jump_sickness, low_passage, misjump, voyage
from tests.helpers import all_rolls, ana, dice_for_ana, rosters, seeds

ICE = Character("ice", 7, low_berth=True)
DOCTOR = ana(name="Ana", medical_skill=3, education=9)


def story(answer):
    return [(event.day, event.text) for event in answer.log]


@given(rosters, seeds, st.integers(0, 7))
def test_each_leg_of_a_plain_jump_is_what_its_own_procedure_gives(roster, seed, inaccuracy):
    roster = [*roster, ICE]
    answer = voyage.roll(roster, Dice(seed), inaccuracy=inaccuracy, medic={"skill": 2})
    assert answer.entry == jump_sickness.roll(roster, Dice(seed), inaccuracy=inaccuracy, checks=["entry"])
    assert answer.exit == jump_sickness.roll(roster, Dice(seed), inaccuracy=inaccuracy, checks=["exit"])
    assert answer.low_passage == low_passage.roll(roster, Dice(seed), medic={"skill": 2})
    assert answer.misjump is None


@given(rosters, seeds, st.integers(1, 20), st.sampled_from([(0, 8), (11, 11)]))
def test_a_misjump_is_unfelt_at_entry_and_its_exit_sees_the_losses(roster, seed, days, given_and_used):
    answer = voyage.roll(roster, Dice(seed), exit_after_day=days, inaccuracy=given_and_used[0])
    emerging = misjump.roll(roster, Dice(seed), days_to_roll=days).next.characters
    assert answer.entry == jump_sickness.roll(roster, Dice(seed), checks=["entry"])
    assert answer.misjump == misjump.roll(roster, Dice(seed), exit_after_day=days)
    assert answer.exit == jump_sickness.roll(emerging, Dice(seed), inaccuracy=given_and_used[1], checks=["exit"])


@given(rosters, seeds, st.randoms())
def test_the_rosters_order_changes_nobodys_dice(roster, seed, chance):
    def rolls(people):
        answer = voyage.roll(people, Dice(seed), exit_after_day=6, target_number=7, medic={"skill": 1})
        return sorted(all_rolls(msgspec.json.decode(msgspec.json.encode(answer))), key=lambda roll: roll["id"])

    assert rolls(chance.sample(roster, len(roster))) == rolls(roster)


@given(rosters, seeds)
def test_every_roll_appears_once_and_adds_up(roster, seed):
    answer = voyage.roll(roster, Dice(seed), exit_after_day=6, target_number=7)
    rolls = list(all_rolls(msgspec.json.decode(msgspec.json.encode(answer))))
    assert len({roll["id"] for roll in rolls}) == len(rolls) > 0
    for roll in rolls:
        assert roll["total"] == sum(roll["faces"]) + sum(dm["value"] for dm in roll["modifiers"])
        assert all(dm["value"] for dm in roll["modifiers"])
        assert (roll["target"] is None) == (roll["success"] is None)


def test_revival_waits_for_the_attendants_bout():
    lengths = {f"exit__level{level}__duration": 2 for level in range(3)}
    dice = dice_for_ana(entry__check=8, exit__timing=4, exit__check=7, exit__severity=1, day9__onset=3, **lengths)
    answer = voyage.roll([DOCTOR, ICE], dice, inaccuracy=2)
    assert [text for _, text in story(answer)[:-1]] == [
        "The ship enters jump space.",
        "Nobody is jump sick.",
        "Emergence is 4 min away.",
        "Ana is jump sick: disorientation, well again in 42 min.",
        "The ship emerges from an inaccurate jump (inaccuracy 2).",
        "Ana is still jump sick, so revival waits 38 min.",
        "Ana (Medical 3, EDU 9) opens the low berths.",
    ]
    assert (answer.unused_dice, answer.entry.unused_dice) == (["day9.onset:ana"], [])


def doctor_in_sick_bay(thaw_after_days):
    """She is in sick bay after day 2, on light duties after day 3, and well after day 5."""
    totals = {f"day{day}__endurance": total for day, total in enumerate([12, 12, 3, 2, 3], 1)}
    dice = dice_for_ana(day1__onset=12, **totals)
    return voyage.roll([DOCTOR, ICE], dice, exit_after_day=2, thaw_after_days=thaw_after_days)


def test_with_no_fit_attendant_the_log_says_why_nobody_is_revived():
    answer = doctor_in_sick_bay(0)
    assert answer.low_passage is None
    assert story(answer)[-2:] == [
        (2, "Nobody is revived, because no medic aboard is fit to attend (Ana: sick bay)."),
        (5, "Ana has recovered."),
    ]


def test_a_later_thaw_finds_the_doctor_fit():
    answer = doctor_in_sick_bay(1)
    assert answer.low_passage.medic.id == "ana"
    assert [(day, text.split(":")[0]) for day, text in story(answer) if text.startswith("Ana")] == [
        (1, "Ana falls sick"),
        (2, "Ana worsens"),
        (2, "Ana is jump sick"),
        (2, "Ana cannot act as the ship emerges."),
        (3, "Ana (Medical 3, EDU 9) opens the low berths."),
        (5, "Ana has recovered."),
    ]


def test_the_dead_make_no_exit_check():
    answer = voyage.roll([structs.replace(DOCTOR, loss=20)], dice_for_ana(day1__endurance=9), exit_after_day=2)
    assert (answer.exit.skipped, answer.low_passage) == (["ana"], None)
    assert (1, "Ana dies of misjump sickness.") in story(answer)


@pytest.mark.parametrize(("days", "thaw", "field"), [(13, 0, "exit_after_day"), (12, 1, "thaw_after_days")])
def test_a_voyage_must_reach_its_thaw_day(days, thaw, field):
    crowd = [Character(str(n), 7, loss=2) for n in range(2000)]
    with pytest.raises(Refusal, match="12 days") as refusal:
        voyage.roll(crowd, Dice("1"), exit_after_day=days, thaw_after_days=thaw)
    assert refusal.value.path == (field,)
