"""The ship's sick list."""

from collections import Counter
from typing import get_args

from sickbay.reports import record
from sickbay.reports.common import title
from sickbay.reports.model import Reader, Report
from sickbay.reports.secrets import public
from sickbay.rules.status import Overall, StatusAnswer, StatusResult
from sickbay.rules.words import counted


def for_players(answer: StatusAnswer) -> StatusAnswer:
    """Keep everyone's record, which holds nothing of the jump that they are in."""
    results = [
        public(result, *record.PUBLIC_FIELDS, "overall", "state", "days_until_healed") for result in answer.results
    ]
    return public(answer, results=results)


def report(answer: StatusAnswer, reader: Reader) -> Report:
    """Tell how everyone is."""
    counts = Counter(result.overall for result in answer.results)
    tally = ", ".join(f"{counts[overall]} {overall}" for overall in get_args(Overall) if counts[overall])
    unable = [result.id for result in answer.results if result.state == "awake" and result.cannot_act_because]
    frozen = [result.id for result in answer.results if result.state == "asleep"]
    yield title("Sick list", tally, [*reader.roll_call("Cannot act", unable), *reader.roll_call("Frozen", frozen)])
    yield from (reader.person(result.id, _outcome(result)) for result in answer.results)


def _outcome(result: StatusResult) -> str:
    if result.state == "dead":
        return "dead"
    is_asleep = result.state == "asleep"
    healing_time = f"{counted(result.days_until_healed or 0, 'more day')}{' awake,' if is_asleep else ''} without care"
    summary = f"{result.overall}, in a low berth" if is_asleep else result.overall
    return "; ".join([summary, *record.ailments(result, healing_time)])
