"""A voyage as it stands: what the referee has decided, how far it has come, and how everyone is."""

from collections.abc import Collection, Sequence
from typing import Literal, get_args

from msgspec import Struct

from sickbay.rules.character import Character
from sickbay.rules.health import is_awake_and_alive
from sickbay.rules.jump_sickness.tables import MISJUMP_INACCURACY
from sickbay.rules.low_passage.attendant import Medic
from sickbay.rules.low_passage.berths import is_due_for_revival
from sickbay.rules.record import DAYS_IN_A_WEEK
from sickbay.rules.rulings import USUAL_RULINGS, Rulings

Milestone = Literal["entry", "exit", "low_passage"]
MILESTONES: tuple[Milestone, ...] = get_args(Milestone)


class Voyage(Struct, kw_only=True, omit_defaults=True):
    """The whole state of a voyage. The fields are those of its request."""

    characters: list[Character]
    rulings: Rulings = USUAL_RULINGS
    inaccuracy: int = 0
    exit_after_day: int | None = None
    target_number: int | None = None
    thaw_after_days: int | None = None
    medic: Medic | None = None
    at_seconds: int | None = None
    days_to_roll: int | None = None
    # These two are for one call only.
    thaw: Sequence[str] = ()
    thaw_medic: Medic | None = None
    # An earlier step writes the rest.
    played: Collection[Milestone] = ()
    first_day: int = 1

    @property
    def is_misjump(self) -> bool:
        """Whether the ship misjumps, which giving an exit day implies."""
        return self.exit_after_day is not None or self.inaccuracy >= MISJUMP_INACCURACY

    @property
    def inaccuracy_at_entry(self) -> int:
        """The inaccuracy of the entry check. A misjump begins like an accurate jump."""
        return 0 if self.is_misjump else self.inaccuracy

    @property
    def inaccuracy_at_exit(self) -> int:
        """The inaccuracy of the exit check."""
        return max(self.inaccuracy, MISJUMP_INACCURACY) if self.is_misjump else self.inaccuracy

    @property
    def last_day_played(self) -> int:
        """The last day of a misjump that has been played, or 0."""
        return self.first_day - 1

    @property
    def days_left_in_week(self) -> int:
        """The ordinary days in jump that are still to pass. One call plays them all, before day 1 of any misjump."""
        return 0 if self.last_day_played else DAYS_IN_A_WEEK

    @property
    def days_to_exit(self) -> int:
        """The days of a misjump that are still to be spent in jump, as far as they are decided."""
        return max(0, (self.exit_after_day or 0) - self.last_day_played)

    @property
    def thaw_day(self) -> int | None:
        """The first day on which a misjump's planned thaw may be tried, if it is to come and the exit is decided."""
        if self.exit_after_day is None or self.thaw_after_days is None or not self.is_thaw_to_come:
            return None
        return self.exit_after_day + self.thaw_after_days

    @property
    def is_thaw_to_come(self) -> bool:
        """Whether the berths are still to open by themselves, which after a misjump they do only by plan."""
        return "low_passage" not in self.played and (not self.is_misjump or self.thaw_after_days is not None)

    @property
    def has_emerged(self) -> bool:
        """Whether the ship has left jump space."""
        return "exit" in self.played

    @property
    def is_exit_day(self) -> bool:
        """Whether the ship leaves jump space at the end of the day just played, as an ordinary jump always does."""
        return not self.is_misjump or self.last_day_played == self.exit_after_day

    @property
    def is_exit_due(self) -> bool:
        """Whether the exit is to be played before another day passes."""
        return self.is_exit_day and not self.has_emerged

    @property
    def has_reached_thaw_day(self) -> bool:
        """Whether the ship is out of jump space, and any days until a planned thaw have passed."""
        return self.has_emerged and self.last_day_played >= (self.thaw_day or 0)

    @property
    def is_thaw_due(self) -> bool:
        """Whether the berths should open as soon as someone is fit to attend."""
        return self.has_reached_thaw_day and self.is_thaw_to_come

    def has_sleepers(self) -> bool:
        """Tell whether there is anyone to revive."""
        return any(map(is_due_for_revival, self.characters))

    def has_sickness(self) -> bool:
        """Tell whether a misjump still has anyone rolling: the ship is in jump, or someone awake is sick."""
        return not self.has_emerged or any(who.loss and is_awake_and_alive(who) for who in self.characters)

    def has_ended(self) -> bool:
        """Tell whether the voyage is over. A thaw that is waiting for its attendant does not lengthen it."""
        return self.has_reached_thaw_day and not (self.is_misjump and self.has_sickness())


class VoyageNext(Voyage, kw_only=True):
    """The request that carries a voyage on: its state and its dice. Fields with no default are always written."""

    seed: str
    rulings: Rulings
    played: list[Milestone]
    first_day: int
    dice: dict[str, list[int]] = {}
