"""Opening the low berths in a voyage: all of them as planned, or some by name between two steps."""

from msgspec import structs

from sickbay.rules import low_passage
from sickbay.rules.answer import with_berths_stated
from sickbay.rules.dice import Dice
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.jump_sickness import JumpLeg
from sickbay.rules.low_passage.attendant import StandIn, doctors, names_someone, why_no_attendant
from sickbay.rules.low_passage.berths import Berths, berths_of
from sickbay.rules.medic import Hindrances, hindrances_of
from sickbay.rules.voyage import log
from sickbay.rules.voyage.legs import Story, without_past_sickness
from sickbay.rules.voyage.state import Voyage

THAW_WAITS, NOBODY_IS_REVIVED = "The thaw waits.", "Nobody is revived."
_DAY = "day{}."  # It begins the roll ids of a revival by name, so that each day has new dice.
# In the name of a kind of roll, `{}` stands for a number from 1. These are the only rolls with a day 0,
# so they list it apart.
ROLL_KINDS_BY_NAME = [
    structs.replace(kind, name=prefix + kind.name)
    for prefix in (_DAY, _DAY.format(0))
    for kind in low_passage.ROLL_KINDS
]


def as_planned(voyage: Voyage, dice: Dice, story: Story, lost: Hindrances | None = None) -> Voyage:
    """Revive everyone who is due. If the doctor is not fit to attend, or has been `lost`, the thaw is not played."""
    story.hindrances = {}
    if voyage.has_sleepers():
        rulings = voyage.rulings
        story.hindrances = lost or hindrances_of(doctors(voyage.characters, voyage.medic, rulings), rulings)
        if story.hindrances:
            # The log has only the first try and the last, so that steps do not change it.
            waits = not voyage.has_ended()
            if not waits or voyage.last_day_played == voyage.thaw_day:
                story.log += log.of_no_attendant(voyage.last_day_played or None, story.hindrances, thaw_waits=waits)
            return voyage
        berths = berths_of(voyage.characters, voyage.medic, voyage.rulings)
        if story.exit and voyage.is_exit_day:
            story.revival_waited_seconds = _jump_sick_seconds_left(story.exit, berths.attendant.id)
        voyage = _open(voyage, berths, dice, story)
    return structs.replace(voyage, played={*voyage.played, "low_passage"})


def doctors_lost(before: Voyage, after: Voyage) -> Hindrances:
    """Return the ship's doctor and any equals, if they were to attend a thaw and some days have killed them all."""
    if not before.is_thaw_to_come or names_someone(before.medic or {}):
        return {}
    ids = [who.id for who in doctors(before.characters, None, before.rulings) if is_awake_and_alive(who)]
    dead = {who.id for who in after.characters if who.dead}
    return dict.fromkeys(ids, "dead") if dead.issuperset(ids) else {}


def call_off(voyage: Voyage, lost: Hindrances, story: Story) -> Voyage:
    """Drop a misjump's planned thaw if its doctors are lost. Players read the log, so it says nothing of this."""
    if not lost:
        return voyage
    story.hindrances = lost
    return structs.replace(voyage, thaw_after_days=None)


def by_name(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Revive the sleepers in `thaw`. The referee asked for it, so having no attendant is a refusal."""
    medic = voyage.thaw_medic or {}
    if voyage.medic and not names_someone(medic):
        medic = voyage.medic | medic
    berths = berths_of(
        with_berths_stated(voyage.characters), medic, voyage.rulings, voyage.thaw, medic_field="thaw_medic"
    )
    return _open(voyage, berths, dice.with_prefix(_DAY.format(voyage.last_day_played)), story)


def _open(voyage: Voyage, berths: Berths, dice: Dice, story: Story) -> Voyage:
    story.low_passage, roster = low_passage.play(berths, dice, voyage.rulings)
    story.log += log.of_revival(story.low_passage, voyage.last_day_played or None, story.revival_waited_seconds)
    return structs.replace(voyage, characters=without_past_sickness(roster) if voyage.has_emerged else roster)


def _jump_sick_seconds_left(exit_leg: JumpLeg, who_id: str | None) -> int:
    """Return how long after emergence someone's bout ends."""
    bout = next((result.checks[0].recovery_seconds for result in exit_leg.results if result.id == who_id), 0)
    return max(0, bout - (exit_leg.seconds_before_emergence or 0))


def why_not_played(voyage: Voyage, hindrances: Hindrances) -> tuple[str, StandIn | None]:
    """Tell the referee what has become of a thaw that nobody could attend, and return who could stand in."""
    fate = "The thaw is called off."
    if voyage.is_thaw_to_come:
        fate = NOBODY_IS_REVIVED if voyage.has_ended() else THAW_WAITS
    reason, stand_in = why_no_attendant(hindrances, voyage.characters, voyage.rulings)
    return f"{fate} {reason}", stand_in
