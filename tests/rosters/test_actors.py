import pytest

from sickbay.rosters.actors import Export
from tests.actors import mgt2e, twodsix
from tests.helpers import PROCEDURES, faults

IMPORT = "/v1/foundry/characters"


def read(client, actors):
    return client.post(IMPORT, json=actors).json["characters"]


@pytest.mark.parametrize("data", ["system", "data"])
def test_a_twodsix_traveller_keeps_scores_wounds_and_skill(client, data):
    assert read(client, twodsix(data=data)) == [
        {"id": "twodsixActor0001", "name": "Ana", "upp": "589AB6", "strength": 5, "dexterity": 8, "endurance": 9}
        | {"intelligence": 10, "education": 11, "medical_skill": 2}
        | {"strength_damage": 0, "dexterity_damage": 0, "endurance_damage": 3}
    ]


@pytest.mark.parametrize(
    ("actor", "expected"),
    [
        (twodsix(medicine=0), {"medical_skill": 0}),
        (twodsix(medicine=-3), {"medical_skill": None}),
        (twodsix(items=[]), {"medical_skill": None}),
        (twodsix(items=[{"name": "medic (Surgery)", "type": "skills", "system": {"value": 1}}]), {"medical_skill": 1}),
        (twodsix(_id=None), {"id": "Ana"}),
        (twodsix(_id=None, _stats={"exportSource": {"uuid": "Actor.abc"}}), {"id": "abc"}),
        (mgt2e(), {"upp": "777777", "endurance_damage": 2, "medical_skill": 0}),
        (mgt2e(trained=False, type="npc"), {"medical_skill": None}),
        (mgt2e(endurance={"value": "8", "augment": "2", "current": 1}), {"endurance": 10}),
        (mgt2e(endurance={"min": 12, "augment": ""}), {"endurance": 12}),
    ],
)
def test_an_actor_is_read_as_its_system_reads_it(client, actor, expected):
    [who] = read(client, actor)
    assert who == who | expected


@pytest.mark.parametrize("procedure", [*PROCEDURES, "voyage"])
def test_any_call_accepts_the_roster_even_with_copies_of_one_actor(client, procedure):
    roster = read(client, [twodsix(), mgt2e(), mgt2e()])
    assert [who["id"] for who in roster[1:]] == ["mgt2eActor000001", "mgt2eActor000001 (2)"]
    assert client.post(f"/v1/{procedure}", json={"characters": roster}).status_code == 200


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        (twodsix(type="ship", system={}), "/type", "a ship"),
        ([mgt2e(), mgt2e(type="spacecraft")], "/1/type", "a ship"),
        (mgt2e(type="package"), "/type", "'package'"),
        (twodsix(type="animal"), "/type", "'animal'"),
        (mgt2e(_stats={"systemId": "dnd5e"}), "", "'dnd5e'"),
        (twodsix(type="character", system={"abilities": {}}), "/type", "not a person in twodsix or mgt2e"),
        ({"characters": []}, "", "not a Foundry actor"),
        ([], "", "1 to 2,000"),
        (mgt2e(endurance={"value": 34}), "/system/characteristics/END/value", "0 to 33"),
        (mgt2e(endurance={"value": ""}), "/system/characteristics/END/value", "blank"),
        (mgt2e(endurance={"augment": 30}), "/system/characteristics/END/augment", "37"),
        (twodsix(medicine=[]), "/items/2/system/value", "whole number"),
    ],
)
def test_what_is_not_a_person_is_named(client, body, pointer, words):
    assert words in faults(client.post(IMPORT, json=body))[pointer]


def with_system(actor, **fields):
    return actor | {"system": actor["system"] | fields}


@pytest.mark.parametrize(
    ("actor", "level"),
    [
        (with_system(mgt2e(), skills={"medic": {"value": 1, "augment": "2", "trained": True}}), 3),
        (with_system(mgt2e(), skills={"medic": {"value": 0, "augment": 2, "trained": False}}), None),
        (with_system(twodsix(), skills={"Medicine": 3, "Untrained": -3}), 3),
        (with_system(twodsix(), skills={"Medicine": 1, "Untrained": -3}), 1),
        (with_system(twodsix(medicine=-3), skills={"Medicine": 0, "Untrained": 0}), None),
        (with_system(twodsix(items=[]), skills={"Medicine": 1, "VeterinaryMedicine": 4}), 1),
        (
            with_system(
                twodsix(items=[{"name": "Médecine", "type": "skills", "system": {"value": 1}}]), skills={"Mdecine": 2}
            ),
            2,
        ),
    ],
)
def test_implants_and_effects_change_the_medical_skill(client, actor, level):
    assert read(client, actor)[0]["medical_skill"] == level


def test_each_refusal_has_its_actors_place_and_name(client):
    actors = [mgt2e(), mgt2e("Rover", type="vehicle", system={}), twodsix("C\ty")]
    assert faults(client.post(IMPORT, json=actors)) == {
        "/1/type": "'Rover' is of type 'vehicle', which is not a person in twodsix or mgt2e.",
        "/2/name": "'C\\ty' has an unusable name. Must not contain control characters, and has U+0009.",
    }


@pytest.mark.parametrize(
    ("actor", "strength", "dexterity", "endurance"),
    [
        (with_system(twodsix(), characteristics={"endurance": {"value": 6}, "strength": {"damage": "5"}}), 5, 0, 0),
        (with_system(mgt2e(), damage={"STR": {"value": 5}, "DEX": {"value": -3}, "END": {"value": 6}}), 5, 0, 6),
        (with_system(mgt2e(type="npc"), hits={"damage": 9}), 0, 0, 2),
        (with_system(mgt2e(type="npc"), damage=None, hits={"damage": 9}), 2, 0, 7),
        (with_system(mgt2e(type="npc"), damage=None, hits={"damage": 40}), 7, 7, 7),
    ],
)
def test_wounds_are_read_from_each_score_or_else_shared_out_from_hits(actor, strength, dexterity, endurance):
    expected = {"strength_damage": strength, "dexterity_damage": dexterity, "endurance_damage": endurance}
    assert Export(actor).read().items() >= expected.items()


@pytest.mark.parametrize("make", [twodsix, mgt2e])
@pytest.mark.parametrize(
    ("effects", "dead"),
    [
        ([{"statuses": ["prone"]}, {"statuses": ["dead"], "disabled": False}], True),
        ([{"flags": {"core": {"statusId": "dead"}}}], True),
        ([{"statuses": ["dead"], "disabled": True}], None),
        ([{"name": "Dead", "statuses": ["unconscious"]}], None),
        ([None, "dead", {"statuses": "undead"}], None),
        ({"statuses": ["dead"]}, None),
    ],
)
def test_an_actor_with_the_dead_status_is_dead(client, make, effects, dead):
    [who] = read(client, make(effects=effects))
    assert who.get("dead") is dead
