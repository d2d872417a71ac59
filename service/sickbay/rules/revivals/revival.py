"""What a way of revival is: a tree of tests. A roll walks one path through it, and the odds weigh them all."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Struct

from sickbay.rules import checks
from sickbay.rules.descriptions import about
from sickbay.rules.dice import Modifier, RollKind, net
from sickbay.rules.revivals.tne import Difficulty, Grade

Outcome = Literal["unharmed", "complications", "injured", "badly_injured", "organ_damage", "dead"]
COMMERCIAL_SKILL = 3


class Attendant(Struct, frozen=True, kw_only=True):
    """The person who revives the sleepers."""

    id: Annotated[str | None, about("Null unless the attendant is from the roster.")]
    skill: Annotated[int | None, about("Medical skill. Null is unskilled.")]
    education: Annotated[int, about("EDU.")]
    intelligence: Annotated[int, about("INT.")]
    asset: Annotated[int | None, about("Skill plus Education. Null in a 2d6 revival.")]
    difficulty: Annotated[Difficulty | None, about("The difficulty of each revival. Null in a 2d6 revival.")]
    target: Annotated[int | None, about("A d20 at or under this succeeds. Null in a 2d6 revival.")]
    dm: Annotated[int, about("The referee's DM on the deciding roll of a 2d6 revival.")]
    meets_commercial_standard: Annotated[
        bool, about(f"Whether the skill is the {COMMERCIAL_SKILL} that lines promise.")
    ]
    assumed: Annotated[
        tuple[str, ...], about("Which of `skill`, `education` and, where it counts, `intelligence` were not given.")
    ]


class Waking(Struct, frozen=True):
    """The end of a path."""

    revival: Grade
    outcome: Outcome
    injury_test: Grade | None = None


class RevivalTest:
    """One roll. `then` is given a total, DMs included, and says what it leads to."""

    def __init__(
        self, kind: RollKind, dms: tuple[Modifier, ...], target: int, then: Callable[[int], "RevivalTest | Waking"]
    ) -> None:
        self.kind, self.dms, self.target = kind, dms, target
        totals = [bare_sum + net(dms) for bare_sum in kind.pool.ways_by_total]
        self.leads_to = {total: then(total) for total in totals}


class Revival(Struct, frozen=True, kw_only=True):
    """One way of revival."""

    title: str
    rule: str
    confidence: str  # How sure we are that the edition says so.
    roll_kinds: tuple[RollKind, ...]
    first_test: Callable[[Attendant, int, bool], RevivalTest]  # Given the sleeper's END, and `confirm_catastrophe`.
    attendant_score: Literal["education", "intelligence"] | None = None  # The one that counts beside their skill.
    score_bonus: Callable[[int], int] = lambda score: score  # What that score adds to the skill.
    uses_d20: bool = False  # The referee sets the difficulty of a d20 test, and a DM on a 2d6 one.


def life_or_death(kind: RollKind, dms: tuple[Modifier, ...], target: int) -> RevivalTest:
    """Return the deciding roll of a 2d6 edition."""
    lives, dies = Waking("success", "unharmed"), Waking("failure", "dead")
    return RevivalTest(kind, dms, target, lambda total: lives if checks.succeeds(total, target) else dies)
