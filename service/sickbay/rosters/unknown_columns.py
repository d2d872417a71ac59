"""Refusing a column whose title we do not know, if it may be one of ours. Any other is passed over."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sickbay.rosters.cells import could_hold, is_blank
from sickbay.rosters.listing import Doubt, Person
from sickbay.rosters.marks import BELONGINGS
from sickbay.rosters.possible_marks import is_about_passage, is_grade, may_have_marks, possible_mark
from sickbay.rosters.terms import TRUTHS, words_of
from sickbay.rosters.titles import (
    FREE_TEXT_FIELDS,
    MEDICAL_FIELDS,
    YES_OR_NO_FIELDS,
    field_in_doubt,
    field_named,
    key_of,
    titles_meant_by,
    words_in,
)

_REPEATABLE_FIELDS = {"skills", *MEDICAL_FIELDS, *FREE_TEXT_FIELDS}
# Titles that ask who is dead or frozen: the field, and the answer that says they are not.
_QUESTIONS = {
    **dict.fromkeys(("alive", "living", "survived", "survivor"), ("dead", "true")),
    **dict.fromkeys(("dead", "deceased", "died", "death", "killed", "slain"), ("dead", "false")),
    **dict.fromkeys(("awake", "thawed", "revived"), ("low_berth", "true")),
    **dict.fromkeys(("low", "frozen", "cryo", "cryosleep", "stasis", "sleeping", "cold"), ("low_berth", "false")),
}
_AROUND_A_QUESTION = words_of(
    "action age at berth berths cause date has in is n no number of on pass sleep still y year yes"
)
_OTHER_PASSAGES = {"high", "middle", "mid"}
_OF_BELONGINGS = re.compile(r"(?i)benefit|muster|belonging|item|asset|reward|loot|\bowns\b|\bkit\b")
_TITLE_FOR = {"dead": "Dead, with yes for the dead", "low_berth": "Low berth, with yes for the frozen"}


@lru_cache(maxsize=1024)
def suspected_field(title: str) -> str | None:
    """The field that a column may give, to judge by its title alone."""
    if question := _question_in(title):
        return question[0]
    return field_in_doubt(title) or next(map(field_named, titles_meant_by(title)), None)


def check_title(title: str, cells: Sequence[str], titles: Sequence[str]) -> None:
    """Refuse a title that has a doubtful remark or is a slip, unless its cells or the other `titles` rule that out."""
    filled = {cell for cell in cells if not is_blank(cell)}
    field = field_in_doubt(title)
    if field and any(field in YES_OR_NO_FIELDS or could_hold(field, cell) for cell in filled):
        raise Doubt(
            f"The column '{title[:50]}' may not hold {field}. If it does, take the remark out of its title. "
            "If not, title it for what it holds, such as END damage for wounds, or Other."
        )
    for likely in titles_meant_by(title):
        field = str(field_named(likely))
        is_taken = (
            key_of(likely) in map(key_of, titles) if field in _REPEATABLE_FIELDS else field in map(field_named, titles)
        )
        if not is_taken and any(could_hold(field, cell) for cell in filled):
            raise misspelt(title, likely)


def misspelt(title: str, likely: str) -> Doubt:
    return Doubt(f"Is the column '{title[:50]}' meant to be {likely}? If so, correct it. If not, title it Other.")


def check_cells(title: str, cells: Sequence[str], people: Sequence[Person]) -> None:
    """Refuse a column that says who is dead or frozen, unless the columns that were read say so too."""
    question = _question_in(title)
    distinct = set(cells)
    if not (question or is_about_passage(title) or may_have_marks("\n".join(distinct))):
        return
    fields = _denials(distinct, *question) if question else _marks(title, distinct)
    lows = _lows(title, distinct)
    for cell, person in zip(cells, people, strict=True) if fields or lows else ():
        if cell in lows and "low_berth" not in person.stated:
            raise _says("who is in a low berth", title, cell, person, "Passage")
        if (field := fields.get(cell)) and not _is_settled(field, person, by_any_answer=bool(question)):
            what = {"dead": "dead", "low_berth": "in a low berth"}.get(field, "susceptible")
            raise _says(f"who is {what}", title, cell, person, _TITLE_FOR[field] if question else "Status")


def _is_settled(field: str, person: Person, *, by_any_answer: bool) -> bool:
    return field in person.stated and (by_any_answer or person.stated[field][0] != "false")


def _says(what: str, title: str, cell: str, person: Person, cure: str) -> Doubt:
    column = f"the column '{title[:50]}'" if title else "the column with no title"
    return Doubt(
        f"Does {column} say {what}? On line {person.line} it has '{cell[:40]}'. "
        f"If so, title it {cure}. If not, delete it."
    )


def _question_in(title: str) -> tuple[str, str] | None:
    words = set(words_in(title)) - _AROUND_A_QUESTION
    return _QUESTIONS.get(min(words)) if len(words) == 1 else None


def _denials(cells: set[str], field: str, usual: str) -> dict[str, str]:
    """The cells under a question that do not give the usual answer. Among ticks, a blank is a no."""
    answers = {cell: "false" if is_blank(cell) else TRUTHS.get(cell.lower(), cell.lower()) for cell in cells}
    if all(map(is_blank, cells)):
        return {}
    return {cell: field for cell, answer in answers.items() if answer not in (usual, "alive", "awake")}


def _marks(title: str, cells: set[str]) -> dict[str, str]:
    """The cells that may be marks, each with the field that it would set."""
    marks = {cell: mark for cell in cells if may_have_marks(cell) and (mark := possible_mark(cell))}
    has_tickets = BELONGINGS.search(title) or _OF_BELONGINGS.search(title)
    return {
        cell: field
        for cell, (field, words) in marks.items()
        if "passage" not in words.lower() or not (has_tickets or BELONGINGS.search(cell) or "," in cell)
    }


def _lows(title: str, cells: set[str]) -> set[str]:
    """The cells that say Low, where the title or the other cells suggest a passage."""
    kinds = {cell: cell.lower().partition("(")[0].rstrip(" #0123456789") for cell in cells if not is_blank(cell)}
    if is_about_passage(title):
        low = "l" if set(map(str.lower, kinds)) <= set("hmlw") else "low"  # Among other letters, L is only a cabin.
    elif is_grade(title) or _OTHER_PASSAGES.isdisjoint(kinds.values()):
        return set()
    else:
        low = "low"
    return {cell for cell, kind in kinds.items() if kind == low}
