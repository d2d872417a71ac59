"""The misjump table that moves a number by one day's 2d6: the ship's TN and, by our ruling, Endurance."""

from collections.abc import Mapping

FIXED_CHANGES: Mapping[int, int] = {2: +1, 3: 0, 4: 0, 9: -1, 10: -1, 11: -1, 12: -2}
CHANGE_IF_ABOVE = -1
CHANGE_OTHERWISE = 0


def drift(total: int, number: int, fixed: Mapping[int, int | None] = FIXED_CHANGES) -> int:
    change = fixed.get(total)
    if change is not None:
        return change
    return CHANGE_IF_ABOVE if total > number else CHANGE_OTHERWISE
