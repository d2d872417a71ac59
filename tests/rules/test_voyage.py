from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from sickbay.reports.log import narrated
from sickbay.rules import Character, Dice, Refusal, Rulings, jump_sickness, low_passage, misjump, recovery, voyage
from sickbay.rules.dice import TWO_D6, RollKind
from tests.helpers import all_rolls, ana, as_json, dice_for_ana, rosters, rulings, seeds

ICE = Character("ice", 7, low_berth=True)
DOCTOR = ana(name="Ana", medical_skill=3, education=9)
NO_BETTER = {f"day{day}__transit": 9 for day in range(1, 8)}  # A week that leaves any loss as it was.


def story(answer):
    return [(event.day, event.text) for event in narrated(answer).log]


def as_leg(answer):
    return {
        name: value
        for name, value in structs.asdict(answer).items()
        if name not in ("onward", "next", "dice_left_behind")
    }


def a_week_on(roster, seed, rulings):
    """The roster after a week in port, with the dice that the ordinary week in jump has."""
    transit, supplied = Dice(seed), {}
    for who, day in product(roster, range(1, 8)):
        supplied[f"day{day}.endurance:{who.id}"] = transit.roll(RollKind(f"day{day}.transit", "", TWO_D6), who).total
    return recovery.roll(roster, Dice("1", supplied), days=7, rulings=rulings).onward.characters


@given(rosters, seeds, st.integers(0, 7), rulings)
def test_each_leg_of_a_plain_jump_is_what_its_own_procedure_gives(roster, seed, inaccuracy, rulings):
    roster = [structs.replace(who, sick=False) if who.low_berth else who for who in roster]
    roster, options = [*roster, ICE], {"inaccuracy": inaccuracy, "rulings": rulings}
    later = a_week_on(roster, seed, rulings)
    answer = voyage.roll(roster, Dice(seed), medic={"skill": 2}, **options)
    revival = low_passage.roll(later, Dice(seed), medic={"skill": 2}, rulings=rulings)
    assert as_leg(answer.entry) == as_leg(jump_sickness.roll(roster, Dice(seed), checks=["entry"], **options))
    assert as_leg(answer.exit) == as_leg(jump_sickness.roll(later, Dice(seed), checks=["exit"], **options))
    assert as_leg(answer.low_passage) == as_leg(revival)
    assert (answer.misjump, answer.next, answer.onward) == (None, None, revival.onward)


@given(rosters, seeds, st.integers(1, 20), st.sampled_from([(0, 8), (11, 11)]), rulings)
def test_a_misjump_is_unfelt_at_entry_and_its_exit_sees_the_losses(roster, seed, days, given_and_used, rulings):
    roster = [structs.replace(who, loss=0) if who.low_berth else who for who in roster]
    answer = voyage.roll(roster, Dice(seed), exit_after_day=days, inaccuracy=given_and_used[0], rulings=rulings)
    overdue = a_week_on(roster, seed, rulings)
    emerging = misjump.roll(overdue, Dice(seed), days_to_roll=days, rulings=rulings).next.characters
    entry = jump_sickness.roll(roster, Dice(seed), checks=["entry"], rulings=rulings)
    leaving = jump_sickness.roll(emerging, Dice(seed), inaccuracy=given_and_used[1], checks=["exit"], rulings=rulings)
    assert (as_leg(answer.entry), as_leg(answer.exit)) == (as_leg(entry), as_leg(leaving))
    assert as_leg(answer.misjump) == as_leg(misjump.roll(overdue, Dice(seed), exit_after_day=days, rulings=rulings))


@given(rosters, seeds, st.randoms())
def test_the_rosters_order_changes_nobodys_dice(roster, seed, chance):
    def rolls(people):
        answer = voyage.roll(people, Dice(seed), exit_after_day=6, target_number=7, medic={"skill": 1})
        return sorted(all_rolls(as_json(answer)), key=lambda roll: roll["id"])

    assert rolls(chance.sample(roster, len(roster))) == rolls(roster)


@given(rosters, seeds)
def test_every_roll_appears_once_and_adds_up(roster, seed):
    answer = voyage.roll(roster, Dice(seed), exit_after_day=6, target_number=7)
    rolls = list(all_rolls(as_json(answer)))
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
        "Ana is jump sick (disorientation). From emergence: -1 and vomiting until 18 min, headache until 38 min.",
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


def thaw_story(answer):
    return [(event.day, event.text) for event in narrated(answer).log if event.leg == "low_passage"]


def test_the_thaw_waits_for_the_doctor_and_says_so_once():
    answer = doctor_in_sick_bay(0)
    assert thaw_story(answer)[:2] == [
        (2, "The thaw waits. Ana is unable to act (sick bay), and cannot attend."),
        (3, "Ana (Medical 3, EDU 9) opens the low berths."),
    ]
    assert (answer.no_revival_because, answer.revival_waited_seconds, answer.days_passed) == (None, 0, 12)


def test_a_thaw_that_never_comes_is_logged_at_first_and_at_the_end_and_adds_no_days():
    roster = [ana(loss=3), Character("doc", 7, medical_skill=1, dead=True), ICE]
    dice = dice_for_ana(**NO_BETTER, **{f"day{day}__endurance": 3 for day in range(1, 5)})
    answer = voyage.roll(roster, dice, exit_after_day=1, thaw_after_days=0)
    assert thaw_story(answer) == [
        (1, "The thaw waits. doc is dead, and cannot attend."),
        (4, "Nobody is revived. doc is dead, and cannot attend."),
    ]
    assert (answer.last_day, answer.next, answer.onward.characters[2]) == (4, None, ICE)


@pytest.mark.parametrize(("thaw_after_days", "later"), [(None, []), (9, [11])])
def test_after_a_misjump_the_berths_stay_shut_until_any_planned_day(thaw_after_days, later):
    answer = doctor_in_sick_bay(thaw_after_days)
    assert thaw_story(answer)[0] == (2, "The low berths stay shut.")
    assert [event.day for event in answer.log if event.kind == "revival"] == later
    assert (answer.last_day, answer.no_revival_because) == (max([5, *later]), None)
    assert answer.left_frozen == ([] if later else ["ice"])


def test_nothing_is_said_of_berths_whose_sleepers_are_all_booked_through():
    answer = voyage.roll([ana(), structs.replace(ICE, stays_frozen=True)], Dice("1"), exit_after_day=1)
    assert (thaw_story(answer), answer.left_frozen) == ([], [])


def test_a_thaw_that_begins_to_wait_at_the_limit_of_a_call_is_logged_once():
    never_mends = Rulings(endurance_changes=dict.fromkeys(range(2, 13), -1))
    crew = [Character(str(n), 30, loss=4, medical_skill=0) for n in range(1999)]
    answer = voyage.roll([*crew, ICE], Dice("1"), exit_after_day=12, thaw_after_days=0, rulings=never_mends)
    assert [event.day for event in answer.log if event.kind == "no_attendant"] == [12]


def test_a_frozen_medic_may_be_named_for_a_misjump_with_no_planned_thaw():
    roster = [structs.replace(DOCTOR, low_berth=True), ICE]
    assert voyage.roll(roster, Dice("1"), exit_after_day=1, medic={"id": "ana"}).left_frozen == ["ana", "ice"]


def test_the_sick_roll_through_the_ordinary_week_and_the_log_says_where_it_left_them():
    dice = dice_for_ana(day1__transit=3, day2__transit=12, day3__transit=2, day4__transit=2)
    answer = voyage.roll([ana(loss=4), Character("bo", 7, sick=True)], dice)
    [result] = answer.transit
    assert [(day.day, day.loss) for day in result.days] == [(1, 3), (2, 4), (3, 2), (4, 0)]
    assert [(event.leg, event.day, event.kind) for event in answer.log if event.id] == [("jump", None, "recovers")]
    assert ([who.sick for who in answer.onward.characters], answer.days_passed) == ([False, False], 7)
    assert voyage.roll([ana()], Dice("1")).transit is None


def test_someone_who_dies_in_the_ordinary_week_is_dead_to_the_misjump():
    answer = voyage.roll([ana(loss=20), Character("bo", 7)], dice_for_ana(day1__transit=12), exit_after_day=1)
    assert (answer.transit[0].dead, answer.misjump.skipped_because) == (True, {"ana": "dead"})


def test_a_later_thaw_finds_the_doctor_fit():
    answer = doctor_in_sick_bay(1)
    assert answer.low_passage.medic.id == "ana"
    assert [(day, text.split(":")[0]) for day, text in story(answer) if text.startswith("Ana")] == [
        (1, "Ana falls sick"),
        (2, "Ana worsens"),
        (2, "Ana is jump sick (unconsciousness), and in sick bay, so cannot act anyway."),
        (2, "Ana cannot act as the ship emerges (in sick bay)."),
        (3, "Ana is back on duty"),
        (3, "Ana (Medical 3, EDU 9) opens the low berths."),
        (4, "Ana improves"),
        (5, "Ana has recovered."),
    ]


def test_the_dead_make_no_exit_check():
    answer = voyage.roll(
        [structs.replace(DOCTOR, loss=20)], dice_for_ana(**NO_BETTER, day1__endurance=9), exit_after_day=2
    )
    assert (answer.exit.skipped, answer.low_passage) == (["ana"], None)
    assert (1, "Ana dies of the sickness.") in story(answer)


@pytest.mark.parametrize(("days", "thaw", "field"), [(13, 0, "exit_after_day"), (12, 1, "thaw_after_days")])
def test_a_voyage_must_reach_its_thaw_day(days, thaw, field):
    crowd = [Character(str(n), 7, loss=2) for n in range(2000)]
    with pytest.raises(Refusal, match="12 days") as refusal:
        voyage.roll(crowd, Dice("1"), exit_after_day=days, thaw_after_days=thaw)
    assert refusal.value.path == (field,)


def test_the_log_tells_of_healing_in_the_ordinary_week_and_on_the_days_after():
    who = ana(name="Ana", chest_damage=6, healing_delay_days=2, skin_days=7, motor_days=10)
    answer = voyage.roll([who], dice_for_ana(day1__onset=2, day2__onset=2), exit_after_day=2, thaw_after_days=1)
    assert [
        (event.leg, event.day, event.text) for event in narrated(answer).log if event.leg != "exit" and event.id
    ] == [
        ("jump", None, "Ana has clear skin again."),
        ("misjump", 1, "Ana has healed from the low berth's damage."),
        ("misjump", 3, "Ana has full Agility again."),
    ]


def test_the_log_follows_each_change_of_condition():
    totals = {f"day{day}__endurance": total for day, total in enumerate([9, 9, 2, 2, 2, 2, 3], 1)}
    answer = voyage.roll([ana(3, loss=1)], dice_for_ana(**NO_BETTER, **totals), exit_after_day=7)
    assert [(event.day, event.kind, event.condition) for event in answer.log if event.condition] == [
        (1, "worsens", "impaired"),
        (2, "worsens", "incapacitated"),
        (3, "back_on_duty", "impaired"),
        (4, "improves", "mild"),
        (5, "improves", "well"),
        (7, "recovers", "well"),
    ]
    answer = voyage.roll([ana(5, loss=5)], dice_for_ana(**NO_BETTER, day1__endurance=2), exit_after_day=1)
    assert story(answer)[3] == (1, "ana improves: sick bay (unfit for work; needs a bed and a real doctor).")


def test_the_revived_heal_from_the_next_day_and_roll_only_if_frozen_sick():
    roster = [ana(low_berth=True, loss=2, skin_days=9), Character("ice", 7, low_berth=True, sick=True, skin_days=9)]
    dice = Dice("1", {"thaw.medic:ana": 1, "thaw.medic:ice": 1, "day5.endurance:ana": 3, "day6.endurance:ana": 3})
    answer = voyage.roll(roster, dice, exit_after_day=1, thaw_after_days=3, medic={"skill": 9})
    [sick] = answer.misjump.results
    assert ([day.day for day in sick.days], answer.misjump.skipped, answer.last_day) == ([5, 6], ["ice"], 6)
    assert [(who.loss, who.sick, who.skin_days) for who in answer.onward.characters] == [(0, False, 7), (0, False, 7)]


def test_with_no_living_sleeper_there_is_no_revival():
    assert voyage.roll([ana(), structs.replace(ICE, dead=True)], Dice("1")).low_passage is None


@pytest.mark.parametrize(
    ("state", "code"),
    [
        ({"dead": True}, "medic_dead"),
        ({"low_berth": True, "stays_frozen": True}, "medic_asleep"),
        ({"id": "x"}, "unknown_id"),
    ],
)
def test_a_named_medic_who_could_never_attend_is_refused_if_there_is_anyone_to_revive(state, code):
    doctor = structs.replace(DOCTOR, **state)
    with pytest.raises(Refusal) as refusal:
        voyage.roll([doctor, ICE], Dice("1"), medic={"id": "ana"}, days_to_roll=1)
    assert refusal.value.code == code
    assert voyage.roll([doctor], Dice("1"), medic={"id": "ana"}).next is None


@pytest.mark.parametrize(
    ("state", "reason"), [({"loss": 4}, "sick bay"), ({"strength_damage": 7, "endurance_damage": 9}, "wounds")]
)
def test_an_ordinary_jump_has_one_try_and_logs_an_unfit_medic(state, reason):
    answer = voyage.roll([structs.replace(DOCTOR, **state), ICE], dice_for_ana(**NO_BETTER), medic={"id": "ana"})
    said = f"Nobody is revived. Ana is unable to act ({reason}), and cannot attend."
    assert (thaw_story(answer), answer.left_frozen, answer.next) == ([(None, said)], ["ice"], None)
    assert answer.no_revival_because == said


def test_a_call_that_reaches_its_limit_after_the_thaw_goes_on_by_steps():
    never_mends = Rulings(endurance_changes=dict.fromkeys(range(2, 13), -1))
    crowd = [Character(str(n), 7, low_berth=True, loss=1) for n in range(1000)]
    options = {"exit_after_day": 2, "thaw_after_days": 0, "medic": {"skill": 20, "dm": 10}}
    answer = voyage.roll(crowd, Dice("1"), rulings=structs.replace(never_mends, revival="classic"), **options)
    assert (answer.last_day, answer.misjump.stopped, answer.next.first_day) == (27, "limit", 28)
    assert (answer.next.played, answer.next.days_to_roll) == (["entry", "exit", "low_passage"], 365)


def test_emergence_ends_the_sickness_only_of_those_at_full_endurance():
    roster = [ana(loss=1), Character("bo", 7, loss=2)]
    dice = Dice("1", {"day2.endurance:ana": 2, "day2.endurance:bo": 3})
    answer = voyage.roll(roster, dice, exit_after_day=2, played=["entry"], first_day=2, target_number=9, days_to_roll=1)
    assert [(event.id, event.kind) for event in answer.log if event.condition] == [
        ("ana", "improves"),
        ("ana", "recovers"),
    ]
    assert [who.sick for who in answer.next.characters] == [who.sick for who in answer.misjump.results] == [False, True]


def test_next_carries_the_whole_plan_and_the_dice_still_to_come():
    plan = {"inaccuracy": 9, "exit_after_day": 4, "thaw_after_days": 2, "medic": {"skill": 1}, "at_seconds": 5}
    answer = voyage.roll([ana()], dice_for_ana(day2__target=7), days_to_roll=3, **plan)
    following = {name: value for name, value in as_json(answer.next).items() if name not in ("rulings", "characters")}
    progress = {"played": ["entry"], "first_day": 1, "days_to_roll": 3}
    assert following == {"seed": "1", "dice": {"day2.target": [7]}, **plan, **progress}
    assert (answer.seed, answer.first_day, answer.last_day, answer.entry.at_seconds) == ("1", None, None, 5)


def test_a_steps_misjump_leg_is_what_its_own_procedure_gives():
    options = {"exit_after_day": 4, "days_to_roll": 4}
    step = voyage.roll([ana(loss=9)], dice_for_ana(**NO_BETTER), played=["entry"], **options)
    assert as_leg(step.misjump) == as_leg(misjump.roll([ana(loss=9)], Dice("1"), **options))


def test_one_call_rolls_a_year_at_most_over_all_its_stretches():
    never_mends = Rulings(endurance_changes=dict.fromkeys(range(2, 13), -1))
    answer = voyage.roll([ana(loss=1)], Dice("1"), exit_after_day=3, thaw_after_days=3, rulings=never_mends)
    assert (answer.last_day, len(answer.misjump.days), answer.next.first_day) == (365, 365, 366)


def test_the_log_tells_of_no_healing_on_or_after_the_day_of_a_death():
    answer = voyage.roll([ana(loss=20, skin_days=8)], dice_for_ana(**NO_BETTER, day1__endurance=9), exit_after_day=3)
    assert [event.kind for event in answer.log if event.id] == ["dies"]
