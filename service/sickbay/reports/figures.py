"""Chances as percentages, and as bars for a terminal."""

from collections.abc import Mapping

BAR_WIDTH = 20
MIN_CHANCE_SHOWN = 0.001
MIN_DEATHS_SHOWN = 0.01


def percent(chance: float) -> str:
    """Write a chance, never rounding a risk to none or to a certainty."""
    if 0 < chance < MIN_CHANCE_SHOWN:
        return f"<{MIN_CHANCE_SHOWN:.1%}"
    if 1 - MIN_CHANCE_SHOWN < chance < 1:
        return f">{1 - MIN_CHANCE_SHOWN:.1%}"
    return f"{chance:.1%}"


def average(deaths: float) -> str:
    """Write an expected number of deaths, never rounding a risk to none."""
    return f"<{MIN_DEATHS_SHOWN}" if 0 < deaths < MIN_DEATHS_SHOWN else f"{deaths:.2f}"


def bar(solid: float, shaded: float = 0) -> str:
    """Draw a bar that is solid up to one chance, and shaded from there up to a greater one."""
    return ("█" * round(solid * BAR_WIDTH)).ljust(round(shaded * BAR_WIDTH), "▒").ljust(BAR_WIDTH, "·")


def bars(chances: Mapping[str, float]) -> list[str]:
    """Draw a labelled bar for each chance."""
    return [f"{bar(chance)} {percent(chance):>6}  {label}" for label, chance in chances.items()]
