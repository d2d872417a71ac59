"""A voyage: one jump from entry to revival, in one call or by steps."""

from sickbay.rules.voyage.procedure import ROLL_KINDS, roll
from sickbay.rules.voyage.results import VoyageAnswer
from sickbay.rules.voyage.rulebook import CHAPTER

__all__ = ["CHAPTER", "ROLL_KINDS", "VoyageAnswer", "roll"]
