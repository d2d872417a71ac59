"""The test of Traveller: The New Era, which low passage uses: roll a d20 at or under the target."""

from collections.abc import Mapping
from typing import Literal

Difficulty = Literal["easy", "average", "difficult", "formidable", "impossible"]
Grade = Literal["outstanding_success", "success", "failure", "catastrophic_failure"]

MULTIPLIERS: Mapping[Difficulty, float] = {
    "easy": 4,
    "average": 2,
    "difficult": 1,
    "formidable": 1 / 2,
    "impossible": 1 / 4,
}
WIDE_MARGIN = 10


def target_for(asset: int, difficulty: Difficulty) -> int:
    return int(asset * MULTIPLIERS[difficulty])


def succeeds(face: int, target: int) -> bool:
    return face == 1 or (face <= target and face != 20)


def grade(face: int, target: int) -> Grade:
    if succeeds(face, target):
        return "outstanding_success" if face <= target - WIDE_MARGIN else "success"
    return "catastrophic_failure" if face >= target + WIDE_MARGIN else "failure"


def confirmed(face: int, target: int) -> Grade:
    """Grade a catastrophe by its second roll."""
    return "failure" if succeeds(face, target) else "catastrophic_failure"
