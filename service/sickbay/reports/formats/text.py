"""A report as plain text, for a terminal or for pasting into Roll20."""

import re
from collections.abc import Iterator

from sickbay.reports.formats.markup import ZERO_WIDTH_SPACE
from sickbay.reports.model import Report

# Roll20 acts on [[rolls]], [links](...), ``code``, @{...}, %{...}, ?{...}, &{...} and #macros.
_ROLL20_MARKUP = re.compile(r"[\[\]`@%?&#](?:(?<=\[)(?=\[)|(?<=\])(?=\()|(?<=`)(?=`)|(?=\{)|(?<=\s#))")
# Roll20 also makes italics of text between asterisks on one line. A zero-width space cannot break up a single
# character, so those asterisks are replaced by their full-width form.
_ASTERISKS = re.compile(r"\*.*\*")


def render(report: Report) -> Iterator[str]:
    """Write each block. Every name has something before it, or a chat box could take `/gm` for a command."""
    for place, block in enumerate(report):
        gap = "\n" if place else ""
        lead = gap if block.role else "- "
        lines = [line if isinstance(line, str) else f"  {line.text}" for line in block.lines]
        text = "\n  | ".join([f"{lead}{block.subject}: {block.outcome}", *lines, *block.figures])
        yield _escape(text) + "\n"


def _escape(text: str) -> str:
    split = _ROLL20_MARKUP.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", text)
    return _ASTERISKS.sub(lambda found: found[0].replace("*", "\N{FULLWIDTH ASTERISK}"), split)
