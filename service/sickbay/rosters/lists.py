"""Reading a list of people as it was pasted or saved."""

import re
from itertools import islice, pairwise

from msgspec.structs import replace

from sickbay.rosters.headers import tables_in, titles_above
from sickbay.rosters.lines import SYMBOL, Line, lines_of
from sickbay.rosters.listing import Doubt, Listing, Person
from sickbay.rosters.medicine import revival_skill
from sickbay.rosters.possible_marks import may_mark_a_group
from sickbay.rosters.sheets import SheetReader
from sickbay.rosters.tables import ListTable
from sickbay.rosters.terms import is_group_heading, is_post
from sickbay.rules.character import UPP_ORDER

MAX_LIST_LENGTH = 1_000_000
MAX_LINES = 25_000
MAX_LINE_LENGTH = 10_000
_SYMBOL_IN_FRONT = re.compile(rf"\W*?({SYMBOL})")


def read_list(text: str) -> Listing:
    """Find the people in a list, and the lines that are in doubt."""
    lines = list(islice(lines_of(text[:MAX_LIST_LENGTH]), MAX_LINES + 1))
    listing = Listing({line.number: line.text for line in lines})
    if text[MAX_LIST_LENGTH:].strip(" \t\r\n,;"):  # A spreadsheet may save a million empty rows at the end.
        line_number = len(text[: MAX_LIST_LENGTH + 1].splitlines())
        listing.doubt(line_number, f"A list may have at most {MAX_LIST_LENGTH:,} characters. Send it in parts.")
    elif len(lines) > MAX_LINES:
        listing.doubt(lines[-1].number, f"A list may have at most {MAX_LINES:,} lines with text on them.")
    elif long := next((line for line in lines if len(line.text) > MAX_LINE_LENGTH), None):
        listing.doubt(long.number, f"A line may have at most {MAX_LINE_LENGTH:,} characters.")
    else:
        _read_lines(lines, listing)
        _check_people(listing)
    if not listing.people and not listing.doubts:
        listing.doubt(lines[0].number if lines else 1, "Nobody was found. Write a person as: Ana Reyes 787A96")
    return listing


def _read_lines(lines: list[Line], listing: Listing) -> None:
    """Read each row with the header above it. Lines that are in no table are read as sheets."""
    tables = tables_in(lines)
    titles = dict(titles_above(lines, tables))
    ends = dict(pairwise([*tables, len(lines)]))
    table, place = None, 0
    loose: list[Line] = []
    while place < len(lines) and not listing.has_enough_faults():
        line, length = lines[place], 1
        try:
            if place in tables:
                table, length = tables[place], tables[place].header_length
                table.settle_columns(lines[place + length : ends[place]])
            elif place in titles:
                _check_title(titles[place])
                loose.append(titles[place])
            elif not table or not table.has_row(line) or is_group_heading(line.plain):
                loose.append(line)
            elif table.header.number not in listing.doubts:
                cells, length = table.split(lines, place)
                if person := table.person_in(replace(line, last_number=lines[place + length - 1].number), cells):
                    _add_row(person, table, loose, listing)
        except Doubt as doubt:
            listing.doubt(line.number, doubt)
        place += length
    SheetReader(listing).read(loose)
    for table in tables.values():
        try:
            listing.unread += table.finish()
        except Doubt as doubt:
            listing.doubt(table.header.number, doubt)


def _check_title(title: Line) -> None:
    if may_mark_a_group(title.plain):
        advice = "If so, head them LOW PASSENGERS, or give them a column titled Dead. If not, delete this line."
        raise Doubt(f"Are the people below all frozen, or all dead? {advice}")


def _add_row(person: Person, table: ListTable, loose: list[Line], listing: Listing) -> None:
    if table.is_stat_block and not person.name:  # Label the scores, to be read with the name above and skills below.
        labelled = " ".join(f"{name} {score}" for name, score in person.scores.items())
        is_first_row = not loose or loose[-1].number < table.header.number
        loose.append(Line(table.header.number if is_first_row else person.line, person.line, labelled, labelled))
        return
    if loose:
        SheetReader(listing).read(loose, table.header)
        loose.clear()
    above = listing.people[-1] if listing.people and table.levels else None
    if above and person.name and (above.name, above.scores) == (person.name, person.scores):  # A row for each skill.
        above.skills |= {skill: max(level, above.skills.get(skill, 0)) for skill, level in person.skills.items()}
        above.stated |= person.stated
        above.sources |= person.sources
    else:
        listing.add(person)


def _check_people(listing: Listing) -> None:
    """Make the checks that must wait until the whole list has been read."""
    # `Bo: 665777` could be a sum. Accept it if a sure person is written in the same style, or if everyone is.
    styles = {person.style for person in listing.people if person.is_sure}
    if not styles and len({person.name for person in listing.people}) > 1:
        styles = {listing.people[0].style}
    seen: dict[object, int] = {}
    for person in listing.people:
        if person.name and (symbol := _SYMBOL_IN_FRONT.match(person.name) or _SYMBOL_IN_FRONT.match(person.opening)):
            listing.doubt(person.line, f"What does '{symbol[1]}' mean? Take it off, and add any (dead) or (low berth).")
        if 0 in map(person.scores.get, UPP_ORDER[:3]) and "dead" not in person.stated:
            listing.doubt(person.line, "Give a full STR, DEX and END of 1 or more, before any wounds.")
        if person.style not in styles:
            listing.doubt(person.line, "Is this a person? If so, write 'Name: Ana, UPP: 787A96'. If not, delete it.")
        if person.name and len(person.details) > 1 and not is_post(person.name):  # Rows and one-liners may be alike.
            first = seen.setdefault((person.name.lower(), frozenset(person.scores.items())), person.line)
            if first != person.line:
                listing.doubt(person.line, f"Is this the same person as on line {first}? Delete one, or rename one.")
        for line_number, word in () if "dead" in person.stated else person.words_of_death.items():
            advice = "If so, put (dead) just after their scores. If not, take the word out."
            listing.doubt(line_number, f"Does '{word}' mean that this person is dead? {advice}")
        skill = revival_skill(person.skills)
        for level, line_number in person.doubtful_levels.items():
            if skill is None or level > skill:
                whose = f"Is this the skill of {(person.name or 'the person above')[:100]}?"
                cure = f"'Medic-{level}' after their scores" if person.opening else f"{level} in a column titled Medic"
                advice = f"If so, put {cure}. If not, give its owner scores, or delete it."
                listing.doubt(line_number, f"{whose} {advice}")
