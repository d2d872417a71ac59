"""Stand-ins for typed clients, each of which rewrites a request as it sends it, and a campaign to play through them."""

import json
import re
from functools import partial

from sickbay.api.openapi import specification

SPEC = specification()
SCHEMAS = SPEC["components"]["schemas"]


def not_null(schema):
    """Give the schema of a field's values other than null."""
    if "anyOf" in schema:
        return schema["anyOf"][0]
    return schema | {"type": schema["type"][0]} if isinstance(schema.get("type"), list) else schema


def name_of(schema):
    """Give the name of the schema that this refers to, or "" if there is none."""
    return not_null(schema).get("$ref", "").rpartition("/")[2]


def form_of(path):
    return SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]


def as_it_is(value, schema):
    return value


def without_nulls(value, schema):
    """Write a request as Kotlin and Swift do."""
    if isinstance(value, dict):
        return {key: without_nulls(inner, schema) for key, inner in value.items() if inner is not None}
    return [without_nulls(item, schema) for item in value] if isinstance(value, list) else value


def with_every_field(value, schema, unset):
    """Write each field of each object in a request, with what `unset` gives for the schema of one that has no value."""
    if isinstance(value, list):
        return [with_every_field(item, schema["items"], unset) for item in value]
    if not (isinstance(value, dict) and name_of(schema)):
        return value
    return value | {
        key: unset(field) if value.get(key) is None else with_every_field(value[key], field, unset)
        for key, field in SCHEMAS[name_of(schema)]["properties"].items()
    }


def empty_or_null(field):
    """Give what Dart sends for a field with no value."""
    return {"array": [], "object": {}}.get(not_null(field).get("type"))


def stated_default(field):
    stated = re.search(r" Absent is (\[.*\]|\".*\"|\d+|true|false)\.$", field["description"])
    return json.loads(stated[1]) if stated else empty_or_null(field)


TYPED_CLIENTS = {
    "drops every null": without_nulls,
    "sends null": partial(with_every_field, unset=lambda field: None),
    "sends null or something empty": partial(with_every_field, unset=empty_or_null),
    "sends the stated default": partial(with_every_field, unset=stated_default),
}


class Caller:
    """Posts requests as one kind of client writes them, and keeps each path, body and answer."""

    def __init__(self, client, write=as_it_is):
        self._client, self._write, self.calls = client, write, []

    def post(self, call, request):
        path = f"/v1/{call.partition('?')[0]}"
        body = self._write(request, form_of(path))
        response = self._client.post(f"/v1/{call}", json=body)
        assert response.status_code in (200, 202), (call, response.text)
        self.calls.append((path, body, json.loads(response.data)))
        return json.loads(response.data)

    def roll(self, call, request):
        """Post a request, and then the players' dice for as long as they are asked for."""
        while "awaiting" in (answer := self.post(call, request)):
            dice = {roll["id"]: [4] for roll in answer["awaiting"]}
            request = answer["next"] | {"dice": answer["next"]["dice"] | dice}
        return answer


CREW = [
    {"name": "Pilot", "upp": "787A96", "rolls_own_dice": True},
    {"name": "Steward", "upp": "665777", "medical_skill": 0},
    {"name": "Doc", "upp": "77A7A7", "medical_skill": 2, "low_berth": True, "stays_frozen": True},
    {"name": "Colonist", "count": 3, "endurance": 8, "low_berth": True},
]


def play_campaign(caller):
    """Play a misjump by steps, a revival and a week in port, and then an ordinary jump."""
    game = {"seed": "marava", "characters": CREW, "rulings": {"endurance_lines_removed": [9]}}
    plan = {"jump_roll": 0, "days_to_roll": 1, "medic": {"unskilled": True, "education": 9}}
    step = caller.roll("voyage", game | plan)
    caller.post("voyage/odds", step["next"])
    step = caller.roll("voyage?format=foundry", step["next"])
    step = caller.roll("voyage", step["next"] | {"thaw": ["Doc"], "thaw_medic": {"id": "Pilot"}})
    step = caller.roll("voyage", step["next"] | {"thaw": ["Colonist#1"]})
    step["next"] |= {"exit_after_day": 4, "days_to_roll": 2, "dice": {"day4.endurance:Doc": [4, 5]}}
    caller.post("voyage/odds", step["next"] | {"thaw_after_days": 0})
    while step["next"]:
        step = caller.roll("voyage", step["next"])
        caller.post("status", step["onward"])

    revival = step["onward"] | {"thaw": ["Colonist#2"], "medic": {"difficulty": "easy"}}
    caller.post("low-passage/odds", revival)
    game = caller.roll("low-passage", revival)["onward"]
    game = caller.roll("recovery?format=discord", game | {"days": 7, "medic": {"skill": 2}})["onward"]
    game["rulings"]["revival"] = "mongoose"
    game = caller.roll("voyage", game | {"jump_effect": -1, "medic": {"dm": 1}})["onward"]
    caller.post("status?format=report", game)
