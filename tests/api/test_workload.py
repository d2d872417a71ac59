"""Which calls are large, and so are queued while a server answers small ones."""

import json

import pytest

from sickbay.api.workload import SCHEDULER
from tests.schedulers import CountingScheduler

SICK = {"loss": 1, "sickness_dm": -30}
TOUGH = [{"endurance": n, "strength": 33, "dexterity": 33} for n in range(1, 34)]
IN_JUMP = {"inaccuracy": 8, "played": ["entry"], "first_day": 5, "target_number": 8}
ENDLESS = {"endurance_changes": dict.fromkeys(map(str, range(2, 13)), 0)}


def people(count, who=None, **fields):
    return json.dumps({"seed": 1, "characters": [{"endurance": 7, "count": count, **(who or {})}], **fields})


def ship(**fields):
    """Twenty people who differ, of whom one is sick and one overworked."""
    crew = [{"name": f"Traveller {n}", "endurance": 4 + n % 8, "strength": 3 + n // 2} for n in range(20)]
    crew[2]["loss"], crew[3]["overworked"] = 2, True
    return json.dumps({"seed": 1, "characters": crew, **fields})


def thaw(count):
    sleepers = [{"id": f"{n}", "endurance": 7, "low_berth": True} for n in range(count)]
    characters = [{"endurance": 7, "count": 100}, *sleepers]
    return json.dumps({"seed": 1, "characters": characters, "thaw": ["0"], **IN_JUMP, "days_to_roll": 365})


SMALL = {
    "one person": ("low-passage", people(1)),
    "one person for a year": ("misjump-sickness", people(1, days_to_roll=365)),
    "a trader's misjump in words": ("voyage?format=discord", people(22, exit_after_day=12)),
    "a crew's odds": ("misjump-sickness/odds", people(6, exit_after_day=12)),
    "a hundred for twenty days": ("misjump-sickness", people(100, exit_after_day=12, days_to_roll=20)),
    "a short misjump for fifty": ("misjump-sickness", people(50, exit_after_day=1)),
    "a hundred's jump": ("jump-sickness", people(100, inaccuracy=3)),
    "a ship's jump in full chat": ("voyage?format=foundry&detail=full", ship(inaccuracy=3)),
    "a ship's misjump": ("voyage", ship(exit_after_day=12)),
    "a ship's misjump in text": ("voyage?format=text", ship(exit_after_day=12)),
    "a ship's misjump in chat": ("voyage?format=foundry", ship(exit_after_day=12)),
    "a ship's step in full chat": ("voyage?format=foundry&detail=full", ship(**IN_JUMP, days_to_roll=1)),
    "a ship's year in port": ("recovery?format=text", ship(days=365)),
    "a ship's odds of a jump": ("voyage/odds?format=text", ship(inaccuracy=3)),
    "a ship's odds of a misjump": ("voyage/odds", ship(exit_after_day=12)),
    "a ship's odds day by day": ("misjump-sickness/odds", ship(exit_after_day=12)),
    "a thaw, which passes no days": ("voyage", thaw(20)),
    "a body of a few pages": ("low-passage", people(1).ljust(32 * 1024)),
    "a crew's list": ("characters", "Ana 787A96\n" * 22),
}
LARGE = {
    "a count": ("jump-sickness", people(2000)),
    "many days": ("misjump-sickness", people(50, days_to_roll=365)),
    "a late exit": ("voyage", people(50, exit_after_day=300)),
    "a sickness without end": ("misjump-sickness", people(50, exit_after_day=1, rulings=ENDLESS)),
    "the very sick, who are slow to mend": ("misjump-sickness", people(50, {"loss": 20}, exit_after_day=1)),
    "a long recovery": ("recovery", people(50, SICK, days=365)),
    "the sick in full chat": ("jump-sickness?format=foundry&detail=full", people(120, SICK)),
    "the sick on an ordinary voyage": ("voyage", people(240, SICK)),
    "a modest liner": ("jump-sickness", people(240, inaccuracy=8)),
    "long names": ("jump-sickness", people(100, {"id": "x" * 120, "name": "x" * 90})),
    "a day's odds for high scores": ("misjump-sickness/odds", json.dumps({"characters": TOUGH})),
    "a voyage's odds for high scores": ("voyage/odds", json.dumps({"characters": TOUGH})),
    "a liner's odds of a voyage": ("voyage/odds", people(200, exit_after_day=12)),
    "odds for many different DMs": (
        "jump-sickness/odds",
        json.dumps({"characters": [{"endurance": 7, "sickness_dm": dm} for dm in range(-30, 10)]}),
    ),
    "a year of one person's odds": ("misjump-sickness/odds", people(1, days_to_roll=365)),
    "a day's odds for many": ("misjump-sickness/odds", people(198, days_to_roll=1)),
    "many words": ("jump-sickness?format=text", people(200)),
    "a long body": ("low-passage", people(1).ljust(40_000)),
    "a long body with a count": ("low-passage", people(2000).ljust(40_000)),
    "a long body with a fault": ("low-passage", "{}".ljust(40_000)),
    "a count that the rules refuse": ("misjump-sickness/odds", people(2000, days_to_roll=365)),
    "a long list": ("characters", "Ana 787A96\n" * 500),
}


@pytest.mark.parametrize("name", [*SMALL, *LARGE])
def test_only_a_large_call_is_queued_and_its_answer_is_the_same(client, name):
    (call, body), scheduler = (SMALL | LARGE)[name], CountingScheduler()
    scheduled = client.post(f"/v1/{call}", data=body, environ_base={SCHEDULER: scheduler})
    direct = client.post(f"/v1/{call}", data=body)
    assert scheduler.queued == (1 if name in LARGE else 0)
    assert (scheduled.status_code, scheduled.data) == (direct.status_code, direct.data)


@pytest.mark.parametrize(
    ("call", "body", "is_favoured"),
    [
        ("voyage", people(20, exit_after_day=300), True),
        ("voyage", people(21, exit_after_day=300), False),
        ("voyage", people(2000).ljust(40_000), False),
        ("characters", "Ana 787A96".ljust(64 * 1024), True),
        ("characters", "Ana 787A96".ljust(64 * 1024 + 1), False),
    ],
    ids=["twenty", "one more", "a long body", "a ship's sheets", "a longer list"],
)
def test_only_a_ships_call_is_favoured(client, call, body, is_favoured):
    scheduler = CountingScheduler()
    client.post(f"/v1/{call}", data=body, environ_base={SCHEDULER: scheduler})
    assert (scheduler.queued, scheduler.is_favoured) == (1, is_favoured)


@pytest.mark.parametrize(("count", "queued"), [(1, 0), (100, 1)])
def test_in_a_crowd_only_the_quickest_calls_are_answered_at_once(client, count, queued):
    scheduler = CountingScheduler(crowded=True)
    assert client.post("/v1/jump-sickness", data=people(count), environ_base={SCHEDULER: scheduler}).status_code == 200
    assert scheduler.queued == queued


def test_a_get_can_be_large(client):
    scheduler = CountingScheduler()
    assert client.get("/v1/low-passage?endurance=7&count=2000", environ_base={SCHEDULER: scheduler}).status_code == 200
    assert scheduler.queued == 1
