"""What the odds of all the procedures have in common."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import Annotated

from msgspec import Meta, Struct

from sickbay.rules.answer import InForce, Skipped, SkippedBecause, UnusedDice
from sickbay.rules.dice import Pool

DIGITS = 12  # Enough to be exact in use, and few enough to hide floating-point dust.
MIN_CHANCE = 10**-DIGITS  # Anything that can happen has at least this, so that 0 and 1 always mean never and always.
Chance = Annotated[float, Meta(ge=0, le=1)]


class Odds(Struct, kw_only=True):
    rulings: InForce
    skipped: Skipped
    skipped_because: SkippedBecause
    unused_dice: UnusedDice = []


@cache
def totals(pool: Pool) -> list[tuple[int, float]]:
    """Return each total that the dice can show, with its chance."""
    return [(total, ways / pool.ways) for total, ways in pool.ways_by_total.items()]


def tidy(number: float) -> float:
    """Round a number to the digits that an answer shows. The sign goes, or a rounded error could read -0.0."""
    return abs(round(float(number), DIGITS))


def chance_of(happens: float, does_not: float) -> float:
    """Return a tidy chance that may be very near 0 or 1, from the chance that it happens and that it does not.

    Add each up from its own cases. Taking one from 1 would lose a small chance in the error of the large.
    """
    if not happens or not does_not:
        return 1.0 if happens else 0.0
    return _uncertain(happens / (happens + does_not))


def any_of(chances: Sequence[float], none: float | None = None) -> float:
    """Return the tidy chance that any of some things happens. Unless they are independent, give that of `none`."""
    if 1 in chances:
        return 1.0
    if not any(chances):
        return 0.0
    return _uncertain(1 - (prod(1 - chance for chance in chances) if none is None else none))


def _uncertain(chance: float) -> float:
    return tidy(min(max(chance, MIN_CHANCE), 1 - MIN_CHANCE))
