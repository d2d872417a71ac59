"""The terms of the grammar: a field, a sentence, a post, a heading, and yes and no."""

import re
import string
from functools import lru_cache

from sickbay.rules.upp import DASH

LETTER = r"[^\W\d_]"
_WORD = re.compile(rf"\b{LETTER}\w*")
# Ranks, careers, jobs and kinds of people. They describe a person, and are a name only if there is no other.
POSTS = frozenset(_WORD.findall("""
    admiral agent army aslan astrogator barbarian baron belter broker bureaucrat cadet capt captain chief citizen
    colonel colonist commander commodore cook corporal corsair deckhand diplomat doctor dr drifter droyne engineer
    ensign entertainer ex female first flyer fourth general guard gunner gunnery human hunter imperial lance lieutenant
    lt major male marine master mate mechanic medic medical mercenary merchant miner naval navigator navy noble npc
    nurse officer other owner passenger patron petty physician pilgrim pilot pirate prisoner private psion purser raider
    refugee retired rogue s sailor scholar scientist scout second senior sergeant settler sgt ship soldier solomani
    spacer steward surgeon technician third thug tourist trader traveller troop trooper vargr vilani worker zhodani
"""))  # fmt: skip
PLURAL_POSTS = frozenset(f"{post}s" for post in POSTS) | {"crew"}
_ANY_POST = POSTS | PLURAL_POSTS
# A line of nothing but these is the heading of a group of people.
_GROUP_WORDS = PLURAL_POSTS.union(_WORD.findall("""
    and awake berth berths bridge characters command deck department engineering flight frozen gunnery high in list low
    manifest medical mid middle party passage pcs player roster s section security ship sleepers staff the watch
"""))  # fmt: skip
# Any one of these makes a line the heading of a part of a character sheet.
_SECTION_WORDS = frozenset(_WORD.findall("""
    abilities age allies apparent appearance armor armour arts athletics attributes background benefits biography
    biological career careers character characteristics combat connections contacts crew description details enemies
    equipment events finances gear gender history homeworld information inventory medicine name notes npcs passengers
    personality possessions profile psionics rank rivals role science service sheet skill skills spacecraft species
    statistics stats summary talents tech term terms traits upp vehicle vehicles vessel weapon weapons
"""))  # fmt: skip
_YES = "true yes y x [x] 1 ✓ ✔ ✅ ja oui si sí sim wahr vrai verdadero vero verdadeiro waar sant sann sand tosi prawda"
_NO = "false no n 0 ✗ ❌ nein nee nej non não falsch faux falso onwaar falskt usann falsk epätosi fałsz"
TRUTHS = dict.fromkeys([*_YES.split(), "pravda", "igaz", "истина"], "true")
TRUTHS |= dict.fromkeys([*_NO.split(), "nepravda", "hamis", "ложь", "[ ]"], "false")

SEPARATOR = re.compile(rf"[\t,;:|•\u2014]|  | (?:{DASH}|--|/) ")
FIELD_END = re.compile(rf"(?:[()\[\]]|{SEPARATOR.pattern})")
LOWER_CASE_WORD = r"(?<![\w'\u2019-])[a-z]++\b"  # A whole word, and not the `s` of Ship's or the `of` of Jack-of.
SENTENCE = re.compile(rf"{LOWER_CASE_WORD} [a-z]++ [a-z]++\b")
AGE = r"[Aa](?<!\w.)(?i:ged?)\W{1,3}[0-9]"  # A pattern that begins with a letter is found sooner than one with \b.
CAREER = re.compile(rf"{AGE}|[0-9] ?(?i:terms?)\b")
_HEADING = re.compile(r"[^\d,;|\t]{1,60}+(?:[0-9]+\))?")  # One short field, whose only number is a count in brackets.
_PUNCTUATION_TO_SPACE = str.maketrans(dict.fromkeys(f"{string.punctuation}•\u2013\u2014", " "))
has_digit = re.compile(r"\d").search
has_word = re.compile(LETTER * 2).search


def any_of(*patterns: str, start: str = "") -> re.Pattern[str]:
    """Compile some alternatives. They are tried only where `start` matches, which can save much time."""
    return re.compile(f"{start}(?:{'|'.join(patterns)})")


@lru_cache(maxsize=16)  # Each of the questions below asks for the words of the same line.
def words_of(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def split_quickly(text: str) -> list[str]:
    """Split text in lower case at spaces and punctuation. It is rougher than `words_of`, and several times as fast."""
    return text.lower().translate(_PUNCTUATION_TO_SPACE).split()


def is_post(text: str) -> bool:
    """Whether some words only say what a person is, as `Merchant Captain` and `Marine 2` do."""
    words = words_of(text)
    return bool(words) and words <= _ANY_POST


def is_section_heading(text: str) -> bool:
    return not _SECTION_WORDS.isdisjoint(words_of(text))


def is_group_heading(text: str) -> bool:
    """Whether a line names a group of people, as `LOW PASSENGERS (3)` and `Crew of the Beowulf` do."""
    heading = _HEADING.fullmatch(text.strip(" \t,;:|="))
    words = words_of(text) if heading else frozenset()
    return not words <= POSTS and (words <= _GROUP_WORDS or text.lower().startswith(("crew of", "passengers of")))
