"""What each of a misjump's rolls does. The rolled days and the odds both go by these."""

from collections.abc import Mapping
from functools import lru_cache

from sickbay.rules.character import MAX_SCORE, Character
from sickbay.rules.dice import Modifier, modifiers
from sickbay.rules.limits import MAX_TARGET
from sickbay.rules.rulings import FIXED_CHANGES, Rulings

CHANGE_IF_ABOVE = -1
CHANGE_OTHERWISE = 0
STARTING_TARGET = 11
RECOVERY_BONUS = +1
OVERWORK_DM = +1
OVERWORK_LOSSES = (2, 3)
MAX_ROLL = 12


def table_change(total: int, number: int, fixed: Mapping[int, int] = FIXED_CHANGES) -> int:
    """Return the change that a 2d6 total makes to a number: the ship's TN or, by our ruling, a person's END."""
    change = fixed.get(total)
    if change is not None:
        return change
    return CHANGE_IF_ABOVE if total > number else CHANGE_OTHERWISE


def next_target(target_number: int, total: int) -> int:
    """Return tomorrow's TN, from today's and the ship's roll."""
    moved = target_number + table_change(total, target_number)
    return max(-MAX_TARGET, min(moved, MAX_TARGET))


def target_holds(total: int, target_number: int) -> bool:
    """Tell whether the ship's roll keeps the TN from falling."""
    return next_target(target_number, total) >= target_number


def escapes_onset(total: int, target_number: int) -> bool:
    """Tell whether an onset roll spares a person the day's Endurance roll."""
    return total <= target_number


def recovery_bonus(in_jump: bool) -> int:
    """Return what is added to the change that an Endurance roll makes."""
    return 0 if in_jump else RECOVERY_BONUS


@lru_cache(maxsize=32)
def endurance_changes(rulings: Rulings, in_jump: bool) -> list[list[int]]:
    """Return the change to END that a roll makes, recovery bonus included, as `changes[current END][total]`."""
    return [
        [
            table_change(min(total, MAX_ROLL), score, rulings.endurance_changes) + recovery_bonus(in_jump)
            for total in range(MAX_ROLL + OVERWORK_DM + 1)
        ]
        for score in range(MAX_SCORE + 1)
    ]


def next_loss(loss: int, change: int, fatal: int) -> int:
    """Return the loss after a change to END. It stays between nothing and the loss that is fatal."""
    if change >= loss:
        return 0
    return loss - change if loss - change < fatal else fatal


def overwork_dms(who: Character, loss: int) -> tuple[Modifier, ...]:
    """Return the DM on the Endurance roll of someone who works on with this loss."""
    if who.overworked and loss in OVERWORK_LOSSES and loss < who.endurance:
        return modifiers(overworked=OVERWORK_DM)
    return ()


def is_in_jump(day: int, exit_after_day: int | None) -> bool:
    """Tell whether the ship is still in jump space on a day. An exit that is undecided has not come."""
    return exit_after_day is None or day <= exit_after_day


def stays_sick(loss: int, *, in_jump: bool) -> bool:
    """Tell whether someone sick is still so with this loss. Full END ends the sickness only outside a misjump."""
    return loss > 0 or in_jump
