"""Low passage: revival from a frozen berth, by the author's rule for The New Era or by a 2d6 edition's own."""

from sickbay.rules.low_passage.procedure import ROLL_KINDS, play, roll
from sickbay.rules.low_passage.results import RevivalAnswer, RevivalLeg
from sickbay.rules.low_passage.rulebook import CHAPTER

__all__ = ["CHAPTER", "ROLL_KINDS", "RevivalAnswer", "RevivalLeg", "play", "roll"]
