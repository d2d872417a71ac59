"""A voyage's odds never promise fewer deaths than its rolls give. No request here names a `medic`."""

from math import sqrt
from random import Random
from statistics import fmean, pvariance

import pytest
from msgspec import structs

from sickbay.odds.losses import DAYS_AFTER_EXIT
from sickbay.odds.voyage import odds
from sickbay.rules import Character, Dice, Rulings, voyage

RUNS = 60
FATES = [
    {},
    {},
    {"loss": 4},
    {"loss": 6},
    {"chest_damage": 12},
    {"chest_damage": 19},
    {"chest_damage": 19, "needs_surgery": True},
    {"strength_damage": 9, "dexterity_damage": 9},
    {"dead": True},
    {"low_berth": True},
]
PLANS = [
    {"inaccuracy": 2},
    {"inaccuracy": 1, "played": ["entry"]},
    {"exit_after_day": 3, "thaw_after_days": 0},
    {"exit_after_day": 6, "thaw_after_days": 4, "target_number": 4},
    {"exit_after_day": 8, "thaw_after_days": 0, "target_number": 3, "played": ["entry"], "first_day": 6},
    {"exit_after_day": 3, "thaw_after_days": 1, "played": ["entry", "exit"], "first_day": 6},
]


def a_voyage(number):
    """Make a ship whose medics range from a fine doctor to a steward, so that who attends costs lives."""
    chance = Random(number)
    skills = [(4, 12), *chance.sample([(4, 12), (2, 7), (0, 3), (0, 2)], 2)]
    medics = [
        Character(f"medic{n}", 5, strength=1, dexterity=1, medical_skill=skill, education=education)
        for n, (skill, education) in enumerate(skills)
    ]
    roster = [structs.replace(who, **chance.choice(FATES)) for who in medics]
    roster += [
        Character(f"ice{n}", 4, strength=2, dexterity=2, low_berth=True, loss=chance.choice([0, 0, 7]))
        for n in range(8)
    ]
    chance.shuffle(roster)
    return roster, PLANS[number % len(PLANS)] | {
        "rulings": Rulings(berth_damage=chance.choice(["chest", "characteristics"]))
    }


def deaths_in(answer, found):
    """Count the deaths that the odds cover, among the waking and among the sleepers."""
    revived_on = {event.id: event.day or 0 for event in answer.log if event.kind == "revival"}
    waking, sleepers = 0, sum(event.outcome == "dead" for event in answer.log)
    for event in answer.log:
        if event.kind == "dies" and event.id in revived_on:
            sleepers += event.day <= revived_on[event.id] + DAYS_AFTER_EXIT
        elif event.kind == "dies":
            waking += (event.day or 0) <= (found.last_day or 0)
    return waking, sleepers


def assert_averages(counts, expected):
    """Allow four standard errors. Rare deaths may not have varied at all in these runs, and so have a floor."""
    assert fmean(counts) == pytest.approx(expected, abs=4 * sqrt(max(pvariance(counts), expected) / len(counts)))


def assert_promise(roster, plan, runs):
    found = odds(roster, **plan)
    answers = [voyage.roll(roster, Dice(str(seed)), **plan) for seed in range(runs)]
    deaths = [deaths_in(answer, found) for answer in answers]
    of_sleepers = sum(result.dies for result in found.results if result.low_berth)
    assert_averages(
        [waking for waking, _ in deaths], sum(result.dies for result in found.results if not result.low_berth)
    )
    # The sleepers' figures are exact wherever the revival comes. Where it does not, they are unharmed.
    revivals = [(answer.low_passage, sleepers) for answer, (_, sleepers) in zip(answers, deaths, strict=True)]
    assert all(revival.medic.target == found.medic.target for revival, _ in revivals if revival)
    assert all(sleepers == 0 for revival, sleepers in revivals if not revival)
    if counts := [sleepers for revival, sleepers in revivals if revival]:
        assert_averages(counts, of_sleepers)
    if found.medic_fit == 1:
        assert_averages([sum(each) for each in deaths], found.ship.expected_deaths)
        assert len(counts) == runs


@pytest.mark.parametrize("number", range(60))
def test_the_rolls_give_the_deaths_that_the_odds_do(number):
    assert_promise(*a_voyage(number), RUNS)


def test_a_fit_steward_does_not_spoil_the_odds_of_a_doctor_who_falls_sick():
    doctor = Character("doc", 5, medical_skill=4, education=12)
    steward = Character("steward", 12, medical_skill=0, education=5)
    sleepers = [Character(str(n), 7, low_berth=True) for n in range(20)]
    assert_promise([doctor, steward, *sleepers], {"exit_after_day": 18, "thaw_after_days": 0}, RUNS)
