"""What a list may say of a person besides their name and scores: their medical skill, their marks and any field."""

import re

from sickbay.rosters.cells import is_blank, read_cell
from sickbay.rosters.leftovers import leftovers_of
from sickbay.rosters.lines import Line
from sickbay.rosters.listing import Doubt, Listing, Person, Unread
from sickbay.rosters.marks import BELONGINGS, is_mark, marks_in, without_marks, without_ticket
from sickbay.rosters.medicine import mentions_in
from sickbay.rosters.names import labelled_name, title_of
from sickbay.rosters.scores import WrittenScores
from sickbay.rosters.terms import AGE, CAREER, FIELD_END, any_of, has_digit, is_group_heading, is_post, words_of
from sickbay.rosters.titles import MEDICAL_FIELDS, field_named
from sickbay.rules.character import UPP_ORDER

_READ_ELSEWHERE = {"name", "count", "upp", "skills", *MEDICAL_FIELDS, *UPP_ORDER}
_PASSAGE = re.compile(r"(?i)(low|mid|middle|high)[ -]passage(?: ?\([0-9]+\))?[\s,;:.|]*")
_STATUS = re.compile(r"(?i)(?:^\W*status ?[|\t]|(?:[\t|;,(] ?|  )status:) *+(\w[^\t|;,()]*|[^\s|-])")
_NOT_THEIR_SKILLS = re.compile(r"(?i)equipment|gear|possessions|inventory|software|contact|all(?:y|ies)|rival|enem")
_INTRODUCTION = re.compile(r"[A-Z]\w+ [A-Z]\w+(?= is )")  # Bo Harper is the doctor.
_LACKS_SCORES = any_of(r"^[^,;|\t]++[,;|\t]++$", AGE)  # A name and an empty cell, or an age.


def read_own_line(
    line: Line, person: Person, name: str | None, listing: Listing, scores: WrittenScores | None = None
) -> None:
    """Take the marks and skills on a line that has a person's name, their scores or both."""
    text = f"{scores.before}\t{scores.after}" if scores else line.plain
    before, after = text.split(name, 1) if name and name in text and name == without_marks(name) else ("", text)
    person.cite(line)
    person.details.append(after)
    person.learn(mentions_in(after, is_own_line=True), line)
    try:
        person.state(marks_in(f"{before}\t{without_ticket(after, line.plain)}"), line)
        _read_status(line, person)
        if leftovers := leftovers_of(_STATUS.sub("\t", line.plain), person, name, scores):
            listing.unread.append(Unread(line.number, leftovers))
    except Doubt as doubt:
        listing.doubt(line.number, doubt)


def read_details(lines: list[Line], person: Person | None, next_person: Line | None, listing: Listing) -> None:
    """Read the lines without scores that belong to a person, or come before anyone, up to the next person's line."""
    below_stranger = False
    unchecked: list[Line] = []  # Looking for a stranger's name is slow, so it waits until there is a skill to give.
    for line in lines:
        text = " ".join(line.plain.replace("|", " ").split())
        try:
            if not _is_ticket(line, person, next_person if line is lines[-1] else None):
                _read_heading(line, listing, is_last=line is lines[-1])
            is_between_name_and_scores = person and person.name and not person.scores and not line.starts_paragraph
            if not is_between_name_and_scores:
                _refuse_person_without_scores(line, person)
                unchecked.append(line)
            mentions = [] if _NOT_THEIR_SKILLS.match(text) else list(mentions_in(text))
            while mentions and unchecked and not below_stranger:
                below_stranger = _may_name_stranger(unchecked.pop(), person)
            if person:
                person.details.append(text)
                person.learn(mentions, line, may_be_anothers=below_stranger)
                _read_field(line, text, person)
            elif mentions:
                raise Doubt("Whose medical skill is this? Nobody with scores is above it.")
        except Doubt as doubt:
            listing.doubt(line.number, doubt)


def _is_ticket(line: Line, person: Person | None, next_person: Line | None) -> bool:
    """Whether a line such as `Low Passage` is a ticket. Raise Doubt if it is neither that nor plainly a heading."""
    if line.heading_level or not (passage := _PASSAGE.fullmatch(line.plain)):
        return False
    is_below_belongings = person and any(BELONGINGS.search(text[:200]) for text in person.details[-10:])
    is_above_person = next_person and not next_person.starts_paragraph
    if is_below_belongings and not is_above_person and not (next_person and line.starts_paragraph):
        return True
    looks_like_heading = (line.starts_paragraph or not person) and (line.plain.isupper() or line.plain[-1] in ":)")
    if passage[1].lower() != "low" or (looks_like_heading and (is_above_person or not is_below_belongings)):
        return False
    raise Doubt("Is this a heading, a berth or a ticket? Write LOW PASSENGERS, (low berth) or Low Passage x1.")


def _read_heading(line: Line, listing: Listing, *, is_last: bool) -> None:
    """Begin or end a group of people who are in low berths."""
    is_heading = is_group_heading(line.plain)
    if is_mark(line.plain) and not (is_heading and (line.heading_level or _PASSAGE.fullmatch(line.plain))):
        raise Doubt("Who is this said of? Put it in brackets after their scores, or head a group LOW PASSENGERS.")
    if is_heading:
        words = words_of(line.plain)
        is_low = words & {"low", "frozen", "sleepers"} and not words & {"high", "mid", "middle"}
        counts_berths = "berths (" in line.plain.lower()  # `Low berths (4)` is about the ship.
        listing.berth_heading = line if is_low and not counts_berths else None
    elif listing.berth_heading and is_last and (line.starts_paragraph or line.plain.isupper()) and title_of(line):
        listing.berth_heading = None  # A title just above the next person heads some other group.


def _refuse_person_without_scores(line: Line, person: Person | None) -> None:
    name = None if line.text.startswith(" ") else labelled_name(line.plain)
    name = name or (title_of(line) if _LACKS_SCORES.search(line.text) else None)
    if name and _is_another(name, person):
        raise Doubt(f"'{name}' may be a person, but has no profile or scores. Add them, or delete the line.")


def _may_name_stranger(line: Line, person: Person | None) -> bool:
    """Whether a line may name a new person who has no scores. One word by itself is more often a world or a weapon."""
    if introduced := _INTRODUCTION.match(line.plain):
        return _is_another(introduced[0], person)
    if has_digit(line.plain) or not (name := title_of(line)) or not _is_another(name, person):
        return False
    return " " in name or line.starts_paragraph or any(map(is_post, FIELD_END.split(line.plain)))


def _is_another(name: str, person: Person | None) -> bool:
    return not is_post(name) and not (person and words_of(name) <= words_of(person.name or ""))


def _read_field(line: Line, text: str, person: Person) -> None:
    """Take a line such as `Status: dead`, or the `DECEASED` on a line about their career."""
    label, _, value = text.partition(": ")
    field = field_named(label[:50]) if value else None
    counts_tickets = "passage" in label.lower() and has_digit(value)
    if not is_blank(value) and not counts_tickets and field and field not in _READ_ELSEWHERE:
        read_cell(field, value, person, line)
    _read_status(line, person)
    if "deceased" in text.lower() and CAREER.search(text) and "dead" in marks_in(text):
        person.state({"dead": "true"}, line)


def _read_status(line: Line, person: Person) -> None:
    """Take a `Status:` that follows other fields, or a row such as `| Status | Dead |`."""
    if "status" in line.plain.lower() and (status := _STATUS.search(line.plain)):
        read_cell("status", status[1].strip(), person, line)
