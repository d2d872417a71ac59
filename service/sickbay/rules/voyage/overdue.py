"""The days of a voyage that has misjumped. They pass in stretches, with the exit and the thaw between them."""

from msgspec import structs

from sickbay.rules.dice import Dice
from sickbay.rules.errors import Refusal
from sickbay.rules.health import inability, is_awake_and_alive
from sickbay.rules.limits import LAST_DAY
from sickbay.rules.low_passage.attendant import doctors
from sickbay.rules.misjump.days import Misjump, pass_days
from sickbay.rules.misjump.procedure import OUT_OF_DAYS, opening_target
from sickbay.rules.voyage import legs, log, thaw
from sickbay.rules.voyage.legs import Story
from sickbay.rules.voyage.misjump_leg import MisjumpLegBuilder
from sickbay.rules.voyage.state import Voyage


def play(start: Voyage, dice: Dice, story: Story) -> Voyage:
    """Play until the voyage ends, a step reaches its last day or the exit, or one call may roll no more."""
    days = _Days(start, dice, story)
    target = opening_target(start.first_day, start.target_number, start.exit_after_day)
    voyage = structs.replace(start, target_number=target)
    # Since the last step, the referee may have put the exit on the day just played, or ended the voyage by an edit.
    if voyage.is_exit_due or voyage.has_ended():
        voyage = _end_day(voyage, dice, story)
    while days.can_go_on(voyage):
        before = voyage
        voyage = days.wait_for_attendant(voyage) if voyage.is_thaw_due else days.pass_until(_next_stop(voyage), voyage)
        voyage = thaw.call_off(voyage, thaw.doctors_lost(before, voyage), story)
        if voyage.last_day_played > before.last_day_played:  # At the limit of one call, no day may have passed.
            voyage = _end_day(voyage, dice, story)

    if start.first_day == LAST_DAY and not story.log and not voyage.has_ended():
        raise Refusal(OUT_OF_DAYS, "first_day", code="too_many_days")
    if days.leg.is_at_limit and voyage.days_to_roll is None and not voyage.has_reached_thaw_day:
        raise Refusal(
            f"One call can follow this roster for {voyage.last_day_played - start.last_day_played} days, and the "
            f"voyage needs to reach day {voyage.thaw_day or voyage.exit_after_day}. Shorten it, or play it by steps.",
            "thaw_after_days" if voyage.has_emerged else "exit_after_day",
            code="too_many_days",
            remedy="play_by_steps",
        )
    story.misjump = days.leg.build(voyage, dice)
    return voyage


def _end_day(voyage: Voyage, dice: Dice, story: Story) -> Voyage:
    """Play the exit and the thaw, if they are due at the end of the day just played."""
    if voyage.is_exit_due:
        voyage = legs.emerge(voyage, dice, story)
        if voyage.has_sleepers() and not voyage.is_thaw_due:
            story.log += log.of_shut_berths(voyage.last_day_played)
    return thaw.as_planned(voyage, dice, story) if voyage.is_thaw_due else voyage


def _next_stop(voyage: Voyage) -> int:
    """Return the next day at whose end something may happen: the exit, or the thaw."""
    return (voyage.thaw_day if voyage.has_emerged else voyage.exit_after_day) or LAST_DAY


class _Days:
    """The days that one call may play."""

    def __init__(self, start: Voyage, dice: Dice, story: Story) -> None:
        self.leg = MisjumpLegBuilder(start)
        self._last_day = min(start.last_day_played + (start.days_to_roll or LAST_DAY), LAST_DAY - 1)
        self._dice, self._story = dice, story

    def can_go_on(self, voyage: Voyage) -> bool:
        if voyage.days_to_roll and self._story.exit:
            return False  # A step ends with the exit, so that the referee can run that scene with the roster as it was.
        return not voyage.has_ended() and voyage.last_day_played < self._last_day and not self.leg.is_at_limit

    def pass_until(self, day: int, voyage: Voyage) -> Voyage:
        """Pass the days up to this one. They stop sooner if the sickness ends, or the call may play no more."""
        roster, rulings, has_sickness = voyage.characters, voyage.rulings, voyage.has_sickness()
        wanted = range(voyage.first_day, min(day, self._last_day) + 1)
        # Without sickness nobody rolls, so the days until a thaw count against no limit.
        days = self.leg.within_limits(wanted, roster) if has_sickness else wanted
        # The exit is a leg of its own, so the days before it are passed as though it were undecided.
        misjump = None if voyage.has_emerged else Misjump(voyage.target_number)
        stretch = pass_days(roster, self._dice, days, rulings, misjump=misjump, stop_when_over=has_sickness)
        if has_sickness:
            self.leg.add(stretch, days_wanted=wanted)
        self._story.log += log.of_misjump_days(roster, stretch, rulings)
        self._story.days_passed += len(stretch.days)
        target = stretch.next_target if misjump else voyage.target_number
        first_day = voyage.first_day + len(stretch.days)
        return structs.replace(voyage, characters=stretch.roster, first_day=first_day, target_number=target)

    def wait_for_attendant(self, voyage: Voyage) -> Voyage:
        """Pass one day at a time until a doctor is fit to open the berths, or the last of them dies.

        Days do nothing to sleepers or the dead, who may be thousands, so they are set aside meanwhile.
        """
        medics = doctors(voyage.characters, voyage.medic, voyage.rulings) if voyage.has_sleepers() else []
        medic_ids = {who.id for who in medics}
        waiting = structs.replace(voyage, characters=list(filter(is_awake_and_alive, voyage.characters)))
        while self.can_go_on(waiting):
            waiting = self.pass_until(waiting.first_day, waiting)
            inabilities = {inability(who, voyage.rulings) for who in waiting.characters if who.id in medic_ids}
            if not medics or None in inabilities or inabilities == {"dead"}:
                break
        changed = {who.id: who for who in waiting.characters}
        return structs.replace(waiting, characters=[changed.get(who.id, who) for who in voyage.characters])
