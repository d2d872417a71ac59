"""What reading a list finds: people, and lines in doubt."""

from collections.abc import Iterable

from msgspec import Struct

from sickbay.rosters.lines import Line
from sickbay.rosters.medicine import Mention
from sickbay.rules.character import MAX_CHARACTERS

_MAX_DOUBTS = 100


class Doubt(ValueError):
    """A line may be about a person, and cannot be read with certainty."""


class Person(Struct):
    """What a list says of one person. The API checks it as it would a request."""

    line: int
    name: str | None = None
    other_names: list[str] = []  # If the name is a guess, what else it may be.
    scores: dict[str, int] = {}
    stated: dict[str, tuple[str, int]] = {}  # Any other field of a character: its text, and its line.
    skills: dict[str, int] = {}  # Their medical skills, by name.
    doubtful_levels: dict[int, int] = {}  # Levels of medical skill that may not be theirs, each with its line.
    sources: set[int] = set()  # The lines that gave all this.
    opening: str = ""  # Their first line, unless they are a row of a table.
    details: list[str] = []  # What each of their lines says besides their name and scores.
    words_of_death: dict[int, str] = {}  # Any that come between their name and their scores, by line.
    style: str | None = None  # Such as "label" for `Bo: 665777`, which is written just as a sum would be.
    is_sure: bool = True  # False if that style leaves a doubt whether this is a person, as `Freight: 234567` does.

    def cite(self, line: Line) -> None:
        self.sources.update(range(line.number, line.last_number + 1))

    def state(self, fields: dict[str, str], line: Line) -> None:
        for field, text in fields.items():
            self.stated[field] = (text, line.number)
            self.cite(line)

    def learn(self, mentions: Iterable[Mention], line: Line, *, may_be_anothers: bool = False) -> None:
        for skill, level, is_theirs in mentions:
            if is_theirs and not may_be_anothers:
                self.skills[skill] = max(level, self.skills.get(skill, 0))
                self.cite(line)
            else:
                self.doubtful_levels.setdefault(level, line.number)


class Unread(Struct):
    """A part of a line that gave nothing: a title, a cell, or what is left of a person's own line."""

    line: int
    text: str
    column: int | None = None  # From 1.


class Listing(Struct):
    """All that was found in a list."""

    lines: dict[int, str]  # Every line that is not blank, by its number.
    people: list[Person] = []
    unread: list[Unread] = []
    doubts: dict[int, str] = {}  # By line number.
    berth_heading: Line | None = None  # While reading: a heading such as LOW PASSENGERS that is in force.

    def has_enough_faults(self) -> bool:
        return len(self.people) > MAX_CHARACTERS or len(self.doubts) >= _MAX_DOUBTS

    def add(self, person: Person) -> None:
        if self.berth_heading and "low_berth" not in person.stated:
            person.state({"low_berth": "true"}, self.berth_heading)
        self.people.append(person)

    def doubt(self, line_number: int, reason: str | Doubt) -> None:
        self.doubts.setdefault(line_number, str(reason))
