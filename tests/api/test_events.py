"""An event holds the facts of its sentence, and they are those of the leg that it comes from."""

from itertools import pairwise
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from sickbay.reports.log import WORDS
from sickbay.rules.voyage.results import EventKind
from tests.helpers import ANA, as_json, rosters, rulings, seeds

ICE = {"id": "ice", "endurance": 7, "low_berth": True}
ALWAYS_THERE = ("leg", "day", "id", "condition", "text")


def facts(client, **body):
    log = client.post("/v1/voyage", json={"seed": "1", **body}).json["log"]
    assert all(name in event for event in log for name in ALWAYS_THERE)
    return [{name: value for name, value in event.items() if name not in ALWAYS_THERE} for event in log]


def test_the_facts_of_an_exit_and_a_revival(client):
    dice = {"entry.check:ana": 12, "exit.timing": 1, "exit.check:ana": 2, "exit.severity:ana": 6}
    dice |= {f"exit.level{level}.duration:ana": 3 for level in range(8)}
    dice |= {"exit.level3.vomiting:ana": 2, "exit.level2.vomiting:ana": 12, "exit.level1.vomiting:ana": 12}
    dice |= {"thaw.medic:ice": 12, "thaw.injury:ice": 14, "thaw.damage:ice": 4}
    dice |= {"thaw.healing_delay:ice": 1, "thaw.skin_weeks:ice": 2, "thaw.motor_weeks:ice": 3}
    *exit_events, opened, revival = facts(client, characters=[ANA | {"medical_skill": 3}, ICE], inaccuracy=2, dice=dice)
    bout = {"symptom_seconds": 180, "helpless_seconds": 420, "recovery_seconds": 4380}
    left = [
        {"until_seconds": 360, "task_dm": None, "check_each_task": False, "vomiting": None},
        {"until_seconds": 540, "task_dm": -3, "check_each_task": False, "vomiting": "uncontrollable"},
        {"until_seconds": 720, "task_dm": -2, "check_each_task": False, "vomiting": None},
        {"until_seconds": 2520, "task_dm": -1, "check_each_task": False, "vomiting": None},
        {"until_seconds": 4320, "task_dm": 0, "check_each_task": True, "vomiting": None},
    ]
    assert exit_events == [
        {"kind": "enters"},
        {"kind": "nobody_jump_sick"},
        {"kind": "nears_emergence", "seconds": 60},
        {"kind": "jump_sick", "level": 7, "symptom": "unconsciousness", **bout, "after_emergence": left},
        {"kind": "emerges", "jump": {"kind": "inaccurate", "inaccuracy": 2}},
        {"kind": "cannot_act", "because": "jump_sickness"},
        {"kind": "revival_waits", "seconds": 4320},
    ]
    assert (opened["medic"]["id"], opened["medic"]["skill"], opened["edition"]) == ("ana", 3, "new_era")
    harm = {"chest_damage": 4, "berth_damage": "chest", "healing_delay_days": 1, "needs_surgery": False}
    weeks = {"skin_weeks": 2, "agility_loss": 2, "motor_weeks": 3}
    assert revival == {"kind": "revival", "outcome": "badly_injured", **harm, **weeks}


def test_every_kind_of_event_has_its_words():
    assert set(WORDS) == set(get_args(EventKind))


@given(rosters, seeds, st.integers(0, 7), st.integers(0, 900))
def test_what_is_left_of_a_bout_is_what_asking_about_that_moment_gives(client, roster, seed, inaccuracy, seconds):
    body = as_json({"seed": seed, "characters": roster, "inaccuracy": inaccuracy, "at_seconds": seconds})
    answer = client.post("/v1/voyage", json=body).json
    bouts = {event["id"]: event for event in answer["log"] if (event["leg"], event["kind"]) == ("exit", "jump_sick")}
    for result in answer["exit"]["results"]:
        if bout := bouts.get(result["id"]):
            now = next(each for each in bout["after_emergence"] if seconds < each.pop("until_seconds"))
            assert now.items() <= result["checks"][0]["at"].items()
            assert bout.get("because", "jump_sickness") == (result["cannot_act_because"] or "jump_sickness")


@given(seeds, st.integers(1, 12), st.integers(1, 15))
def test_every_change_of_condition_is_one_event(client, seed, endurance, exit_day):
    body = {"seed": seed, "characters": [{"endurance": endurance}], "target_number": 4, "exit_after_day": exit_day}
    answer = client.post("/v1/voyage", json=body).json
    days = [{"condition": "well"}, *answer["misjump"]["results"][0]["days"]]
    changes = [
        (now["day"], now["condition"]) for before, now in pairwise(days) if now["condition"] != before["condition"]
    ]
    turns = [event for event in answer["log"] if event["condition"]]
    # Someone who has no symptoms by the last day in jump recovers at the exit, with no change of condition.
    turns = [event for event in turns if (event["kind"], event["day"]) != ("recovers", exit_day)]
    assert [(event["day"], event["condition"]) for event in turns] == changes


def test_a_mild_bout_is_helpless_for_no_time(client):
    dice = {"entry.check:ana": 7, "entry.severity:ana": 1}
    assert facts(client, characters=[ANA], inaccuracy=2, dice=dice)[1]["helpless_seconds"] == 0


def test_the_facts_of_a_thaw_that_nobody_can_attend(client):
    roster = [ANA | {"medical_skill": 1, "dead": True}, ICE | {"medical_skill": 0}]
    medics = [{"id": "ana", "because": "dead"}, {"id": "ice", "because": "asleep"}]
    assert facts(client, characters=roster)[-1] == {"kind": "no_attendant", "medics": medics, "thaw_waits": False}


@given(rosters, seeds, rulings, st.integers(1, 9))
def test_until_the_exit_the_log_is_the_same_whatever_the_referee_has_planned(client, roster, seed, rulings, days):
    """So it may be sent on to players as it is."""
    game = as_json({"seed": seed, "characters": roster, "rulings": rulings, "played": ["entry"], "days_to_roll": days})
    plans = [{"inaccuracy": 8}, {"inaccuracy": 20, "exit_after_day": days + 1, "thaw_after_days": 2}]
    first, second = (client.post("/v1/voyage", json=game | plan).json["log"] for plan in plans)
    assert first == second != []
