"""Slips of the keyboard: one letter dropped, added or changed, or two swapped."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

# Each is one letter away from a title or a value of ours, and is far more likely to mean what it says.
_REAL_WORDS = frozenset("""
    ability aware birth bounds bow characters county court dealing earth heading hearing kills law lot massage media
    mount nodes noted pounds rounds row seats sleep stars state states traveler travelled travellers votes
""".split())  # fmt: skip  # noqa: SIM905


def meant_by(word: str, known: Sequence[str], slips: int = 1) -> list[str]:
    """The known words of which a word may be a slip. All are in lower case."""
    if word in _REAL_WORDS:
        return []
    # rapidfuzz.process would do the loop, but it keeps dropping and retaking the GIL, which starves the small calls.
    near = [each for each in known if abs(len(each) - len(word)) <= slips]
    return [each for each in near if 0 < OSA.distance(word, each) <= slips]
