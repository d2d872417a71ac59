"""How an answer is asked for: its format, its detail and its audience."""

from typing import Any

from flask import Request
from marshmallow import ValidationError, post_load, validates_schema
from msgspec import Struct
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from sickbay.api.input.codes import Coded
from sickbay.api.input.fields import Boolean, Choice
from sickbay.api.input.form import Form
from sickbay.reports.advice import FOR_SECRET_ODDS

JSON, TEXT = "application/json", "text/plain"
_CHAT_FORMATS = ("discord", "foundry")


class Options(Struct, frozen=True):
    """The options of a call, with what each format implies filled in."""

    format: str = "json"
    for_players: bool = False
    brief_words: bool = False
    brief_json: bool = False
    gives_advice: bool = True
    groups_people: bool = True


class Format(Choice):
    """A choice of formats. The spec does not list `text`, because generated clients read every answer as JSON."""

    def __init__(self, about: str, *others: str) -> None:
        super().__init__(about, ["json", "text", *others])
        self.metadata["enum"].remove("text")


def _format(*chat_formats: str) -> Format:
    about = (
        "The form of the answer. Absent is `json`. "
        "`report` adds `report` to the JSON answer, and a chat format adds `messages`."
    )
    return Format(about, "report", *chat_formats)


class RolledOptions(Form):
    format = _format(*_CHAT_FORMATS)
    detail = Choice(
        "A summary leaves out the breakdowns, such as the rolls. Absent is `summary` for chat messages, "
        "and `full` for everything else.",
        ["full", "summary"],
    )
    audience = Choice(
        "Whom the words are for. Players are told only what the crew could know. Absent is `player` for chat, "
        "and `referee` otherwise.",
        ["referee", "player"],
    )
    advice = Boolean(
        "Whether the referee's words, and refusals, go on to say what to post next. "
        "A client with its own controls can turn that off. Absent is true."
    )
    group = Boolean(
        "Whether people who fared alike may share a line of a summary, or a chart of odds. "
        "Absent is false for `report`, which then has a block for each person, and true for everything else."
    )

    @validates_schema
    def check_audience(self, loaded: dict[str, str], **_: Any) -> None:
        if _is_for_players(loaded) and loaded.get("format", "json") == "json":
            detail = "JSON shows everything, so it is for the referee. Choose another format."
            raise ValidationError(Coded("conflict", detail), "audience")

    @post_load
    def make_options(self, loaded: dict[str, Any], **_: Any) -> Options:
        usual_detail = "summary" if loaded.get("format") in _CHAT_FORMATS else "full"
        return Options(
            format=loaded.get("format", "json"),
            for_players=_is_for_players(loaded),
            brief_words=loaded.get("detail", usual_detail) == "summary",
            brief_json=loaded.get("detail") == "summary",
            gives_advice=loaded.get("advice", True),
            groups_people=loaded.get("group", loaded.get("format") != "report"),
        )


class OddsOptions(RolledOptions):
    format = _format("discord")


class SecretOddsOptions(OddsOptions):
    @validates_schema
    def check_audience(self, loaded: dict[str, str], **_: Any) -> None:
        if _is_for_players(loaded):
            detail = "These odds give away the TN or the jump's accuracy, so players cannot have them."
            raise ValidationError(Coded("conflict", detail, FOR_SECRET_ODDS), "audience")


def _is_for_players(loaded: dict[str, str]) -> bool:
    return loaded.get("audience", "player" if loaded.get("format") in _CHAT_FORMATS else "referee") == "player"


def prefers_text(request: Request) -> bool:
    """Tell whether the Accept header puts plain text before JSON, whatever charset it names."""
    if "text/" not in request.environ.get("HTTP_ACCEPT", "").lower():  # Parsing it is slow, so look first.
        return False
    # `request.accept_mimetypes` would keep what it parsed, which can be 250 KB, while the call waits in the queue.
    kinds = parse_accept_header(request.headers["Accept"], MIMEAccept)
    accepted = MIMEAccept([(kind.partition(";")[0], quality) for kind, quality in kinds])
    return accepted.best_match([JSON, TEXT]) == TEXT
