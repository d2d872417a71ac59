"""The medical skill, under the names that editions and translations give it."""

import re
from collections.abc import Iterator, Mapping

from sickbay.rosters.terms import LETTER, SENTENCE, is_post
from sickbay.rules.upp import DASH

# A skill's name and level, and whether it is surely the person's own, as it is not in `hopes to reach Medic 2`.
Mention = tuple[str, int, bool]

_MEDIC = r"m[eé]\u0301?d(?:ic(?:s|al|ine?|ina|o)?|ecine|i[zs]in|ycyna)?|geneeskunde|медицина|healing|heilkunde"
_SPECIALITY = r"diagnos(?:is|tics?)|trauma(?:[ -]?aid)?|surgery|first[ -]?aid"
# The lookahead tests the first letter before each name is tried, which saves time.
_NAME = rf"(?=[mghмdtsf])(?:(?:{_MEDIC})(?:[ _]skill|\W{{0,3}}+(?:{_SPECIALITY})[)\]]?)?|{_SPECIALITY})"
_SKILL = rf"{_NAME}(?: ?\([^\d()]{{1,30}}\)| ?(?:[:/]|{DASH}) ?{LETTER}{{3,20}}+)?"  # Medic (any), or Medic: Xeno.
_KNOWN_SKILL = re.compile(rf"(?i){_NAME}\W*")
_WHOLE_SKILL = re.compile(rf"(?i){_NAME}(?: ?(?:[(\[:/,]|{DASH})\D*)?")
_PART_OF_NAME = re.compile("m[eé]\u0301?d|hea|hei|gen|мед|diag|trau|surg|aid")  # Much quicker to look for than a name.
_NOT_FOR_PEOPLE = re.compile(r"(?i)\b(?:v[eé]t[eé]rin|vets?\b|weteryn|ветерин|animal|tier)|^(?:expert|kit|autodoc)\b")

_SPELT_LEVELS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4}
_SPELT_LEVEL = rf"\b(?a:{'|'.join(_SPELT_LEVELS)})\b(?![-'.]\w| (?-i:[a-z]))"  # Not in `the best medic I know`.
_NUMBER = r"[0-9]{1,2}(?![0-9+]|[.,][0-9]{3}|(?-i:[a-z])| ?(?:terms?|years?))"  # Not a throw, a sum or a career.
_GAP = rf"""['"]? *+[:=]++ *+|[ .]*+(?:{DASH}|[/(\[+]|level|lvl)? ?"""  # Medic: 2, Medic-2 or Medic (2).
_NEXT_FIELD = r"[,;|\t] ?(?=[0-4]\b)"  # Medic,2 may be a skill and its level, or a post and a number of terms.
SKILL_AND_LEVEL = re.compile(
    rf"(?<!{LETTER})(?={LETTER})(?:(?P<word_before>{LETTER}++)(?:[ /-]|: | ?\())??"
    rf"(?P<skill>{_SKILL})(?:{_GAP}|(?P<next_field>{_NEXT_FIELD}))(?=[0-9ivzotf])(?P<level>{_NUMBER}|{_SPELT_LEVEL})",
    re.IGNORECASE,
)
_NOT_AFTER_A_LEVEL = re.compile(rf": | {SENTENCE.pattern}")  # `Medic 1: Bo Harper`, or `Surgery: 1 pin in the knee`.

SKILLS = ("skill", "skills", "abilities", "fertigkeiten", "compétences", "habilidades")
_MAY_COME_BEFORE = {*SKILLS, "", "and", "include", "terms"}
# `Notable skills:`, or `Level 1:` before the skills that are at that level.
_LABEL_OF_SKILLS = re.compile(rf"(?i)\W*+(?:(?:\w++ )?(?:{'|'.join(SKILLS)})\b(?:[^:,]*+:)?|level[ -]?([0-4]):)")
# A skill has one word or two. Three words are more likely a person's name and then a skill.
_ANY_SKILL = rf"(?i:jack.{{1,9}}trades)|{LETTER}[^\s\d,:(]{{0,30}}(?: {LETTER}++)?"
_ANY_LEVEL = r"(?:[0-9]|\b[IV]+\b)(?![0-9a-z]| [a-z]| Term)"
_FIRST_SKILL = re.compile(rf"\W*+(?:{_ANY_SKILL})(?: ?\([^\d()]*+\))?[^\w,]*+{_ANY_LEVEL}")  # Gun Combat (slug) 1.


def is_medical(skill: str, *, strictly: bool = False) -> bool:
    """Whether a skill's name is that of treating people. It may have any speciality, or `strictly` one that we know."""
    return bool((_KNOWN_SKILL if strictly else _WHOLE_SKILL).fullmatch(skill.strip())) and is_for_people(skill)


def is_for_people(skill: str) -> bool:
    return not _NOT_FOR_PEOPLE.search(skill)


def revival_skill(levels: Mapping[str, int]) -> int | None:
    """Choose among a person's medical skills, by name. A revival tests Diagnosis, so that wins over a better one."""
    trained = {name: level for name, level in levels.items() if level >= 0}
    diagnosis = [level for name, level in trained.items() if "diagnos" in name.lower()]
    return max(diagnosis or trained.values(), default=None)


def without_own_levels(text: str) -> str:
    """Take out of a person's own line the medical skills that are read as theirs, and leave a tab for each."""

    def kept(mention: re.Match[str]) -> str:
        is_theirs = any(is_theirs for _, _, is_theirs in mentions_in(mention[0], is_own_line=True))
        return f"{mention['word_before'] or ''}\t" if is_theirs else mention[0]

    return SKILL_AND_LEVEL.sub(kept, text) if _PART_OF_NAME.search(text.lower()) else text


def is_line_of_skills(text: str) -> bool:
    """Whether a line begins with `Skills`, or with a skill and its level."""
    return bool(_FIRST_SKILL.match(text) or _LABEL_OF_SKILLS.match(text) or SKILL_AND_LEVEL.match(text))


def mentions_in(text: str, *, is_own_line: bool = False) -> Iterator[Mention]:
    """Find the levels on a line. One is the person's if it begins an item, on their own line or on a line of skills."""
    if not _PART_OF_NAME.search(text.lower()):
        return
    first = None if is_own_line else SKILL_AND_LEVEL.match(text)
    lists_skills = not _NOT_AFTER_A_LEVEL.match(text, first.end()) if first else is_own_line or is_line_of_skills(text)
    for word_before, skill, next_field, level in dict.fromkeys(SKILL_AND_LEVEL.findall(text)):
        if is_for_people(f"{word_before} {skill}"):
            begins_item = word_before.lower() in _MAY_COME_BEFORE or (is_own_line and is_post(word_before))
            yield skill, int(_SPELT_LEVELS.get(level.lower(), level)), lists_skills and begins_item and not next_field
    if (label := _LABEL_OF_SKILLS.match(text)) and not SENTENCE.search(text):  # After `Skills:`, no level means 0.
        for skill in filter(is_medical, set(text[label.end() :].rstrip(".").split(","))):
            yield skill, int(label[1] or 0), True
