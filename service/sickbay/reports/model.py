"""The report that every format is written from. Its strings are plain text, for each format to escape."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from sickbay.rules.dice import Modifier, Roll
from sickbay.rules.words import first_few, spoken


class RollLine(Struct, gc=False):
    """A line of arithmetic, with its roll for the formats that can show dice."""

    text: str
    roll: Roll


Line = str | RollLine
Role = Literal["heading", "seed"]  # A block with either stands out as a title.


class Block(Struct):
    """One subject, the ship or a person: the outcome, then what led to it."""

    subject: str
    outcome: str
    lines: Sequence[Line] = ()
    role: Role | None = None
    character: str | None = None
    figures: Sequence[str] = ()  # Bars and tables, drawn for a font of fixed width.
    deciding_rolls: Sequence[Roll] = ()  # The dice of a summary, which has no lines of arithmetic.
    leg: str | None = None
    stands_alone: bool = False  # It is meant for one player, and so needs a chat message of its own.

    def texts(self) -> list[str]:
        return [line if isinstance(line, str) else line.text for line in self.lines]


Report = Iterator[Block]  # Made as it is written out, since the largest have 100,000 lines.


class Reader(Struct):
    """Whom a report is for, and how much they want."""

    label: dict[str, str]
    is_referee: bool
    wants_breakdowns: bool
    groups_people: bool = False  # Whether people may share a line, as in text and chat.
    wants_advice: bool = True  # Whether to say what to post next.

    def advised(self, fact: str, advice: str) -> str:
        """Follow a fact with advice that speaks of the fields of a request, for a reader who can follow it."""
        return f"{fact} {advice}" if self.wants_advice else fact

    def person(
        self,
        who_id: str,
        outcome: str,
        lines: Sequence[Line] = (),
        *,
        deciding_rolls: Sequence[Roll] = (),
        figures: Sequence[str] = (),
    ) -> Block:
        """Return the block about one person."""
        rolls = () if self.wants_breakdowns else deciding_rolls
        return Block(self.label[who_id], outcome, lines, character=who_id, figures=figures, deciding_rolls=rolls)

    def arithmetic(self, rolls: Iterable[Roll]) -> list[Line]:
        """Return a line for each roll, or none in a summary."""
        return [self.roll_line(roll) for roll in rolls] if self.wants_breakdowns else []

    def roll_line(self, roll: Roll, verdict: str | None = None) -> RollLine:
        """Write a roll as arithmetic. A roll that is read on a table has a `verdict` in place of passed or failed."""
        faces = _faces_text(roll.faces) or roll.bare_sum
        source = ", supplied" if roll.supplied and self.is_referee else ""
        if verdict is None and roll.target is not None:
            verdict = f"against {roll.target}, {'passed' if roll.success else 'failed'}"
        sum_text = f"{roll.dice} ({faces}{source}){modifiers_text(roll.modifiers)} = {roll.total}"
        return RollLine(f"{roll.purpose}: {sum_text} {verdict}" if verdict else f"{roll.purpose}: {sum_text}", roll)

    def roll_call(self, heading: str, ids: Iterable[str]) -> list[str]:
        """Name the first few of a group, or say nothing if it is empty."""
        names = [self.label[who_id] for who_id in ids]
        return [f"{heading}: {first_few(names)}."] if names else []


@lru_cache(maxsize=1024)
def modifiers_text(dms: tuple[Modifier, ...]) -> str:
    """Write DMs as they follow the dice, as in " +2 routine task -1 endurance"."""
    return "".join(f" {dm.value:+} {spoken(dm.source)}" for dm in dms)


@lru_cache(maxsize=512)
def _faces_text(faces: tuple[int, ...]) -> str:
    return "+".join(map(str, faces))
