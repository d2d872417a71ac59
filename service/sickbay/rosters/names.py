"""A person's name: beside their scores, or on a line above them."""

import re

from sickbay.rosters.lines import SYMBOL, Line
from sickbay.rosters.marks import is_mark, split_count
from sickbay.rosters.medicine import is_line_of_skills
from sickbay.rosters.scores import PROFILE_LABEL, STAGE, WrittenScores
from sickbay.rosters.terms import CAREER, SENTENCE, SEPARATOR, any_of, is_group_heading, is_post, is_section_heading
from sickbay.rules.character import MAX_NAME_LENGTH

_MAX_TITLE_LENGTH = 300
NAME_LABEL = "(?:(?i:(?:character |npc |full )?name|nom|nombre|nome|naam)|title)"
_LABELLED_NAME = re.compile(
    rf"(?:^|[\t|;,] ?|  ){NAME_LABEL}"  # It begins a field,
    r"(?: {0,20}[:=|\t]|  | - )[\s:|]*+"  # is followed by punctuation,
    r"(?P<name>[^\t|;]+?)(?:   |,? \w+:|[\t|;]|$)"  # and its value ends at a gap or at the next label.
)
_PART_OF_LABEL = re.compile("nam|nom|naa|title")  # Much quicker to look for than the label.
_BEFORE_NAME = re.compile(r"^[\s†=)\]]*+(?:[(\[][^()\[\]]*+[)\]])?(?:[0-9]+[\s,;|]|\w+\))?")  # A note or a number.
_END_OF_NAME = any_of(
    r"†|\.\.\.",
    rf"{STAGE}(?:[ _]{PROFILE_LABEL}|:|\s*$)|\b{PROFILE_LABEL}\b|UPP:",
    r"(?i:\baged?\b|\b[0-9]+ ?(?:terms?|years?|yrs?)\b)",
    r" [A-Z][a-z]+-[0-4]\b",  # A skill.
)
_NICKNAME = re.compile(r"[^(\[]++(?<=\S )(([(\[][^\d()\[\],;:]{2,30}[)\]]) (?:van |von |de )?[^\W\d_a-z]\w*)")
_AGE_AFTER_NAME = re.compile(r"(?:( \S++) [0-9]{2,}| [0-9]{2} [MF])\b.*")
_NOT_A_NAME = any_of(r"^[\W\d]*$", "^[MF]$", SENTENCE.pattern, " (?:an?|are|has|is|now|of|the|to|was|with)$")
_PHRASE = any_of("^[a-z]", " [a-z]+$", r" [a-z].*[.!?]$")  # `by Pat Doe`, `Served one term` or `Please meet Ana.`
_NOT_A_TITLE = any_of(
    rf"""^[\s†=|(\["']*+(?:{SYMBOL}++ *+)?+[\W\d]""",  # It does not begin with a letter, or a symbol and a letter.
    r"^[\w-]++(?: [0-9]+)?,[^()]* [a-z]+(?: [a-z]{3}|\.$)",  # A sentence's opening: `Later, she joined them`.
    r"[0-9][Dd][0-9]?\b|\+[0-9]|\bTL ?-?[0-9]",  # Equipment, with its dice, bonus or tech level.
    r"\bUPP\s+[A-Z][a-z]",  # A table's header.
)


def name_beside(scores: WrittenScores) -> tuple[str | None, dict[str, str]]:
    """The name on a line with scores, and any count of people alike."""
    times = re.match(r"[\s(]*[x\u00d7] ?([0-9]+)\b", scores.after)
    before, count = split_count(f"{times[1]}x {scores.before}" if times else scores.before)
    name = labelled_name(scores.after) or (name_in(before) if before else None)
    if not name and scores.is_bare:
        name = name_in(re.sub(r"\b\w+: .*", "", scores.after[:_MAX_TITLE_LENGTH]))
        return (None if name and name[0].islower() else name), count  # In lower case it is a remark.
    if name and ":" in before and (is_section_heading(name.split()[0]) or (name.islower() and not scores.is_profile)):
        return None, count  # It is a label, as in `Term 2 UPP: 787A96` and `result: STR 7 DEX 8 END 7`.
    return name, count


def name_in(text: str) -> str | None:
    """The name in the text beside some scores: `Ana Reyes` in `Pilot: Ana Reyes (F), age 38`."""
    if name := labelled_name(text):
        return name
    fields = [_tidied(field.strip()) for field in SEPARATOR.split(_cut(text)) if not is_mark(field)]
    fields = [field for field in fields if not _NOT_A_NAME.search(field)]
    capitalised = [field for field in fields if not field[0].islower()]
    names = [field for field in capitalised if not is_post(field)]
    if len(names) > 1 and " " in names[1] and " " not in names[0] and f"{names[0]}:" in text:
        del names[0]  # One word and a colon before a full name is a label, as in `Stowaway: Ana Reyes`.
    return ", ".join(names) or next(iter(capitalised or fields), None)


def labelled_name(text: str) -> str | None:
    """The name in `Name: Ana Reyes`."""
    label = _LABELLED_NAME.search(text[:_MAX_TITLE_LENGTH]) if _PART_OF_LABEL.search(text.lower()) else None
    name = _cut(label["name"]).strip(" ,'") if label else ""
    return name if name and (" " in name or not is_section_heading(name)) else None  # `Name | Role` is a header.


def title_of(line: Line) -> str | None:
    """The name on a line that has no scores, unless the line is a label, a sentence, a skill or a heading."""
    text = line.plain
    label, colon, value = text.partition("(")[0].partition(":")
    is_label = colon and not is_post(label) and not CAREER.search(f"{label}:{value[:3]}")  # `Pilot: Ana` is a title.
    if is_label or len(text) > _MAX_TITLE_LENGTH:
        return None
    words, _ = split_count(re.sub(r"\([0-9]+\)", "", text))
    is_group = re.search(r"s \([0-9]+\)$", text) or (words != text and is_post(words))  # Zealots (3), or Marine x2.
    is_skill = is_line_of_skills(text) and not is_group and not line.heading_level
    if is_skill or _NOT_A_TITLE.search(words):
        return None
    name = name_in(words)
    if not name or is_section_heading(name):
        return None
    return name if is_post(name) or not (_PHRASE.search(name) or is_group_heading(name)) else None


def title_above(lines: list[Line], scored: Line, last_title: Line | None) -> tuple[Line | None, list[str]]:
    """Choose the line that begins a person, from those above their scores. Return it, its name and any rivals."""
    # In YAML, careers and skills have a `name:` too. Skip any that is indented further than the last person's.
    indent = last_title.text.lower().find("name") if last_title else -1
    for line in reversed(lines):
        if (name := labelled_name(line.plain)) and (indent < 0 or line.text.lower().find("name") <= indent):
            return line, [name]
    paragraphs = [place for place, line in enumerate([*lines, scored]) if line.starts_paragraph]
    if last_title and paragraphs:
        lines = lines[paragraphs[0] :]  # Those before it are in the paragraph of the person above.
    names = {line: name for line in lines[-100:] if (name := title_of(line))}
    headings = [line for line in names if line.heading_level]
    titles = headings[-1:] or [line for line in names if not is_post(names[line])] or list(names)
    if not titles:
        return None, []
    top = titles.pop()
    # Take the first of several titles in a row, unless no blank line parts them from the person above.
    while titles and titles[-1].last_number + 1 == top.number and (paragraphs or not last_title):
        top = titles.pop()
    others = [name for name in reversed(names.values()) if not is_post(name) and len(name) <= MAX_NAME_LENGTH]
    return top, list(dict.fromkeys([names[top], *others]))


def _tidied(field: str) -> str:
    """Take off any quotes, and the age in `Ana Reyes 38` or `Ana 38 F`. `Unit 47` keeps its number."""
    field = _AGE_AFTER_NAME.sub(r"\1", field) if _AGE_AFTER_NAME.search(field) and not is_post(field) else field
    return field[1:-1] if field.startswith('"') and field.endswith('"') else field


def _cut(text: str) -> str:
    """Keep what lies between any note in front of a name and the first detail after it."""
    text = _END_OF_NAME.split(_BEFORE_NAME.sub("", text[:_MAX_TITLE_LENGTH]), maxsplit=1)[0]
    inner = _NICKNAME.match(text)  # A bracket ends a name, unless it is within it, as in `Oda (Doc) Brightwell`.
    kept = inner[0] if inner and not is_post(inner[1]) and not is_mark(inner[2]) else ""
    return kept + re.split(r"[(\[]", text.removeprefix(kept), maxsplit=1)[0]
