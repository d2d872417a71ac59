"""How much one call may do, and how far numbers may run. These are the service's limits, not the game's."""

MAX_DAYS = 365
MAX_CHARACTER_DAYS = 25_000
MAX_CHARACTER_DAYS_AHEAD = 120_000  # For a voyage's odds, which write nothing for each day.

# The rest keep `next` and `onward` inside the ranges that a request may state.
LAST_DAY = 100_000
MAX_TARGET = 1_000_000  # A TN this far out cannot drift back to 2-12 by the last day.
MAX_RECORD_VALUE = 999  # Points of damage, or days on a clock.


def max_days_for(people: int, character_days: int = MAX_CHARACTER_DAYS) -> int:
    """Return the number of days of misjump sickness that one call may cover for so many people."""
    return min(MAX_DAYS, character_days // max(1, people))
