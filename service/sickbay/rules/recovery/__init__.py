"""Recovery: days spent out of jump space, while wounds heal and misjump sickness wears off."""

from sickbay.rules.recovery.procedure import ROLL_KINDS, results_of, roll
from sickbay.rules.recovery.results import RecoveryAnswer, RecoveryResult
from sickbay.rules.recovery.rulebook import CHAPTER

__all__ = ["CHAPTER", "ROLL_KINDS", "RecoveryAnswer", "RecoveryResult", "results_of", "roll"]
