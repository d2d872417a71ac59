"""Reading the rows below a header. Each column is read, or is listed as not ours, or is refused."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse, islice, zip_longest

from sickbay.rosters.cells import is_blank, read_cell
from sickbay.rosters.layouts import aligned_cells, aligned_titles, separated_cells
from sickbay.rosters.lines import Line
from sickbay.rosters.listing import Doubt, Person, Unread
from sickbay.rosters.medicine import mentions_in
from sickbay.rosters.scores import DM, find_scores
from sickbay.rosters.slips import meant_by
from sickbay.rosters.terms import TRUTHS, has_digit, has_word, is_section_heading
from sickbay.rosters.titles import ENDURANCE_FIELDS, FREE_TEXT_FIELDS, MEDICAL_FIELDS, NAME_FIELDS, field_named, key_of
from sickbay.rosters.unknown_columns import check_cells, check_title, misspelt, suspected_field
from sickbay.rules.character import UPP_ORDER

SPACES = " "  # The separator of a table whose columns are lined up.
_MAX_COLUMNS = 500
_MAX_FREE_TEXT_COLUMNS = 5  # Of one kind, such as Notes.
_ENDS_WITH_NAME = re.compile(r"(?:[ _-](?i:names?)|(?<=[a-z])Name)$")
_PEOPLE = {"passenger", "passengers", "crew", "characters", "traveler", "travellers", "names"}
_VALUE = re.compile(rf"(?:[+-]?[0-9][0-9A-Z.,+-]*+|[A-F][0-9A-F]{{5}}|[A-F]){DM}?")
_LEVEL = re.compile(r"(?i)(?:skill[ _0-9]*)?(?:level|lvl?|rating)[ _0-9]*(?:\(.*\))?|skill[ _](?:rank|value)")
_ROW_NUMBER = re.compile(r"[A-Z]?-?[0-9]{1,4}[A-Z.]?")
_TOTALS = re.compile(r"(?i:totals?|average)(?::| [a-z][^\t]*+)?\t")
_DMS = re.compile(r"(?i)(?:dms?\t|mod\w*\t)?(?:\W?[0-3]\t){3,}$")


class ListTable:
    """A header, and the way to read the rows below it."""

    def __init__(self, lines: Sequence[Line], place: int, separator: str) -> None:
        self.header, self.separator = lines[place], separator
        self.titles, self.header_length = (
            (aligned_titles(self.header.text), 1) if separator == SPACES else separated_cells(lines, place, separator)
        )
        self.is_too_wide = any(self.titles[_MAX_COLUMNS:])
        del self.titles[_MAX_COLUMNS:]
        self.header_numbers = {line.number for line in lines[place : place + self.header_length]}
        self.fields = list(map(field_named, self.titles))
        self.known = set(filter(None, self.fields))
        self.has_scores = not self.known.isdisjoint(ENDURANCE_FIELDS)
        self.is_stat_block = self.known <= set(UPP_ORDER)  # Only scores, as under the name in a Mongoose stat block.
        self.unread = {place: title for place, title in enumerate(self.titles) if not self.fields[place]}
        # The unread columns whose titles may be ours, each with the field that it may give.
        self.suspects = {place: field for place, title in self.unread.items() if (field := suspected_field(title))}
        self.levels: list[int] = []  # The places of columns that give the level of the skill to their left.
        self._possible_levels: list[int] = []  # And of those that may, as in `Skill,Rank`.
        self._people: list[Person] = []
        self._rows: list[list[str]] = []  # The cells of each of those people.
        self._unread_cells: list[Unread] = []

    def settle_columns(self, below: list[Line]) -> None:
        """Find the columns of names and levels, and refuse a header under which a column would be lost."""
        if not below:  # It is the upper half of a header of two lines.
            return
        if self.is_too_wide:
            raise Doubt(f"A table may have at most {_MAX_COLUMNS} columns.")
        if self.suspects or self.fields.count("name") > 1:
            for place, cells in enumerate(self._columns_of(self._split_rows(below))):
                if place in self.suspects:
                    check_title(self.titles[place], cells, self.titles)
                elif self.fields[place] == "name" and self.fields.count("name") > 1 and all(map(_is_tick, cells)):
                    self.fields[place], self.unread[place] = None, self.titles[place]  # It says who is a PC or an NPC.
        self._find_levels()
        for field in self.known - MEDICAL_FIELDS - {"skills"}:
            if self.fields.count(field) > (_MAX_FREE_TEXT_COLUMNS if field in FREE_TEXT_FIELDS else 1):
                raise Doubt(f"Too many columns give {field}. Remove one, or change its title.")
        if not (self.has_scores or (self.known and self.is_stat_block)):
            raise Doubt("No column gives Endurance. Title one END or UPP, and any other scores STR, DEX, INT and EDU.")
        if self.known.isdisjoint(NAME_FIELDS) and self.unread:
            self._find_names(below)

    def has_row(self, line: Line) -> bool:
        """Whether a line belongs to the table. One straight after a row does, even if it has only a name."""
        follows_row = not (self.is_stat_block or line.starts_paragraph or line.text.startswith("```"))
        if self.is_stat_block or self.separator == SPACES:
            return follows_row or bool(self.scored_cells([line], 0))
        return follows_row or self.separator in line.text

    def split(self, lines: Sequence[Line], place: int) -> tuple[list[str], int]:
        """The cells of the row that starts at a place, and how many lines it takes."""
        if self.separator == SPACES:
            return aligned_cells(lines[place].text, self.header.text, self.titles), 1
        return separated_cells(lines, place, self.separator)

    def scored_cells(self, lines: Sequence[Line], place: int) -> list[str]:
        """The cells of a row, or none unless it has values where this table's scores should be."""
        with suppress(Doubt):
            cells, _ = self.split(lines, place)
            scores = [cell for field, cell in zip(self.fields, cells, strict=False) if field in ("upp", *UPP_ORDER)]
            values = [cell for cell in scores if _VALUE.fullmatch(cell.upper())]
            if 2 * len(values) > len(scores) if scores else find_scores("\t".join(cells)):
                return cells
        return []

    def person_in(self, row: Line, cells: list[str]) -> Person | None:
        """The person in a row, or None if it has only totals, DMs, unticked boxes or its own number."""
        as_written, cells = cells, self._fitted(cells)
        if self._is_vacant(cells) or _is_summary(list(filterfalse(is_blank, cells))):
            return None
        person = Person(row.number, sources={*self.header_numbers, *range(row.number, row.last_number + 1)})
        fields = self._fields_of(cells)
        skills: dict[str, None] = {}  # Many such cells are much quicker to read together, each once.
        for place, field in enumerate(fields):
            if field == "skills":
                skills[cells[place]] = None
            elif field and not is_blank(cells[place]):
                self._read_cell(field, cells[place], place, person, row)
        if any(skills):
            self._read_cell("skills", ", ".join(filterfalse(is_blank, skills)), fields.index("skills"), person, row)
        others = [cells[place] for place in self.unread]
        others += [f"{cells[place - 1]}-{cells[place]}" for place in self._possible_levels if len(cells[place]) == 1]
        person.learn(mentions_in("\n".join(others)), row, may_be_anothers=True)
        self._people.append(person)
        self._rows.append(as_written)
        return person

    def finish(self) -> list[Unread]:
        """Return the columns and cells that gave nothing. Raise Doubt if a column says who is dead or frozen."""
        unread = []
        for place, cells in enumerate(self._columns_of(self._rows)):
            if (title := self.unread.get(place)) is not None:
                check_cells(title, cells, self._people)
                if title or not all(map(is_blank, cells)):
                    unread.append(Unread(self.header.number, title, place + 1))
        return unread + self._unread_cells

    def _read_cell(self, field: str, cell: str, place: int, person: Person, row: Line) -> None:
        before = person.stated.copy()
        if unread := read_cell(field, cell, person, row):
            self._unread_cells.append(Unread(row.number, unread, place + 1))
        for name, (text, _) in before.items():
            if (now := person.stated[name][0]) != text and key_of(now) != key_of(text):
                raise Doubt(f"Two cells of this row disagree about {name}. Correct one, or empty it.")

    def _is_vacant(self, cells: list[str]) -> bool:
        """Whether a row is one that a blank form has ready, with only a number and unticked boxes."""
        return all(
            field in (None, "id") and _ROW_NUMBER.fullmatch(cell)
            for field, cell in zip(self.fields, cells, strict=True)
            if not is_blank(cell) and TRUTHS.get(cell.lower()) != "false"
        )

    def _fields_of(self, cells: list[str]) -> list[str | None]:
        """The field of each cell. A few depend on the row, and not only on the header."""
        fields = self.fields.copy()
        if "name" in fields[1:] and not self.titles[before := fields.index("name") - 1] and len(cells[before]) == 1:
            fields[before] = None if cells[before].isalnum() else "status"  # A symbol in a column with no title.
        for place in self.levels:
            if (skill := field_named(cells[place - 1])) in MEDICAL_FIELDS:  # The skill is named in the cell before.
                fields[place] = skill
        return fields

    def _split_rows(self, below: list[Line]) -> Iterator[list[str]]:
        for place, line in enumerate(below):
            with suppress(Doubt):  # The row is refused when its turn comes.
                if self.has_row(line):
                    yield self.split(below, place)[0]

    def _columns_of(self, rows: Iterable[list[str]]) -> Iterator[Sequence[str]]:
        """The cells under each title in turn, with blanks for rows that end early."""
        return (column[1:] for column in islice(zip_longest(self.titles, *rows, fillvalue=""), len(self.titles)))

    def _find_levels(self) -> None:
        for place, title in list(self.unread.items()):
            if self.fields[place - 1] != "skills":
                continue
            if _LEVEL.fullmatch(title):
                self.levels.append(place)
                del self.unread[place]
            elif meant_by(key_of(title).rstrip("0123456789"), ("level", "skilllevel")):
                raise misspelt(title, "Level")
            elif key_of(self.titles[place - 1]).rstrip("0123456789") == "skill":
                self._possible_levels.append(place)

    def _find_names(self, below: list[Line]) -> None:
        """Choose the column of names by its title and by the first rows, and refuse if two are equally likely."""
        rows = [self.scored_cells(below, place) for place, line in enumerate(below[:100]) if self.has_row(line)]
        columns = zip(self.fields, self.titles, self._columns_of(rows), strict=True)
        claims = [0 if field else _claim_to_names(title, cells) for field, title, cells in columns]
        if (best := max(claims)) and claims.count(best) > 1:
            raise Doubt("Which column has the names? Title it Name.")
        if best:
            self.fields[claims.index(best)] = "name"
            self.unread.pop(claims.index(best), None)

    def _fitted(self, cells: list[str]) -> list[str]:
        """Return one cell for each title, or refuse a row whose cells may have slipped into the wrong columns."""
        width = len(self.titles)
        if self.fields[-1] == "skills":  # People do not quote the commas in a last column of skills.
            cells = [*cells[: width - 1], ", ".join(filter(None, cells[width - 1 :]))]
        lacks_a_score = "upp" not in self.known and any(field in UPP_ORDER for field in self.fields[len(cells) :])
        if lacks_a_score or any(cells[width:]):
            raise Doubt(f"This row does not match the columns of the header on line {self.header.number}.")
        return (cells + [""] * width)[:width]


def _claim_to_names(title: str, cells: Sequence[str]) -> int:
    """Rank a column as the one with the names: Passenger or Crew, then a title ending in Name, then any of words."""
    subject = _ENDS_WITH_NAME.sub("", title)
    words = [cell for cell in cells if has_word(cell) and not _is_tick(cell)]
    if subject.lower() in _PEOPLE:
        return 3 if words or not any(cells) else 0  # A column of ticks or numbers has no names.
    if is_section_heading(subject):  # Homeworld, or Skill name.
        return 0
    return 2 if subject != title else int(not all(map(has_digit, words)))


def _is_tick(cell: str) -> bool:
    return is_blank(cell) or cell.lower() in TRUTHS


def _is_summary(cells: list[str]) -> bool:
    """Whether a row has totals, or the DMs of the scores above it."""
    row = "\t".join([*cells, ""])
    is_dms = _DMS.match(row) and re.search("[+0\u2212-]", row)  # Without a sign or a 0, they are low scores.
    return bool(is_dms or _TOTALS.match(row))
