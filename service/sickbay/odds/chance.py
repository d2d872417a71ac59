"""What the odds of all the procedures have in common."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from sickbay.rules.answer import InForce, Skipped, UnusedDice
from sickbay.rules.dice import Pool

DIGITS = 12  # Enough to be exact in use, and few enough to hide floating-point dust.
Chance = Annotated[float, Meta(ge=0, le=1)]


class Odds(Struct, kw_only=True):
    rulings: InForce
    skipped: Skipped
    unused_dice: UnusedDice = []


@cache  # There are four pools.
def totals(pool: Pool) -> list[tuple[int, float]]:
    """Give each total that the dice can show, with its chance."""
    return [(total, ways / pool.ways) for total, ways in pool.ways_by_total.items()]


def tidy(number: float) -> float:
    return abs(round(float(number), DIGITS))
