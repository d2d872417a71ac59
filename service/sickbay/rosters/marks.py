"""What a list says in a word or two: that someone is dead, frozen or susceptible, or is several people alike."""

import re
from collections.abc import Container

from sickbay.rosters.listing import Doubt
from sickbay.rosters.scores import AMOUNT
from sickbay.rosters.terms import (
    FIELD_END,
    LETTER,
    LOWER_CASE_WORD,
    PLURAL_POSTS,
    POSTS,
    SENTENCE,
    TRUTHS,
    any_of,
    words_of,
)

_LOW_BERTH = "(?P<low_berth>(?:in a |in )?low[ -](?:berth|passage|passenger)|frozen|asleep)"
_SUSCEPTIBLE = "(?P<susceptibility>(?:highly[ _-])?susceptible)"
_ENDS_FIELD = rf"(?=\.? ?(?:$|{FIELD_END.pattern}))"
_WORDS = f"(?i:dead|deceased|kia|{_LOW_BERTH}|{_SUSCEPTIBLE})"
_MARK = any_of("†+", r"\bDECEASED\b", rf"\b{_WORDS}{_ENDS_FIELD}", start="(?=[†dkilfahsDKILFAHS])")  # For speed.
_ANSWER = re.compile(r" ?: ?(\w+)")  # As in `Dead: no`.
_TICKET = re.compile(rf"(?i)low[ -]passage(?<!in low.passage){_ENDS_FIELD}")
BELONGINGS = any_of(
    rf"(?i:{LETTER}{{2}}(?<!berth)(?<!cabin)(?<!room)\)?:?\W?[0-6]\b(?! ?terms?))",  # A skill and its level.
    r"(?i:\b(?:benefits|equipment|gear|possessions|inventory|blade|gun|tas|(?:high|mid\w*) passage|[0-9] ?x? low)\b)",
    AMOUNT,
)
# Words which suggest that the mark after them is about somebody else, as in `widow of Bo (dead)` or `Father: dead`.
_OTHER_WORDS = any_of(LOWER_CASE_WORD, rf"\b{LETTER}++:? ?$")
_HARMLESS = POSTS | {"age", "term", "terms", "years", "old", "status", "condition", "passage", "de", "la", "van", "von"}
_MULTIPLIER = any_of(r"^([0-9]{1,4}) ?[x\u00d7] ", r" ?(?<![^ (])[x\u00d7] ?([0-9]{1,4})\b")  # 4x Marine, Marine x4.
_NUMBER = any_of(r"^([0-9]{1,4}) ", r" ?\(([0-9]{1,4})\)")  # 4 Marines, Marines (4). It may be an id or an age.
_PLURAL = re.compile(r"\s*\w+[^aious]s\W*")  # Zealots, but not Thomas or Ross.


def marks_in(text: str) -> dict[str, str]:
    """The fields that the marks on a person's own line set. Raise Doubt if one may be about somebody else."""
    marks: dict[str, str] = {}
    start = 0
    for mark in _MARK.finditer(text):
        before, start = text[start : mark.start()], mark.end()
        field, value = mark.lastgroup or "dead", mark["susceptibility"] or "true"
        if marks.get(field) == value or SENTENCE.search(FIELD_END.split(before)[-1]):
            continue
        others = _OTHER_WORDS.findall(f"{before}†" if "†" in mark[0] else before)  # A dagger may follow the name.
        if not words_of(" ".join(others)) <= _HARMLESS:
            advice = "If so, move it to brackets just after the scores, or to a Status column. If not, reword it."
            raise Doubt(f"Is '{mark[0]}' said of this person? {advice}")
        answer = _ANSWER.match(text, mark.end())
        if not (answer and TRUTHS.get(answer[1].lower()) == "false"):
            marks[field] = value
    return marks


def without_ticket(text: str, line: str) -> str:
    """Take `Low Passage` out of some text from a line, where it is something that a person owns and not their berth."""
    if not _TICKET.search(text):
        return text
    brackets = "".join(filter(_TICKET.search, re.findall(r"[(\[][^()\[\]]*+[)\]]", line)))
    if BELONGINGS.search(brackets or text) or re.search(AMOUNT, brackets or line):
        return _TICKET.sub("", text)
    if brackets or words_of(without_marks(text.rpartition("\t")[2])) <= POSTS | {"passage", "status"}:
        return text
    raise Doubt("Is 'Low Passage' a berth or a ticket? Put a berth in brackets, and write a ticket as Low Passage x1.")


def is_mark(text: str) -> bool:
    return bool(_MARK.fullmatch(text.strip(" \t()[],;:|.")))


def without_marks(text: str, fields: Container[str] = ("dead", "low_berth", "susceptibility")) -> str:
    """Take out the marks that set any of some fields."""
    rest, count = _MARK.subn(lambda mark: "" if (mark.lastgroup or "dead") in fields else mark[0], text)
    return re.sub(r"[(\[] ?[)\]]", "", rest).strip(" \t,;:|-\u2013") if count else text


def split_count(text: str) -> tuple[str, dict[str, str]]:
    """Take a count such as `4x` off the text with a name in it. Return the rest, and the field that it sets."""
    if count := _MULTIPLIER.search(text.partition(",")[0]) or _NUMBER.search(text):
        who, number = text.replace(count[0], "", 1).replace(" ()", ""), count[1] or count[2]
        last_word = who.strip(" \t:,").lower().rpartition(" ")[2]
        if count.re is _MULTIPLIER or last_word in PLURAL_POSTS:
            return who, {"count": number}
        if count[2] and _PLURAL.fullmatch(who):
            raise Doubt(f"Is this one person or {number}? Write x{number} for several, or take off the brackets.")
    return text, {}
