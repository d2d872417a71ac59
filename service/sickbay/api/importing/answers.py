"""Checking imported people as a request's would be, and writing them as a roster that any call accepts."""

import re
from typing import Annotated, Any

from marshmallow import ValidationError
from msgspec import UNSET, Struct, UnsetType, defstruct, structs

from sickbay.api.importing.decoding import decode, note_on_guess
from sickbay.api.input.body import parse_json
from sickbay.api.input.codes import Coded
from sickbay.api.input.form import MAX_FAULTS, Fault, Path, faults_in
from sickbay.api.input.roster import Roster
from sickbay.api.problems import Faults, ProblemFault
from sickbay.rosters.actors import Export
from sickbay.rosters.listing import Listing, Person
from sickbay.rosters.lists import read_list
from sickbay.rosters.medicine import revival_skill
from sickbay.rules.character import MAX_CHARACTERS, UPP_ORDER, Character
from sickbay.rules.descriptions import about
from sickbay.rules.upp import read_upp, write_upp

Entry = dict[str, Any]

_ROSTER = Roster()
_INPUTS = Roster.form.inputs
_JSON = re.compile(r"\s*+\[?\s*+\{(?![|{])")  # {| and {{ are a wiki's.
_MAX_IGNORED_LENGTH = 200
_MAX_QUOTATION_LENGTH = 80
_MAX_OTHER_NAMES = 5


class _Imported(Struct):
    id: Annotated[str, about("The id that the source gave, else the name, else the place in the list.")]
    name: Annotated[str | None, about("The person's name.")]
    upp: Annotated[str | None, about("The profile, if the source has all six scores.")]
    strength: Annotated[int | None, about("Full STR.")]
    dexterity: Annotated[int | None, about("Full DEX.")]
    endurance: Annotated[int, about("Full END.")]
    intelligence: Annotated[int | None, about("INT.")]
    education: Annotated[int | None, about("EDU.")]
    endurance_damage: Annotated[int, about("Wounds to END.")]
    medical_skill: Annotated[int | None, about("The level of Diagnosis, or else of Medic. Null is untrained.")]


class ImportedCharacter(_Imported):
    """An actor, as a character that any call accepts."""

    strength_damage: Annotated[int, about("Wounds to STR.")]
    dexterity_damage: Annotated[int, about("Wounds to DEX.")]
    dead: Annotated[bool | UnsetType, about("True if the actor has the `dead` status, and otherwise left out.")] = UNSET


_OTHER_FIELDS = [field for field in structs.fields(Character) if field.name not in _Imported.__struct_fields__]
ListedCharacter = defstruct(
    "ListedCharacter",
    [(field.name, field.type | UnsetType, UNSET) for field in _OTHER_FIELDS],
    bases=(_Imported,),
    namespace={"__doc__": "A person from a list. The optional fields are there only if the list states them."},
)


class ImportedRoster(Struct):
    """A roster made from actors."""

    characters: Annotated[list[ImportedCharacter], about("One for each actor, in order.")]


class Source(Struct):
    """Where in a list a person was found."""

    id: Annotated[str, about("The person's id in `characters`.")]
    lines: Annotated[list[int], about("The lines that gave their name, scores, skill and marks. Empty for JSON.")]
    other_names: Annotated[
        list[str],
        about(f"If the name was guessed from the lines above, up to {_MAX_OTHER_NAMES} others that it may be."),
    ]


class IgnoredLine(Struct):
    """What gave nothing: a line, the rest of a person's own line, or a table's column or cell."""

    line: Annotated[int, about("Its number from 1, or that of the column's header.")]
    text: Annotated[str, about(f"What it says, up to {_MAX_IGNORED_LENGTH} characters, or the column's title.")]
    column: Annotated[int | UnsetType, about("For a column or a cell, its place from 1.")] = UNSET


class ListedRoster(Struct):
    """A roster made from a list."""

    characters: Annotated[list[ListedCharacter], about("The people, in order.")]  # type: ignore[valid-type]
    sources: Annotated[list[Source], about("One for each person, in the same order.")]
    ignored: Annotated[list[IgnoredLine], about("The lines, parts of lines, columns and cells that gave nothing.")]
    encoding: Annotated[
        str,
        about(
            "How the bytes were read: the request's `charset`, or else `utf-8`, `utf-16le`, `utf-16be` or "
            "`windows-1252`. The last is a guess, so look over any name with an accent."
        ),
    ]


def roster_of_file(data: bytes, charset: str | None = None) -> ListedRoster:
    """Read a list, a table or a roster in our own JSON."""
    text, encoding = decode(data, charset)
    if _JSON.match(text):
        return _roster_of_json(parse_json(text.encode()), encoding)
    try:
        return _roster_of_listing(read_list(text), encoding)
    except Faults as refusal:
        first, *others = refusal.errors
        note = "" if charset else note_on_guess(encoding)
        raise Faults([structs.replace(first, detail=first.detail + note), *others]) from None


def roster_of_actors(body: object) -> ImportedRoster:
    """Read one actor's export, or a list of them. Each fault names its actor and points into it."""
    if isinstance(body, list) and not 1 <= len(body) <= MAX_CHARACTERS:
        raise Faults([((), Coded("out_of_range", f"Send one actor, or a list of 1 to {MAX_CHARACTERS:,}."))])
    if _entries_in(body):
        raise Faults([((), Coded("wrong_type", "This is a roster, and not an actor. Post it to /v1/characters."))])
    faults: list[Fault] = []
    characters: dict[str, ImportedCharacter] = {}
    copies: dict[str, int] = {}
    for place, export in enumerate(map(Export, body if isinstance(body, list) else [body])):
        prefix: Path = (place,) if isinstance(body, list) else ()
        who = _character_of_export(export, place)
        faults += [((*prefix, *path), detail) for path, detail in export.faults]
        if len(faults) >= MAX_FAULTS:
            break
        if who:
            shared_id = who.id
            while who.id in characters:  # Unlinked tokens of one actor share its id.
                copies[shared_id] = copies.get(shared_id, 1) + 1
                who.id = f"{shared_id} ({copies[shared_id]})"
            characters[who.id] = who
    if faults:
        raise Faults(faults)
    return ImportedRoster(list(characters.values()))


def _character_of_export(export: Export, place: int) -> ImportedCharacter | None:
    actor = export.read()
    if actor is None or "endurance" not in actor:
        return None
    entry = _entry(actor | {"id": actor["id"] or (None if actor["name"] else str(place + 1))})
    roster, faults = _checked([entry])
    for (_, field), detail in faults:
        export.refuse(f"has an unusable {field}. {detail}", *{"id": ["_id"], "name": ["name"]}.get(str(field), []))
    return None if faults else ImportedCharacter(**_fields_of(roster[0], entry))


def _roster_of_listing(listing: Listing, encoding: str) -> ListedRoster:
    """Check the people of a list, or refuse it with every line that is in doubt."""
    people = listing.people
    if len(people) > MAX_CHARACTERS:
        detail = f"A roster has at most {MAX_CHARACTERS:,} people, and this is one more."
        raise Faults([ProblemFault("", detail, line=people[MAX_CHARACTERS].line, code="out_of_range")])
    entries = [_entry_of_person(person) for person in people]
    roster, faults = _checked(entries)
    for path, detail in faults:
        person, field = (people[int(path[0])], str(path[-1])) if path else (people[-1], "")
        _, line = person.stated.get(field, ("", person.line))
        listing.doubt(line, f"{field}: {detail}" if field else detail)
    if listing.doubts:
        raise Faults(_quoting(listing, line) for line in sorted(listing.doubts))
    sources = [
        Source("", sorted(person.sources & listing.lines.keys()), person.other_names[:_MAX_OTHER_NAMES])
        for person in people
    ]
    return ListedRoster(*_with_sources(roster, entries, sources), _ignored_in(listing), encoding)


def _roster_of_json(body: Any, encoding: str) -> ListedRoster:
    entries = _entries_in(body)
    if not entries:
        detail = 'Write each person as {"name": "Ana", "upp": "787A96"}, or send plain text.'
        first = body[0] if isinstance(body, list) else body
        if "type" in first and first.keys() & {"system", "data", "items"}:
            detail = "It is a Foundry actor. Post it to /v1/foundry/characters."
        raise Faults([((), Coded("wrong_type", f"This JSON is not a roster. {detail}"))])
    roster, faults = _checked(entries)
    if faults:  # Point into the JSON as it was sent.
        prefix = ("characters",) if "characters" in body else ()
        is_one_person = isinstance(body, dict) and not prefix
        raise Faults(((*prefix, *path[is_one_person:]), detail) for path, detail in faults)
    return ListedRoster(*_with_sources(roster, entries, [Source("", [], []) for _ in entries]), [], encoding)


def _with_sources(
    roster: list[Character], entries: list[Entry], sources: list[Source]
) -> tuple[list[Any], list[Source]]:
    """Write the people made from some entries, and give each source its id. A `count` has made several."""
    places = [place for place, entry in enumerate(entries) for _ in range(int(entry.get("count") or 1))]
    people = list(zip(roster, places, strict=True))
    characters = [ListedCharacter(**_fields_of(who, entries[place])) for who, place in people]
    return characters, [structs.replace(sources[place], id=who.id) for who, place in people]


def _entries_in(body: Any) -> list[Any]:
    """The characters of a request, of a list or of one alone, if some JSON is any of those."""
    entries = body.get("characters", [body]) if isinstance(body, dict) else body
    people = (entry for entry in entries if isinstance(entry, dict)) if isinstance(entries, list) else ()
    return entries if any(entry.keys() & {"upp", "endurance", "constitution"} for entry in people) else []


def _quoting(listing: Listing, line: int) -> ProblemFault:
    text = " ".join(listing.lines.get(line, "").split())
    quotation = text if len(text) <= _MAX_QUOTATION_LENGTH else f"{text[:_MAX_QUOTATION_LENGTH]}…"
    return ProblemFault("", f'"{quotation}": {listing.doubts[line]}' if text else listing.doubts[line], line)


def _ignored_in(listing: Listing) -> list[IgnoredLine]:
    """Every line that is not among somebody's sources, and every part of the others that was not read."""
    used = set().union(*(person.sources for person in listing.people))
    unused = listing.lines.keys() - used
    lines = [IgnoredLine(line, listing.lines[line].strip()[:_MAX_IGNORED_LENGTH]) for line in unused]
    parts = [
        IgnoredLine(part.line, part.text[:_MAX_IGNORED_LENGTH], part.column or UNSET)
        for part in listing.unread
        if part.line in used
    ]
    return sorted(lines + parts, key=lambda ignored: ignored.line)


def _entry_of_person(person: Person) -> Entry:
    entry = _entry({"name": person.name, "medical_skill": revival_skill(person.skills), **person.scores})
    for name, (text, _) in person.stated.items():
        entry[name] = _INPUTS[name].from_text(text)
    return entry


def _entry(fields: Entry) -> Entry:
    """Add the profile, if all six scores are there. SOC has no other place in a request."""
    upp = write_upp(fields) if fields.keys() >= set(UPP_ORDER) else None
    return {name: value for name, value in fields.items() if name in _INPUTS} | {"upp": upp}


def _checked(entries: list[Entry]) -> tuple[list[Character], list[Fault]]:
    try:
        return _ROSTER.read(entries) if entries else [], []
    except ValidationError as error:
        return [], list(faults_in(error.messages))


def _fields_of(who: Character, entry: Entry) -> Entry:
    """The fields that every imported person has, and those of the others that their entry states."""
    stated = [field.name for field in _OTHER_FIELDS if entry.get(field.name) is not None]
    fields: Entry = {name: getattr(who, name, None) for name in (*_Imported.__struct_fields__, *stated)}
    if entry.get("upp"):  # A score given by name has won over the one in the profile.
        fields["upp"] = write_upp(read_upp(entry["upp"]) | fields)
    return fields
