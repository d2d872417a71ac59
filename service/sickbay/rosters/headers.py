"""Finding the tables of a list: which lines are headers, and which are the titles above them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, takewhile

from msgspec.structs import replace

from sickbay.rosters.cells import could_hold, is_blank
from sickbay.rosters.layouts import SEPARATORS, WIDE_GAP
from sickbay.rosters.lines import Line
from sickbay.rosters.listing import Doubt
from sickbay.rosters.scores import DM, has_scores, looks_like_score
from sickbay.rosters.tables import SPACES, ListTable
from sickbay.rosters.terms import SENTENCE, TRUTHS, any_of, has_digit, is_group_heading, is_post
from sickbay.rosters.titles import ENDURANCE_FIELDS, fields_among
from sickbay.rules.character import UPP_ORDER

_LABEL_OR_PHRASE = any_of(
    r"[^\t|;,:]*+: [^:]*+$",  # A label and its value.
    r"(?:[^\t|;,:0-9(]|\([^()]*+\))*+[0-9][^\t|;,:]*+$",  # A number among words, other than in a remark.
)
# A number or a profile, but not a title such as C1.
_NUMBER_IN_A_CELL = re.compile(r"(?:^|[\t|;,:] ?)(?![A-F][0-9]\b)[A-F]*+[0-9][0-9A-Z]*+ ?(?:$|[\t|;,:(])")
_PROFILE = re.compile(r"\b[0-9A-F]{6}\b")
_MAY_BE_A_ROW = re.compile("[0-9]|[A-F]{6}")
_HAS_COLUMNS = re.compile(rf"[{SEPARATORS}]|\S  |^(?:\S++ ){{5}}\S")  # Separators, a wide gap, or six words.
_ROWS_TO_LOOK_AT = 3  # For a first person, since headings may come before them.
# Without their header, such columns are read just as well as a list.
_FIELDS_OF_A_LIST = {"name", "upp", "skills", "notes"}


def tables_in(lines: list[Line]) -> dict[int, ListTable]:
    """The tables, each by the place of its header."""
    tables, place = {}, 0
    while place < len(lines):
        table = _table_at(lines, place) if _may_be_header(lines, place) else None
        if table:
            tables[place] = table
        place += table.header_length if table else 1
    return tables


def titles_above(lines: list[Line], tables: dict[int, ListTable]) -> Iterator[tuple[int, Line]]:
    """Yield each line such as `Far Trader Marava,,` by its place, without the separators that pad it.

    A title is in a paragraph that has no scores and comes just above a header.
    """
    floor, above = 0, None
    for header_place, table in tables.items():
        top = header_place
        while (
            top > floor and not has_scores(lines[top - 1].plain) and not (above and above.scored_cells(lines, top - 1))
        ):
            top -= 1
        while top < header_place and not lines[top].starts_paragraph:
            top += 1
        for place, line in enumerate(lines[top:header_place], top):
            padding = f"{table.separator} "
            title = replace(line, text=line.text.rstrip(padding), plain=line.plain.strip(padding))
            is_row = above and above.separator != SPACES and above.separator in title.plain
            is_of_a_sheet = table.is_stat_block and title == line
            if not (is_row or is_of_a_sheet):
                yield place, title
        floor, above = header_place + table.header_length, table


def _may_be_header(lines: list[Line], place: int) -> bool:
    """A quick test that rules out most rows and most prose."""
    text = lines[place].text
    fields = fields_among(text)
    if fields & ENDURANCE_FIELDS:
        return not _LABEL_OR_PHRASE.match(text) or bool(WIDE_GAP.search(text.strip()))
    if _has_values(text):
        return False
    below = lines[place + 1 : place + 1 + _ROWS_TO_LOOK_AT]
    if not any(_MAY_BE_A_ROW.search(line.text) for line in below):
        return False
    return bool(fields or (_HAS_COLUMNS.search(text) and not SENTENCE.search(text)))


def _has_values(text: str) -> bool:
    return bool(_PROFILE.search(text) or _LABEL_OR_PHRASE.match(text) or _NUMBER_IN_A_CELL.search(text))


def _table_at(lines: list[Line], place: int) -> ListTable | None:
    text = lines[place].text
    separators = [each for each in SEPARATORS if each in text]
    if not separators or WIDE_GAP.search(text.strip()):
        separators.append(SPACES)
    for separator in separators:
        with suppress(Doubt):
            table = ListTable(lines, place, separator)
            if _is_header(table, lines, _rows_from(lines, place + table.header_length)):
                return table
    return None


def _rows_from(lines: list[Line], start: int) -> range:
    """The places where a table's rows may be. A heading such as CREW may come between the header and the first."""
    return range(start + (start < len(lines) and is_group_heading(lines[start].plain)), len(lines))


def _is_header(table: ListTable, lines: list[Line], rows: range) -> bool:
    """Other text can look like a header, so where there is doubt the rows must bear it out."""
    known, is_aligned = table.known, table.separator == SPACES
    is_plain = table.has_scores and len(known) > 1
    if _has_values(table.header.text):  # A title such as 1105, or else a row such as `Name,Ana,END,7`.
        return is_plain and any(_scored_rows(table, lines, rows))
    if _has_misspelt_titles(table, lines, rows) or _heads_numbers(table, lines, rows):
        return True
    if sum(map(bool, table.titles)) < 2:
        return False
    if is_aligned and known <= _FIELDS_OF_A_LIST:
        return _lines_up(table, lines, rows)
    if is_plain and (not is_aligned or "name" in known) and not SENTENCE.search(table.header.text):
        return True
    if len(known) > 1 or table.has_scores:
        return any(_scored_rows(table, lines, rows))
    return _has_one_column_of_ours(table, lines, rows)


def _scored_rows(table: ListTable, lines: list[Line], rows: range) -> Iterator[list[str]]:
    """The cells of each row, up to the first that has no scores."""
    return takewhile(bool, (table.scored_cells(lines, place) for place in rows))


def _has_misspelt_titles(table: ListTable, lines: list[Line], rows: range) -> bool:
    """Whether a line such as `Name,Endurence` would be a header if its titles were what they may be."""
    fields = table.known.union(table.suspects.values())
    if not (table.suspects and rows and len(fields) > 1 and fields & ENDURANCE_FIELDS):
        return False
    row = lines[rows[0]].plain  # It may not even split into cells, if the slip has joined two titles or parted one.
    return table.separator in row and bool(has_digit(row) or has_scores(row))


def _heads_numbers(table: ListTable, lines: list[Line], rows: range) -> bool:
    """Whether each of six numbers or more has a title above it. They need not be in the order of a profile."""
    header, is_aligned = table.header.plain, table.separator == SPACES
    are_words = is_aligned and not WIDE_GAP.search(header)
    titles = header.split() if are_words else table.titles
    if sum(map(bool, titles)) < len(UPP_ORDER) or (are_words and SENTENCE.search(header)):
        return False
    cells = _first_full_row(table, lines, rows)
    numbers = sum(map(looks_like_score, cells))
    is_their_name = numbers == len(cells) and sum(map(is_post, titles)) > 1  # With a rank or a career.
    if numbers < len(UPP_ORDER) or is_their_name:
        return False
    if are_words:  # It may be a heading, unless it has a word for each column.
        return numbers + (numbers < len(cells)) <= len(titles) <= len(cells)
    return is_aligned or len(titles) >= len(cells)


def _first_full_row(table: ListTable, lines: list[Line], rows: range) -> list[str]:
    """The filled cells of the first row that has room for six scores."""
    for place in rows[:_ROWS_TO_LOOK_AT]:
        is_aligned = table.separator == SPACES
        cells = re.sub(DM, "", lines[place].plain).split() if is_aligned else table.split(lines, place)[0]
        if len(filled := list(filter(None, cells))) >= len(UPP_ORDER):
            return filled
    return []


def _lines_up(table: ListTable, lines: list[Line], rows: range) -> bool:
    """Whether a paragraph of rows keeps to the columns of a header with unknown titles. Typed lists often do not."""
    if not (rows and table.has_scores and table.unread and WIDE_GAP.search(table.header.text.strip())):
        return False
    others = takewhile(lambda place: not lines[place].starts_paragraph, rows[1:])
    return all(
        len(WIDE_GAP.split(lines[place].text.strip())) <= len(table.titles) and table.scored_cells(lines, place)
        for place in chain([rows[0]], others)
    )


def _has_one_column_of_ours(table: ListTable, lines: list[Line], rows: range) -> bool:
    """One title is enough if its cells suit it, as in `Who,Code,Dead`. Read as a list, they would be lost."""
    fields = {place: field for place, field in enumerate(table.fields) if field and field not in _FIELDS_OF_A_LIST}
    fields |= table.suspects
    if not fields:
        return False
    return any(
        cells[place].lower() in TRUTHS or (not is_blank(cells[place]) and could_hold(field, cells[place]))
        for cells in _scored_rows(table, lines, rows)
        if len(cells) == len(table.titles) and not all(map(looks_like_score, cells))
        for place, field in fields.items()
    )
