"""The report that every format is written from. Its strings are plain text, for each format to escape."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from sickbay.rules.dice import Modifier, Roll
from sickbay.rules.words import spoken

ZERO_WIDTH_SPACE = "\u200b"  # Splits a chat program's markup without changing how a name looks.
_NAMES_SHOWN = 8
_VERDICTS = {None: "", True: ", passed", False: ", failed"}


class RollLine(Struct, gc=False):
    """A line of arithmetic, with its roll for the formats that can show dice."""

    text: str
    roll: Roll


Line = str | RollLine


class Block(Struct):
    """One subject, the ship or a person: the outcome, then what led to it."""

    subject: str
    outcome: str
    lines: Sequence[Line] = ()
    is_title: bool = False

    def texts(self) -> list[str]:
        return [line if isinstance(line, str) else line.text for line in self.lines]


Report = Iterator[Block]  # Made as it is written out, since the largest have 100,000 lines.


class Reader(Struct):
    """Whom a report is for. What they should not see never enters it."""

    label: dict[str, str]
    is_referee: bool
    wants_breakdowns: bool

    def arithmetic(self, rolls: Iterable[Roll]) -> list[Line]:
        return [spell(roll) for roll in rolls] if self.wants_breakdowns else []

    def roll_call(self, heading: str, ids: list[str]) -> list[str]:
        """Name the first few of a group, or say nothing if it is empty."""
        names = ", ".join(self.label[key] for key in ids[:_NAMES_SHOWN])
        more = f" and {len(ids) - _NAMES_SHOWN} more" if len(ids) > _NAMES_SHOWN else ""
        return [f"{heading}: {names}{more}."] if ids else []


def spell(roll: Roll, verdict: str | None = None, *, show_target: bool = True) -> RollLine:
    """Write a roll as arithmetic. A `verdict` replaces passed or failed."""
    faces = _spell_faces(roll.faces) or roll.bare_sum
    return RollLine(
        f"{roll.purpose}: {roll.dice} ({faces}{', supplied' if roll.supplied else ''})"
        f"{spell_modifiers(roll.modifiers)} = {roll.total}"
        f"{f' against {roll.target}' if show_target and roll.target is not None else ''}"
        f"{_VERDICTS[roll.success] if verdict is None else f', {verdict}'}",
        roll,
    )


@lru_cache(maxsize=1024)
def spell_modifiers(dms: tuple[Modifier, ...]) -> str:
    return "".join(f" {dm.value:+} {spoken(dm.source)}" for dm in dms)


@lru_cache(maxsize=512)
def _spell_faces(faces: tuple[int, ...]) -> str:
    return "+".join(map(str, faces))
