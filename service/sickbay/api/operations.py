"""Every operation of the API."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any

from sickbay.api import reference
from sickbay.api.declarations import GET_AND_POST, Call, Operation, ServedProcedure
from sickbay.api.importing.views import OPERATIONS as IMPORTS
from sickbay.api.index import index_operation
from sickbay.api.input.forms.status import StatusRequest
from sickbay.api.input.options import RolledOptions
from sickbay.api.procedures import PROCEDURES
from sickbay.api.views import OddsView, ProcedureView, RolledView
from sickbay.reports import status as status_words
from sickbay.rules.status import status


def _operations_of(procedure: ServedProcedure) -> Iterator[Operation]:
    name = procedure.path.rpartition("/")[2].replace("-", "_")
    path, tag, example = f"/v1/{procedure.path}", procedure.chapter.title, procedure.example
    yield _operation(f"roll_{name}", path, tag, RolledView(procedure), example)
    if procedure.odds:
        yield _operation(f"{name}_odds", f"{path}/odds", tag, OddsView(procedure, procedure.odds), example)


def _operation(name: str, path: str, tag: str, view: ProcedureView, example: Mapping[str, Any]) -> Operation:
    return Operation(
        name=name,
        path=path,
        tag=tag,
        summary=view.call.summary,
        methods=GET_AND_POST,
        view=view,
        answer=inspect.signature(view.call.function).return_annotation,
        example={"seed": "beowulf", **example},  # The seed keeps the example's answer the same in every spec.
    )


_STATUS = ProcedureView(
    StatusRequest(),
    Call("See how everyone is, without rolling", status, status_words.report, status_words.for_players),
    RolledOptions(),
)
_PATIENT = {"name": "Ana", "upp": "787A96", "chest_damage": 4, "loss": 1}

CALLS = (
    *(operation for procedure in PROCEDURES for operation in _operations_of(procedure)),
    _operation("get_status", "/v1/status", "Rosters", _STATUS, {"characters": [_PATIENT]}),
    *IMPORTS,
    *reference.OPERATIONS,
)
INDEX = index_operation(CALLS)
OPERATIONS = (*CALLS, INDEX)
