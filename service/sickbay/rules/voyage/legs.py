"""The legs of a voyage. Each takes the voyage as it stands, adds to the story, and returns the voyage afterwards."""

from msgspec import Struct, structs

from sickbay.rules import jump_sickness, recovery
from sickbay.rules.character import Character
from sickbay.rules.dice import Dice
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.low_passage import RevivalLeg
from sickbay.rules.medic import Hindrances
from sickbay.rules.misjump import MisjumpLeg
from sickbay.rules.misjump.days import ENDURANCE, pass_days
from sickbay.rules.record import DAYS_IN_A_WEEK
from sickbay.rules.voyage import log
from sickbay.rules.voyage.results import Event
from sickbay.rules.voyage.state import Voyage

TRANSIT = structs.replace(ENDURANCE, name="day{}.transit", purpose="Endurance on day {} in jump")


class Story(Struct):
    """What one call has played so far. All the fields but the last are those of a VoyageAnswer."""

    log: list[Event] = []
    days_passed: int = 0
    entry: jump_sickness.JumpLeg | None = None
    transit: list[recovery.RecoveryResult] | None = None
    misjump: MisjumpLeg | None = None
    exit: jump_sickness.JumpLeg | None = None
    low_passage: RevivalLeg | None = None
    revival_waited_seconds: int = 0
    hindrances: Hindrances = {}  # Of the doctors, if a thaw waits for them or has failed for want of one.


def enter(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Check for jump sickness on entry."""
    story.entry = jump_sickness.play(
        voyage.characters, dice, voyage.inaccuracy_at_entry, ["entry"], voyage.at_seconds, voyage.rulings
    )
    story.log += log.of_entry(story.entry)
    return structs.replace(voyage, played={"entry"})


def pass_ordinary_week(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Pass the days that every jump takes. They are outside any misjump, so the sick tend to mend."""
    roster, rulings = voyage.characters, voyage.rulings
    week = pass_days(roster, dice, range(1, DAYS_IN_A_WEEK + 1), rulings, endurance_roll=TRANSIT)
    sick = structs.replace(week, results=[result for result in week.results if result.days])
    story.transit = recovery.results_of(roster, sick, rulings) or None
    story.log += log.of_ordinary_week(roster, week, rulings)
    story.days_passed += DAYS_IN_A_WEEK
    return structs.replace(voyage, characters=week.roster)


def emerge(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Leave jump space, which ends the misjump sickness of anyone at full END, and check for jump sickness."""
    story.log += log.of_recoveries([who.id for who in voyage.characters if _has_mended(who)], voyage.last_day_played)
    voyage = structs.replace(voyage, characters=without_past_sickness(voyage.characters))
    story.exit = jump_sickness.play(
        voyage.characters, dice, voyage.inaccuracy_at_exit, ["exit"], voyage.at_seconds, voyage.rulings
    )
    story.log += log.of_exit(story.exit, voyage.last_day_played or None)
    return structs.replace(voyage, played={*voyage.played, "exit"})


def _has_mended(who: Character) -> bool:
    """Tell whether someone counts as sick with nothing lost, which only lasts while the ship is in a misjump."""
    return who.sick and not who.loss and is_awake_and_alive(who)


def without_past_sickness(roster: list[Character]) -> list[Character]:
    """End the sickness of those at full END, as is due once the ship is out of jump space."""
    return [structs.replace(who, sick=False) if _has_mended(who) else who for who in roster]
