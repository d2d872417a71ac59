"""The chance of each loss to misjump sickness, day by day. A misjump's odds and a voyage's are both read from it.

The TN matters only until a person falls sick, so the work has two halves. One follows the TN to find
the chance of being struck on each day. The other follows each person's loss from there.
"""

from collections import defaultdict
from functools import cache
from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sickbay.odds.chance import any_of, chance_of, totals
from sickbay.rules.character import Character
from sickbay.rules.dice import net
from sickbay.rules.health import current_endurance
from sickbay.rules.limits import MAX_TARGET
from sickbay.rules.misjump import tables
from sickbay.rules.misjump.days import ENDURANCE, ONSET, TARGET
from sickbay.rules.rulings import FIXED_CHANGES, Rulings

DAYS_AFTER_EXIT = 30
Chances = NDArray[np.float64]


class Onset(Struct):
    """How someone who is healthy at first fares in the days in jump."""

    exposed: Chances  # On each day, the chance of being still healthy and failing the onset roll.
    healthy: Chances  # The chance of being still healthy after 0, 1, 2... days.


class Forecast:
    """Some days in a misjump that lie ahead of some waking people, who share one TN."""

    def __init__(self, people: list[Character], rulings: Rulings, target_number: int, days_in_jump: int) -> None:
        self._table = _LossTable(people, rulings)
        risks = [self._table.onset_risk(who) for who in people]
        self._onsets, self._all_healthy = _follow_target(target_number, days_in_jump, risks)

    def anyone_falls_sick(self, days: int) -> float:
        """Return the chance that anyone falls sick within so many of the days, if all begin them healthy."""
        each = [
            chance_of(risk * onset.exposed[:days].sum(), onset.healthy[days]) for risk, onset in self._onsets.items()
        ]
        return any_of(each, none=self._all_healthy[days])

    def course_of(self, who: Character) -> "Course":
        """Return what follows one person's sickness."""
        in_jump, outside = self._table.moves(who, in_jump=True), self._table.moves(who, in_jump=False)
        return Course(in_jump, outside, self._onsets[self._table.onset_risk(who)])


class Course:
    """Follows one person's sickness.

    `losses[loss]` is the chance of having fallen sick and being at that loss. The last loss is the fatal one.
    A method that passes days returns `losses[day, loss]`, where day 0 is the state that it was given.
    """

    def __init__(self, in_jump: Chances, outside: Chances, onset: Onset) -> None:
        self._in_jump, self._outside, self.onset = in_jump, outside, onset

    def start(self, loss: int, *, is_sick: bool) -> Chances:
        """Return the losses of someone whose state is known."""
        losses = np.zeros(len(self._in_jump))
        losses[loss] = is_sick
        return losses

    def in_misjump(self, losses: Chances, healthy: float) -> Chances:
        """Pass all the forecast's days in jump. `healthy` is the chance of not being sick at first."""
        by_day = np.zeros((len(self.onset.healthy), len(losses)))
        by_day[1:, 1:] = np.outer(self.onset.exposed * healthy, self._in_jump[0, 1:])
        return _pass_days(losses, self._in_jump, by_day)

    def outside_misjump(self, losses: Chances, days: int) -> Chances:
        """Pass some days on which nobody falls sick, and the sick tend to mend."""
        return _pass_days(losses, self._outside, np.zeros((days + 1, len(losses))))

    def fates_outside_misjump(self, days: int) -> tuple[Chances, Chances]:
        """Return the chance of dying within some such days from each loss, and that of living through them."""
        dead = self.start(-1, is_sick=True)
        ends = np.array([dead, 1 - dead])
        # Turning the table over runs the days backwards from how they end.
        dies, lives = _pass_days(ends, self._outside.T, np.zeros((days + 1, *ends.shape)))[-1]
        return dies, lives


def _pass_days(start: Chances, moves: Chances, by_day: Chances) -> Chances:
    """Fill in `by_day`, which so far holds only those who fall sick on each day."""
    by_day[0] = start
    for yesterday, today in pairwise(by_day):
        np.add(today, yesterday.dot(moves), out=today)
    return by_day


def _follow_target(start: int, days: int, onset_risks: list[float]) -> tuple[dict[float, Onset], Chances]:
    """Follow the TN over the days in jump, for people with these onset risks.

    Return the onset for each risk, and the chance that everyone is still healthy after 0, 1, 2... days.
    """
    reach = days * max(map(abs, FIXED_CHANGES.values()))
    targets = range(max(start - reach, -MAX_TARGET), min(start + reach, MAX_TARGET) + 1)
    moves: dict[int, Chances] = defaultdict(lambda: np.zeros(len(targets)))  # By the change to the TN.
    exposed = np.zeros(len(targets))
    for place, target in enumerate(targets):
        for total, chance in totals(TARGET.pool):
            moves[tables.next_target(target, total) - target][place] += chance
        exposed[place] = sum(chance for total, chance in totals(ONSET.pool) if not tables.escapes_onset(total, target))

    # A row for each risk and a last one for the whole crew; a column for each TN.
    risks, people_at_risk = np.unique(onset_risks, return_counts=True)
    spared = 1 - np.outer(risks, exposed)
    spared = np.vstack([spared, (spared ** people_at_risk[:, None]).prod(axis=0)])
    healthy = np.zeros_like(spared)
    healthy[:, targets.index(start)] = 1
    exposures, still_healthy = np.zeros((len(healthy), days)), np.ones((len(healthy), days + 1))
    for day in range(days):
        exposures[:, day] = healthy @ exposed
        survivors, healthy = healthy * spared, np.zeros_like(healthy)
        for change, chances in moves.items():
            healthy += np.roll(survivors * chances, change, axis=1)
        still_healthy[:, day + 1] = healthy.sum(axis=1)
    onsets = {risk: Onset(exposures[row], still_healthy[row]) for row, risk in enumerate(risks.tolist())}
    return onsets, still_healthy[-1]


class _LossTable:
    """The chance that one Endurance roll takes each loss to each other loss."""

    def __init__(self, people: list[Character], rulings: Rulings) -> None:
        self._rulings = rulings
        # The changes depend only on END and overwork. STR and DEX decide which loss is fatal, and so how long
        # the table is. We work out the longest one for each END, and cut it short for weaker people.
        toughest_last = sorted(people, key=lambda who: who.fatal_loss)
        self._toughest = {(who.endurance, who.overworked): who for who in toughest_last}
        self._whole = cache(self._work_out)

    def onset_risk(self, who: Character) -> float:
        """Return the chance that an Endurance roll at full health, in jump, costs a point."""
        return float(self._shared_by(who, in_jump=True)[0, 1:].sum())

    def moves(self, who: Character, *, in_jump: bool) -> Chances:
        """Return this person's own table, as `moves[loss before, loss after]`."""
        fatal, whole = who.fatal_loss, self._shared_by(who, in_jump=in_jump)
        moves = np.zeros((fatal + 1, fatal + 1))
        moves[:fatal, :fatal] = whole[:fatal, :fatal]
        moves[:fatal, fatal] = whole[:fatal, fatal:].sum(axis=1)
        moves[fatal, fatal] = 1
        return moves

    def _shared_by(self, who: Character, *, in_jump: bool) -> Chances:
        return self._whole(self._toughest[who.endurance, who.overworked], in_jump)

    def _work_out(self, who: Character, in_jump: bool) -> Chances:
        fatal = who.fatal_loss
        changes = tables.endurance_changes(self._rulings, in_jump)
        moves = np.zeros((fatal + 1, fatal + 1))
        for loss in range(fatal):
            if not tables.stays_sick(loss, in_jump=in_jump):
                moves[loss, loss] = 1
                continue
            dm, score = net(tables.overwork_dms(who, loss)), current_endurance(who, loss)
            for total, chance in totals(ENDURANCE.pool):
                moves[loss, tables.next_loss(loss, changes[score][total + dm], fatal)] += chance
        return moves
