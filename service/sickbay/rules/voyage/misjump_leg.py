"""Joining the stretches of a voyage's misjump into the one leg that a misjump's own call would answer."""

from msgspec import structs

from sickbay.rules.character import Character
from sickbay.rules.dice import Dice, Roll
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.limits import MAX_CHARACTER_DAYS, MAX_DAYS
from sickbay.rules.misjump.days import Stretch
from sickbay.rules.misjump.procedure import leg_of
from sickbay.rules.misjump.results import MisjumpLeg, MisjumpResult
from sickbay.rules.voyage.state import Voyage


class MisjumpLegBuilder:
    """Collects the stretches that one call rolls, and keeps them together within one call's limits."""

    def __init__(self, start: Voyage) -> None:
        self.is_at_limit = False
        self._start, self._last_day_rolled = start, start.last_day_played
        # Those who were frozen well have no part in the leg, even once they are revived.
        self._ids = {who.id for who in start.characters if who.loss or not who.low_berth}
        self._results: dict[str, MisjumpResult] = {}
        self._ship_rolls: list[Roll] = []
        self._days_left, self._character_days_left = MAX_DAYS, MAX_CHARACTER_DAYS

    def within_limits(self, days: range, roster: list[Character]) -> range:
        """Return as many of these days as the call may still roll."""
        people = sum(1 for who in roster if who.id in self._ids and is_awake_and_alive(who))
        return days[: min(self._days_left, self._character_days_left // max(1, people))]

    def add(self, stretch: Stretch, days_wanted: range) -> None:
        """Add the stretch that was just rolled."""
        results = [result for result in stretch.results if result.id in self._ids]
        for result in results:
            earlier = self._results.get(result.id)
            self._results[result.id] = _joined(earlier, result) if earlier else result
        self._ship_rolls += stretch.ship_rolls
        self._last_day_rolled = max(stretch.days, default=self._last_day_rolled)
        self._days_left -= len(stretch.days)
        self._character_days_left -= len(stretch.days) * len(results)
        self.is_at_limit = stretch.days != days_wanted and not stretch.is_over

    def build(self, end: Voyage, dice: Dice) -> MisjumpLeg | None:
        """Return the leg of a call that left the voyage like this, or None if no day was rolled."""
        if self._last_day_rolled == self._start.last_day_played:
            return None
        is_over, results = not end.has_sickness(), self._results
        whole = Stretch(
            days=range(self._start.first_day, (self._last_day_rolled if is_over else end.last_day_played) + 1),
            roster=end.characters,
            # The exit ends the sickness of anyone at full END, and it may have come after the last stretch.
            results=[structs.replace(results[who.id], sick=who.sick) for who in end.characters if who.id in results],
            ship_rolls=self._ship_rolls,
            next_target=end.target_number,
            is_over=is_over,
        )
        return leg_of(
            self._start.characters,
            whole,
            dice,
            end.rulings,
            exit_after_day=end.exit_after_day,
            at_limit=self.is_at_limit,
        )


def _joined(earlier: MisjumpResult, later: MisjumpResult) -> MisjumpResult:
    # Only the first stretch can be in jump, and so only in that one can anyone fall sick.
    return structs.replace(
        later, was_sick=earlier.was_sick, fell_sick_on=earlier.fell_sick_on, days=earlier.days + later.days
    )
