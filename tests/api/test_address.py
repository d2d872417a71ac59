"""A POST's own fields may be in its address, so that a roster can be piped from call to call."""

import pytest

from tests.helpers import ANA, faults

ICE = {"id": "ice", "endurance": 7, "low_berth": True}
SHIP = {"seed": "1", "characters": [ANA, ICE]}
UNDER_WAY = {"played": ["entry"], "inaccuracy": 8, "days_to_roll": 1, "exit_after_day": 4}


@pytest.mark.parametrize(
    ("path", "body", "query", "merged"),
    [
        ("voyage", {}, "jump_effect=-2", {"jump_effect": -2}),
        ("voyage/odds", {}, "exit_after_day=9&thaw_after_days=0", {"exit_after_day": 9, "thaw_after_days": 0}),
        ("voyage", UNDER_WAY, "exit_after_day=2&seed=two", {"exit_after_day": 2, "seed": "two"}),
        ("voyage", UNDER_WAY, "days_to_roll=null", {"days_to_roll": None}),
        ("voyage", UNDER_WAY, "thaw=ice&thaw_medic.id=ana", {"thaw": ["ice"], "thaw_medic": {"id": "ana"}}),
        (
            "low-passage",
            {"medic": {"skill": 1, "education": 4}},
            "medic.skill=2",
            {"medic": {"skill": 2, "education": 4}},
        ),
        ("low-passage", {"medic": {"skill": 1}}, "medic.skill=null", {"medic": {}}),
        ("low-passage", {"medic": {"id": "ana"}}, "medic.id=null", {"medic": {}}),
        ("low-passage", {"medic": {"id": "ana"}}, "medic.skill=1&medic=null", {"medic": {"skill": 1}}),
        ("voyage", UNDER_WAY | {"thaw": ["ice"]}, "thaw=null", {"thaw": None}),
        ("voyage", {"dice": {"exit.timing": 1}}, "dice.exit.timing=null", {"dice": {}}),
        ("voyage", {"dice": {"exit.timing": 1}}, "dice=null", {"dice": {}}),
        ("low-passage", {"medic": None}, "medic.id=ana", {"medic": {"id": "ana"}}),
        (
            "jump-sickness",
            {"inaccuracy": 3, "checks": ["entry"], "dice": {"exit.check:ana": 2, "exit.timing": 1}},
            "checks=exit&dice.exit.timing=6",
            {"checks": ["exit"], "dice": {"exit.check:ana": 2, "exit.timing": 6}},
        ),
        (
            "recovery",
            {"days": 1, "rulings": {"revival": "classic", "endurance_changes": {"2": 3}}},
            "days=7&rulings.endurance_changes.12=0",
            {"days": 7, "rulings": {"revival": "classic", "endurance_changes": {"2": 3, "12": 0}}},
        ),
        ("status", {}, "rulings.berth_damage=characteristics", {"rulings": {"berth_damage": "characteristics"}}),
    ],
)
def test_they_replace_those_of_the_body(client, path, body, query, merged):
    response = client.post(f"/v1/{path}?{query}", json=SHIP | body)
    assert response.status_code == 200, response.text
    assert response.json == client.post(f"/v1/{path}", json=SHIP | body | merged).json
    assert response.json != client.post(f"/v1/{path}", json=SHIP | body).json


def test_a_null_seed_is_drawn_afresh(client):
    assert len({"1", *(client.post("/v1/voyage?seed=null", json=SHIP).json["seed"] for _ in range(2))}) == 3


def test_an_imported_list_can_be_piped_to_a_call(client):
    roster = client.post("/v1/characters", data="Ana 787A96\nBo 665777").data
    assert "inaccuracy 2" in client.post("/v1/voyage?jump_effect=-2&format=text", data=roster).text


@pytest.mark.parametrize("player", [False, True], ids=["a step", "a wait for dice"])
def test_a_next_holds_them_and_goes_to_the_bare_path(client, player):
    body = {"characters": [ANA | {"rolls_own_dice": player}]}
    following = client.post("/v1/voyage?jump_effect=-2&days_to_roll=3", json=body).json["next"]
    assert (following["inaccuracy"], following["days_to_roll"]) == (2, 3)
    assert client.post("/v1/voyage", json=following).status_code == 200 + 2 * player
    assert "no other in the address" in faults(client.post("/v1/voyage?jump_effect=-2", json=following))["/jump_effect"]


@pytest.mark.parametrize(
    ("query", "body", "pointer", "words"),
    [
        ("endurance=7", SHIP, "/endurance", "a character's field"),
        ("characters=null", SHIP, "/characters", "Choose from: seed, rulings."),
        ("jump_efect=1", SHIP, "/jump_efect", "The nearest is 'jump_effect'"),
        ("jump_effect=bad", SHIP, "/jump_effect", "whole number"),
        ("jump_effect=1&jump_effect=2", SHIP, "/jump_effect", "more than once"),
        ("medic.id=ana", SHIP | {"medic": {"skill": 1}}, "/medic/skill", "one or the other"),
        ("medic.id=ana", SHIP | {"medic": "ana"}, "/medic", "Must be an object"),
        (
            "rulings.endurance_changes.2=1",
            SHIP | {"rulings": {"endurance_changes": []}},
            "/rulings/endurance_changes",
            "Must be",
        ),
        ("jump_effect=1", [ANA], "", "Must be an object"),
        ("jump_effect=1", {}, "/characters", "required"),
    ],
)
def test_the_merged_request_is_checked_like_any_other(client, query, body, pointer, words):
    [(found, detail)] = faults(client.post(f"/v1/voyage?{query}", json=body)).items()
    assert (found, words in detail) == (pointer, True)
