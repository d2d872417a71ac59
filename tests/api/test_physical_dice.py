import pytest

from sickbay.api.output import next_request
from tests.helpers import ANA, all_rolls, faults

PLAYERS = [
    {"id": "ana", "endurance": 5, "rolls_own_dice": True, "medical_skill": 1, "loss": 1},
    {"id": "bo", "endurance": 9, "rolls_own_dice": True, "low_berth": True},
    {"id": "cy", "endurance": 7, "rolls_own_dice": True},
    {"id": "npc", "endurance": 7},
]


def test_a_202_asks_everyone_for_their_next_roll(client):
    body = {"inaccuracy": 3, "characters": PLAYERS, "dice": {"entry.check:cy": 12}}
    response = client.post("/v1/jump-sickness", json=body)
    assert (response.status_code, set(response.json)) == (202, {"seed", "awaiting", "next"})
    first, second = response.json["awaiting"]
    dms = [("routine_task", 2), ("endurance", -1), ("inaccuracy", -3)]
    assert first == {
        "id": "entry.check:ana",
        "character": "ana",
        "purpose": "Avoid jump sickness on entry",
        "dice": "2d6",
        "modifiers": [{"source": source, "value": value} for source, value in dms],
        "target": 8,
        "roll_low": False,
        "passing_sums": [10, 11, 12],
        "patient": None,
        "day": None,
        "terms_are_public": False,
    }
    assert second["id"] == "exit.check:cy"


@pytest.mark.parametrize(
    ("procedure", "fields"),
    [
        ("jump-sickness", {"inaccuracy": 5}),
        ("jump-sickness/task", {"level": 0}),
        ("misjump-sickness", {"days_to_roll": 4, "target_number": 5}),
        ("low-passage", {"rulings": {"confirm_catastrophe": True}}),
        ("low-passage", {"rulings": {"revival": "cepheus"}}),
        ("low-passage", {"rulings": {"revival": "mongoose"}}),
        ("recovery", {"days": 3}),
        ("voyage", {"exit_after_day": 2, "target_number": 5, "medic": {"id": "cy"}, "thaw_after_days": 30}),
    ],
)
def test_players_who_throw_what_the_seed_would_get_the_same_answer(client, procedure, fields):
    path, body = f"/v1/{procedure}", {"seed": "beowulf", **fields}
    seeded = client.post(path, json=body | {"characters": [who | {"rolls_own_dice": False} for who in PLAYERS]})
    rolls = {roll["id"]: roll for roll in all_rolls(seeded.json)}
    request, dice = body | {"characters": PLAYERS}, {}
    while (response := client.post(path, json=request)).status_code == 202:
        request = response.json["next"]
        assert request["dice"] == dice
        awaited = {roll["id"]: rolls[roll["id"]]["faces"] for roll in response.json["awaiting"]}
        assert not awaited.keys() & dice.keys()
        dice |= awaited
        request["dice"] |= awaited

    theirs = [key for key in rolls if key.endswith((":ana", ":bo", ":cy"))]
    assert set(dice) == {key for key in theirs if rolls[key]["target"] is not None} != set()
    assert list(all_rolls(response.json)) == [roll | {"supplied": key in dice} for key, roll in rolls.items()]
    impatient = client.post(path, json=body | {"characters": PLAYERS, "wait_for_players": False})
    assert list(all_rolls(impatient.json)) == list(rolls.values())


def test_the_next_of_a_202_is_the_request_with_its_seed_ids_and_dice(client):
    query = "name=Low&count=2&endurance=7&rolls_own_dice=true&medic.skill=null&rulings.revival=classic"
    answer = client.get(f"/v1/low-passage?{query}&dice.thaw.survival:Low%231=8&wait_for_players=true").json
    assert answer["next"].pop("rulings")["revival"] == "classic"
    assert answer["next"] == {
        "seed": answer["seed"],
        "characters": [{"id": f"Low#{n}", "name": "Low", "endurance": 7, "rolls_own_dice": True} for n in (1, 2)],
        "medic": {"unskilled": True},
        "dice": {"thaw.survival:Low#1": [8]},
    }


def test_a_202_is_refused_if_its_next_would_be_too_large_to_post(client, monkeypatch):
    monkeypatch.setattr(next_request, "MAX_BODY_BYTES", 400_000)

    def with_ships_dice(days):
        dice = {f"day{day}.target": 7 for day in range(1, days)}
        return client.post("/v1/misjump-sickness", json={"characters": PLAYERS, "dice": dice})

    assert len(with_ships_dice(13_000).json["next"]["dice"]) == 12_999
    assert "no room" in faults(with_ships_dice(16_000))["/dice"]


def test_the_seed_rolls_the_rest_for_one_call_only(client):
    body = {"characters": PLAYERS, "days_to_roll": 1, "wait_for_players": False, "dice": {"entry.check:cy": [6, 6]}}
    answer = client.post("/v1/voyage", json=body | {"seed": "beowulf"}).json
    assert [roll["id"] for roll in all_rolls(answer) if roll["supplied"]] == ["entry.check:cy"]
    assert client.post("/v1/voyage", json=answer["next"]).status_code == 202


def test_a_voyage_waits_within_its_first_unfinished_leg(client):
    body = {"characters": PLAYERS, "dice": {"entry.check:cy": 12}}
    assert [roll["id"] for roll in client.post("/v1/voyage", json=body).json["awaiting"]] == ["entry.check:ana"]


def test_odds_wait_for_nobody(client):
    body = {"characters": [ANA | {"rolls_own_dice": True}], "wait_for_players": True}
    assert client.post("/v1/low-passage/odds", json=body).status_code == 200


@pytest.mark.parametrize(("revival", "step"), [("new_era", "medic"), ("cepheus", "aid"), ("mongoose", "check")])
def test_the_attendants_rolls_are_asked_of_the_attendant_and_never_of_the_passenger(client, revival, step):
    body = {"characters": PLAYERS, "rulings": {"revival": revival}}
    [roll] = client.post("/v1/low-passage", json=body).json["awaiting"]
    assert (roll["id"], roll["character"], roll["patient"]) == (f"thaw.{step}:bo", "ana", "bo")
    by_stranger = client.post("/v1/low-passage", json=body | {"medic": {"skill": 1}}).json
    assert roll["id"] not in [each["id"] for each in by_stranger.get("awaiting", [])]
