"""What is left of a person's own line once their name, scores, marks and medical skill have been read."""

import re

from sickbay.rosters.listing import Person
from sickbay.rosters.marks import without_marks
from sickbay.rosters.medicine import without_own_levels
from sickbay.rosters.names import NAME_LABEL
from sickbay.rosters.possible_marks import refuse_possible_mark
from sickbay.rosters.scores import DM, PROFILE_LABEL, STAGE, WrittenScores

_GAP = "\t"  # It stands for each part that was read, and ends a field as that part did.
_DM = re.compile(f"{DM}|[+-][0-3]\\b|")
_LABEL = re.compile(rf"\b(?:(?:{STAGE}[ _]?)(?:{PROFILE_LABEL})?|{PROFILE_LABEL}|{NAME_LABEL})[ :=|-]*+{_GAP}")
_SAYS_SOMETHING = re.compile(r"[^\s,;:|.=/'\"()\[\]•\u2010-\u2015-]")
_BETWEEN_PARTS = re.compile(rf"[(\[][\s,;]*+[)\]]|{_GAP}|  ")


def leftovers_of(text: str, person: Person, name: str | None, scores: WrittenScores | None) -> str:
    """The parts of a line that gave nothing, joined by commas. Raise Doubt if one may be a mark."""
    for written in scores.written if scores else ():
        start, _, rest = text.partition(written)
        text = start + _GAP + _DM.sub("", rest, count=1)
    # A name can swallow a mark, as in `Ana, Low, 787A96` and `Ana sleeper 787A96`.
    start, rest_of_name = re.split(r", |(?<=\w) (?=[a-z]+$)|$", name or "", maxsplit=1)
    text = text.replace(start, _GAP, 1) if start else text
    if not _SAYS_SOMETHING.search(text):
        return ""
    refuse_possible_mark(without_marks(text))
    for part in filter(None, rest_of_name.split(", ")):
        text = text.replace(part, _GAP, 1)
    if count := person.stated.get("count"):
        text = re.sub(rf"(?<!\w)[x\u00d7]? ?{count[0]} ?[x\u00d7]?(?!\w)", _GAP, text, count=1)
    text = _LABEL.sub(_GAP, without_marks(without_own_levels(text), person.stated) + _GAP)
    parts = (part.strip(" ,;:|.=/\u2013\u2014-") for part in _BETWEEN_PARTS.split(text))
    return ", ".join(filter(_SAYS_SOMETHING.search, parts))
