"""Words that are not marks, and yet may say that someone is dead or frozen. They are asked about, and never read."""

import re

from sickbay.rosters.listing import Doubt
from sickbay.rosters.marks import BELONGINGS, is_mark
from sickbay.rosters.slips import meant_by
from sickbay.rosters.terms import FIELD_END, is_group_heading, split_quickly, words_of
from sickbay.rosters.titles import words_in

_DEAD = ("dead", "deceased", "died", "killed", "slain", "perished")
_FROZEN = (
    *(
        "low berth",
        "low berths",
        "low passage",
        "low passenger",
        "low psg",
        "frozen",
        "asleep",
        "sleeper",
        "sleeping",
        "on ice",
    ),
    *("cold sleep", "cold berth", "cryo sleep", "cryo berth", "cryo", "stasis", "hibernating", "hibernation"),
)
_SYMBOLS_OF_DEATH, _SYMBOLS_OF_COLD = "†☠💀⚰", "❄🧊"
_DEAD_PATTERN = "|".join([*_DEAD, "(?-i:KIA|kia|RIP)", r"k\.i\.a"])  # Kia and Rip are names.
_FROZEN_PATTERN = "|".join(_FROZEN).replace(" ", "[ -]?")
_WORD_OF_DEATH = re.compile(rf"(?i)\b(?:{_DEAD_PATTERN}|death|dies)\b|[{_SYMBOLS_OF_DEATH}]")
_WHOLE_FIELD = re.compile(
    r"(?i)(?:(?:in|in a|is|now|presumed|shot|found|highly) )?"
    rf"(?:(?P<dead>{_DEAD_PATTERN}|[{_SYMBOLS_OF_DEATH}])|(?P<low_berth>{_FROZEN_PATTERN}|[{_SYMBOLS_OF_COLD}])"
    r"|(?P<susceptibility>susceptible))"
    r"(?: (?:in|on|at|by|of|since|during|until) .*| #?[0-9][0-9/.-]*+)?\W*+"  # Died on Regina, or Low berth 3.
)
_TELLING_WORDS = {*_DEAD, *_SYMBOLS_OF_DEATH, *_SYMBOLS_OF_COLD, "kia", "k", "rip", "low", "susceptible"}
_TELLING_WORDS |= {word for words in _FROZEN for word in (words.split()[-1], words.replace(" ", ""))}
_LONG_MARKS = ("deceased", "frozen", "asleep", "low berth", "low passage", "susceptible")
_END_OF_WORDS = re.compile(rf"{FIELD_END.pattern}|(?<=[0-9]) ")  # A number ends them too, as in `Age 38 sleeper`.
_LABELLED_LOW = re.compile(r"\b(\w++): ?(?i:low)\b")
_GROUP = re.compile(
    r"(?i)\b(?:(?:low|frozen|dead|deceased) (?:passengers|crew|travellers|characters|n?pcs)|sleepers|casualties"
    r"|cold sleep|low passage|(?<![0-9] )low berths?\b(?!\W*[0-9]))\b"  # `Low berths: 4` is about the ship.
)
# `Low` is a berth under some titles, and a grade under others.
_OF_PASSAGE = words_of("accommodation berth berthing booking cabin category class fare passage psg ticket travel type")
_OF_GRADES = words_of(
    "clearance danger gravity importance law level loyalty morale priority risk social stress tech threat trust wealth "
    "income influence pay psionics reputation"
)


def may_have_marks(text: str) -> bool:
    """A quick test of much text. If it fails, no field of that text is `Low` or may be a mark."""
    return not _TELLING_WORDS.isdisjoint(split_quickly(text))


def possible_mark(text: str) -> tuple[str, str] | None:
    """The first field of some text that may be a mark: the character's field that it would set, and its words."""
    for words in map(str.strip, FIELD_END.split(text)):
        if match := _WHOLE_FIELD.fullmatch(words):
            return str(match.lastgroup), words
    return None


def refuse_possible_mark(text: str) -> None:
    """Raise Doubt at what may be a mark beside a person's name or scores. Here even `low` or a slip is suspect."""
    text = _LABELLED_LOW.sub(lambda pair: "" if is_grade(pair[1]) else pair[0], text)
    for words in filter(None, dict.fromkeys(map(str.strip, _END_OF_WORDS.split(text)))):
        key = words.lower()
        if key in ("low", "low.", "low?", "l") or _WHOLE_FIELD.fullmatch(words) or meant_by(key, _LONG_MARKS):
            advice = "Write (dead), (low berth) or (susceptible) instead, or take it out."
            raise Doubt(f"What does '{words[:40]}' mean? {advice}")


def word_of_death(text: str, name: str) -> str | None:
    """Any word of death in some text, other than one that belongs in the person's name, as in Doctor Death."""
    in_name = words_of(name) & {"dead", "death", "kia", "rip"}
    return next((word for word in _WORD_OF_DEATH.findall(text) if word.lower() not in in_name), None)


def may_mark_a_group(title: str) -> bool:
    """Whether a title that is no plain heading, such as `Marava: low passengers`, may say who is frozen or dead."""
    is_plain = is_group_heading(title) or is_mark(title)
    group = _GROUP.search(title)
    is_ticket = group and may_be_ticket(group[0]) and BELONGINGS.search(title)
    return bool(group) and not (is_plain or is_ticket) and words_of(title).isdisjoint({"high", "middle"})


def may_be_ticket(words: str) -> bool:
    """Whether a possible mark is `Low Passage`, which may be something that a person owns."""
    return not words_of(words).isdisjoint({"passage", "psg"})


def is_grade(title: str) -> bool:
    """Whether `Low` under a title is a grade, as it is under Risk."""
    return not _OF_GRADES.isdisjoint(words_in(title))


def is_about_passage(title: str) -> bool:
    return not _OF_PASSAGE.isdisjoint(words_in(title)) and not is_grade(title)
