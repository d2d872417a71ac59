"""Misjump sickness, for Marc Miller's Traveller (T4): day by day, against a target number (TN) that falls."""

from sickbay.rules.misjump.days import ROLL_KINDS
from sickbay.rules.misjump.procedure import roll
from sickbay.rules.misjump.results import MisjumpAnswer, MisjumpLeg
from sickbay.rules.misjump.rulebook import CHAPTER

__all__ = ["CHAPTER", "ROLL_KINDS", "MisjumpAnswer", "MisjumpLeg", "roll"]
