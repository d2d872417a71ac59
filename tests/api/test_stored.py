"""Each body in stored.json is a `next` that a released server gave. The doctor is awake, and `ice` is frozen."""

import json

import pytest

from tests.helpers import played_to_the_end
from tests.servers import ROOT

STORED = {
    f"{each['release']}, {each['saved']}": each for each in json.loads((ROOT / "tests/api/stored.json").read_bytes())
}


def carry_on(client, name, **edits):
    return played_to_the_end(client, STORED[name]["post"], STORED[name]["body"] | edits)


def revivals(answers):
    return [(event["day"], event["id"]) for each in answers for event in each["log"] if event["kind"] == "revival"]


@pytest.mark.parametrize("name", STORED)
def test_a_stored_next_goes_on_from_its_day_with_its_people(client, name):
    first, *_ = carry_on(client, name, exit_after_day=STORED[name]["body"].get("exit_after_day", 5))
    assert first["first_day"] == STORED[name]["body"]["first_day"]
    assert [who["id"] for who in first["onward"]["characters"]] == ["doc", "ice"]
    assert not {"jump_sick_seconds", "thaw_tried_after_days"} & set(first["next"] or ())


@pytest.mark.parametrize(
    ("name", "edits", "revived"),
    [
        ("2.0, in jump", {}, []),
        ("3.0, in jump", {}, []),
        ("2.0, in jump", {"thaw_after_days": 0}, [(4, "ice")]),
        ("3.0, in jump", {"thaw_after_days": 0}, [(4, "ice")]),
        ("2.0, before a later thaw", {}, [(4, "ice")]),
        ("3.0, before a later thaw", {}, [(4, "ice")]),
        ("2.0, on the day of a failed thaw", {}, []),  # That release had one try.
        ("2.0, on the day of a failed thaw", {"thaw_after_days": 0}, []),
        ("3.0, on the day of a failed thaw", {}, [(3, "ice")]),  # That release waited for the doctor.
        ("4.0, in jump", {}, [(4, "ice")]),
        ("4.0, a day past its exit", {}, [(4, "ice")]),
    ],
)
def test_a_stored_voyage_keeps_the_thaw_that_it_shows(client, name, edits, revived):
    assert revivals(carry_on(client, name, **edits)) == revived
