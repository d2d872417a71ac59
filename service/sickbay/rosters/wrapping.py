"""Undoing the breaks that a PDF, a web page or a form has put between a label or a skill and its value."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from sickbay.rosters.lines import Line
from sickbay.rosters.marks import is_mark
from sickbay.rosters.medicine import SKILL_AND_LEVEL
from sickbay.rosters.scores import DM, LABEL, PROFILE_LABEL
from sickbay.rosters.terms import any_of, is_group_heading

_LABEL_ABOVE_VALUE = any_of(
    rf"(?:[^,\n]*+, ?)*+{LABEL}:?\n(?:[0-9]{{1,2}}|[A-F])(?![\w.)]| [a-z]).*",  # END, above 7.
    rf"(?:[^:\n]++:|{PROFILE_LABEL}|Cash|Credits)\n[0-9A-F]{{3}}-?[0-9A-F]{{3}}(?:-\w)?",  # A label, above a profile.
    rf"[^:\n]++:\n(?!{LABEL}\b)[^:0-9]+",  # `Trade:`, above words that might be taken for a name.
    r"(?i:(?:(?:star)?ship|spacecraft|vehicle|(?:home)?world|weapon|armou?r)s?:?\nname.*)",  # A ship's name, say.
)
_SKILL_IN_YAML = re.compile(r"(?i)name: (.+)\n(?:level|rank|value): ([0-9]+)")
# In a Mongoose stat block the skills wrap in a column of their own, to the right of the scores.
_SCORES_AT_LEFT = rf"(?:{LABEL}[\s:]++[0-9]{{1,2}}\b{DM}?\s*+)*+"
_LONE_DIGIT = r"[0-9](?!\w|[.)] | [a-z])"  # A level, and not the start of `2. Bo` or `2 terms`.
_REST_OF_SKILL = re.compile(rf"(?P<scores>{_SCORES_AT_LEFT})(?P<rest>(?:[a-z(]|{_LONE_DIGIT}).*)")
_MAY_BE_SCORES = any_of(r"\b[0-9A-F]{6}\b", r"[0-9][ ,|\t-][0-9]")  # If so, a digit in front is a row number.
_MAX_SKILL_LENGTH = 45


def unwrapped(lines: Iterable[Line]) -> list[Line]:
    whole: list[Line] = []
    for line in lines:
        joined, left_over = _joined(whole[-1].plain, line) if whole and not line.heading_level else ("", line.plain)
        if joined:
            whole[-1] = replace(whole[-1], last_number=line.number, plain=joined)
        if left_over or not joined:
            whole.append(replace(line, plain=left_over))
    return whole


def _joined(above: str, line: Line) -> tuple[str, str]:
    """Join a line to the text above if it continues it. Return the joined text, if any, and the rest of the line."""
    both = f"{above}\n{line.plain}"
    may_be_value = not line.starts_paragraph or line.plain[:1].isdigit()
    if may_be_value and _LABEL_ABOVE_VALUE.fullmatch(both) and not is_group_heading(above) and not is_mark(above):
        return f"{above} {line.plain}", ""
    if skill := _SKILL_IN_YAML.fullmatch(both):
        return f"{skill[1]}-{skill[2]}", ""
    below = _REST_OF_SKILL.fullmatch(line.plain)
    if below and len(above) < 1000 and not _MAY_BE_SCORES.search(below["rest"]):
        start = above.removesuffix("-") if below["rest"][0].isalpha() else f"{above} "
        tail = start[-_MAX_SKILL_LENGTH:]
        skills = SKILL_AND_LEVEL.finditer(tail + below["rest"][:_MAX_SKILL_LENGTH])
        if any(skill.start("skill") < len(tail) < skill.end() for skill in skills):
            return start + below["rest"], below["scores"]
    return "", line.plain
