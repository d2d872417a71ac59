"""The views and operations of the two calls that import people."""

from flask import Request, Response
from werkzeug.exceptions import UnsupportedMediaType

from sickbay.api.declarations import POST, Operation
from sickbay.api.importing.answers import ImportedRoster, ListedRoster, roster_of_actors, roster_of_file
from sickbay.api.input.body import read_body, read_json
from sickbay.api.input.options import JSON
from sickbay.api.output.formats import json_response
from sickbay.rules.character import MAX_CHARACTERS

_LIST = "Crew of the Beowulf\nAna Reyes 787A96, Medic-2\nBo Harper 665777\n"
_TEXT = {"type": "string", "description": "A list or a table, as it was pasted or saved."}
_FILE = {"type": "string", "format": "binary", "description": "The same, as a file. Some generated clients need this."}
_ACTOR = {
    "_id": "a1B2c3D4e5F6g7H8",
    "name": "Ana",
    "type": "traveller",
    "system": {"characteristics": {"endurance": {"value": 7, "damage": 2}, "education": {"value": 9}}},
    "items": [{"name": "Medicine", "type": "skills", "system": {"value": 2}}],
}
_EXPORT = {"type": "object", "additionalProperties": True, "description": "What Export Data saves for an actor."}
_EXPORTS = {
    "type": "array",
    "items": _EXPORT,
    "minItems": 1,
    "maxItems": MAX_CHARACTERS,
    "description": "The actors. One may also be sent without the list.",
}


def _import_list(request: Request) -> Response:
    if request.mimetype == "multipart/form-data":
        raise UnsupportedMediaType("Send the file itself as the body, not in a form. With curl, use --data-binary.")
    return json_response(roster_of_file(read_body(request), request.mimetype_params.get("charset")))


def _import_actors(request: Request) -> Response:
    return json_response(roster_of_actors(read_json(request)))


OPERATIONS = (
    Operation(
        name="import_characters",
        path="/v1/characters",
        tag="Rosters",
        summary="Turn a pasted list, a table or a generator's output into a roster",
        methods=POST,
        view=_import_list,
        answer=ListedRoster,
        example=_LIST,
        body={"text/plain": _TEXT, "application/octet-stream": _FILE},
        small_body=1536,  # A pasted list takes far longer to read than JSON does.
        ship_body=64 * 1024,
    ),
    Operation(
        name="import_foundry_actors",
        path="/v1/foundry/characters",
        tag="Foundry VTT",
        summary="Turn twodsix or mgt2e actor exports into a roster",
        methods=POST,
        view=_import_actors,
        answer=ImportedRoster,
        example=[_ACTOR],
        body={JSON: _EXPORTS},
        ship_body=1024 * 1024,
    ),
)
