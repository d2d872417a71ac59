"""Who is in the berths, and which of them are to be revived."""

from collections.abc import Sequence

from msgspec import Struct, structs

from sickbay.rules.character import Character
from sickbay.rules.errors import Refusal
from sickbay.rules.low_passage.attendant import Medic, attendant_of, choose_from_roster
from sickbay.rules.revivals.revival import Attendant
from sickbay.rules.rulings import Rulings
from sickbay.rules.words import first_few, labels


class Berths(Struct):
    """The people at a revival."""

    roster: list[Character]  # Everyone, with any assumed sleepers marked.
    sleepers: list[Character]  # Those to be revived.
    sleepers_assumed: bool
    attendant: Attendant
    attendant_aboard: Character | None


def is_due_for_revival(who: Character) -> bool:
    """Tell whether opening all the berths would revive this person."""
    return bool(who.low_berth) and not who.stays_frozen and not who.dead


def berths_of(
    characters: list[Character],
    medic: Medic | None,
    rulings: Rulings,
    thaw: Sequence[str] = (),
    *,
    medic_field: str = "medic",
    once_fit: bool = False,
) -> Berths:
    """Return who would be revived and who would attend, or refuse if there is nobody for either.

    `thaw` holds the ids of the sleepers to revive. Without any, it is all who are due.
    With `once_fit`, the attendant may be someone who is sick or wounded now.
    """
    medic = medic or {}
    roster = characters
    assumed = all(who.low_berth is None for who in characters)
    if assumed:  # Where nobody states `low_berth`, everyone is a sleeper but the medic whom the referee names.
        awake = medic.get("id")
        roster = [structs.replace(who, low_berth=who.id != awake) for who in characters]
    sleepers = _named(thaw, roster) if thaw else list(filter(is_due_for_revival, roster))
    if not sleepers and not any(who.low_berth for who in roster):
        detail = "Nobody is in a low berth, so there is nobody to revive. Mark the sleepers."
        raise Refusal(detail, "characters", code="no_sleepers")
    aboard = choose_from_roster(roster, medic, rulings, medic_field, once_fit=once_fit)
    if assumed and len(sleepers) < len(roster):
        # The dead were taken for sleepers only so that a dead medic would not count as aboard.
        roster = [stated if stated.dead else who for stated, who in zip(characters, roster, strict=True)]
    return Berths(roster, sleepers, assumed, attendant_of(aboard, medic, rulings), aboard)


def _named(thaw: Sequence[str], roster: list[Character]) -> list[Character]:
    by_id = {who.id: who for who in roster}
    for place, who_id in enumerate(thaw):
        who = by_id.get(who_id)
        if who is None:
            sleepers = first_few([f"'{each.id}'" for each in roster if each.low_berth and not each.dead]) or "nobody"
            detail = f"This id is unknown. Ids are exact, and the berths hold {sleepers}."
            raise Refusal(detail, "thaw", place, code="unknown_id")
        if who.dead or not who.low_berth:
            detail = f"{labels(roster)[who_id]} is {'dead' if who.dead else 'already awake'}, and cannot be revived."
            raise Refusal(detail, "thaw", place, code="cannot_be_revived")
    named = set(thaw)
    return [who for who in roster if who.id in named]
