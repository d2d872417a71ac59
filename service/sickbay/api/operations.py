"""Every call of the API, declared once. A declaration gives both its route and its OpenAPI entry."""

from collections.abc import Callable
from typing import Annotated, Any

from flask import Request, Response
from msgspec import Struct
from werkzeug.exceptions import NotFound

from sickbay.api.actors import ImportedRoster, read_actors
from sickbay.api.body import read_json
from sickbay.api.formats import json_response
from sickbay.api.requests import JumpRequest, MisjumpRequest, RevivalRequest, TaskRequest, VoyageRequest
from sickbay.api.views import OddsView, RolledView
from sickbay.odds import jump_sickness as jump_odds
from sickbay.odds import low_passage as revival_odds
from sickbay.odds import misjump as misjump_odds
from sickbay.reports import odds as odds_reports
from sickbay.reports import rolled as reports
from sickbay.rules import jump_sickness, low_passage, misjump, sick_task, voyage
from sickbay.rules.notes import about
from sickbay.rules.rulebook import RULEBOOK, Procedure, Rulebook


class Operation(Struct, frozen=True):
    name: str
    path: str
    tag: str
    summary: str
    methods: tuple[str, ...]
    view: Callable[..., Response]
    answer: type
    example: Any = None  # A body, or the values of the path's parameters.


class Health(Struct):
    """A sign of life."""

    status: Annotated[str, about("Always `ok`.")]


def _import_actors(request: Request) -> Response:
    return json_response(read_actors(read_json(request)))


def _procedure_rules(_: Request, procedure: str) -> Response:
    if procedure not in RULEBOOK.procedures:
        raise NotFound(f"There is no such procedure. Choose from: {', '.join(RULEBOOK.procedures)}.")
    return json_response(RULEBOOK.procedures[procedure])


_ANA = {"name": "Ana", "upp": "787A96"}
_JUMP = {"seed": "beowulf", "inaccuracy": 2, "checks": ["exit"], "characters": [_ANA]}
_MISJUMP = {"seed": "beowulf", "target_number": 6, "days_to_roll": 2, "characters": [_ANA]}
_REVIVAL = {"seed": "beowulf", "medic": {"skill": 2, "education": 9}, "characters": [_ANA]}
_TASK = {"seed": "beowulf", "level": 0, "characters": [_ANA]}
_VOYAGE = {
    "seed": "beowulf",
    "jump_roll": 7,
    "characters": [{**_ANA, "medical_skill": 2}, {"name": "Colonist", "endurance": 8, "low_berth": True}],
}
_ACTOR = {
    "_id": "a1B2c3D4e5F6g7H8",
    "name": "Ana",
    "type": "traveller",
    "system": {"characteristics": {"endurance": {"value": 7, "damage": 2}, "education": {"value": 9}}},
    "items": [{"name": "Medicine", "type": "skills", "system": {"value": 2}}],
}
GET, POST, BOTH = ("GET",), ("POST",), ("POST", "GET")

OPERATIONS = (
    Operation(
        "roll_jump_sickness",
        "/v1/jump-sickness",
        "Jump sickness",
        "Roll the checks on entering and leaving jump space",
        BOTH,
        RolledView(JumpRequest(), jump_sickness.roll, reports.jump_sickness),
        jump_sickness.JumpAnswer,
        _JUMP,
    ),
    Operation(
        "jump_sickness_odds",
        "/v1/jump-sickness/odds",
        "Jump sickness",
        "Find the exact odds of jump sickness",
        BOTH,
        OddsView(JumpRequest(), jump_odds.odds, odds_reports.jump_sickness),
        jump_odds.JumpOdds,
        _JUMP,
    ),
    Operation(
        "roll_task",
        "/v1/jump-sickness/task",
        "Jump sickness",
        "Find the DM on one task while jump sick",
        BOTH,
        RolledView(TaskRequest(), sick_task.roll, reports.task),
        sick_task.TaskAnswer,
        _TASK,
    ),
    Operation(
        "roll_misjump_sickness",
        "/v1/misjump-sickness",
        "Misjump sickness",
        "Roll some days of a misjump",
        BOTH,
        RolledView(MisjumpRequest(), misjump.roll, reports.misjump),
        misjump.MisjumpAnswer,
        _MISJUMP,
    ),
    Operation(
        "misjump_sickness_odds",
        "/v1/misjump-sickness/odds",
        "Misjump sickness",
        "Find the exact odds of a misjump, day by day",
        BOTH,
        OddsView(MisjumpRequest(), misjump_odds.odds, odds_reports.misjump),
        misjump_odds.MisjumpOdds,
        _MISJUMP,
    ),
    Operation(
        "roll_low_passage",
        "/v1/low-passage",
        "Low passage",
        "Revive the sleepers",
        BOTH,
        RolledView(RevivalRequest(), low_passage.roll, reports.low_passage),
        low_passage.RevivalAnswer,
        _REVIVAL,
    ),
    Operation(
        "low_passage_odds",
        "/v1/low-passage/odds",
        "Low passage",
        "Find the exact odds of revival",
        BOTH,
        OddsView(RevivalRequest(), revival_odds.odds, odds_reports.low_passage),
        revival_odds.RevivalOdds,
        _REVIVAL,
    ),
    Operation(
        "roll_voyage",
        "/v1/voyage",
        "Voyage",
        "Play every leg of one jump, with a medical log",
        POST,
        RolledView(VoyageRequest(), voyage.roll, reports.voyage),
        voyage.VoyageAnswer,
        _VOYAGE,
    ),
    Operation(
        "import_foundry_actors",
        "/v1/foundry/characters",
        "Foundry VTT",
        "Turn twodsix or mgt2e actor exports into a roster",
        POST,
        _import_actors,
        ImportedRoster,
        _ACTOR,
    ),
    Operation(
        "get_rules",
        "/v1/rules",
        "Reference",
        "Read all the tables, rulings and credits",
        GET,
        lambda _: json_response(RULEBOOK),
        Rulebook,
    ),
    Operation(
        "get_procedure_rules",
        "/v1/rules/<procedure>",
        "Reference",
        "Read those of one procedure",
        GET,
        _procedure_rules,
        Procedure,
        {"procedure": "voyage"},
    ),
    Operation(
        "get_health",
        "/healthz",
        "Reference",
        "Check that the service is up",
        GET,
        lambda _: json_response(Health("ok")),
        Health,
    ),
)
