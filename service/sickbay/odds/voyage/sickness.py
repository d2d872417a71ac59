"""Following misjump sickness through what is left of a voyage."""

from itertools import count

import numpy as np
from msgspec import Struct

from sickbay.odds.chance import chance_of, tidy
from sickbay.odds.losses import DAYS_AFTER_EXIT, Chances, Forecast
from sickbay.odds.voyage.results import ExitDayOdds
from sickbay.rules.character import Character
from sickbay.rules.health import CONDITIONS, condition_at, is_awake_and_alive
from sickbay.rules.misjump.procedure import opening_target
from sickbay.rules.misjump.tables import stays_sick
from sickbay.rules.rulings import Rulings
from sickbay.rules.voyage.state import Voyage

EXIT_DAYS_SHOWN = 30


class Prospects(Struct):
    """What misjump sickness holds for one person."""

    losses_at_exit: Chances  # Or now, if the ship has emerged. The healthy count as having lost nothing.
    falls_sick: float
    dies: float
    dies_by_days_in_jump: Chances


class Sickness:
    """Follows the misjump sickness of everyone awake: through the ordinary week, the days in jump, and those after."""

    def __init__(self, voyage: Voyage) -> None:
        self._voyage, self._exit_days = voyage, range(0)
        target, days = None, 0
        if voyage.is_misjump and not voyage.has_emerged:
            earliest = max(1, voyage.last_day_played)
            self._exit_days = range(earliest, earliest + EXIT_DAYS_SHOWN)
            target = opening_target(voyage.first_day, voyage.target_number, exit_after_day=None)
            days = max(voyage.days_to_exit, self._exit_days[-1] - voyage.last_day_played)
        people = list(filter(is_awake_and_alive, voyage.characters))
        self._forecast = Forecast(people, voyage.rulings, target or 0, days)
        self._is_anyone_sick = any(map(self._is_sick_now, people))

        known: dict[object, Prospects] = {}
        self.of: dict[str, Prospects] = {}
        for who in people:
            all_that_counts = (_build_of(who), who.loss, who.sick)
            if all_that_counts not in known:
                known[all_that_counts] = self._follow(who)
            self.of[who.id] = known[all_that_counts]

    def anyone_falls_sick(self, days_in_jump: int) -> float:
        return 1.0 if self._is_anyone_sick else self._forecast.anyone_falls_sick(days_in_jump)

    def by_exit_day(self) -> list[ExitDayOdds]:
        rows = []
        deaths = np.sum([each.dies_by_days_in_jump for each in self.of.values()], axis=0)
        for day in self._exit_days:
            days = day - self._voyage.last_day_played
            rows.append(ExitDayOdds(day, self.anyone_falls_sick(days), tidy(deaths[days] if self.of else 0)))
        return rows

    def unable(self, who: Character, days_after_exit: int = 0) -> float:
        """Return the chance that the sickness, or a death from it, keeps someone from acting."""
        losses = self.of[who.id].losses_at_exit
        if days_after_exit:
            losses = self._forecast.course_of(who).outside_misjump(losses, days_after_exit)[-1]
        least = next(loss for loss in count(1) if not CONDITIONS[condition_at(who, loss)].can_act)
        return chance_of(losses[least:].sum(), losses[:least].sum())

    def alive_at_exit(self, who: Character) -> float:
        losses = self.of[who.id].losses_at_exit
        return chance_of(losses[:-1].sum(), losses[-1])

    def _is_sick_now(self, who: Character) -> bool:
        is_overdue = self._voyage.last_day_played > 0 and not self._voyage.has_emerged
        return who.has_misjump_sickness and stays_sick(who.loss, in_jump=is_overdue)

    def _follow(self, who: Character) -> Prospects:
        voyage, course = self._voyage, self._forecast.course_of(who)
        is_sick, days = self._is_sick_now(who), voyage.days_to_exit
        losses, healthy = course.start(who.loss, is_sick=is_sick), float(not is_sick)
        if voyage.days_left_in_week and who.loss:
            losses = course.outside_misjump(losses, voyage.days_left_in_week)[-1]
            healthy = losses[0]  # Whoever has mended is no longer sick, and may fall sick again.
            losses[0] = 0
        by_day = course.in_misjump(losses, healthy)
        still_healthy = healthy * course.onset.healthy[days]
        falls_sick = 1.0 if is_sick else chance_of(by_day[days].sum(), still_healthy)
        at_exit = by_day[days].copy()
        at_exit[0] += still_healthy
        dies, lives = course.fates_outside_misjump(DAYS_AFTER_EXIT if voyage.is_misjump else 0)
        return Prospects(at_exit, falls_sick, chance_of(at_exit @ dies, at_exit @ lives), by_day @ dies)


def deaths_after_revival(sleepers: list[Character], rulings: Rulings) -> dict[str, float]:
    """Return, for each sleeper who was frozen sick, the chance that the sickness kills them once they are awake."""
    sick = {_build_of(who): who for who in sleepers if who.loss}
    if not sick:
        return {}
    forecast = Forecast(list(sick.values()), rulings, target_number=0, days_in_jump=0)
    fates = {build: forecast.course_of(who).fates_outside_misjump(DAYS_AFTER_EXIT) for build, who in sick.items()}
    deaths = {}
    for who in sleepers:
        if who.loss:
            dies, lives = fates[_build_of(who)]
            deaths[who.id] = chance_of(dies[who.loss], lives[who.loss])
    return deaths


def _build_of(who: Character) -> tuple[int, int, bool]:
    """Return all that decides how one loss leads to another, so that people who are alike can share the work."""
    return who.endurance, who.fatal_loss, who.overworked
