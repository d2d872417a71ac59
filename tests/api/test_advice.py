"""What to post next is said apart from the facts, so that a client with its own controls can leave it out."""

import re
from typing import get_args

import pytest

from sickbay.reports.advice import REMEDIES
from sickbay.rules.errors import Remedy
from tests.helpers import faults, words_for_players
from tests.servers import ROOT

DOC = {"id": "doc", "endurance": 5, "strength": 1, "dexterity": 1, "medical_skill": 4, "education": 12}
STEWARD = {"id": 'Zoë "Z"', "endurance": 30, "medical_skill": 0}
ICE = {"id": "ice", "endurance": 8, "low_berth": True}
SHIP = {"seed": "1", "characters": [DOC | {"loss": 6}, STEWARD, ICE]}
SHOT = {"characters": [DOC | {"strength_damage": 1, "dexterity_damage": 1}, STEWARD, ICE]}
AFTER_DAY_6 = {"days_to_roll": 1, "played": ["entry"], "inaccuracy": 8, "first_day": 7, "target_number": 99}
EMERGING = AFTER_DAY_6 | {"exit_after_day": 7, "dice": {"day7.endurance:doc": 3}}
DYING = AFTER_DAY_6 | {"thaw_after_days": 0, "dice": {"day7.endurance:doc": 12}}
TAKE_HER = 'To take them, give `medic` as {"id": "Zoë \\"Z\\""}.'
SPEAKS_OF_REQUESTS = re.compile(r"`|/v1|\{|days_to_roll|audience=|[Pp]ost |Send ")


@pytest.mark.parametrize(
    ("path", "fields", "fact", "advice"),
    [
        ("voyage", EMERGING, "open only when you ask.", "`thaw`"),
        ("voyage", EMERGING | {"thaw_after_days": 3}, "planned from the end of day 10.", "`thaw`"),
        ("voyage", EMERGING | {"thaw_after_days": 0}, "The thaw waits.", "Put that in `next`."),
        ("voyage", DYING, "The thaw is called off.", "with `thaw_after_days`"),
        ("voyage", SHOT, 'stand in is Zoë "Z" (Medical 0).', "Add that to `onward`, and post it to /v1/low-passage"),
        ("voyage", SHOT, "Nobody is revived.", TAKE_HER),
        ("voyage/odds", SHOT, 'stand in is Zoë "Z" (Medical 0).', TAKE_HER),
        ("voyage", {"characters": [DOC | {"rolls_own_dice": True}]}, "roll 2d6", "Send the bare dice"),
        ("misjump-sickness/odds", {"exit_after_day": 7, "days_to_roll": 1}, "stops short", "leave out days_to_roll"),
    ],
)
def test_the_referees_words_can_do_without_it(client, path, fields, fact, advice):
    advised, plain = (
        client.post(f"/v1/{path}?format=text{query}", json=SHIP | fields).text for query in ("", "&advice=false")
    )
    assert (fact in advised, advice in advised, fact in plain) == (True, True, True)
    assert not SPEAKS_OF_REQUESTS.search(plain)


def test_so_can_the_json(client):
    advised, plain = (client.post(f"/v1/voyage{query}", json=SHOT).json for query in ("", "?advice=false"))
    assert advised["no_revival_because"].startswith(f"{plain['no_revival_because']} {TAKE_HER}")
    assert advised["stand_in"] == plain["stand_in"] == {"id": STEWARD["id"], "skill": 0}


@pytest.mark.parametrize(
    ("path", "fields", "advice"),
    [
        ("low-passage?", {}, TAKE_HER),
        (
            "low-passage/odds?",
            {"characters": [DOC | {"dead": True}, ICE, {"endurance": 7}]},
            "even if they are unskilled",
        ),
        ("voyage?", AFTER_DAY_6 | {"thaw": ["ice"]}, "give `thaw_medic` as"),
        ("voyage?", {"medic": {"id": "ice"}}, "give `medic` as"),
        ("voyage?", {"thaw": ["ice"]}, "/v1/low-passage"),
        ("voyage/odds?", AFTER_DAY_6 | {"thaw": ["ice"]}, "/v1/low-passage/odds"),
        ("voyage?", {"inaccuracy": 8}, "days_to_roll"),
        ("voyage?", {"exit_after_day": 400}, "days_to_roll"),
        ("voyage?", {"played": ["exit"]}, "as `next` gave them"),
        ("voyage?", {"played": ["entry", "exit"]}, "`onward`"),
        ("voyage?", {"first_day": 3}, "goes back to the call"),
        ("voyage?", {"inaccuracy": 1, "jump_effect": -1}, "`next`"),
        ("voyage?", {"thaw_medic": {"skill": 1}}, "`thaw`"),
        ("voyage?format=bogus&", {"onward": {}}, "Post its `next`"),
        ("voyage/odds?format=discord&", {}, "audience=referee"),
        ("status?", AFTER_DAY_6, "goes back to the call"),
        ("recovery?", {"days": 1, "medic": {"id": "doc"}}, '{"skill": 3}'),
    ],
)
def test_so_can_every_refusal(client, path, fields, advice):
    advised, plain = (faults(client.post(f"/v1/{path}{query}", json=SHIP | fields)) for query in ("", "advice=false"))
    assert advice in " ".join(advised.values())
    assert all(advised[pointer].startswith(reason) for pointer, reason in plain.items())
    assert not SPEAKS_OF_REQUESTS.search(" ".join(plain.values()))


def test_every_remedy_has_its_words():
    assert set(REMEDIES) == set(get_args(Remedy))


def test_the_rules_and_the_odds_know_no_address():
    sources = [path for part in ("rules", "odds") for path in (ROOT / "service/sickbay" / part).rglob("*.py")]
    assert sources
    assert [path.name for path in sources if "/v1" in path.read_text("utf-8")] == []


@pytest.mark.parametrize("exit_day", [None, 7])
def test_players_cannot_tell_that_a_thaw_was_called_off(client, exit_day):
    game = SHIP | DYING | {"exit_after_day": exit_day}
    unplanned = game | {"thaw_after_days": None}
    assert words_for_players(client, "/v1/voyage", game) == words_for_players(client, "/v1/voyage", unplanned)
