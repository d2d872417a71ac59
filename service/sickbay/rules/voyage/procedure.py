"""Playing a voyage's legs in order. One call and a call for each step run the same code."""

from typing import Any

from msgspec import structs

from sickbay.rules import jump_sickness, low_passage, misjump
from sickbay.rules.answer import onward
from sickbay.rules.character import Character
from sickbay.rules.dice import Dice, RollKey
from sickbay.rules.errors import Refusal
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.limits import MAX_DAYS
from sickbay.rules.low_passage.attendant import names_someone, no_attendant
from sickbay.rules.low_passage.berths import is_due_for_revival
from sickbay.rules.medic import find_person, hindrances_of
from sickbay.rules.misjump.procedure import is_to_come
from sickbay.rules.voyage import faults, legs, overdue, thaw
from sickbay.rules.voyage.legs import Story
from sickbay.rules.voyage.results import VoyageAnswer
from sickbay.rules.voyage.state import MILESTONES, Voyage, VoyageNext

ROLL_KINDS = [
    *jump_sickness.ROLL_KINDS,
    legs.TRANSIT,
    *misjump.ROLL_KINDS,
    *low_passage.ROLL_KINDS,
    *thaw.ROLL_KINDS_BY_NAME,
]
_THAWS_BY_NAME = {kind.name for kind in thaw.ROLL_KINDS_BY_NAME}
_MILESTONE_BY_PREFIX = {"entry": "entry", "exit": "exit", "thaw": "low_passage"}  # By the first word of a roll's id.


def roll(characters: list[Character], dice: Dice, **fields: Any) -> VoyageAnswer:
    """Play one jump from entry to revival, and return its legs and its medical log.

    `fields` are those of a Voyage. Give `inaccuracy` for an ordinary jump, or `exit_after_day` for a misjump.
    The ship's doctor, or `medic`, attends the revival. After a misjump there is one only if `thaw_after_days` plans it.
    With `days_to_roll`, play one step: first the entry alone, then that many days or the rest of an ordinary jump.
    A step stops early at a misjump's exit.
    Between steps, `thaw` revives the sleepers with these ids and plays nothing else. `thaw_medic` may attend that.

    The log's events have their facts, and an empty `text`. `sickbay.reports.log.narrated` writes it.
    """
    start = Voyage(characters=characters, **fields)
    _check_playable(start)
    story = Story()
    end = _play(start, dice, story)
    for leg in (story.entry, story.misjump, story.exit, story.low_passage):
        if leg:
            leg.unused_dice = []  # A later leg may have used them, so only the voyage's own list is true.
    has_new_days = end.first_day > start.first_day
    played = structs.asdict(story)
    hindrances = played.pop("hindrances")
    no_revival_because, stand_in = thaw.why_not_played(end, hindrances) if hindrances else (None, None)
    return VoyageAnswer(
        **played,
        no_revival_because=no_revival_because,
        stand_in=stand_in,
        seed=dice.seed,
        first_day=start.first_day if has_new_days else None,
        last_day=end.last_day_played if has_new_days else None,
        left_frozen=[who.id for who in end.characters if end.has_emerged and is_due_for_revival(who)],
        unused_dice=list(dice.unused),
        next=None if end.has_ended() and not start.thaw else _next(end, dice),
        onward=onward(end.characters, dice, end.rulings),
    )


def _check_playable(voyage: Voyage) -> None:
    faults.check(voyage)
    if voyage.thaw and not voyage.played:
        detail = "This is for a voyage under way. Play its entry first."
        raise Refusal(detail, "thaw", code="conflict", remedy="revive_beforehand")
    if voyage.is_misjump and voyage.exit_after_day is None and voyage.days_to_roll is None:
        detail = "This jump is a misjump, so say how many days it lasts, or play it by steps."
        raise Refusal(detail, "exit_after_day", code="required", remedy="play_by_steps")
    if not names_someone(voyage.thaw_medic or {}):
        _check_named_medic(voyage)


def _play(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    if voyage.thaw:
        return thaw.by_name(voyage, dice, story)
    if "entry" not in voyage.played:
        voyage = legs.enter(voyage, dice, story)
        if voyage.days_to_roll:
            return voyage
    before = voyage
    if voyage.days_left_in_week:
        voyage = legs.pass_ordinary_week(voyage, dice, story)
    lost = thaw.doctors_lost(before, voyage)
    if voyage.is_misjump:
        return overdue.play(thaw.call_off(voyage, lost, story), dice, story)
    voyage = legs.emerge(voyage, dice, story)
    return thaw.as_planned(voyage, dice, story, lost)


def _check_named_medic(voyage: Voyage) -> None:
    """Refuse a medic who is unknown, or who would start the voyage dead or asleep and be needed at its end."""
    could_be_needed = voyage.thaw or ("low_passage" not in voyage.played and voyage.has_sleepers())
    if not voyage.medic or "id" not in voyage.medic or not could_be_needed:
        return
    medic = find_person(voyage.characters, voyage.medic["id"], "medic", "id")
    if not voyage.played and voyage.is_thaw_to_come and not is_awake_and_alive(medic):
        raise no_attendant(hindrances_of([medic], voyage.rulings), voyage.characters, voyage.rulings, "medic", "id")


def _next(voyage: Voyage, dice: Dice) -> VoyageNext:
    tidied = structs.replace(
        voyage,
        played=[milestone for milestone in MILESTONES if milestone in voyage.played],
        days_to_roll=voyage.days_to_roll or MAX_DAYS,
        inaccuracy=voyage.inaccuracy_at_exit,
        thaw=(),
        thaw_medic=None,
    )
    usable = dice.still_usable(voyage.characters, lambda key: _is_to_come(key, voyage))
    return VoyageNext(**structs.asdict(tidied), seed=dice.seed, dice=usable)


def _is_to_come(key: RollKey, voyage: Voyage) -> bool:
    milestone = _MILESTONE_BY_PREFIX.get(key.kind.partition(".")[0])
    if milestone:
        return milestone not in voyage.played
    if key.kind in _THAWS_BY_NAME:
        return key.number >= voyage.last_day_played
    if key.kind == legs.TRANSIT.name:
        return key.number <= voyage.days_left_in_week
    return is_to_come(key, voyage.first_day, voyage.exit_after_day)
