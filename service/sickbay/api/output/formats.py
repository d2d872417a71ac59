"""Writing an answer in the format that was asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from flask import Response
from msgspec import Struct

from sickbay.api.input.options import JSON, TEXT, Options
from sickbay.api.output.buffering import GzippedBody, buffer_body
from sickbay.api.output.json_stream import encode_list, encode_struct
from sickbay.api.output.summary import without_breakdowns
from sickbay.reports.formats import discord, foundry, plain, text
from sickbay.reports.model import Report

# The field that each of these formats adds to the JSON answer, and what fills it.
_WORDS: Mapping[str, tuple[str, Callable[[Report], Iterator[Struct]]]] = {
    "report": ("report", plain.render),
    "discord": ("messages", discord.render),
    "foundry": ("messages", foundry.render),
}


class Rendering(Struct, frozen=True):
    """An answer in its format. The pieces are made as they are read, and can be read once."""

    pieces: Iterable[bytes]
    status: int = 200
    content_type: str = JSON


def render(answer: Struct, report: Callable[[], Report], options: Options, status: int = 200) -> Rendering:
    """Give an answer as JSON, its report as text, or both as one JSON object."""
    if options.format == "text":
        return Rendering(map(str.encode, text.render(report())), status, f"{TEXT}; charset=utf-8")
    pieces = encode_struct(without_breakdowns(answer) if options.brief_json else answer)
    if options.format in _WORDS:
        # The words come first, because no part of the answer can be freed until the report is done with it.
        field, render_words = _WORDS[options.format]
        pieces = _with_first_field(field, encode_list(render_words(report())), pieces)
    return Rendering(pieces, status)


def json_response(answer: Struct, status: int = 200) -> Response:
    return respond(Rendering(encode_struct(answer), status))


def _with_first_field(name: str, value: Iterator[bytes], json_object: Iterator[bytes]) -> Iterator[bytes]:
    yield f'{{"{name}":'.encode()
    yield from value
    yield b"," + next(json_object).removeprefix(b"{")
    yield from json_object


def respond(rendering: Rendering) -> Response:
    """Write out a rendering. A long answer takes least memory if nothing else refers to it by now."""
    body = buffer_body(rendering.pieces)
    chunks, size = (body, body.plain_size) if isinstance(body, GzippedBody) else ([body], len(body))
    response = Response(chunks, rendering.status, content_type=rendering.content_type)
    response.headers.add("Content-Length", str(size))
    response.headers.add("Cache-Control", "no-store")
    return response
