"""Sorting lines that have no header into people. Each has one line or several: a name, scores, and then details."""

import re
from collections.abc import Iterable

from sickbay.rosters.details import read_details, read_own_line
from sickbay.rosters.lines import Line
from sickbay.rosters.listing import Doubt, Listing, Person
from sickbay.rosters.marks import split_count
from sickbay.rosters.names import labelled_name, name_beside, name_in, title_above, title_of
from sickbay.rosters.possible_marks import word_of_death
from sickbay.rosters.scores import PROFILE_LABEL, Stage, WrittenScores, find_scores
from sickbay.rosters.terms import CAREER, LOWER_CASE_WORD, any_of, is_post, is_section_heading, words_of
from sickbay.rosters.wrapping import unwrapped

# The text before some scores may be a label or a phrase, and not a name: `Adjusted UPP:`, `Freight:`, `Her ticket`.
_DOUBTFUL_ENDING = any_of(rf"(?P<upp>\w {PROFILE_LABEL}):\s*$", r":\s*$", rf"(?P<phrase>{LOWER_CASE_WORD}) ?$")
_MAX_CAREER_YEARS = 40
_MAX_SKILL_LEVEL = 3  # Below a person's scores, `Endurance 1` is a speciality of Athletics, or a benefit.


class SheetReader:
    """Reads lines in order. A line with no scores waits until the next scores show which person it belongs to."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._waiting: list[Line] = []
        self._begin(None, None)

    def read(self, lines: Iterable[Line], next_person: Line | None = None) -> None:
        """Add the people of some lines to the listing. If a table comes next, `next_person` is its header."""
        for line in unwrapped(lines):
            if self._listing.has_enough_faults():
                return
            try:
                scores = find_scores(line.plain)
                if scores and not self._is_passing_mention(scores):
                    self._read_scores(line, scores)
                elif not self._take_name_below(line):
                    self._waiting.append(line)
            except Doubt as doubt:
                self._refuse(line, doubt)
        self._read_waiting_lines(next_person)

    def _begin(self, person: Person | None, title: Line | None) -> None:
        self._person, self._title = person, title  # The title is the line that gave the person's name.
        self._given: dict[tuple[Stage, bool], dict[str, int]] = {}  # Their scores, by stage and then by `is_profile`.

    def _given_at(self, stage: Stage) -> dict[str, int]:
        return self._given.get((stage, True), {}) | self._given.get((stage, False), {})

    def _read_waiting_lines(self, next_person: Line | None = None) -> None:
        """Give the waiting lines to the person above, but not the next person's title or those below it."""
        place = self._waiting.index(next_person) if next_person in self._waiting else len(self._waiting)
        read_details(self._waiting[:place], self._person, next_person, self._listing)
        del self._waiting[: place + 1]

    def _refuse(self, line: Line, doubt: Doubt) -> None:
        """Record a doubt. The rest of this sheet goes to an unlisted person, so that it causes no more faults."""
        self._listing.doubt(line.number, doubt)
        people = self._listing.people
        if people and people[-1] is self._person and "endurance" not in people[-1].scores:
            people.pop()  # The slip is among their scores, so they would be faulted for lacking END.
        self._waiting.clear()
        self._begin(Person(line.number), line)

    def _is_passing_mention(self, scores: WrittenScores) -> bool:
        """Whether these only look like a person's scores, as in `234567 people died` or `Benefits: END 1`."""
        if scores.digits and re.match(" [a-z]+ ", scores.after):
            return not name_in(scores.before)
        if len(scores.values) > 2:
            return False
        if re.search(r"\w", scores.before):
            name = name_in(scores.before)
            is_enough = "endurance" in scores.values or len(scores.values) > 1
            return not (name and is_enough) or name[0].islower() or is_section_heading(name)
        are_known = scores.values.keys() <= self._given_at(scores.stage).keys()
        is_below_title = self._waiting and title_of(self._waiting[-1])
        return are_known and max(scores.values.values()) <= _MAX_SKILL_LEVEL and not is_below_title

    def _take_name_below(self, line: Line) -> bool:
        """Take a `Name:` in the paragraph of scores that have none, or the heading below a note's front matter."""
        person, name = self._person, None
        first_below = self._waiting[0] if self._waiting else line
        if line.heading_level == 1 and self._listing.people == [person]:
            name = None if self._title and self._title.heading_level else title_of(line)
        elif person and not person.name and not first_below.starts_paragraph:
            name = labelled_name(line.plain)
        if not (person and name and person.name in (None, name)):
            return False
        person.name, self._title = name, line if line.heading_level else None
        read_own_line(line, person, name, self._listing)
        return True

    def _read_scores(self, line: Line, scores: WrittenScores) -> None:
        beside, count = name_beside(scores)
        is_described = beside and is_post(beside) and (CAREER.search(line.plain) or beside.endswith("."))
        looks_above = self._waiting and (not beside or is_described)  # `Scout, age 38` has a name above it.
        title, names = title_above(self._waiting, line, self._title) if looks_above else (None, [])
        if beside and (not names or is_post(names[0])):
            title, names = None, [beside]
        name = names[0] if names else None

        person = self._person
        if not (person and self._is_same_person(person, line, scores, name, title)):
            person = Person((title or line).number, name, other_names=names[1:], opening=(title or line).plain)
            person.style, person.is_sure = _style_of(scores, None if count else beside)
            self._read_waiting_lines(title or line)
            self._begin(person, title or (line if name else None))
            self._listing.add(person)
            person.state(count, line)
            if title:
                person.state(split_count(title.plain)[1], title)
                read_own_line(title, person, name, self._listing)
        if person.name and "endurance" not in person.scores:
            _note_words_of_death(person, title, self._waiting, line, scores)
        if self._waiting:
            self._read_waiting_lines()
        if _conflict(self._given_at(scores.stage), scores.values):
            raise Doubt("Are these another person's scores, or later ones? Put a name before them, or 'Current'.")
        self._given.setdefault((scores.stage, scores.is_profile), {}).update(scores.values)
        for _, given in sorted(self._given.items()):  # The latest stage wins.
            person.scores |= given
        read_own_line(line, person, beside, self._listing, scores)

    def _is_same_person(
        self, person: Person, line: Line, scores: WrittenScores, name: str | None, title: Line | None
    ) -> bool:
        """Whether some scores, with any name and title that were found for them, belong to the person above."""
        latest_stage, _ = max(self._given, default=(Stage.UNSTATED, False))
        # A sheet may have both a profile and labelled scores, but the same form twice suggests a second person.
        is_same_form = not scores.values.keys().isdisjoint(self._given.get((scores.stage, scores.is_profile), {}))
        adds_to_them = not is_same_form and not _conflict(person.scores, scores.values)
        if title and not labelled_name(title.plain):
            is_their_career = is_post(name or "") and not title.starts_paragraph and adds_to_them
            # A sheet that began with scores from before a career may give the final ones a heading of their own.
            are_their_final_scores = latest_stage == Stage.BEFORE_CAREER and scores.stage != Stage.BEFORE_CAREER
            if is_their_career or are_their_final_scores:
                return True
        if name or title:
            return name == person.name and (adds_to_them or scores.stage != latest_stage)
        if scores.is_bare:
            return adds_to_them
        # These scores have no name. Below a title they still belong to it. With no title, repeating the same form
        # begins a new person if the last has been named, or if the scores are on the next row or in a new paragraph.
        is_new_block = person.name or not self._waiting or any(each.starts_paragraph for each in [*self._waiting, line])
        return bool(self._title) or not (is_same_form and is_new_block)


def _note_words_of_death(
    person: Person, title: Line | None, between: list[Line], scored: Line, scores: WrittenScores
) -> None:
    """Keep any that come between a name and its scores. They are asked about unless a mark settles the matter."""
    texts = {line.number: line.plain for line in [title, *between] if line} | {scored.number: scores.before}
    for number, text in texts.items():
        if word := word_of_death(text, person.name or ""):
            person.words_of_death[number] = word


def _conflict(known: dict[str, int], more: dict[str, int]) -> bool:
    return any(known.get(score, value) != value for score, value in more.items())


def _style_of(scores: WrittenScores, name: str | None) -> tuple[str | None, bool]:
    """If a line is written in a style that other things share, name the style. Say if it is surely a person."""
    if "0" in scores.digits:  # Two dice cannot roll the 0 in `Mortgage 154502`.
        return "with a zero", False
    if halves := re.fullmatch(r"(...)\W(...)", scores.digits):  # `872-876` may be a span of years.
        return "in halves", not 0 < int(halves[2]) - int(halves[1]) <= _MAX_CAREER_YEARS
    ending = _DOUBTFUL_ENDING.search(scores.before)
    if not ending or not name or is_post(name):
        return None, True
    is_full_name = len(words_of(name)) > 1 and not ending["phrase"]
    is_slight = scores.digits or len(scores.values) < 3 or ending["upp"]
    return ending.lastgroup or "label", is_full_name or not is_slight
