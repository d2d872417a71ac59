"""What a character's fields may be called in a header or a label, and how their values may be written."""

import re
from functools import lru_cache

from msgspec import structs

from sickbay.rosters.lines import Line
from sickbay.rosters.listing import Doubt, Person
from sickbay.rosters.marks import is_mark, marks_in, split_count, without_marks, without_ticket
from sickbay.rosters.medicine import SKILLS, is_medical, mentions_in
from sickbay.rosters.scores import SCORE_NAMES, read_profile, read_score
from sickbay.rules.character import UPP_ORDER, Character

_OTHER_TITLES = {
    "name": "character, character name, full name, npc, npc name, pc, traveller, crew member, nom, nombre, nome, naam",
    "given_name": "first name, given name, forename",
    "surname": "last name, surname, family name",
    "upp": "upp, profile, stats, characteristics, attributes, universal personality profile",
    "medical_skill": "medic level, medical level",
    "count": "count, qty, quantity",
    "low_berth": "asleep, sleeper, frozen, in low berth, in a low berth, low passage",
    "susceptibility": "jump sickness",
    "strength_damage": "str damage, wounds to str",
    "dexterity_damage": "dex damage, wounds to dex",
    "endurance_damage": "end damage, wounds, wounds to end",
    "rolls_own_dice": "own dice",
    "status": "status, condition",
    "notes": "notes, note, remarks",
    "passage": "passage, berth",
}
_TITLES = {field.name: field.name for field in structs.fields(Character)} | SCORE_NAMES
_TITLES |= {title: field for field, titles in _OTHER_TITLES.items() for title in titles.split(", ")}
# A remark may explain a title, as in `Low berth (y/n)`, or change its meaning, as in `END (DM)`.
_NOT_OF_KEY = re.compile(r"\((?!dm|mod|cur|now|dam)[^()]*\)|[\W_]")
_FIELDS = {_NOT_OF_KEY.sub("", title): field for title, field in _TITLES.items()}
MEDICAL_FIELDS = {"medical_skill", "diagnosis"}
REMARKS = {"status", "notes", "passage"}
_YES = "true yes y x [x] 1 ✓ ✔ ✅ ja oui si sí sim wahr vrai verdadero vero verdadeiro waar sant sann sand tosi prawda"
_NO = "false no n 0 ✗ ❌ nein nee nej non não falsch faux falso onwaar falskt usann falsk epätosi fałsz"
TRUTHS = dict.fromkeys([*_YES.split(), "pravda", "igaz", "истина"], "true")
TRUTHS |= dict.fromkeys([*_NO.split(), "nepravda", "hamis", "ложь", "[ ]"], "false")
_LEVEL = re.compile(r"([0-9]{1,2})(?:[.,]0+|/[0-9]+)?")  # 2, 2.0, or The New Era's level and asset, 2/10.
_ORDINARY_STATUS = re.compile(r"(?i)(?:(?:alive|active|well|ok|healthy|wounded|crew|passenger|n?pc|and)\b[ ,;/&.()]*)+")
_IS_LOW = {"low": "true", "l": "true"} | dict.fromkeys(("high", "h", "middle", "mid", "m", "working"), "false")


@lru_cache(maxsize=256)
def field_named(title: str) -> str | None:
    """The field that a title or label stands for, or None if it is nothing to us."""
    if field := _FIELDS.get(_NOT_OF_KEY.sub("", title.lower())):
        return field
    if title.lower().removesuffix(" list").rstrip(" #:_0123456789") in SKILLS:
        return "skills"
    if is_medical(title):
        return "diagnosis" if "diagnos" in title.lower() else "medical_skill"
    return None


def is_blank(cell: str) -> bool:
    return cell.lower() in ("", "-", "--", "\u2013", "\u2014", "n/a", "none", "null")


def read_cell(field: str | None, cell: str, person: Person, line: Line) -> None:
    """Add what a cell says to a person. Several cells of skills come joined by commas."""
    match field:
        case "name" | "given_name" | "surname":
            name, count = split_count(without_marks(cell))
            parts = (person.name, name) if field == "surname" else (name, person.name)
            person.name = " ".join(filter(None, parts))
            person.state(marks_in(cell) | count, line)
        case "upp":
            person.scores = read_profile(cell) | person.scores  # As in a request, a score given by name wins.
        case str() if field in UPP_ORDER:
            person.scores[field] = read_score(cell)
        case "skills":
            person.learn(mentions_in(f"Skills: {cell}"), line)
        case "medical_skill" | "diagnosis":
            for text in cell.split(", "):
                level = _LEVEL.fullmatch(text)
                mentions = [(field, int(level[1]), True)] if level else list(mentions_in(text))
                if not mentions and text.lower() not in ("no", "untrained", "unskilled", "-3", "\u22123"):
                    raise Doubt(f"'{text[:20]}' is not a level of medical skill. Write a number, or nothing for none.")
                person.learn(mentions, line)
        case "passage" if (kind := re.split(r"\W", cell.lower())[0]) in _IS_LOW:
            person.state({"low_berth": _IS_LOW[kind]}, line)
        case "status" | "notes" | "passage":
            marks, mentions = marks_in(without_ticket(cell, cell)), list(mentions_in(cell))
            if not marks and is_mark(word := re.split(r"\W", cell)[0]):
                raise Doubt(f"Is this person {word.lower()}? If so, put a comma after '{word}'. If not, reword it.")
            if not (marks or mentions) and field != "status":
                person.unread_cells.append(cell)
            elif not (marks or mentions or _ORDINARY_STATUS.fullmatch(cell)):
                raise Doubt("Unknown status. Write alive, dead or frozen, or retitle it Notes if it does not matter.")
            person.state(marks, line)
            person.learn(mentions, line)
        case str():
            person.state({field: cell}, line)
