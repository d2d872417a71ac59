"""The procedures. Each is listed here and nowhere else, with its form, its rules, its odds and its words."""

from typing import Any

from sickbay.api import estimates
from sickbay.api.declarations import Call, ServedProcedure
from sickbay.api.input.forms.jump_sickness import JumpRequest, TaskRequest
from sickbay.api.input.forms.low_passage import RevivalRequest
from sickbay.api.input.forms.misjump import MisjumpRequest
from sickbay.api.input.forms.recovery import RecoveryRequest
from sickbay.api.input.forms.voyage import VoyageRequest
from sickbay.api.input.options import Options
from sickbay.api.output.next_request import prepare_next
from sickbay.odds import jump_sickness as jump_odds
from sickbay.odds import low_passage as revival_odds
from sickbay.odds import misjump as misjump_odds
from sickbay.odds import voyage as voyage_odds
from sickbay.reports import jump_sickness as jump_words
from sickbay.reports import low_passage as revival_words
from sickbay.reports import misjump as misjump_words
from sickbay.reports import recovery as recovery_words
from sickbay.reports import task as task_words
from sickbay.reports import voyage as voyage_words
from sickbay.reports import voyage_odds as voyage_odds_words
from sickbay.reports.advice import advised
from sickbay.reports.log import narrated
from sickbay.rules import jump_sickness, low_passage, misjump, recovery, voyage
from sickbay.rules.jump_sickness import task

_ANA = {"name": "Ana", "upp": "787A96"}
_COLONIST = {"name": "Colonist", "endurance": 8, "low_berth": True}


def _find_jump_odds(at_seconds: int | None = None, **arguments: Any) -> jump_odds.JumpOdds:
    """Odds take any body that the rolled call does, but they have no use for `at_seconds`."""
    return jump_odds.odds(**arguments)


def _finish_voyage(answer: voyage.VoyageAnswer, options: Options) -> voyage.VoyageAnswer:
    answer = prepare_next(narrated(answer), options)
    return advised(answer) if options.gives_advice else answer


PROCEDURES = (
    ServedProcedure(
        path="jump-sickness",
        chapter=jump_sickness.CHAPTER,
        form=JumpRequest(),
        example={"inaccuracy": 2, "checks": ["exit"], "characters": [_ANA]},
        roll=Call(
            "Roll for jump sickness, on entering and leaving jump space",
            jump_sickness.roll,
            jump_words.report,
            jump_words.for_players,
            estimate=estimates.jump_sickness,
        ),
        odds=Call(
            "Find the exact odds of jump sickness",
            _find_jump_odds,
            jump_words.odds_report,
            estimate=estimates.jump_odds,
        ),
    ),
    ServedProcedure(
        path="jump-sickness/task",
        chapter=jump_sickness.CHAPTER,
        form=TaskRequest(),
        example={"level": 0, "characters": [_ANA]},
        roll=Call("Find the DM on one task while jump sick", task.roll, task_words.report, task_words.for_players),
    ),
    ServedProcedure(
        path="misjump-sickness",
        chapter=misjump.CHAPTER,
        form=MisjumpRequest(),
        example={"target_number": 6, "days_to_roll": 2, "characters": [_ANA]},
        roll=Call(
            "Roll some days of a misjump",
            misjump.roll,
            misjump_words.report,
            misjump_words.for_players,
            estimate=estimates.misjump,
        ),
        odds=Call(
            "Find the exact odds of a misjump, day by day",
            misjump_odds.odds,
            misjump_words.odds_report,
            estimate=estimates.misjump_odds,
        ),
        finish=prepare_next,
    ),
    ServedProcedure(
        path="low-passage",
        chapter=low_passage.CHAPTER,
        form=RevivalRequest(),
        example={"medic": {"skill": 2, "education": 9}, "characters": [_ANA]},
        roll=Call(
            "Revive people from low berths",
            low_passage.roll,
            revival_words.report,
            revival_words.for_players,
            estimate=estimates.revival,
        ),
        odds=Call(
            "Find the exact odds of revival",
            revival_odds.odds,
            revival_words.odds_report,
            revival_words.odds_for_players,
            estimate=estimates.revival,
        ),
    ),
    ServedProcedure(
        path="recovery",
        chapter=recovery.CHAPTER,
        form=RecoveryRequest(),
        example={"days": 7, "characters": [{**_ANA, "chest_damage": 9, "loss": 2}]},
        roll=Call(
            "Pass some days in port, with surgery and care",
            recovery.roll,
            recovery_words.report,
            recovery_words.for_players,
            estimate=estimates.recovery,
        ),
    ),
    ServedProcedure(
        path="voyage",
        chapter=voyage.CHAPTER,
        form=VoyageRequest(),
        example={"jump_roll": 7, "characters": [{**_ANA, "medical_skill": 2}, _COLONIST]},
        roll=Call(
            "Play one jump, whole or by steps, with a medical log",
            voyage.roll,
            voyage_words.report,
            voyage_words.for_players,
            estimate=estimates.voyage,
        ),
        odds=Call(
            "Find the exact odds to the end of a voyage, and for each exit that a misjump could have",
            voyage_odds.odds,
            voyage_odds_words.report,
            estimate=estimates.voyage_odds,
        ),
        finish=_finish_voyage,
    ),
)

# A path with a slash, such as the task's, is part of the chapter that it begins with.
CHAPTERS = {each.path: each.chapter for each in PROCEDURES if "/" not in each.path}
