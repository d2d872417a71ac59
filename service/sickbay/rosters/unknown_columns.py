"""Refusing a column whose title we do not know, if it may be one of ours. Any other is passed over."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sickbay.rosters.cells import could_hold, is_blank, passage_in
from sickbay.rosters.listing import Doubt, Person
from sickbay.rosters.marks import BELONGINGS
from sickbay.rosters.possible_marks import is_about_passage, is_grade, may_be_ticket, may_have_marks, possible_mark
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
    "awake": ("low_berth", "true"),
    **dict.fromkeys(("low", "frozen", "cryo", "cryosleep", "stasis", "sleeping", "cold"), ("low_berth", "false")),
}
_AROUND_A_QUESTION = words_of(
    "action age at berth berths cause date has id in is n no number of on or pass since sleep still y year yes"
)
_OF_BELONGINGS = re.compile(r"(?i)benefit|muster|material|belonging|item|asset|reward|loot|\bowns\b|\bkit\b")
_OF_OTHER_PEOPLE = words_of(
    "allies ally contact contacts enemies enemy family father husband kin mother parents rival rivals spouse wife"
)
_TITLE_FOR = {"dead": "Dead, with yes for the dead", "low_berth": "Low berth, with yes for the frozen"}


@lru_cache(maxsize=1024)
def suspected_field(title: str) -> str | None:
    """The field that a column may give, to judge by its title alone."""
    if question := _question_in(title):
        return _QUESTIONS[question[-1]][0]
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
    if not _OF_OTHER_PEOPLE.isdisjoint(words_in(title)):
        return
    question, distinct = _question_in(title), set(cells)
    if not (question or "L" in distinct or is_about_passage(title) or may_have_marks("\n".join(distinct))):
        return
    fields = _marks(title, distinct) | (_unusual_answers(question, distinct) if question else {})
    lows = _lows(title, distinct)
    for cell, person in zip(cells, people, strict=True) if fields or lows else ():
        if cell in lows and "low_berth" not in person.stated:
            raise _says("who is in a low berth", title, cell, person, "Passage")
        if (field := fields.get(cell)) and person.stated.get(field, ("false", 0))[0] == "false":
            what = {"dead": "dead", "low_berth": "in a low berth"}.get(field, "susceptible")
            raise _says(
                f"who is {what}", title, cell, person, _TITLE_FOR.get(field, "Status") if question else "Status"
            )


def _says(what: str, title: str, cell: str, person: Person, cure: str) -> Doubt:
    column = f"the column '{title[:50]}'" if title else "the column with no title"
    return Doubt(
        f"Does {column} say {what}? On line {person.line} it has '{cell[:40]}'. "
        f"If so, title it {cure}. If not, delete it."
    )


def _question_in(title: str) -> list[str]:
    """The telling words of a title that ends in a question, as `Travelling low?` and `Date of death` do."""
    words = [word for word in words_in(title) if word not in _AROUND_A_QUESTION]
    return words if words and words[-1] in _QUESTIONS else []


def _unusual_answers(question: list[str], cells: set[str]) -> dict[str, str]:
    """The cells under a question that may say dead or frozen, each with its field. Among ticks, a blank is a no."""
    field, usual = _QUESTIONS[question[-1]]
    filled = {cell: TRUTHS.get(cell.lower(), cell.lower()) for cell in cells if not is_blank(cell)}
    is_plain = _QUESTIONS.keys() >= set(question)
    if not filled or not (is_plain or set(filled.values()) <= {"true", "false"}):  # Enemies killed: 3.
        return {}
    harmless = {"alive", "awake"} if "not" in question else {"alive", "awake", usual}
    return {cell: field for cell in cells if filled.get(cell, "false") not in harmless}


def _marks(title: str, cells: set[str]) -> dict[str, str]:
    """The cells that may be marks, each with the field that it would set."""
    marks = {cell: mark for cell in cells if may_have_marks(cell) and (mark := possible_mark(cell))}
    return {cell: field for cell, (field, words) in marks.items() if not _is_ticket(words, cell, title)}


def _is_ticket(words: str, cell: str, title: str) -> bool:
    is_among_others = bool(BELONGINGS.search(cell)) or ("," in cell and not is_about_passage(title))
    return may_be_ticket(words) and (is_among_others or _holds_belongings(title))


def _holds_belongings(title: str) -> bool:
    return bool(BELONGINGS.search(title) or _OF_BELONGINGS.search(title))


def _lows(title: str, cells: set[str]) -> set[str]:
    """The cells that say Low or L, where the title or the other cells suggest a passage."""
    if is_grade(title) or _holds_belongings(title):
        return set()
    has_other_letters = any(len(cell) == 1 and cell.isalpha() and cell not in "HMLWhmlw" for cell in cells)
    passages = {  # Among other letters, L is only a cabin or a size.
        cell: passage_in(cell) for cell in cells if len(cell) > 1 or not has_other_letters
    }
    if not is_about_passage(title) and {"high", "middle", "mid", "h"}.isdisjoint(passages.values()):
        return set()
    return {cell for cell, passage in passages.items() if passage in ("low", "l")}
