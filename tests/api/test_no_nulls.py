"""Whatever a null once meant has a spelling without one, since generated clients drop nulls and invent them."""

import pytest

from tests.helpers import ANA, faults

ROSTER = [ANA | {"medical_skill": 1}, {"id": "ice", "endurance": 7, "low_berth": True}]


def first_step(client, **fields):
    return client.post("/v1/voyage", json={"seed": "1", "characters": ROSTER, "days_to_roll": 1, **fields})


@pytest.mark.parametrize(
    ("sent", "written", "attendant"),
    [
        ({"unskilled": True}, {"unskilled": True}, (None, None)),
        ({"unskilled": True, "skill": None, "id": None}, {"unskilled": True}, (None, None)),
        ({"skill": None}, {"unskilled": True}, (None, None)),
        ({"skill": None, "unskilled": None}, {}, ("ana", 1)),
        ({"skill": None, "unskilled": False}, {}, ("ana", 1)),
        ({"skill": None, "unskilled": None, "education": 9}, {"education": 9}, (None, 3)),
        ({"skill": None, "id": "ana"}, {"id": "ana"}, ("ana", 1)),
        ({"skill": 0, "unskilled": False}, {"skill": 0}, (None, 0)),
    ],
)
def test_an_unskilled_attendant(client, sent, written, attendant):
    following = first_step(client, medic=sent).json["next"]
    medic = client.post("/v1/voyage", json=following).json["low_passage"]["medic"]
    assert (following["medic"], (medic["id"], medic["skill"])) == (written, attendant)


@pytest.mark.parametrize("other", [{"id": "ana"}, {"skill": 0}])
def test_unskilled_goes_with_no_id_and_no_skill(client, other):
    assert list(faults(first_step(client, medic={"unskilled": True, **other}))) == ["/medic/unskilled"]


@pytest.mark.parametrize("rulings", [{"endurance_changes": {"12": None}}, {"endurance_lines_removed": [12, 12]}])
def test_a_removed_line_of_the_endurance_table(client, rulings):
    written = first_step(client, rulings=rulings).json["next"]["rulings"]
    assert (written["endurance_lines_removed"], "12" in written["endurance_changes"]) == ([12], False)
    body = {"characters": [ANA | {"loss": 1}], "rulings": written, "dice": {"day1.endurance:ana": 12}}
    assert client.post("/v1/misjump-sickness", json=body).json["results"][0]["loss"] == 2


def test_a_line_cannot_be_both_set_and_removed(client):
    rulings = {"endurance_changes": {"12": -1}, "endurance_lines_removed": [12]}
    assert "12 is also" in faults(first_step(client, rulings=rulings))["/rulings/endurance_lines_removed"]


def test_a_query_removes_lines_by_repeating_the_parameter(client):
    query = "endurance=7&rulings.endurance_lines_removed=12&rulings.endurance_lines_removed=2"
    assert client.get(f"/v1/status?{query}").json["rulings"]["endurance_lines_removed"] == [2, 12]


def test_an_empty_checks_is_the_same_as_none(client):
    body = {"seed": "1", "characters": [ANA]}
    assert (
        client.post("/v1/jump-sickness", json=body | {"checks": []}).data
        == client.post("/v1/jump-sickness", json=body).data
    )
