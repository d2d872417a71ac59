"""Asking players for their dice."""

from sickbay.reports import advice
from sickbay.reports.common import title
from sickbay.reports.model import Block, Reader, Report
from sickbay.reports.secrets import public
from sickbay.rules.dice import POOLS, AwaitedRoll
from sickbay.rules.words import counted


def for_players(rolls: list[AwaitedRoll]) -> list[AwaitedRoll]:
    """Keep who must roll what. The DMs on a jump's check and the target of an onset roll are secrets."""
    asked = ("character", "patient", "purpose", "dice", "roll_low", "terms_are_public")
    return [public(roll, *asked, "passing_sums") if roll.terms_are_public else public(roll, *asked) for roll in rolls]


def report(rolls: list[AwaitedRoll], reader: Reader) -> Report:
    """Yield a prompt for each roll, in order."""
    yield title("Dice, please", f"waiting for {counted(len(rolls), 'roll')}")
    for roll in rolls:
        patient = f" for {reader.label[roll.patient]}" if roll.patient else ""
        prompt = f"{roll.purpose}{patient}: roll {roll.dice}, {'low' if roll.roll_low else 'high'} is good"
        if reader.is_referee or roll.terms_are_public:
            prompt += f", {_needed(roll)}"
        lines = [advice.for_awaited_roll(roll.id)] if reader.is_referee and reader.wants_advice else []
        yield Block(reader.label[roll.character], prompt, lines, character=roll.character, stands_alone=True)


def _needed(roll: AwaitedRoll) -> str:
    """Say what the bare dice must show. A referee's own Endurance table may leave gaps among the sums that pass."""
    every_sum, passing = sorted(POOLS[roll.dice].ways_by_total), roll.passing_sums
    if not passing:
        return "but no roll can pass"
    if passing == every_sum:
        return "and any roll passes"
    if len(passing) > 1 and passing == every_sum[: len(passing)]:
        return f"needing {passing[-1]} or less on the dice"
    if len(passing) > 1 and passing == every_sum[-len(passing) :]:
        return f"needing {passing[0]} or more on the dice"
    return f"needing {' or '.join(map(str, passing))} on the dice"
