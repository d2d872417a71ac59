from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from sickbay.odds import jump_sickness as jump_odds
from sickbay.odds import low_passage as revival_odds
from sickbay.odds import misjump as misjump_odds
from sickbay.odds.voyage import odds
from sickbay.rules import Character, Dice, Refusal, Rulings, voyage
from sickbay.rules.health import is_awake_and_alive
from tests.helpers import ana, rosters, rulings
from tests.odds import oracle
from tests.odds.sampling import assert_likely

RUNS = 1200
ON_THE_SHEET = Rulings(berth_damage="characteristics")
DOC = Character("doc", 7, medical_skill=2, education=9)
SICK_DOC = structs.replace(DOC, loss=5)
FRAIL = Character("frail", 3, strength=2, dexterity=2, susceptibility="susceptible", loss=2)
MENDING = Character("mending", 9, strength=6, dexterity=6, chest_damage=20, healing_delay_days=2, sickness_dm=4)
ICE = Character("ice", 4, low_berth=True)
IN_JUMP = {"played": ["entry"], "first_day": 6, "target_number": 5}


def what_happened(answer, last_day):
    """Count each (id, what befell them) in a rolled voyage."""
    seen = {(event.id, event.kind) for event in answer.log if (event.day or 0) <= (last_day or 0)}
    seen |= {(who.id, "helpless") for who in (answer.exit.results if answer.exit else []) if who.cannot_act_because}
    seen |= {(who_id, "helpless") for who_id in (answer.exit.skipped if answer.exit else [])}
    revivals = answer.low_passage.results if answer.low_passage else []
    return seen | {(result.id, result.outcome) for result in revivals}


@pytest.mark.parametrize(
    "plan",
    [
        {"inaccuracy": 3},
        {"inaccuracy": 1, "played": ["entry"]},
        {"exit_after_day": 4, "target_number": 7, "thaw_after_days": 2},
        {"exit_after_day": 7, "thaw_after_days": 6, **IN_JUMP},
        {"exit_after_day": 3, "thaw_after_days": 0, **IN_JUMP, "played": ["entry", "exit"]},
    ],
    ids=["ordinary", "after the entry", "misjump", "in the middle", "after the exit"],
)
def test_the_odds_match_rolled_voyages(plan):
    roster = [SICK_DOC, FRAIL, MENDING, ana(), ICE]
    found = odds(roster, rulings=ON_THE_SHEET, **plan)
    runs = [voyage.roll(roster, Dice(str(seed)), rulings=ON_THE_SHEET, **plan) for seed in range(RUNS)]
    seen = Counter(each for answer in runs for each in what_happened(answer, found.last_day))
    *awake, ice = found.results
    for who, result in zip(roster, awake, strict=False):
        assert_likely(RUNS if who.loss else seen[who.id, "falls_sick"], result.falls_sick, RUNS)
        assert_likely(seen[who.id, "jump_sick"], result.jump_sick, RUNS)
        assert_likely(seen[who.id, "helpless"], result.cannot_act_at_emergence or 0, RUNS)
        assert_likely(seen[who.id, "dies"], result.dies, RUNS)
    first_tries = [
        answer for answer in runs if any((event.kind, event.day) == ("revival", found.thaw_day) for event in answer.log)
    ]
    assert_likely(len(first_tries), found.medic_fit, RUNS)
    outcomes = Counter(answer.low_passage.results[0].outcome for answer in first_tries)
    for outcome, chance in ice.outcomes.items():
        assert_likely(outcomes[outcome], chance, len(first_tries))


@given(rosters, rulings, st.integers(1, 9), st.integers(0, 40))
def test_from_the_middle_the_sickness_has_the_misjumps_own_odds(roster, rulings, today, days_left):
    plan = {"first_day": today + 1, "target_number": 6, "exit_after_day": today + days_left, "rulings": rulings}
    roster = [structs.replace(who, sick=False) for who in roster] if not days_left else roster
    own, found = misjump_odds.odds(roster, **plan), odds(roster, played=["entry"], days_to_roll=1, **plan)
    awake = [result for result in found.results if not result.low_berth]
    assert [result.id for result in awake] == [result.id for result in own.results]
    for mine, theirs in zip(awake, own.results, strict=True):
        assert (mine.falls_sick, mine.dies) == pytest.approx((theirs.falls_sick, theirs.dies), abs=1e-10)
    assert found.ship.anyone_falls_sick == own.ship.anyone_falls_sick


@given(rosters, rulings, st.sampled_from([{}, IN_JUMP]), st.integers(0, 29))
def test_each_row_is_what_deciding_on_that_exit_gives(roster, rulings, progress, place):
    undecided = odds(roster, rulings=rulings, inaccuracy=8, **progress)
    assert (undecided.results, undecided.ship, undecided.medic, undecided.medic_fit) == ([], None, None, None)
    earliest = 5 if progress else 1
    assert [row.exit_after_day for row in undecided.by_exit_day] == list(range(earliest, earliest + 30))
    row = undecided.by_exit_day[place]
    decided = odds(roster, rulings=rulings, exit_after_day=row.exit_after_day, **progress)
    assert (row.anyone_falls_sick, row.expected_deaths) == pytest.approx(structs.astuple(decided.ship), abs=1e-10)
    assert decided.by_exit_day == undecided.by_exit_day


@given(rosters, rulings, st.integers(0, 7))
def test_the_healthy_have_an_ordinary_jumps_own_odds(roster, rulings, inaccuracy):
    roster = [structs.replace(who, loss=0, chest_damage=0) for who in roster if is_awake_and_alive(who)] + [ana()]
    options = {"inaccuracy": inaccuracy, "rulings": rulings}
    found = odds(roster, **options)
    assert (found.by_exit_day, found.last_day, found.ship.expected_deaths) == ([], None, 0)
    for mine, theirs in zip(found.results, jump_odds.odds(roster, **options).results, strict=True):
        expected = (theirs.sick_in_any_check, theirs.cannot_act_at_emergence, 0)
        assert (mine.jump_sick, mine.cannot_act_at_emergence, mine.falls_sick) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(
    ("wounds", "plan", "medic_fit"),
    [
        ({}, {"exit_after_day": 1, "thaw_after_days": 1}, 0),
        ({}, {"exit_after_day": 1, "thaw_after_days": 2}, pytest.approx(1, abs=0.01)),
        ({"needs_surgery": True}, {"exit_after_day": 1, "thaw_after_days": 2}, None),
        ({}, {}, None),
    ],
    ids=["healed a day late", "healed on the day", "never healed", "an ordinary jump cannot wait"],
)
def test_a_misjumps_thaw_waits_for_berth_damage_that_will_heal(wounds, plan, medic_fit):
    roster = [structs.replace(DOC, chest_damage=23, **wounds), Character("nurse", 7, medical_skill=0), ICE]
    found = odds(roster, rulings=ON_THE_SHEET, **plan)
    assert found.medic_fit == medic_fit
    if medic_fit is None:
        assert (found.results[-1].dies, found.left_frozen, found.stand_in.id) == (0, ["ice"], "nurse")
    else:
        assert found.results[-1].outcomes == revival_odds.odds([DOC, ICE], rulings=ON_THE_SHEET).results[0].outcomes


@pytest.mark.parametrize("overworked", [False, True])
def test_whoever_mends_in_the_ordinary_week_begins_the_misjump_healthy(overworked):
    """Twins who differ only in overwork are aboard together, so that neither can be given the other's odds."""
    twins = [Character(str(each), 4, strength=1, dexterity=1, loss=2, overworked=each) for each in (False, True)]
    week = oracle.misjump((4, 1, 1), 7, exit_after_day=0, loss=2, overworked=overworked)[-1].marginals[1]
    dies = 0
    for loss, ways in week.items():
        overdue = structs.replace(twins[overworked], loss=loss)
        risk = 1 if overdue.dead else misjump_odds.odds([overdue], exit_after_day=6).results[0].dies
        dies += risk * ways / week.denominator()
    assert odds(twins, exit_after_day=6).results[overworked].dies == pytest.approx(dies, abs=1e-10)


@pytest.mark.parametrize(("plan", "rolls_on"), [({"exit_after_day": 2, "thaw_after_days": 40}, True), ({}, False)])
def test_after_a_misjump_someone_frozen_sick_may_die_of_it_once_revived(plan, rolls_on):
    patient = structs.replace(ICE, loss=17)
    of_sickness = misjump_odds.odds([structs.replace(patient, low_berth=False)], exit_after_day=0).results[0].dies
    found = odds([DOC, patient], **plan).results[1]
    assert (found.outcomes["dead"], of_sickness > 0.1) == (0.0675, True)
    assert found.dies == pytest.approx(0.0675 + 0.9325 * of_sickness * rolls_on, abs=1e-10)


@pytest.mark.parametrize(
    ("roster", "plan", "why"),
    [
        ([DOC, ICE], {"exit_after_day": 2}, None),
        ([DOC, structs.replace(ICE, stays_frozen=True)], {}, None),
        ([structs.replace(DOC, dead=True), ICE], {}, "doc is dead"),
        ([ana(), structs.replace(DOC, low_berth=True), ICE], {"medic": {"id": "doc"}}, "doc is asleep"),
        ([FRAIL, ICE], {"exit_after_day": 2, "thaw_after_days": 0, **IN_JUMP, "played": voyage.state.MILESTONES}, None),
    ],
)
def test_with_no_revival_planned_or_possible_a_sleeper_runs_no_risk(roster, plan, why):
    found = odds(roster, **plan)
    assert (found.medic, found.medic_fit, found.results[-1].dies, found.results[-1].outcomes) == (None, None, 0, None)
    assert found.no_revival_because.startswith(why) if why else found.no_revival_because is None


def test_an_outsider_is_always_fit_and_the_sleepers_odds_are_low_passages_own():
    found = odds([SICK_DOC, ICE], medic={"skill": 1})
    assert (found.medic.id, found.medic_fit) == (None, 1)
    assert found.results[1].outcomes == revival_odds.odds([ICE], medic={"skill": 1}).results[0].outcomes


@pytest.mark.parametrize(("doctor", "day"), [(SICK_DOC, 6), (DOC, 5)])
def test_an_overdue_thaw_is_tried_tomorrow_unless_the_voyage_has_ended(doctor, day):
    plan = IN_JUMP | {"played": ["entry", "exit"], "exit_after_day": 2, "thaw_after_days": 0}
    found = odds([doctor, ICE], **plan)
    assert (found.thaw_day, found.last_day, found.by_exit_day) == (day, 35, [])
    assert (found.results[0].jump_sick, found.results[0].cannot_act_at_emergence) == (0, None)


@pytest.mark.parametrize("roster", [[ICE], [ana(dead=True)], [ana(0, strength=0, dexterity=0)]])
def test_a_ship_with_nobody_to_follow_has_odds_too(roster):
    assert odds(roster, medic={"skill": 20}).ship.anyone_falls_sick == 0
    assert {row.expected_deaths for row in odds([ICE, ana(dead=True)], inaccuracy=8).by_exit_day} == {0}


def test_any_roster_may_look_sixty_days_ahead():
    crowd = [Character(str(n), 7) for n in range(2000)]
    assert len(odds(crowd, exit_after_day=65, **IN_JUMP).results) == 2000
    with pytest.raises(Refusal, match="60 days ahead at most, and not 61") as refusal:
        odds(crowd, exit_after_day=66, **IN_JUMP)
    assert (refusal.value.path, refusal.value.code) == (("exit_after_day",), "too_many_days")


def test_a_thaw_is_sent_to_the_odds_of_low_passage():
    with pytest.raises(Refusal, match="a revival by name") as refusal:
        odds([DOC, ICE], thaw=["ice"])
    assert (refusal.value.path, refusal.value.remedy) == (("thaw",), "ask_revival_odds")


@pytest.mark.parametrize(
    ("state", "because"),
    [({}, None), ({"loss": 5}, "sick_bay"), ({"strength_damage": 7, "endurance_damage": 7}, "wounds")],
)
@pytest.mark.parametrize("medic", [None, {"id": "doc"}])
def test_a_revivals_odds_take_a_doctor_who_will_be_fit_later(medic, state, because):
    found = revival_odds.odds([ana(medical_skill=0), structs.replace(DOC, **state), ICE], medic=medic)
    assert (found.medic_unfit_because, found.ship.anyone_dies) == (because, 0.0675)


@pytest.mark.parametrize(("state", "code"), [({"loss": 21}, "medic_dead"), ({"low_berth": True}, "medic_asleep")])
def test_they_do_not_take_one_who_is_dead_or_frozen(state, code):
    with pytest.raises(Refusal) as refusal:
        revival_odds.odds([structs.replace(DOC, **state), ICE], medic={"id": "doc"})
    assert refusal.value.code == code
