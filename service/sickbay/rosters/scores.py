"""Finding a person's scores in a line: as a profile, as six numbers in a row, or each after its label."""

import re
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct

from sickbay.rosters.listing import Doubt
from sickbay.rosters.terms import FIELD_END, SENTENCE, any_of, has_word
from sickbay.rules.character import EHEX, MAX_SCORE, UPP_ORDER
from sickbay.rules.upp import DASH, read_upp

_OTHER_LABELS = {
    "strength": "str for",
    "dexterity": "dex agility agl agi",
    "endurance": "end constitution con vigor vig",
    "intelligence": "intellect int",
    "education": "edu édu",
    "social_standing": "social_status social soc",
}
SCORE_NAMES = {label: name for name, others in _OTHER_LABELS.items() for label in (name, *others.split())}
_IN_ANY_CASE = "|".join(label for label in SCORE_NAMES if label != "for").replace("_", "[ _]")
LABEL = f"(?=[ACDEFISVÉacdeisvé])(?:FOR|(?ai:Édu|{_IN_ANY_CASE}))"  # Looking at the first letter saves time.
PROFILE_LABEL = r"(?i:upp|profile|stats|attributes|characteristics)"
_ENDS_WITH_LABEL = re.compile(rf"\b{PROFILE_LABEL}\W*$")
STAGE = r"\b(?i:(?P<earlier>initial|starting|original|genetic|rolled|rolls|base)|current|final)(?![a-z])"
_SIGN = rf"(?:\+|{DASH})"
DM = rf"(?:\s?[(\[]\s?(?:DM:?\s?)?{_SIGN}?[0-3]\s?[)\]]|[ /]{_SIGN}[0-3]\b)"  # (+1), [DM -1] or /+1
_MAX_UNLABELLED_SCORE = 18  # A higher number among bare scores is more likely an age.
_TRANSPOSE = "If each column is a person, turn the table so that each row is one."

_MAY_HAVE_SCORES = any_of("[0-9]", "[Uu](?i:pp)", r"[A-N]\b", "[A-H][A-H]{2}", "[a-f][a-f]{5}")  # Skips prose quickly.
_SUM = r"(?=[0-9])(?:[0-9]{1,3}(?:[,.][0-9]{3}){1,4}\b|[0-9]{1,3} [0-9]{3}(?= ?(?i:cr))|[0-9]++)(?:\.[0-9]++)?"
_UNIT_BEFORE = r"[km]?cr|[$€£¥¢]|(?:cash|hand|credits):|(?<![a-z] )cash|(?<!\w )credits"  # Not in `Bo Cash 665777`.
_UNIT_AFTER = r"[km]?cr\b| ?(?:[km]?cr|credits|d?tons?|dt|kg|km)\b(?![.: ]{0,3}[0-9])"  # Not in `665777 Cr 50`.
AMOUNT = rf"(?<!\w)(?i:(?=[kmch$€£¥¢])(?:{_UNIT_BEFORE})[-.:= \t|)]{{0,9}}{_SUM}k?\b|{_SUM}(?:{_UNIT_AFTER}))"
_OTHER_NUMBERS = any_of(
    AMOUNT,  # Of money or of cargo.
    rf"[0-9]{{3}}{DASH}[0-9]{{3}}:",  # A span of years.
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T 0-9:]{0,9}",  # A date and time.
    r"(?:[A-EX]-?[0-9A-Z]|[0-9]{4} [A-EX])[0-9A-Z]{5}-[0-9A-Z]\b",  # A world, such as A788899-C.
    r"^(?i:(?:home ?world|world|uwp|seed) *+:(?!.*upp).*)",
    start=r"(?<!\w)(?=\w\S|[$€£¥¢])(?!(?<=[0-9][,.])[0-9]{3}\b)",  # At a word, but not in the thousands of a sum.
)
_SCORE = re.compile(rf"(?:([0-9]{{1,2}})(?:[.,]0+)?|((?ai:[{EHEX}]))){DM}?")
_THREE = f"[{EHEX}{EHEX.lower()}]{{3}}"
_HALVES = rf"(?<![0-9]-){_THREE}{DASH}{_THREE}|[0-9A-H]{{3}} (?:[0-9A-H]{{3}}|[0-9a-h]{{2}}[0-9])"  # 787-A96, 787 a96.
_EXTRA_SCORES = rf"(?:{DASH}[0-9A-N]\b){{0,2}}"  # Such as the Psi in 787A96-4.
_PROFILE = re.compile(rf"(?<![\w#/])(?P<six>{_THREE}{_THREE}|{_HALVES}){_EXTRA_SCORES}(?!\w|\.[1-9])")
# eHex can spell words such as HARPER and Blade1. So an unlabelled profile may have one score over H, and three digits.
_LIKELY_PROFILE = any_of("[A-H]+", "[a-f]+", r"(?=.*\d)(?i:[0-9A-H]+)", r"(?=(\D*\d){3})(?i:[0-9A-H]*[J-Z][0-9A-H]*)")
_NUMBER_OR_WORD = re.compile("(?i)[0-9]+(?:00|st|nd|rd|th)|decade|facade|deface")
_VALUE = rf"(?:[0-9]{{1,2}}|[A-Ha-h])\b(?!['.]\w){DM}?"
_IN_A_ROW = re.compile(rf"(?<![\w.']){_VALUE}(?:(?:[\s,;:|/]|{DASH}){{1,12}}{_VALUE}){{4,}}")
_LABELLED = re.compile(
    rf"\b(?P<label>{LABEL})(?: \({LABEL}\))?"  # END or Endurance (END),
    rf"(?! {_SIGN}[0-9]++(?! [0-9]++(?! [a-z]))){DM}?"  # with no change after it, as in END -1, but perhaps a DM,
    rf"""(?:[\s:=|.'",;]{{0,20}}|(?P<dash> ?{DASH} ?))"""  # then punctuation,
    r"(?P<value>[0-9]{1,2}|\b[A-HJ-N])\b(?!%|\+\B|\.[0-9])"  # then a score, which the throw END 7+ is not,
    r"(?P<another>[\s/(|,;]{1,9}(?:[4-9]|[12][0-9])\b(?! [a-z]))?"  # and perhaps a number too high to be its DM.
)
_SPOILT_BY_SPREADSHEET = any_of(r"[0-9][.,]?[0-9]*+E\+[0-9]+", "[2-9]{4}00", "[2-9]{3}[,.][2-9]{3}")  # 7.87E+98.
_MISTYPED = any_of(
    "(?=[A-F]*+[0-9])(?:1[0-5]|[2-9A-F]){5,7}",  # Too few scores or too many. Two dice cannot roll 0 or 1.
    rf"[2-9A-F]{{3}}{DASH}(?:[2-9A-F]{{2}}){{1,2}}",  # The same, in two halves.
    r"(?=(?:[A-F]?[0-9]){2})(?=\w*[IOilo?])[0-9A-FIOilo?]{6}",  # An I, an O or a question mark for a score.
    r"(?i:(?<=^upp: )|(?<=^upp:))\S+$",  # Anything else after the label.
    "[0-9][0-9A-F]{5}[A-Z][a-z]+",  # The next name, with no line break before it.
    r"(?:[A-Z]{1,3}+ ?(?:1[0-5]|[3-9])\b,? *+){5}[A-Z]\w*",  # Labels that we do not know.
)
_NEAR_MISS = re.compile(
    r"(?<![\w.#/-])(?=[0-9A-Z])(?<![0-9],)"  # It begins a word, and not the thousands of a sum,
    rf"(?:{_SPOILT_BY_SPREADSHEET.pattern}|{_MISTYPED.pattern})"
    r"(?![\w-]| [a-z]{2}|[.,][0-9]{3})"  # and it counts nothing, as it does in `23456 people`.
)


class Stage(IntEnum):
    """When in a person's life some scores are from, by the word before them. A later stage overrides an earlier."""

    BEFORE_CAREER = 1
    UNSTATED = 2
    CURRENT = 3


class WrittenScores(Struct):
    """The scores on a line, and the text on each side of them."""

    values: dict[str, int]
    before: str
    after: str
    written: list[str]  # The scores themselves, as they were written.
    is_profile: bool = True  # False if each has its label.
    is_bare: bool = False  # True for a profile with no word before it.
    digits: str = ""  # The profile as written, if it is all digits and unlabelled, and so could be an ordinary number.
    stage: Stage = Stage.UNSTATED


@lru_cache(maxsize=256)
def read_score(text: str) -> int:
    """Read one score, in decimal or eHex, with or without its DM."""
    match = _SCORE.fullmatch(text)
    if match and (score := int(match[1]) if match[1] else EHEX.index(match[2].upper())) <= MAX_SCORE:
        return score
    raise Doubt(f"'{text[:20]}' is not a score. Write a number from 0 to {MAX_SCORE}, or its letter.")


@lru_cache(maxsize=1)  # A table with a row for each skill repeats the profile.
def read_profile(cell: str) -> WrittenScores:
    """Read the scores in a column of profiles."""
    scores = None if _SPOILT_BY_SPREADSHEET.fullmatch(cell) else find_scores(f"UPP {cell}")
    if not scores:
        raise _not_a_profile(cell)
    return scores


def find_scores(line: str) -> WrittenScores | None:
    """Find the scores on a line. Raise Doubt if they could be read in two ways, or seem to be mistyped."""
    if not _MAY_HAVE_SCORES.search(line):
        return None
    text = _OTHER_NUMBERS.sub("\t", line)
    scores = _first_scores(text)
    miss = _NEAR_MISS.search(scores.before if scores else text)
    if miss and not SENTENCE.search(text, 0, miss.start()):
        raise _not_a_profile(miss[0])
    if scores and scores.is_profile and (second := _first_scores(scores.after)):
        is_repeat = second.values.items() <= scores.values.items()
        is_cash = second.is_bare and "0" in second.digits  # Two dice cannot roll a 0.
        if not is_repeat and not is_cash:
            raise Doubt(f"There are two sets of scores. Give each person a line, and put Cr before money. {_TRANSPOSE}")
    if scores and (stage := re.search(STAGE, scores.before)):
        scores.stage = Stage.BEFORE_CAREER if stage["earlier"] else Stage.CURRENT
    return scores


def has_scores(line: str) -> bool:
    """Whether a line has scores, or what may be mistyped ones."""
    try:
        return bool(find_scores(line))
    except Doubt:
        return True


def looks_like_score(text: str) -> bool:
    return bool(_SCORE.fullmatch(text))


def _not_a_profile(text: str) -> Doubt:
    advice = "A profile is six scores, such as 787A96, each 0-9 or A-Z without I and O."
    if _SPOILT_BY_SPREADSHEET.fullmatch(text):
        advice = "A spreadsheet may have turned it into a number: format the column as text, and type it again."
    return Doubt(f"'{text[:40]}' is not a profile. {advice}")


def _first_scores(text: str) -> WrittenScores | None:
    profile = _profile(text)
    return _in_a_row(text, end=len(profile.before if profile else text)) or profile or _labelled(text)


def _profile(text: str) -> WrittenScores | None:
    for match in _PROFILE.finditer(text):
        six, before, after = "".join(filter(str.isalnum, match["six"])), text[: match.start()], text[match.end() :]
        is_word = not _LIKELY_PROFILE.fullmatch(six) or _NUMBER_OR_WORD.fullmatch(six)
        is_labelled = _ENDS_WITH_LABEL.search(before[-30:])
        if is_word and not (is_labelled and six == six.upper()):  # `UPP JJJKKK` is a profile, but not `Stats change`.
            continue
        if is_labelled or not SENTENCE.search(re.sub(r"\([^()]*\)", "", before[-80:])):
            digits = match["six"] if six.isdigit() and not is_labelled else ""
            return WrittenScores(read_upp(six), before, after, [match[0]], is_bare=not has_word(before), digits=digits)
        is_whole_field = match[0] in map(str.strip, FIELD_END.split(before[-5:] + match[0] + after[:5].rstrip(".")))
        if is_whole_field or not after:
            advice = f"If so, give them a line like 'Name: Ana, UPP: {match[0]}'. If not, take it out."
            raise Doubt(f"Is {match[0]} a person's profile? {advice}")
    return None


def _in_a_row(text: str, end: int) -> WrittenScores | None:
    match = _IN_A_ROW.search(text, 0, end)
    if not match or SENTENCE.search(text, 0, match.start()):
        return None
    row = re.sub(DM, "", match[0])
    scores = [int(value) if value.isdigit() else read_score(value) for value in re.findall(r"\w+", row)]
    gaps = {gap.replace(" ", "") for gap in re.findall(r"\W+", row)}
    if len(scores) != len(UPP_ORDER) or len(gaps) > 1 or max(scores) > _MAX_UNLABELLED_SCORE:
        raise Doubt(f"These {len(scores)} numbers are not clearly six scores. Add a header, such as Name,STR,DEX,END.")
    before, after = text[: match.start()], text[match.end() :]
    values = dict(zip(UPP_ORDER, scores, strict=True))
    return WrittenScores(values, before, after, [match[0]], is_bare=not has_word(before))


def _labelled(text: str) -> WrittenScores | None:
    matches = list(_LABELLED.finditer(text))
    if all(match["value"] in ("1", "2", "3") for match in matches if match["dash"]):  # Penalties, as in (END-1).
        matches = [match for match in matches if not match["dash"]]
    if len(matches) < 3:  # So few are scores only if they are written plainly, and outside a sentence.
        matches = [match for match in matches if not match["dash"] and not SENTENCE.search(text)]
    if not matches:
        return None
    values = {SCORE_NAMES[match["label"].lower().replace(" ", "_")]: read_score(match["value"]) for match in matches}
    if len(values) < len(matches) or any(match["another"] for match in matches):
        raise Doubt(f"A score has two values here. Give each person's full score, once. {_TRANSPOSE}")
    labels = set(re.findall(rf"(?<![\w(])(?:STR|DEX|END|INT|EDU|SOC)\b(?! ?{_SIGN})", text))  # Not `Athletics (DEX)`.
    if 1 < len(values) < len(labels):
        raise Doubt("A score is missing after its label. Write them as STR 7 DEX 8 END 5.")
    after = _LABELLED.sub("\t", text[matches[0].start() :])  # Skills and marks may come between the scores.
    return WrittenScores(values, text[: matches[0].start()], after, [match[0] for match in matches], is_profile=False)
