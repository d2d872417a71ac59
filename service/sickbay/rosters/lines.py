"""Cutting text into lines, and taking off the markup of terminals, forums, wikis and Markdown."""

import re
from collections.abc import Iterator

from msgspec import Struct

from sickbay.rosters.terms import any_of

_INVISIBLE = any_of(r"\x1b\[[0-9;]{0,20}m", r"[\x00\x1a\u00ad\u200b\u200e\u200f\ufe0e\ufe0f\ufeff]")
_ODD_SPACE = re.compile(r"[^\S \t\r\n]|&nbsp;")
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_LOOKALIKES = _FULL_WIDTH_TO_ASCII | str.maketrans("│┃║✝✞✟", "|||†††")
_SAYS_SOMETHING = re.compile(r'[^\W_]|["?†]')
_TAG = r"/?(?i:[biup]|em|strong|br|code|pre|quote|list|size|color|font|spoiler)(?:=[^\[\]]{1,40})?"
_EMPHASIS = any_of(r"\[\*\]", r"[*`]", r"\b__?", r"__?\b", rf"\[{_TAG}\]", rf"<{_TAG} ?/?>")
_LINK = any_of(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]", r"\[([^\[\]]*+)\]\([^()\s]*+\)")  # [[Wiki]] or [text](url).
may_have_markup = re.compile(r"[*`_\]>]").search
_BULLETS = re.compile(r"^(?:[\s#>•·‣\u2043→➢➤\uf0b7\u2500-\u25ff]|[-+\u2013\u2014]\s|[0-9]{1,4}[.)]\s)++")
SYMBOL = r"""[^\w\s†"'\u2018-\u201f«»()\[\]<{}|/,;:.=\u2010-\u2015-]"""  # Not a dagger, or ordinary punctuation.
_QUOTED_CELL = re.compile(r'(^|[,;:|\t] ?)"([^"]*+)"(?= ?(?:[,;:|\t]|$))')
_WIKI_TABLE = re.compile(r"^\{\|.*?(?:^\|\}|\Z)", re.MULTILINE | re.DOTALL)
_WIKI_ROW = re.compile(r"^(?:[!|](?![-+}]).*\n?)+", re.MULTILINE)  # Lines of cells, up to the next |-
_WIKI_MARKS = re.compile(r"^(?:\{\||\|-).*|\[\[|\]\]|''+", re.MULTILINE)


class Line(Struct, frozen=True):
    """A line that says something, or several that have been joined."""

    number: int
    last_number: int
    text: str
    plain: str  # The text without its markup.
    starts_paragraph: bool = False
    heading_level: int = 0  # In Markdown, 2 for `## Skills`.


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines that say something. A rule or an empty row only ends a paragraph."""
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)).translate(_LOOKALIKES)
    text = _WIKI_TABLE.sub(lambda table: _WIKI_MARKS.sub("", _WIKI_ROW.sub(_wiki_row_with_tabs, table[0])), text)
    above = -1
    for number, line in enumerate(text.splitlines(), 1):
        if _SAYS_SOMETHING.search(line):
            plain = without_markup(_QUOTED_CELL.sub(r"\1\2", line) if '"' in line else line)
            level = len(plain) - len(plain.lstrip("#"))
            starts_paragraph = number > above + 1 or level > 0
            yield Line(number, number, line.rstrip(" "), _BULLETS.sub("", plain), starts_paragraph, level)
            above = number


def without_markup(text: str) -> str:
    return (_LINK.sub(r"\1\2", _EMPHASIS.sub("", text)) if may_have_markup(text) else text).strip()


def _wiki_row_with_tabs(row: re.Match[str]) -> str:
    """Put a MediaWiki row on one line, with blank ones below so that every line keeps its number."""
    cells = re.split(r"(?m)^[!|]|\|\||!!", row[0])[1:]
    # A bar within a cell comes after its style, or after the target of its link.
    return "\t".join(cell.rpartition("|")[2].strip() for cell in cells) + "\n" * row[0].count("\n")
