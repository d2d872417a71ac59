"""The calls that roll nothing: the rulebook, and the sign of life."""

from collections.abc import Mapping
from typing import Annotated

from flask import Request, Response, current_app
from msgspec import Struct
from werkzeug.exceptions import NotFound

from sickbay.api.declarations import GET, Operation
from sickbay.api.output.formats import json_response
from sickbay.api.procedures import CHAPTERS
from sickbay.rules.chapter import Procedure
from sickbay.rules.descriptions import about

NOTICE = (
    "Sickbay is an unofficial, non-commercial fan tool. Traveller belongs to Mongoose Publishing, "
    "whose fair use policy is at https://www.mongoosepublishing.com/pages/traveller-licensing"
)


class Health(Struct):
    """A sign of life."""

    status: Annotated[str, about("Always `ok`.")]


class Rulebook(Struct):
    """All the rules."""

    notice: Annotated[str, about("Whose game this is.")]
    procedures: Annotated[Mapping[str, Procedure], about("The procedures, by the name in their paths.")]
    operator_notice: Annotated[str | None, about("A legal notice from whoever runs this service, as plain text.")]


def _all_rules(_: Request) -> Response:
    return json_response(Rulebook(NOTICE, CHAPTERS, current_app.config.get("OPERATOR_NOTICE")))


def _procedure_rules(_: Request, procedure: str) -> Response:
    if procedure not in CHAPTERS:
        raise NotFound(f"There is no such procedure. Choose from: {', '.join(CHAPTERS)}.")
    return json_response(CHAPTERS[procedure])


OPERATIONS = (
    Operation(
        name="get_rules",
        path="/v1/rules",
        tag="Reference",
        summary="Read all the tables, rulings and credits",
        methods=GET,
        view=_all_rules,
        answer=Rulebook,
    ),
    Operation(
        name="get_procedure_rules",
        path="/v1/rules/<procedure>",
        tag="Reference",
        summary="Read the rules of one procedure",
        methods=GET,
        view=_procedure_rules,
        answer=Procedure,
        example={"procedure": "voyage"},
    ),
    Operation(
        name="get_health",
        path="/healthz",
        tag="Reference",
        summary="Check that the service is up",
        methods=GET,
        view=lambda _: json_response(Health("ok")),
        answer=Health,
    ),
)
