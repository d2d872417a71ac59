"""The `characters` of a request: one schema for every call, and the ids that key the dice."""

from typing import Any, get_args

from marshmallow import ValidationError
from marshmallow.error_store import merge_errors
from marshmallow.exceptions import SCHEMA
from msgspec import structs

from sickbay.api.input.codes import Coded, invalid
from sickbay.api.input.fields import Boolean, Choice, Input, Integer, String, kind_of
from sickbay.api.input.form import MAX_FAULTS, Form
from sickbay.api.input.ids import ids_of
from sickbay.rules.character import (
    ASSUMED_SCORE,
    MAX_CHARACTERS,
    MAX_ID_LENGTH,
    MAX_NAME_LENGTH,
    MAX_SCORE,
    MAX_SKILL,
    UPP_ORDER,
    Character,
    Susceptibility,
)
from sickbay.rules.descriptions import descriptions_of
from sickbay.rules.limits import MAX_RECORD_VALUE
from sickbay.rules.upp import read_upp

OTHER_NAMES = {"agility": "dexterity", "constitution": "endurance"}
PHYSICAL_SCORES = UPP_ORDER[:3]

Entry = dict[str, Any]
_ABOUT = descriptions_of(Character)


class Upp(Input[dict[str, int]]):
    def read(self, value: object) -> dict[str, int]:
        if not isinstance(value, str):
            raise invalid("wrong_type", f'Must be text in quotes, such as "777A98", not {kind_of(value)}.')
        try:
            return {name: score for name, score in read_upp(value).items() if name in _ABOUT}
        except ValueError as fault:
            raise invalid("invalid", str(fault)) from None


class CharacterForm(Form):
    """One person, or `count` alike. Endurance is required, by name or by `upp`."""

    id = String("Keys the dice. Defaults to the name, else to the place in the list, from 1.", MAX_ID_LENGTH)
    name = String(_ABOUT["name"], MAX_NAME_LENGTH)
    count = Integer("Makes this many alike, with ids `ID#1`, `ID#2` and so on.", 1, MAX_CHARACTERS)
    upp = Upp("STR DEX END INT EDU SOC in eHex, such as `777A98`. A score given by name wins.", type="string")
    strength = Integer(_ABOUT["strength"], 0, MAX_SCORE)
    dexterity = Integer(_ABOUT["dexterity"], 0, MAX_SCORE)
    agility = Integer("Another name for `dexterity`.", 0, MAX_SCORE)
    endurance = Integer(_ABOUT["endurance"], 0, MAX_SCORE)
    constitution = Integer("Another name for `endurance`.", 0, MAX_SCORE)
    intelligence = Integer(_ABOUT["intelligence"], 0, MAX_SCORE)
    education = Integer(_ABOUT["education"], 0, MAX_SCORE)
    strength_damage = Integer(_ABOUT["strength_damage"], 0, MAX_RECORD_VALUE, default=0)
    dexterity_damage = Integer(_ABOUT["dexterity_damage"], 0, MAX_RECORD_VALUE, default=0)
    endurance_damage = Integer(_ABOUT["endurance_damage"], 0, MAX_RECORD_VALUE, default=0)
    susceptibility = Choice(_ABOUT["susceptibility"], get_args(Susceptibility), default="normal")
    sickness_dm = Integer(_ABOUT["sickness_dm"], -30, 30, default=0)
    low_berth = Boolean(_ABOUT["low_berth"])
    stays_frozen = Boolean(_ABOUT["stays_frozen"] + " It needs `low_berth`.", default=False)
    medical_skill = Integer(_ABOUT["medical_skill"] + " Absent is untrained.", 0, MAX_SKILL)
    loss = Integer(_ABOUT["loss"], 0, 3 * MAX_SCORE, default=0)
    sick = Boolean(_ABOUT["sick"], default=False)
    overworked = Boolean(_ABOUT["overworked"], default=False)
    rolls_own_dice = Boolean(_ABOUT["rolls_own_dice"], default=False)
    dead = Boolean(_ABOUT["dead"], default=False)
    chest_damage = Integer(_ABOUT["chest_damage"], 0, MAX_RECORD_VALUE, default=0)
    healing_delay_days = Integer(_ABOUT["healing_delay_days"], 0, MAX_RECORD_VALUE, default=0)
    needs_surgery = Boolean(_ABOUT["needs_surgery"], default=False)
    skin_days = Integer(_ABOUT["skin_days"], 0, MAX_RECORD_VALUE, default=0)
    motor_days = Integer(_ABOUT["motor_days"], 0, MAX_RECORD_VALUE, default=0)


class Roster(Input[list[Character]]):
    form = CharacterForm()

    def __init__(self) -> None:
        about = f"The people aboard: at most {MAX_CHARACTERS:,} once `count` is expanded."
        super().__init__(about, required=True, type="array", minItems=1, maxItems=MAX_CHARACTERS)

    def read(self, value: object) -> list[Character]:
        if not isinstance(value, list) or not 1 <= len(value) <= MAX_CHARACTERS:
            detail = f"Must be a list, in square brackets, of 1 to {MAX_CHARACTERS:,} characters."
            raise invalid("out_of_range" if isinstance(value, list) else "wrong_type", detail)
        entries: list[Entry] = []
        faults: dict[int, dict[str, Any]] = {}
        for place, sent in enumerate(value):
            entry, refused = self.form.read_fields(sent, MAX_FAULTS - len(faults))
            entries.append(entry)
            if refused:
                faults[place] = refused
        ids_are_known = not any(fault.keys() & {"id", "name", "count", SCHEMA} for fault in faults.values())
        size = sum([entry.get("count", 1) for entry in entries])
        if size > MAX_CHARACTERS:
            too_many = f"With their counts these are {size:,} people, and the most is {MAX_CHARACTERS:,}."
            raise ValidationError({**faults, SCHEMA: [Coded("out_of_range", too_many)]})

        roster = _people(entries, faults)
        if faults:
            raise ValidationError(dict(sorted(faults.items())), valid_data=roster if ids_are_known else None)
        return roster


def _people(entries: list[Entry], faults: dict[int, dict[str, Any]]) -> list[Character]:
    """Make a person of each entry, or `count` of them, adding to the entries' faults."""
    roster: list[Character] = []
    all_ids = ids_of(entries)
    for place, entry in enumerate(entries):
        ids = all_ids[place]
        entry["id"] = ids[0]
        count = entry.pop("count", None)
        who, found = _character(entry, faults.get(place, {}))
        if count:
            roster += [structs.replace(who, id=each) for each in ids]
            if len(ids[-1]) > MAX_ID_LENGTH:
                detail = f"With its #{count} this id is longer than {MAX_ID_LENGTH} characters."
                found["id"] = [Coded("out_of_range", detail)]
        else:
            roster.append(who)
        if found:
            faults[place] = merge_errors(faults.get(place), found)
    if len({who.id for who in roster}) < len(roster):
        for place, fault in _repeated_ids(all_ids).items():
            faults[place] = merge_errors(faults.get(place), {"id": [fault]})
    return roster


def _repeated_ids(all_ids: list[list[str]]) -> dict[int, Coded]:
    """Return a fault for each entry that has the id of an earlier one."""
    places: dict[str, int] = {}
    faults = {}
    for place, ids in enumerate(all_ids):
        for each in ids:
            first = places.setdefault(each, place)
            if first != place:
                detail = f"Character {first + 1} in the list has the id '{each}' too. Ids must differ."
                faults[place] = Coded("duplicate", detail)
    return faults


def _character(entry: Entry, refused: dict[str, Any]) -> tuple[Character, dict[str, list[Coded]]]:
    """Settle the scores. Give the person, and any faults that do not follow from those already `refused`."""
    faults = {}
    for other, name in OTHER_NAMES.items():
        if other in entry:
            if name in entry:
                faults[other] = [Coded("conflict", f"This is another name for {name}. Give only one of them.")]
            entry[name] = entry.pop(other)
    if "upp" in entry:
        entry = entry.pop("upp") | entry
    scores_are_known = not (refused and refused.keys() & {"upp", SCHEMA, *PHYSICAL_SCORES, *OTHER_NAMES})
    if "endurance" not in entry:
        if not refused.keys() & {"upp", SCHEMA, "endurance", "constitution"}:
            faults["endurance"] = [Coded("required", "Endurance is required. Give endurance, constitution or a upp.")]
        entry["endurance"], scores_are_known = ASSUMED_SCORE, False  # A stand-in, so that checking can go on.
    who = Character(**entry)
    # The dead keep their loss, whatever is later done to their scores.
    if who.loss and scores_are_known and not entry.get("dead") and who.loss > who.fatal_loss:
        detail = f"Must be at most {who.fatal_loss}, which is END, STR and DEX together."
        faults["loss"] = [Coded("out_of_range", detail)]
    if who.stays_frozen and not who.low_berth and "low_berth" not in refused:
        detail = "Only someone in a low berth can stay frozen. Put them in one, or remove this."
        faults["stays_frozen"] = [Coded("conflict", detail)]
    return who, faults
