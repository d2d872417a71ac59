"""A report as the bodies of Discord webhook calls."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from sickbay.reports.formats.markup import ZERO_WIDTH_SPACE
from sickbay.reports.model import Block, Report
from sickbay.rules.descriptions import about

LIMIT = 2000
_MAX_LINE_LENGTH = 750  # Escaping at most doubles a line and the name before it, so they still fit a message.
# Markdown and tags such as <@123>, or a dot or colon inside a word, where it makes a link or an emoji.
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|[.:](?=\S)")


class DiscordMessage(Struct, gc=False):
    """The body of one webhook call."""

    content: Annotated[str, Meta(description="The message, in Discord's Markdown.", max_length=LIMIT)]
    allowed_mentions: Annotated[dict[str, list[str]], about("Always empty, so that no name pings anyone.")]


def render(report: Report) -> Iterator[DiscordMessage]:
    """Split between people, and within one person only if they alone overflow a message."""
    parts: list[str] = []
    room = LIMIT
    for block in report:
        whole = _markdown(block)
        # A long stretch of the log has a line for each person, and so may fill up one message and run into the next.
        longest_unsplit = LIMIT if block.character else LIMIT // 2
        for part in whole.split("\n") if _length(whole) > longest_unsplit else [whole]:
            needs = _length(part)
            if needs > room:
                yield _message(parts)
                parts, room = [], LIMIT
            parts.append(part)
            room -= needs + 1
    yield _message(parts)


def _message(parts: list[str]) -> DiscordMessage:
    return DiscordMessage("\n".join(parts), {"parse": []})


def _markdown(block: Block) -> str:
    lines = [
        text[start : start + _MAX_LINE_LENGTH]
        for text in (block.outcome, *block.texts(), *block.figures)
        for start in range(0, len(text), _MAX_LINE_LENGTH)
    ]
    # The bullet keeps a name such as "- Bo" or "1. Bo" from starting a list.
    rest = _escape("\n".join(lines)).replace("\n", "\n> • ")
    return f"{'### ' if block.role else ''}**{_escape(block.subject)}**: {rest}"


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", f"@{ZERO_WIDTH_SPACE}")


def _length(text: str) -> int:
    """Count as JavaScript does, to be inside the limit however it is counted."""
    return len(text.encode("utf-16-le")) // 2
