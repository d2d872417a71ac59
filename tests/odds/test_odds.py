from collections import Counter
from math import comb

import pytest
from msgspec import structs
from pytest import approx  # noqa: PT013 (it reads better in formulas)

from sickbay.odds import jump_sickness as jump_odds
from sickbay.odds import low_passage as revival_odds
from sickbay.odds import misjump as misjump_odds
from sickbay.rules import Character, Dice, Refusal, Rulings, jump_sickness, low_passage, misjump
from sickbay.rules.low_passage.tables import HARMS
from tests.helpers import ana
from tests.odds import oracle
from tests.odds.sampling import RUNS, assert_likely


def exactly(chances):
    return approx(chances, abs=1e-9)


def chances_of(die):
    return {outcome: float(die.probability(outcome)) for outcome in die.outcomes()}


@pytest.mark.parametrize("dm", range(-8, 6))
def test_jump_odds_agree_with_icepool(dm):
    level, length, helpless = oracle.jump(dm)
    [odds] = jump_odds.odds([ana(sickness_dm=dm)], inaccuracy=2).results
    assert odds.levels == exactly({n: float(level.probability(n)) for n in range(2, 8)})
    assert odds.sick_per_check == exactly(float(1 - level.probability(0)))
    assert odds.sick_in_any_check == exactly(float(1 - level.probability(0) ** 2))
    assert odds.cannot_act_at_emergence == exactly(float(helpless.probability(True)))
    bout = odds.recovery_seconds
    assert bout.mean == exactly(float(length.mean()))
    assert (bout.median, bout.p90, bout.max) == (length.quantile_low(50), length.quantile_low(90), length.max_outcome())


def test_an_ordinary_traveller_is_never_sick_on_an_accurate_jump():
    [odds] = jump_odds.odds([ana(6)]).results
    assert (odds.sick_in_any_check, odds.recovery_seconds, set(odds.levels.values())) == (0, None, {0})


@pytest.mark.parametrize(
    ("who", "options", "chance"),
    [(ana(0), {}, 0), (ana(), {"inaccuracy": 9, "checks": ["entry"]}, 0), (ana(loss=4), {}, 1)],
)
def test_only_an_early_exit_check_or_a_misjump_stops_the_pilot(who, options, chance):
    assert jump_odds.odds([who], **options).results[0].cannot_act_at_emergence == chance


@pytest.mark.parametrize(
    ("scores", "options"),
    [
        ((7, 7, 7), {"exit_after_day": 9}),
        ((2, 1, 3), {"target": 6}),
        ((9, 3, 2), {"exit_after_day": 5, "loss": 2, "overworked": True}),
        ((5, 2, 2), {"exit_after_day": 0, "loss": 8}),
        ((12, 2, 4), {"exit_after_day": 10, "target": 3, "changes": {12: -9, 9: None, 3: 2, 7: -1}}),
    ],
)
def test_misjump_odds_agree_with_icepool(scores, options):
    states = oracle.misjump(scores, 16, **options)
    state = {"loss": options.get("loss", 0), "overworked": options.get("overworked", False)}
    who = ana(scores[0], strength=scores[1], dexterity=scores[2], **state)
    tougher = Character("bo", scores[0], strength=20, **state)  # Who shares her table.
    odds, _ = misjump_odds.odds(
        [who, tougher],
        days_to_roll=16,
        exit_after_day=options.get("exit_after_day"),
        target_number=options.get("target"),
        rulings=Rulings(endurance_changes=options.get("changes", {})),
    ).results
    for day, state in zip(odds.days, states, strict=True):
        expected = chances_of(state.marginals[1].map(lambda loss: oracle.condition(scores, loss)))
        assert day.conditions == exactly(dict.fromkeys(day.conditions, 0) | expected)
    assert odds.falls_sick == exactly(float(states[-1].marginals[2].probability(True)))
    assert odds.dies == odds.days[-1].conditions["dead"]


@pytest.mark.parametrize(
    ("options", "days"),
    [
        ({}, 1),
        ({"exit_after_day": 14}, 44),
        ({"exit_after_day": 3, "first_day": 9}, 30),
        ({"exit_after_day": 350}, 365),
    ],
)
def test_misjump_odds_cover_the_rest_of_the_jump_and_thirty_days(options, days):
    odds = misjump_odds.odds([ana()], **options)
    assert odds.days_to_roll == len(odds.results[0].days) == days


@pytest.mark.parametrize(("exit_after_day", "chance"), [(2, 1), (1, 0)])
def test_sickness_without_loss_counts_only_in_jump(exit_after_day, chance):
    odds = misjump_odds.odds([ana(sick=True)], first_day=2, target_number=9, exit_after_day=exit_after_day)
    assert odds.results[0].falls_sick == odds.ship.anyone_falls_sick == chance


def test_too_many_character_days_are_refused():
    with pytest.raises(Refusal, match="250 days at most, not 251"):
        misjump_odds.odds([Character(str(n), 7) for n in range(100)], days_to_roll=251)


@pytest.mark.parametrize("confirm", [False, True])
@pytest.mark.parametrize(("skill", "constitution"), [(3, 6), (0, 0), (8, 3), (20, 13), (4, 33)])
def test_revival_odds_agree_with_icepool(skill, constitution, confirm):
    rulings = Rulings(confirm_catastrophe=confirm)
    [odds] = revival_odds.odds([ana(constitution)], medic={"skill": skill}, rulings=rulings).results
    expected = chances_of(oracle.revival(skill + 6, constitution, confirm))
    assert odds.outcomes == exactly(dict.fromkeys(HARMS, 0) | expected)


def test_the_low_lottery_of_like_sleepers_is_binomial():
    ship = revival_odds.odds([Character(str(n), 6) for n in range(12)]).ship
    assert ship.deaths == exactly([comb(12, k) * 0.05**k * 0.95 ** (12 - k) for k in range(13)])


CREW = [ana(), Character("bo", 4, strength=2, dexterity=2, overworked=True), Character("cy", 10, endurance_damage=1)]


def test_jump_odds_match_seeded_runs():
    options = {"inaccuracy": 1, "rulings": Rulings("cepheus")}
    odds = jump_odds.odds(CREW, **options)
    runs = [jump_sickness.roll(CREW, Dice(str(seed)), **options).results for seed in range(RUNS)]
    assert_likely(sum(any(c.sick for who in run for c in who.checks) for run in runs), odds.ship.anyone_sick)
    for place, who in enumerate(odds.results):
        assert_likely(sum(not run[place].can_act_at_emergence for run in runs), who.cannot_act_at_emergence)


def test_misjump_odds_match_seeded_runs_and_are_not_a_product():
    options = {"exit_after_day": 9, "days_to_roll": 14}
    odds = misjump_odds.odds(CREW, **options)
    runs = [misjump.roll(CREW, Dice(str(seed)), **options).results for seed in range(RUNS)]
    assert_likely(sum(any(day.loss for who in run for day in who.days) for run in runs), odds.ship.anyone_falls_sick)
    all_spared = 1
    for place, who in enumerate(odds.results):
        seen = Counter(run[place].condition for run in runs)
        for condition, chance in who.days[-1].conditions.items():
            assert_likely(seen[condition], chance)
        all_spared *= 1 - who.falls_sick
    assert odds.ship.anyone_falls_sick < 1 - all_spared - 0.03


@pytest.mark.parametrize(
    "rulings", [Rulings(confirm_catastrophe=True, berth_damage="characteristics"), Rulings(revival="cepheus")]
)
def test_revival_odds_match_seeded_runs(rulings):
    odds = revival_odds.odds(CREW, rulings=rulings)
    runs = [low_passage.roll(CREW, Dice(str(seed)), rulings=rulings).results for seed in range(RUNS)]
    for place, who in enumerate(odds.results):
        seen = Counter(run[place].outcome for run in runs)
        for outcome, chance in who.outcomes.items():
            assert_likely(seen[outcome], chance)


def test_the_ships_odds_of_jump_sickness_add_up_everyones():
    roster = [ana(), Character("bo", 7), Character("cy", 10)]
    ship = jump_odds.odds(roster, inaccuracy=2, checks=["exit"]).ship
    assert ship.expected_sick == exactly((21 + 21 + 15) / 36)
    assert ship.anyone_sick == exactly(1 - 15 * 15 * 21 / 36**3)


@pytest.mark.parametrize(
    "difference",
    [{"loss": 3}, {"sick": True}, {"overworked": True}, {"strength": 1}, {"dexterity": 1}, {"endurance": 5}],
)
def test_people_who_differ_in_one_thing_do_not_share_their_misjump_odds(difference):
    base = ana(4, strength=2, dexterity=2, loss=0 if "sick" in difference else 1)
    roster = [base, structs.replace(base, id="bo", **difference)]
    together = misjump_odds.odds(roster, days_to_roll=9).results
    assert together == [misjump_odds.odds([who], days_to_roll=9).results[0] for who in roster]
    assert together[0].days != together[1].days


@pytest.mark.parametrize(("target", "like"), [(1_000_000, 100), (-1_000_000, -100)])
def test_misjump_odds_at_the_furthest_target_are_those_of_any_far_one(target, like):
    far, near = (misjump_odds.odds([ana()], target_number=each, days_to_roll=9).results for each in (target, like))
    assert far == near


@pytest.mark.parametrize("revival", ["classic", "cepheus", "mongoose"])
@pytest.mark.parametrize("medic", [(None, 7, 0), (0, 0, -1), (1, 9, 0), (2, 7, -4), (4, 18, -10), (3, 6, 10)])
def test_the_2d6_revivals_agree_with_icepool(revival, medic):
    scores = [0, 2, 6, 7, 9, 15, 18]
    stated = dict(zip(("skill", "education", "dm"), medic, strict=True))
    sleepers = [Character(str(score), score) for score in scores]
    results = revival_odds.odds(sleepers, medic=stated, rulings=Rulings(revival=revival)).results
    for score, result in zip(scores, results, strict=True):
        lives = float(getattr(oracle, revival)(score, *medic).probability(True))
        assert result.outcomes == exactly(dict.fromkeys(HARMS, 0) | {"unharmed": lives, "dead": 1 - lives})


@pytest.mark.parametrize(
    ("revival", "medic", "percents"),
    [
        ("classic", {"unskilled": True}, [27.8, 16.7, 16.7]),
        ("classic", {"skill": 2}, [16.7, 8.3, 8.3]),
        ("cepheus", {"unskilled": True}, [16.7, 8.3, 2.8]),
        ("cepheus", {"skill": 0, "education": 7}, [13.6, 6.6, 2.3]),
    ],
)
def test_the_chances_of_death_are_those_worked_out_separately(revival, medic, percents):
    sleepers = [Character(str(score), score) for score in (4, 7, 10)]
    results = revival_odds.odds(sleepers, medic=medic, rulings=Rulings(revival=revival)).results
    assert [round(100 * result.outcomes["dead"], 1) for result in results] == percents


@pytest.mark.parametrize(("scores", "wounds"), [((3, 3, 3), 0), ((7, 2, 2), 4), ((1, 1, 1), 9), ((9, 9, 9), 0)])
def test_the_odds_of_damage_to_characteristics_agree_with_icepool(scores, wounds):
    who = ana(scores[0], strength=scores[1], dexterity=scores[2], chest_damage=wounds)
    tougher = Character("bo", scores[0], strength=20)
    odds, _ = revival_odds.odds([who, tougher], rulings=Rulings(berth_damage="characteristics")).results
    expected = oracle.with_damage(oracle.revival(9, scores[0], confirm=False), sum(scores) - wounds)
    assert odds.outcomes == exactly(dict.fromkeys(HARMS, 0) | chances_of(expected))


def test_two_people_alike_are_twice_the_risk_on_one_day():
    alone = (15 / 36) ** 2  # An onset roll above 7, and then an Endurance roll above 7.
    ship = misjump_odds.odds([ana(), Character("bo", 7)], target_number=7).ship
    assert ship.anyone_falls_sick == exactly(1 - (1 - alone) ** 2)


def test_odds_after_the_exit_have_no_target():
    assert misjump_odds.odds([ana(loss=1)], first_day=3, exit_after_day=2, target_number=5).target_number is None
