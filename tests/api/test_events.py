"""An event holds the facts of its sentence, and they are those of the leg that it comes from."""

from hypothesis import given
from hypothesis import strategies as st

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
    dice |= {"thaw.medic:ice": 12, "thaw.injury:ice": 14, "thaw.damage:ice": 4}
    dice |= {"thaw.healing_delay:ice": 1, "thaw.skin_weeks:ice": 2, "thaw.motor_weeks:ice": 3}
    *exit_events, opened, revival = facts(client, characters=[ANA | {"medical_skill": 3}, ICE], inaccuracy=2, dice=dice)
    bout = {"symptom_seconds": 180, "helpless_seconds": 420, "recovery_seconds": 4380}
    assert exit_events == [
        {"kind": "enters"},
        {"kind": "nobody_jump_sick"},
        {"kind": "nears_emergence", "seconds": 60},
        {"kind": "jump_sick", "level": 7, "symptom": "unconsciousness", **bout},
        {"kind": "emerges", "jump": {"kind": "inaccurate", "inaccuracy": 2}},
        {"kind": "cannot_act", "because": "jump_sickness"},
        {"kind": "revival_waits", "seconds": 4320},
    ]
    assert (opened["medic"]["id"], opened["medic"]["skill"], opened["edition"]) == ("ana", 3, "new_era")
    harm = {"chest_damage": 4, "berth_damage": "chest", "healing_delay_days": 1, "needs_surgery": False}
    weeks = {"skin_weeks": 2, "agility_loss": 2, "motor_weeks": 3}
    assert revival == {"kind": "revival", "outcome": "badly_injured", **harm, **weeks}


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
