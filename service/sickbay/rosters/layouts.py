"""Cutting a table's lines into cells: at a separator, as in CSV and Markdown, or where spaces line them up."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise

from sickbay.rosters.lines import Line, may_have_markup, without_markup
from sickbay.rosters.listing import Doubt
from sickbay.rosters.scores import DM
from sickbay.rosters.terms import LETTER
from sickbay.rosters.titles import YES_OR_NO_FIELDS, field_in_doubt, field_named, fields_among, titles_meant_by
from sickbay.rosters.unknown_columns import suspected_field

SEPARATORS = "\t|;,:"
WIDE_GAP = re.compile(r"\s{2,}")
_MAX_LINES_OF_ROW = 100
_MAX_WORDS_OF_TITLE = 3
_MAX_LENGTH_WITHOUT_GAP = 1000
_NAME_OR_VALUE = re.compile(rf"^\D*{LETTER}{{2}}\b|\S++{DM}?")
_WORD_OF_TITLE = re.compile(r"\S+(?i: (?:name|skill|damage)\b)?(?: [(\[][^()\[\]]*+[)\]])?")


def separated_cells(lines: Sequence[Line], place: int, separator: str) -> tuple[list[str], int]:
    """The cells of the row that starts at a place, and how many lines it takes: a quoted cell may hold several."""
    text = lines[place].text
    rest = (lines[below].text + "\n" for below in range(place, min(len(lines), place + _MAX_LINES_OF_ROW)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=text.count('"') % 2 == 1)
    try:
        cells = next(reader)
    except csv.Error:
        raise Doubt("A quotation mark opens a cell here, and none closes it.") from None
    whole = ",".join(cells)
    if may_have_markup(whole) or any(space in whole for space in ("  ", "\t", "\n")):
        return [cell and without_markup(" ".join(cell.split())) for cell in cells], reader.line_num
    return list(map(str.strip, cells)), reader.line_num


def aligned_cells(row: str, header: str, titles: list[str]) -> list[str]:
    """Split a row at its wide gaps, or at every space after the name, or else where the titles begin."""
    for cells in (WIDE_GAP.split(row.strip()), _NAME_OR_VALUE.findall(row.strip())):
        if len(cells) == len(titles):
            return cells
    starts = [0]
    for title, following in pairwise(titles):
        starts.append(header.find(following, starts[-1] + len(title)))
    if any(row[start - 2 : start].strip() and row[start:].strip() for start in starts[1:]):
        raise Doubt("This row does not line up with its header. Put commas or tabs between the cells.")
    return [row[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def aligned_titles(header: str) -> list[str]:
    """Split a header at wide gaps, and at single spaces too where the words are titles by themselves."""
    titles: list[str] = []
    groups = WIDE_GAP.split(without_markup(header))
    for group in groups:
        may_be_several = fields_among(group) and len(group) <= _MAX_LENGTH_WITHOUT_GAP
        parts = _titles_among(_WORD_OF_TITLE.findall(group)) if may_be_several else []
        asks_yes_or_no = len(groups) == 1 and not YES_OR_NO_FIELDS.isdisjoint(map(field_named, parts))  # Who Code Dead.
        titles += parts if asks_yes_or_no or sum(map(_is_title, parts)) > 1 else [group]
    return titles


def _titles_among(words: list[str]) -> list[str]:
    """Join the words that make one title, as `Low berth` does."""
    titles, place = [], 0
    while place < len(words):
        runs = (words[place : place + length] for length in range(min(_MAX_WORDS_OF_TITLE, len(words) - place), 1, -1))
        run = next((run for run in runs if _is_one_title(run)), words[place : place + 1])
        titles.append(" ".join(run))
        place += len(run)
    return titles


def _is_title(text: str) -> bool:
    return bool(field_named(text) or suspected_field(text))


def _is_one_title(words: list[str]) -> bool:
    """Words that are each a title are apart, as in `END Wounds`."""
    text = " ".join(words)
    is_title = field_named(text) or field_in_doubt(text) or titles_meant_by(text)
    return bool(is_title) and not all(map(field_named, words))
