"""Jump sickness, for Mongoose Traveller: a check on entering jump space and another on leaving it."""

from sickbay.rules.jump_sickness.procedure import ROLL_KINDS, play, roll
from sickbay.rules.jump_sickness.results import JumpAnswer, JumpLeg
from sickbay.rules.jump_sickness.rulebook import CHAPTER

__all__ = ["CHAPTER", "ROLL_KINDS", "JumpAnswer", "JumpLeg", "play", "roll"]
