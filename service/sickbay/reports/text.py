"""A report as plain text, for a terminal or for pasting into Roll20."""

import re

from sickbay.reports.model import ZERO_WIDTH_SPACE, Report

# Roll20 acts on [[rolls]], [links](...), @{...}, %{...}, ?{...}, &{...} and #macros.
_ROLL20_MARKUP = re.compile(r"[\[\]@%?&#](?:(?<=\[)(?=\[)|(?<=\])(?=\()|(?=\{)|(?<=\s#))")


def render(report: Report) -> str:
    """Write the report. Every name has something before it, or a chat box could take `/gm` for a command."""
    blocks = []
    for block in report:
        lead = "\n" if block.is_title else "- "
        lines = [line if isinstance(line, str) else f"  {line.text}" for line in block.lines]
        blocks.append("\n  | ".join([f"{lead}{block.subject}: {block.outcome}", *lines]))
    return _ROLL20_MARKUP.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", "\n".join(blocks).lstrip() + "\n")
