"""A report as the bodies of Discord webhook calls."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from sickbay.reports.model import ZERO_WIDTH_SPACE, Block, Report
from sickbay.rules.notes import about

LIMIT = 2000
_LONGEST_LINE = 900  # Escaping at most doubles a line, so it still fits a message.
# Markdown, tags such as <@123>, and the dots and colons that make links and emoji.
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|[.:](?=\S)")


class DiscordMessage(Struct, gc=False):
    """The body of one webhook call."""

    content: Annotated[str, Meta(description="The message, in Discord's Markdown.", max_length=LIMIT)]
    allowed_mentions: Annotated[dict[str, list[str]], about("Always empty, so that no name pings anyone.")]


def render(report: Report) -> list[DiscordMessage]:
    """Split between people, and within one person only if they alone overflow a message."""
    messages: list[list[str]] = []
    room = 0
    for block in report:
        lines = _lines(block)
        whole = "\n".join(lines)
        if (needs := _length(whole)) > room:
            room = 0
        for piece in [whole] if needs <= LIMIT else lines:
            if (needs := _length(piece)) > room:
                messages.append([])
                room = LIMIT
            messages[-1].append(piece)
            room -= needs + 1
    return [DiscordMessage("\n".join(pieces), {"parse": []}) for pieces in messages]


def _lines(block: Block) -> list[str]:
    first, *rest = _wrap(block.outcome, _LONGEST_LINE - len(block.subject))
    rest += [part for line in block.texts() for part in _wrap(line, _LONGEST_LINE)]
    heading = f"{'### ' if block.is_title else ''}**{_escape(block.subject)}**: {_escape(first)}"
    # The bullet keeps a name such as "- Bo" or "1. Bo" from starting a list.
    return [heading, *(f"> • {_escape(line)}" for line in rest)]


def _wrap(text: str, width: int) -> list[str]:
    return [text[start : start + width] for start in range(0, len(text), width)]


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", f"@{ZERO_WIDTH_SPACE}")


def _length(text: str) -> int:
    """Count as JavaScript does, to be inside the limit however it is counted."""
    return len(text.encode("utf-16-le")) // 2
