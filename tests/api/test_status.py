"""The status call: its request and its formats. The rules' own tests check what it says of people."""

import pytest

from tests.helpers import faults, prose

CREW = [{"name": "Ana", "upp": "787A96", "loss": 4}, {"name": "Low", "endurance": 7, "low_berth": True}]


def test_any_onward_will_do_and_its_seed_changes_nothing(client):
    onward = client.post("/v1/jump-sickness", json={"characters": CREW}).json["onward"]
    answer = client.post("/v1/status", json=onward)
    assert [(who["label"], who["state"], who["cannot_act_because"]) for who in answer.json["results"]] == [
        ("Ana", "awake", "sick_bay"),
        ("Low", "asleep", "asleep"),
    ]
    assert client.post("/v1/status", json=onward | {"seed": None}).data == answer.data


def test_a_quick_check_takes_the_rulings(client):
    answer = client.get("/v1/status?upp=777777&chest_damage=3&rulings.berth_damage=characteristics&seed=1").json
    assert answer["results"][0]["current"] == {"strength": 7, "dexterity": 7, "endurance": 4}


@pytest.mark.parametrize("form", ["text", "report", "discord", "foundry"])
def test_it_comes_in_every_format_and_never_names_a_seed(client, form):
    told = prose(client.post(f"/v1/status?format={form}", json={"seed": "beowulf", "characters": CREW}))
    assert "sick bay" in told
    assert "beowulf" not in told


def test_it_takes_no_dice(client):
    assert list(faults(client.post("/v1/status", json={"characters": CREW, "dice": {}}))) == ["/dice"]


@pytest.mark.parametrize("low_berth", [False, True])
@pytest.mark.parametrize(
    ("record", "overall", "after_sickness"),
    [
        ({}, "well", [7, 7, 7]),
        ({"sick": True}, "unwell", [7, 7, 7]),
        ({"loss": 3}, "unwell", [7, 7, 4]),
        ({"skin_days": 1}, "unwell", [7, 7, 7]),
        ({"motor_days": 1}, "unwell", [7, 7, 7]),
        ({"needs_surgery": True}, "unwell", [7, 7, 7]),
        ({"chest_damage": 30}, "unwell", [7, 7, 7]),
        ({"endurance_damage": 7}, "unwell", [7, 7, 7]),
        ({"loss": 20}, "helpless", [0, 1, 0]),
        ({"strength_damage": 7, "dexterity_damage": 7, "endurance_damage": 7}, "helpless", [7, 7, 7]),
        ({"loss": 21}, "dead", [0, 0, 0]),
    ],
)
def test_one_word_sums_a_person_up_asleep_or_awake(client, low_berth, record, overall, after_sickness):
    [who] = client.post("/v1/status", json={"characters": [{"upp": "777777", "low_berth": low_berth, **record}]}).json[
        "results"
    ]
    assert (who["overall"], list(who["after_sickness"].values())) == (overall, after_sickness)
