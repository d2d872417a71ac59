"""One call of a misjump: which days it rolls, and the request that carries it on."""

from itertools import zip_longest

from msgspec import structs

from sickbay.rules.answer import common_fields, onward
from sickbay.rules.character import Character
from sickbay.rules.dice import Dice, RollKey
from sickbay.rules.errors import Refusal
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.limits import LAST_DAY, max_days_for
from sickbay.rules.misjump.days import ENDURANCE, ONSET, TARGET, Misjump, Stretch, pass_days
from sickbay.rules.misjump.results import MisjumpAnswer, MisjumpLeg, Next, ShipDay, Stopped
from sickbay.rules.misjump.tables import STARTING_TARGET, is_in_jump
from sickbay.rules.rulings import USUAL_RULINGS, Rulings

OUT_OF_DAYS = (
    f"A misjump can be followed to day {LAST_DAY - 1:,} and no further, and this one has not ended. "
    "End it by ruling: bring the ship out, and clear the loss of anyone who is still sick."
)


def roll(
    characters: list[Character],
    dice: Dice,
    *,
    first_day: int = 1,
    target_number: int | None = None,
    exit_after_day: int | None = None,
    days_to_roll: int | None = None,
    rulings: Rulings = USUAL_RULINGS,
) -> MisjumpAnswer:
    """Roll some days of a misjump, and return each waking person's days and the request for the days after.

    `first_day` is the first day to roll, and `target_number` is that day's TN.
    `exit_after_day` is the last day in jump, or None while the referee has not decided it.
    `days_to_roll` is by default one day or, if the exit is known, every day until the sickness is over.
    """
    wanted = days_to_roll or (1 if exit_after_day is None else LAST_DAY)
    allowed = min(wanted, max_days_for(sum(map(is_awake_and_alive, characters))), LAST_DAY - first_day)
    misjump = Misjump(opening_target(first_day, target_number, exit_after_day), exit_after_day)
    days = range(first_day, first_day + allowed)
    stretch = pass_days(characters, dice, days, rulings, misjump=misjump, stop_when_over=True)
    if not allowed and not stretch.is_over:
        raise Refusal(OUT_OF_DAYS, "first_day", code="too_many_days")
    leg = leg_of(characters, stretch, dice, rulings, exit_after_day=exit_after_day, at_limit=allowed < wanted)
    following = Next(
        seed=dice.seed,
        first_day=stretch.days.stop,
        rulings=rulings,
        characters=stretch.roster,
        target_number=stretch.next_target,
        exit_after_day=exit_after_day,
        days_to_roll=days_to_roll,
        dice=dice.still_usable(stretch.roster, lambda key: is_to_come(key, stretch.days.stop, exit_after_day)),
    )
    return MisjumpAnswer(
        **structs.asdict(leg), next=None if stretch.is_over else following, onward=onward(stretch.roster, dice, rulings)
    )


def opening_target(first_day: int, target_number: int | None, exit_after_day: int | None) -> int | None:
    """Return the TN of the first day to roll. Only a ship that has left jump space can do without one."""
    if target_number is not None or not is_in_jump(first_day, exit_after_day):
        return target_number
    if first_day > 1:
        raise Refusal(
            f"The ship is still in jump on day {first_day}: give that day's TN.", "target_number", code="required"
        )
    return STARTING_TARGET


def is_to_come(key: RollKey, first_day: int, exit_after_day: int | None) -> bool:
    """Tell whether a misjump could still call for this roll, from `first_day` on."""
    if key.kind in (TARGET.name, ONSET.name):
        return key.number >= first_day and is_in_jump(key.number, exit_after_day)
    return key.kind == ENDURANCE.name and key.number >= first_day


def leg_of(
    characters: list[Character],
    stretch: Stretch,
    dice: Dice,
    rulings: Rulings,
    *,
    exit_after_day: int | None,
    at_limit: bool,
) -> MisjumpLeg:
    """Return the answer for a stretch of a misjump's days that began with these characters."""
    stopped: Stopped = "limit" if at_limit else "days_rolled"
    targets = [roll.target for roll in stretch.ship_rolls]
    return MisjumpLeg(
        **common_fields(characters, stretch.results, dice, rulings),
        rolls=stretch.ship_rolls,
        stopped="over" if stretch.is_over else stopped,
        first_day=stretch.days.start,
        exit_after_day=exit_after_day,
        days=[ShipDay(day, target is not None, target) for day, target in zip_longest(stretch.days, targets)],
        days_passed=len(stretch.days),
        next_target_number=stretch.next_target,
        results=stretch.results,
    )
