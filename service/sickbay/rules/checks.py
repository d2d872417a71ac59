"""Mongoose Traveller's characteristic check, which jump sickness uses: 2d6 plus DMs, 8 or more succeeds."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from sickbay.rules.character import Character
from sickbay.rules.dice import Modifier, modifiers
from sickbay.rules.rulings import Rulings

TaskDifficulty = Literal["routine", "average", "difficult"]

TARGET = 8
DIFFICULTY_DMS: Mapping[TaskDifficulty, int] = {"routine": +2, "average": 0, "difficult": -2}
MONGOOSE_DM_FROM_SCORE: Mapping[int, int] = {15: +3, 12: +2, 9: +1, 6: 0, 3: -1, 1: -2, 0: -3}


def succeeds(total: int, target: int = TARGET) -> bool:
    return total >= target


def endurance_dm(who: Character, rulings: Rulings) -> int:
    score = max(0, who.endurance - who.endurance_damage)
    if rulings.characteristic_dm == "cepheus":
        return score // 3 - 2
    return next(dm for lowest, dm in MONGOOSE_DM_FROM_SCORE.items() if score >= lowest)


@lru_cache(maxsize=128)
def endurance_check(difficulty: TaskDifficulty, endurance_dm: int) -> tuple[Modifier, ...]:
    return modifiers(**{f"{difficulty}_task": DIFFICULTY_DMS[difficulty]}, endurance=endurance_dm)
