"""Opening the low berths in a voyage: all of them as planned, or some by name between two steps."""

from msgspec import structs

from sickbay.rules import low_passage
from sickbay.rules.answer import with_berths_stated
from sickbay.rules.dice import Dice
from sickbay.rules.jump_sickness import JumpLeg
from sickbay.rules.low_passage.attendant import candidates, how_to_name_attendant, names_someone
from sickbay.rules.low_passage.berths import Berths, berths_of
from sickbay.rules.medic import Hindrances, hindrances_of, hindrances_text
from sickbay.rules.voyage import log
from sickbay.rules.voyage.legs import Story, without_past_sickness
from sickbay.rules.voyage.state import Voyage
from sickbay.rules.words import labels

AFTER_THE_VOYAGE = "To revive the sleepers, post `onward` to /v1/low-passage."
_DAY = "day{}."  # It begins the roll ids of a revival by name, so that each day has new dice.
# In a step's name, `{}` stands for a number from 1. These are the only rolls with a day 0, so they list it apart.
STEPS_BY_NAME = [
    structs.replace(step, name=prefix + step.name) for prefix in (_DAY, _DAY.format(0)) for step in low_passage.STEPS
]


def as_planned(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Revive everyone who is due. If nobody is fit to attend, the thaw is still to be played."""
    if voyage.has_sleepers():
        if hindrances := hindrances_of(candidates(voyage.characters, voyage.medic or {}), voyage.rulings):
            _tell_of_no_attendant(voyage, hindrances, story)
            return voyage
        berths = berths_of(voyage.characters, voyage.medic, voyage.rulings)
        if story.exit and voyage.is_exit_day:
            story.revival_waited_seconds = _jump_sick_seconds_left(story.exit, berths.attendant.id)
        voyage = _open(voyage, berths, dice, story)
    story.no_revival_because = None
    return structs.replace(voyage, played={*voyage.played, "low_passage"})


def by_name(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Revive the sleepers in `thaw`. The referee asked for it, so having no attendant is a refusal."""
    medic = voyage.thaw_medic or {}
    if voyage.medic and not names_someone(medic):
        medic = voyage.medic | medic
    berths = berths_of(
        with_berths_stated(voyage.characters), medic, voyage.rulings, voyage.thaw, medic_field="thaw_medic"
    )
    return _open(voyage, berths, dice.with_prefix(_DAY.format(voyage.today)), story)


def _open(voyage: Voyage, berths: Berths, dice: Dice, story: Story) -> Voyage:
    story.low_passage, roster = low_passage.play(berths, dice, voyage.rulings)
    story.log += log.of_revival(story.low_passage, voyage.today or None, story.revival_waited_seconds)
    return structs.replace(voyage, characters=without_past_sickness(roster) if voyage.has_emerged else roster)


def _jump_sick_seconds_left(exit_leg: JumpLeg, who_id: str | None) -> int:
    """Return how long after emergence someone's bout ends."""
    bout = next((result.checks[0].recovery_seconds for result in exit_leg.results if result.id == who_id), 0)
    return max(0, bout - (exit_leg.seconds_before_emergence or 0))


def _tell_of_no_attendant(voyage: Voyage, hindrances: Hindrances, story: Story) -> None:
    """Tell the referee in every call. The log has only the first try and the last, so steps do not change it."""
    waits = not voyage.has_ended()
    reason = no_attendant_text(hindrances, labels(voyage.characters), thaw_waits=waits)
    story.no_revival_because = f"{reason} {no_attendant_advice(thaw_waits=waits)}"
    if not waits or voyage.today == voyage.thaw_day:
        story.log += log.of_no_attendant(voyage.today or None, hindrances, thaw_waits=waits)


def no_attendant_advice(*, thaw_waits: bool) -> str:
    """Say what the referee can post when nobody can attend a thaw."""
    where = "Wait, or change `next`." if thaw_waits else AFTER_THE_VOYAGE
    return f"{where} {how_to_name_attendant('medic')}"


def no_attendant_text(hindrances: Hindrances, label: dict[str, str], *, thaw_waits: bool) -> str:
    """Say what comes of a thaw that nobody can attend, and why nobody can."""
    return f"{'The thaw waits.' if thaw_waits else 'Nobody is revived.'} {hindrances_text(hindrances, label)}"
