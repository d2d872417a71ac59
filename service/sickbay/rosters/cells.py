"""Reading the value of a field, from a table's cell or from a line such as `Status: dead`."""

import re
from contextlib import suppress
from functools import lru_cache

from sickbay.rosters.lines import Line
from sickbay.rosters.listing import Doubt, Person
from sickbay.rosters.marks import is_mark, marks_in, split_count, without_marks, without_ticket
from sickbay.rosters.medicine import is_line_of_skills, mentions_in
from sickbay.rosters.possible_marks import may_be_ticket, may_have_marks, possible_mark, refuse_possible_mark
from sickbay.rosters.scores import read_profile, read_score
from sickbay.rosters.slips import meant_by
from sickbay.rosters.terms import FIELD_END, TRUTHS, has_word, words_of
from sickbay.rosters.titles import MEDICAL_FIELDS, NAME_FIELDS, YES_OR_NO_FIELDS
from sickbay.rules.character import UPP_ORDER

_REMARK_ON_NAME = re.compile(r"[(\[].*| - .*|, [a-z].*")
_BLANKS = ("", "-", "--", "\u2013", "\u2014", "n/a", "none", "null")
is_blank = {case(blank) for blank in _BLANKS for case in (str.lower, str.upper, str.title, str.capitalize)}.__contains__
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[Ee]\+0?[0-3]")  # A spreadsheet may show 10 as 1.00E+01.
_LEVEL = re.compile(r"([0-9]{1,2})(?:[.,]0+|/[0-9]+)?")  # 2, 2.0, or The New Era's level and asset, 2/10.
_ORDINARY_STATUS = re.compile(r"(?i)(?:(?:alive|active|well|ok|healthy|wounded|crew|passenger|n?pc|and)\b[ ,;/&.()]*)+")
_PASSAGES = {"low", "high", "middle", "mid", "working"}
_PASSAGE = re.compile(
    rf"(?i)(?:(?P<kind>{'|'.join(_PASSAGES)})(?:[ -]?(?:berths?|passage|passenger|psg|class|ticket|stateroom))?"
    r"(?: (?:#|no\.? )?[A-Z]?[0-9]{1,4}[A-Z]?(?<!x[0-9]))?|(?P<letter>[lhm]))"  # Low berth 3, but not Low x2.
    rf"\.? ?(?P<rest>{FIELD_END.pattern}.*|(?:/|- ).*|)"
)
_LONG_VALUES = ("low", "high", "middle", "working", "frozen", "asleep", "lowberth")


def read_cell(field: str, cell: str, person: Person, line: Line) -> str:
    """Add what a cell says to a person. Return any of its text that gave nothing."""
    if field != "upp" and _SCIENTIFIC.fullmatch(cell):
        cell = f"{float(cell.replace(',', '.')):g}"
    match field:
        case "name" | "given_name" | "surname":
            _read_name(field, cell, person, line)
        case "upp":
            scores = read_profile(cell)
            person.scores = scores.values | person.scores  # As in a request, a score given by name wins.
            remark = f"{scores.before.removeprefix('UPP')} {scores.after}".strip(" '\t")
            return remark and _read_remark(remark, person, line)
        case _ if field in UPP_ORDER:
            person.scores[field] = read_score(cell)
        case "skills":
            person.learn(mentions_in(f"Skills: {cell}"), line)
            if may_have_marks(cell) and (mark := possible_mark(cell)) and not may_be_ticket(mark[1]):
                _read_remark(mark[1], person, line)
        case "medical_skill" | "diagnosis":
            _read_levels(field, cell, person, line)
        case "passage":
            return _read_passage(cell, person, line)
        case "notes":
            unread = _read_note(cell, person, line)
            _refuse_opening_mark(unread)
            return unread
        case "status":
            if _read_note(cell, person, line) and not _ORDINARY_STATUS.fullmatch(cell):
                raise Doubt("Unknown status. Write alive, dead or frozen, or retitle it Notes if it does not matter.")
        case "susceptible" | "highly_susceptible":  # The title is the mark, and a cell says whether it applies.
            if (truth := TRUTHS.get(cell.lower())) != "false":
                person.state({"susceptibility": field if truth else cell}, line)
        case _:
            person.state({field: TRUTHS.get(cell.lower(), cell) if field in YES_OR_NO_FIELDS else cell}, line)
    return ""


@lru_cache(maxsize=256)
def passage_in(cell: str) -> str | None:
    """The passage that a cell names, such as `low` or `h`. One such as `High/Low` names none."""
    if not (match := _PASSAGE.fullmatch(cell)):
        return None
    passage, others = (match["kind"] or match["letter"]).lower(), words_of(match["rest"]) & _PASSAGES
    return None if others and (passage in ("low", "l") or "low" in others) else passage


def could_hold(field: str, cell: str) -> bool:
    """Whether a cell that is not blank looks like a value of a field."""
    if field in YES_OR_NO_FIELDS:
        return cell.lower() in TRUTHS
    if field in (*NAME_FIELDS, "notes"):
        return bool(has_word(cell))
    if field == "skills":
        return is_line_of_skills(cell) or any(mentions_in(f"Skills: {cell}"))
    if field == "susceptibility":
        return not words_of(cell).isdisjoint({"normal", "susceptible", "highly_susceptible"})
    if field == "passage":
        return bool(_PASSAGE.fullmatch(cell)) or _is_nearly_a_passage(cell)
    if field in ("upp", "status", *UPP_ORDER, *MEDICAL_FIELDS):
        with suppress(Doubt):
            read_cell(field, cell, Person(0), Line(0, 0, cell, cell))
            return True
        return False
    return bool(re.fullmatch(r"[-+\u2212]?[0-9]{1,4}(?:[.,]0+)?", cell))


def _read_name(field: str, cell: str, person: Person, line: Line) -> None:
    name, count = split_count(without_marks(cell))
    if remark := _REMARK_ON_NAME.search(name):
        refuse_possible_mark(remark[0])
    parts = (person.name, name) if field == "surname" else (name, person.name)
    person.name = " ".join(filter(None, parts))
    person.state(marks_in(cell) | count, line)


def _read_remark(text: str, person: Person, line: Line) -> str:
    """Read what is beside a cell's value, as in `787A96 (frozen)` and `Low (deceased)`."""
    refuse_possible_mark(without_marks(text))
    return _read_note(text, person, line)


def _read_levels(field: str, cell: str, person: Person, line: Line) -> None:
    for text in cell.split(", "):
        level = _LEVEL.fullmatch(text)
        mentions = [(field, int(level[1]), True)] if level else list(mentions_in(text))
        if not mentions and text.lower() not in ("no", "untrained", "unskilled", "-3", "\u22123"):
            raise Doubt(
                f"'{text[:20]}' is not a level of medical skill. Write a number, or nothing for none. "
                "If this is not about the skill, retitle it Notes."
            )
        person.learn(mentions, line)


def _read_note(cell: str, person: Person, line: Line) -> str:
    marks, mentions = marks_in(without_ticket(cell, cell)), list(mentions_in(cell))
    if not marks and is_mark(word := re.split(r"\W", cell)[0]):
        raise Doubt(f"Is this person {word.lower()}? If so, put a comma after '{word}'. If not, reword it.")
    person.state(marks, line)
    person.learn(mentions, line)
    return "" if marks or mentions else cell


def _refuse_opening_mark(note: str) -> None:
    """Ask about a note such as `Died in jump`. Its later words may be about others, as in `Father: died in 1105`."""
    mark = may_have_marks(note) and possible_mark(FIELD_END.split(note)[0])
    if mark and not may_be_ticket(mark[1]):
        refuse_possible_mark(mark[1])


def _read_passage(cell: str, person: Person, line: Line) -> str:
    if passage := passage_in(cell):
        person.state({"low_berth": "true" if passage in ("low", "l") else "false"}, line)
        if remark := FIELD_END.search(cell):
            _read_remark(cell[remark.start() :], person, line)
        return ""
    unread = cell if _PASSAGE.fullmatch(cell) else _read_note(cell, person, line)
    if unread and _is_nearly_a_passage(cell):
        raise Doubt(f"Which passage is '{cell[:20]}'? Write Low, Middle or High. If it is none of them, reword it.")
    return unread


def _is_nearly_a_passage(cell: str) -> bool:
    """Whether a cell is a slip of a passage, as `Lwo` is, or only begins like one, as `Low deck` and `L-12` do."""
    first_word = re.split(r"[\W\d]", cell.lower())[0]
    if first_word in (*_PASSAGES, "l") or "low" in words_of(cell):
        return True
    return bool(meant_by(first_word, _LONG_VALUES) or possible_mark(cell))
