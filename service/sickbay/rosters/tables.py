"""Tables with a header: CSV with any usual separator, a spreadsheet's clipboard, Markdown and aligned columns."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from sickbay.rosters.columns import MEDICAL_FIELDS, REMARKS, TRUTHS, field_named, is_blank, read_cell
from sickbay.rosters.lines import Line, without_markup
from sickbay.rosters.listing import Doubt, Person
from sickbay.rosters.medicine import mentions_in
from sickbay.rosters.scores import DM, find_scores
from sickbay.rosters.terms import LETTER, SENTENCE, any_of, has_digit, has_word, is_section_heading
from sickbay.rules.character import UPP_ORDER

_SPACES = " "
_MAX_HEADER_LENGTH = 1000
_MAX_REMARKS = 5  # Columns of one kind, such as Notes.
_ENDS_WITH_NAME = re.compile(r"(?:[ _-](?i:names?)|(?<=[a-z])Name)$")
_HEADER_WORDS = re.compile("name|nom|upp|profile|stats|character|attributes|end|edu|con|vig")
_NOT_A_HEADER = any_of(
    r"[^\t|;,:]*+: [^:]*+$",  # A label and its value.
    r"[^\t|;,:0-9]*+[0-9][^\t|;,:]*+$",  # A number among words.
    r"(?:.*[\t|;,:] ?)?[A-F]*+[0-9][0-9A-Z]*+ ?(?:$|[\t|;,:(])",  # A cell with a number or a profile.
)
_VALUE = re.compile(rf"(?:[+-]?[0-9][0-9A-Z.,+-]*+|[A-F][0-9A-F]{{5}}|[A-F]){DM}?")
_NAME_OR_VALUE = re.compile(rf"^\D*{LETTER}{{2}}\b|\S++{DM}?")
_LEVEL = re.compile(r"(?i)(?:skill[ _0-9]*)?(?:level|lvl|rating)[ _0-9]*|skill[ _]rank")
_MISSPELT = re.compile(r"(?i)low\W?b[a-z]{1,3}[th]s?|m[a-z]{0,2}d[a-z]{0,2}c[a-z]{0,3}")  # Low birth, or Medcine.
_TOTALS = re.compile(r"(?i)(?:totals?|average)\t")
_DMS = re.compile(r"(?i)(?:dms?\t|mod\w*\t)?(?:\W?[0-3]\t){3,}$")


class ListTable:
    """A header, and the way to read the rows below it."""

    def __init__(self, header: Line, separator: str) -> None:
        self.header, self.separator = header, separator
        self.titles = _aligned_titles(header.text) if separator == _SPACES else self.split([header], 0)[0]
        self.fields = list(map(field_named, self.titles))
        self.known = set(filter(None, self.fields))
        self.has_scores = not self.known.isdisjoint({"upp", "endurance"})
        self.is_stat_block = self.known <= set(UPP_ORDER)  # Only scores, as under the name in a Mongoose stat block.
        self.unread = {place: title for place, title in enumerate(self.titles) if title and not self.fields[place]}
        self.levels: list[int] = []  # The places of columns that give the level of the skill to their left.

    def is_header(self, below: list[Line]) -> bool:
        """Other text can look like a header, so where there is doubt the line below must bear it out."""
        if self.separator == _SPACES and self.known <= {"name", "upp", "skills", "notes"}:
            return False  # Such rows often do not line up, and can be read as a list without their header.
        is_plain = self.has_scores and len(self.known) > 1 and not SENTENCE.search(self.header.text)
        if is_plain and (self.separator != _SPACES or "name" in self.known):
            return True
        is_likely = len(self.known) > 1 or (self.has_scores and bool(self.unread))
        return is_likely and bool(below and self._scored_cells(below, 0))

    def settle_columns(self, below: list[Line]) -> None:
        """Find the columns of names and levels, and refuse a header under which a column would be lost."""
        for place, title in list(self.unread.items()):
            if self.fields[place - 1] == "skills" and _LEVEL.fullmatch(title):
                self.levels.append(place)
                del self.unread[place]
            elif _MISSPELT.fullmatch(title):
                raise Doubt(f"Is the column '{title}' meant to be Low berth or Medic? Correct its title, or change it.")
        for field in self.known - MEDICAL_FIELDS - {"skills"}:
            if self.fields.count(field) > (_MAX_REMARKS if field in REMARKS else 1):
                raise Doubt(f"Too many columns give {field}. Remove one, or change its title.")
        if not (self.has_scores or self.is_stat_block):
            raise Doubt("No column gives Endurance. Title one END or UPP.")
        if self.known.isdisjoint({"name", "given_name", "surname"}) and None in self.fields:
            self._find_names(below)

    def has_row(self, line: Line) -> bool:
        """Whether a line belongs to the table. One straight after a row does, even if it has only a name."""
        follows_row = not (self.is_stat_block or line.starts_paragraph or line.text.startswith("```"))
        if self.is_stat_block or self.separator == _SPACES:
            return follows_row or bool(self._scored_cells([line], 0))
        return follows_row or self.separator in line.text

    def split(self, lines: Sequence[Line], place: int) -> tuple[list[str], int]:
        """The cells of the row that starts at a place, and how many lines it takes: a quoted cell may hold several."""
        text = lines[place].text
        if self.separator == _SPACES:
            return self._aligned_cells(text), 1
        rest = (lines[below].text + "\n" for below in range(place, min(len(lines), place + 100)))
        reader = csv.reader(rest, delimiter=self.separator, skipinitialspace=True, strict=text.count('"') % 2 == 1)
        try:
            return [cell and without_markup(" ".join(cell.split())) for cell in next(reader)], reader.line_num
        except csv.Error:
            raise Doubt("A quotation mark opens a cell here, and none closes it.") from None

    def person_in(self, row: Line, cells: list[str]) -> Person | None:
        """The person in a row, or None if it has only totals, DMs or unticked boxes."""
        cells = self._fitted(cells)
        if _is_nobody([cell for cell in cells if not is_blank(cell)]):
            return None
        fields = self.fields.copy()
        if "name" in fields[1:] and not self.titles[before := fields.index("name") - 1] and len(cells[before]) == 1:
            fields[before] = None if cells[before].isalnum() else "status"  # A symbol in a column with no title.
        for place in self.levels:
            if (skill := field_named(cells[place - 1])) in MEDICAL_FIELDS:  # The skill is named in the cell before.
                fields[place] = skill
        person = Person(row.number, sources={self.header.number, *range(row.number, row.last_number + 1)})
        by_field: dict[str | None, list[str]] = {}
        for field, cell in dict.fromkeys(zip(fields, cells, strict=True)):
            if not is_blank(cell):
                by_field.setdefault(field, []).append(cell)
        person.learn(mentions_in("\n".join(by_field.pop(None, []))), row, may_be_anothers=True)  # In unread columns.
        for field, texts in by_field.items():
            for text in texts if field in REMARKS else [", ".join(texts)]:
                read_cell(field, text, person, row)
        return person

    def _find_names(self, below: list[Line]) -> None:
        """Choose the column of names by its title and by the first rows, and refuse if two are equally likely."""
        rows = [self._scored_cells(below, place) for place, line in enumerate(below[:100]) if self.has_row(line)]
        columns = zip(self.fields, zip_longest(self.titles, *rows, fillvalue=""), strict=False)
        claims = [0 if field else _claim_to_names(title, cells) for field, (title, *cells) in columns]
        if (best := max(claims)) and claims.count(best) > 1:
            raise Doubt("Which column has the names? Title it Name.")
        if best:
            self.fields[claims.index(best)] = "name"
            self.unread.pop(claims.index(best), None)

    def _scored_cells(self, lines: list[Line], place: int) -> list[str]:
        """The cells of a row, or none unless it has values where this table's scores should be."""
        with suppress(Doubt):
            cells, _ = self.split(lines, place)
            scores = [cell for field, cell in zip(self.fields, cells, strict=False) if field in ("upp", *UPP_ORDER)]
            values = [cell for cell in scores if _VALUE.fullmatch(cell.upper())]
            if 2 * len(values) > len(scores) if scores else find_scores("\t".join(cells)):
                return cells
        return []

    def _fitted(self, cells: list[str]) -> list[str]:
        """Return one cell for each title, or refuse a row whose cells may have slipped into the wrong columns."""
        width = len(self.titles)
        if self.fields[-1] == "skills":  # People do not quote the commas in a last column of skills.
            cells = [*cells[: width - 1], ", ".join(filter(None, cells[width - 1 :]))]
        lacks_a_score = "upp" not in self.known and any(field in UPP_ORDER for field in self.fields[len(cells) :])
        if lacks_a_score or any(cells[width:]):
            raise Doubt(f"This row does not match the columns of the header on line {self.header.number}.")
        return (cells + [""] * width)[:width]

    def _aligned_cells(self, row: str) -> list[str]:
        """Split a row at its wide gaps, or at every space after the name, or else where the titles begin."""
        for cells in (re.split(r"\s{2,}", row.strip()), _NAME_OR_VALUE.findall(row.strip())):
            if len(cells) == len(self.titles):
                return cells
        starts = [0]
        for title, following in zip(self.titles, self.titles[1:], strict=False):
            starts.append(self.header.text.find(following, starts[-1] + len(title)))
        if any(row[start - 2 : start].strip() and row[start:].strip() for start in starts[1:]):
            raise Doubt("This row does not line up with its header. Put commas or tabs between the cells.")
        return [row[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def table_at(lines: list[Line], place: int) -> ListTable | None:
    """The table whose header is at a place, if there is one."""
    text = lines[place].text
    has_header_word = len(text) <= _MAX_HEADER_LENGTH and _HEADER_WORDS.search(text.lower())
    if not has_header_word or _NOT_A_HEADER.match(text) or text.count('"') % 2:
        return None
    table = ListTable(lines[place], next((separator for separator in "\t|;,:" if separator in text), _SPACES))
    return table if table.is_header(lines[place + 1 : place + 2]) else None


def _claim_to_names(title: str, cells: list[str]) -> int:
    """Rank a column as the one with the names: Passenger or Crew, then a title ending in Name, then any of words."""
    subject = _ENDS_WITH_NAME.sub("", title)
    words = [cell for cell in cells if has_word(cell) and not is_blank(cell) and cell.lower() not in TRUTHS]
    if subject.lower() in ("passenger", "passengers", "crew"):
        return 3 if words or not any(cells) else 0  # A column of ticks or numbers has no names.
    if is_section_heading(subject):  # Homeworld, or Skill name.
        return 0
    return 2 if subject != title else int(not all(map(has_digit, words)))


def _is_nobody(cells: list[str]) -> bool:
    row = "\t".join([*cells, ""])
    is_dms = _DMS.match(row) and re.search("[+0\u2212-]", row)  # Without a sign or a 0, they are low scores.
    return bool(is_dms or _TOTALS.match(row)) or all(TRUTHS.get(cell.lower()) == "false" for cell in cells)


def _aligned_titles(header: str) -> list[str]:
    """Split a header at wide gaps, and at single spaces too where the words are titles by themselves."""
    titles: list[str] = []
    for group in re.split(r"\s{2,}", without_markup(header)):
        words = re.findall(r"(?i)low berth|\S+ (?:name|skill|damage)\b|\S+", group)
        titles += words if sum(bool(field_named(word)) for word in words) > 1 else [group]
    return titles
