"""Shortening a report for text and chat, by letting people share what would be said of each alike."""

from collections import defaultdict

from sickbay.reports.model import Block, Reader, Report
from sickbay.rules.words import first_few

MAX_LISTED_APART = 3
MAX_NAMED = 10


def grouped(report: Report, reader: Reader) -> Report:
    """Let people with the same odds share a chart and, in a summary, many with the same outcome share a line."""

    run: list[Block] = []  # People in a row, who are held back until it is known which of them are alike.
    for block in report:
        is_about_a_person = block.character is not None and not block.stands_alone
        if reader.groups_people and is_about_a_person and (block.figures or not reader.wants_breakdowns):
            run.append(block)
        else:
            yield from _shared(run)
            yield block
            run = []
    yield from _shared(run)


def crowd(names: list[str]) -> str:
    """Count some people and name the first of them, as in "12 people (Ana, Bo, ... and 2 more)"."""
    return f"{len(names)} people ({first_few(names, most=MAX_NAMED)})"


def _shared(blocks: list[Block]) -> Report:
    alike: dict[tuple[str, ...], list[Block]] = defaultdict(list)
    for block in blocks:
        alike[block.outcome, *block.figures].append(block)
    for block in blocks:
        group = alike[block.outcome, *block.figures]
        if len(group) <= (1 if block.figures else MAX_LISTED_APART):
            yield block
        elif block is group[0]:
            yield _merged(group)


def _merged(group: list[Block]) -> Block:
    """Make one block of several. A line that is not true of everyone says whom it is about."""
    people_by_line: dict[str, list[str]] = defaultdict(list)
    for block in group:
        for line in block.texts():
            people_by_line[line].append(block.subject)
    lines = [
        line if len(names) == len(group) else f"{first_few(names, most=MAX_NAMED)}: {line}"
        for line, names in people_by_line.items()
    ]
    return Block(
        subject=crowd([block.subject for block in group]),
        outcome=group[0].outcome,
        lines=lines,
        figures=group[0].figures,
        deciding_rolls=[roll for block in group for roll in block.deciding_rolls],
    )
