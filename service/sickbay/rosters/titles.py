"""What a character's fields may be called in a header or a label."""

import re
from functools import lru_cache

from msgspec import structs

from sickbay.rosters.medicine import SKILLS, is_for_people, is_medical
from sickbay.rosters.scores import SCORE_NAMES
from sickbay.rosters.slips import meant_by
from sickbay.rosters.terms import TRUTHS, split_quickly
from sickbay.rules.character import UPP_ORDER, Character

_OTHER_TITLES = {
    "name": "character, character name, full name, npc, npc name, pc, traveller, crew member, nom, nombre, nome, naam",
    "given_name": "first name, given name, forename",
    "surname": "last name, surname, family name",
    "upp": "upp, profile, stats, characteristics, attributes, universal personality profile",
    "skills": ", ".join([*SKILLS, "skill list", "skills list"]),
    "medical_skill": "medic, medical, medicine, medic level, medical level, medic skill, healing, surgery, first aid, "
    "trauma aid, medical skills, medizin, médecine, medicina",
    "diagnosis": "diagnosis",
    "count": "count, qty, quantity",
    "dead": "deceased, kia, †",
    "low_berth": "asleep, sleeper, frozen, in low berth, in a low berth, low passage, low passenger",
    "susceptibility": "jump sickness",
    "susceptible": "susceptible",
    "highly_susceptible": "highly susceptible",
    "strength_damage": "str damage, wounds to str, wounds str",
    "dexterity_damage": "dex damage, wounds to dex, wounds dex",
    "endurance_damage": "end damage, wounds, wounds to end, wounds end",
    "rolls_own_dice": "own dice",
    "status": "status, condition",
    "notes": "notes, note, remarks, remark",
    "passage": "passage, berth",
}
_FIELDS = {field.name: field.name for field in structs.fields(Character)} | SCORE_NAMES
_FIELDS |= {title: field for field, titles in _OTHER_TITLES.items() for title in titles.split(", ")}

NAME_FIELDS = {"name", "given_name", "surname"}
ENDURANCE_FIELDS = {"upp", "endurance"}  # A table needs one of these.
MEDICAL_FIELDS = {"medical_skill", "diagnosis"}
FREE_TEXT_FIELDS = {"status", "notes", "passage"}
YES_OR_NO_FIELDS = {field.name for field in structs.fields(Character) if field.default is False}
YES_OR_NO_FIELDS |= {"low_berth", "susceptible", "highly_susceptible"}
_WOUND_FIELDS = {"strength_damage", "dexterity_damage", "endurance_damage", "chest_damage", "loss"}

# The words that a remark may add to a title without changing what its column holds. Other fields may have any remark.
_HARMLESS_WORDS = {
    **dict.fromkeys(UPP_ORDER, "score value full max maximum hex ehex 2d 2d6"),
    **dict.fromkeys(
        [*MEDICAL_FIELDS, "skills"], "skill level levels lvl lv rating general surgeon doctor comma separated list"
    ),
    **dict.fromkeys(_WOUND_FIELDS, "points pts taken"),
    **dict.fromkeys(YES_OR_NO_FIELDS, " ".join([*TRUTHS, "t f or is tick check checkbox"])),
}
_ALWAYS_HARMLESS = ("optional", "leave", "blank", "if", "any", "none")
_WORD = re.compile(r"[^\W_]+|[†±]|\+/-|(?<=\()[-+](?=\))")  # Some signs say as much as a word, as in `END (-)`.
_CAPITAL_WITHIN_WORD = re.compile("(?<=[a-z])(?=[A-Z])")
_REMARK = re.compile(r"[(\[]([^()\[\]]*+)[)\]]")
_RANGE = re.compile(r"[0-9]{1,2} ?(?:-|\u2013|to) ?(?:[0-9]{1,2}|f)")
_DM_WORDS = {"dm", "dms", "mod", "mods", "modifier"}
_WORDS_OF_WOUNDS = {"current", "cur", "now", "lost", "left", "remaining", "dmg"}
_HARD_TO_SPELL = ("lowberth", "medicine")  # Low brith, or Medcin.
_MIN_SLIP_LENGTH = 5  # A shorter title is one letter away from too many real words.


def words_in(title: str) -> list[str]:
    """The words of a title in lower case, also where it is written `is_dead` or `isDead`."""
    return _WORD.findall(_CAPITAL_WITHIN_WORD.sub(" ", title).lower())


def key_of(title: str) -> str:
    """A title without its case, spaces and punctuation."""
    return "".join(_WORD.findall(title.lower()))


_TITLES = {key_of(title): title for title in _FIELDS}
_LONG_KEYS = [key for key in _TITLES if len(key) >= _MIN_SLIP_LENGTH]


@lru_cache(maxsize=1024)
def field_named(title: str) -> str | None:
    """The field that a title or label surely stands for."""
    field, remark = _field_and_remark(title)
    return field if field and _is_harmless(remark, field) else None


def fields_among(line: str) -> set[str]:
    """The fields whose titles are single words of a line. This is much quicker than finding its titles."""
    return {_FIELDS[word] for word in _FIELDS.keys() & split_quickly(line)}


def field_in_doubt(title: str) -> str | None:
    """The field that a title would stand for, but for a remark that may change its meaning, as in `END (lost)`."""
    field, remark = _field_and_remark(title)
    return field if field and not _is_plainly_other(title) and not _is_harmless(remark, field) else None


@lru_cache(maxsize=1024)
def titles_meant_by(title: str) -> tuple[str, ...]:
    """Our titles of which this one may be a slip."""
    bare = _REMARK.sub("", title)
    if _field_of(bare) or _is_plainly_other(title):
        return ()
    key = key_of(bare).rstrip("0123456789")
    keys = meant_by(key, _LONG_KEYS) or meant_by(key, _HARD_TO_SPELL, slips=2)
    return tuple(_TITLES[meant].replace("_", " ").capitalize() for meant in keys)


def _field_and_remark(title: str) -> tuple[str | None, str]:
    if field := _field_of(title):  # Brackets may be part of a title, as in `END (damage)` and `Medical (Diagnosis)`.
        return field, ""
    if remarks := _REMARK.findall(title):
        return _field_of(_REMARK.sub("", title)), " ".join(remarks)
    if is_medical(title):  # It has a speciality that we do not know, as in `Medic: Xeno`.
        return "medical_skill", " ".join(words_in(title)[1:])
    words = words_in(title)  # One word before or after a title may be a remark too, as in `Max END` and `Medic lvl`.
    for remark, rest in ((words[-1], words[:-1]), (words[0], words[1:])) if 1 < len(words) <= 3 else ():
        field = _field_of(" ".join(rest))
        is_about_wounds = field in UPP_ORDER[:3] and remark in _WORDS_OF_WOUNDS
        if is_about_wounds or (field in (*UPP_ORDER, *MEDICAL_FIELDS) and remark in _HARMLESS_WORDS[field].split()):
            return field, remark
    return None, ""


def _field_of(title: str) -> str | None:
    key = key_of(title)
    if key in _TITLES:
        return _FIELDS[_TITLES[key]]
    if key.rstrip("0123456789") in SKILLS:
        return "skills"
    if is_medical(title, strictly=True):
        return "diagnosis" if "diagnos" in key else "medical_skill"
    return None


def _is_plainly_other(title: str) -> bool:
    """Whether a title is one such as `END (DM)` or `Medicine (Veterinary)`."""
    return not _DM_WORDS.isdisjoint(words_in(" ".join(_REMARK.findall(title)))) or not is_for_people(title)


def _is_harmless(remark: str, field: str) -> bool:
    if not remark or field not in _HARMLESS_WORDS or _field_of(remark) == field:  # As in `Endurance (END)`.
        return True
    words = set(words_in(f"({_RANGE.sub('', remark.lower())})"))
    return words <= {*_ALWAYS_HARMLESS, *_HARMLESS_WORDS[field].split()}
