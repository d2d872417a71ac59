"""A report as plain JSON, for a client that lays the words out itself."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from sickbay.reports.model import Report, Role
from sickbay.rules.descriptions import about


class ReportBlock(Struct, omit_defaults=True, gc=False):
    """What a report says of one subject. All of it is plain text, for the client to escape."""

    character: Annotated[str | None, about("The id of the person that it is about, if it is about one.")]
    subject: Annotated[str, about("A heading, or the person's name as it should be shown.")]
    outcome: Annotated[str, about("The result, in a phrase.")]
    lines: Annotated[list[str], about("What else there is to say, a line each.")]
    figures: Annotated[list[str], about("Odds as bars and tables, for a font of fixed width.")] = []
    leg: Annotated[str | None, about("In a voyage, the leg whose own report this is part of.")] = None
    role: Annotated[
        Role | None, about("A `heading` begins the report, a leg or a chart. The `seed` ends the referee's report.")
    ] = None


def render(report: Report) -> Iterator[ReportBlock]:
    for block in report:
        yield ReportBlock(
            block.character, block.subject, block.outcome, block.texts(), list(block.figures), block.leg, block.role
        )
