"""A report as Foundry VTT chat messages."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice
from typing import Annotated, TypedDict

from msgspec import Struct

from sickbay.reports.formats.markup import ZERO_WIDTH_SPACE
from sickbay.reports.model import Block, Report, RollLine
from sickbay.rules.descriptions import about
from sickbay.rules.dice import POOLS, Modifier, Roll, net
from sickbay.rules.words import spoken

MAX_DICE = 20  # In one message. Dice So Nice shows no more by default.
_MAX_BLOCKS_IN_A_MESSAGE = 20
# Foundry turns [[rolls]], @UUID[links] and addresses into controls even after they are escaped as HTML.
# These are the marks that start them, apart from the bracket.
_STARTS_A_LINK = re.compile(r"[:.@](?=[/a-zA-Z])")

# The spec lists every field of a roll, because some generated clients drop those that it does not.
_Evaluated = TypedDict(
    "_Evaluated",
    {
        "class": Annotated[str, about("Foundry's name for it: `Roll`, `Die`, `OperatorTerm` or `NumericTerm`.")],
        "evaluated": Annotated[bool, about("Always true, so that Foundry does not roll it again.")],
        "options": Annotated[dict[str, str], about("Its label as `flavor`, if it has one.")],
    },
)


class FoundryFace(TypedDict):
    """What one die shows."""

    result: Annotated[int, about("The face.")]
    active: Annotated[bool, about("Always true: it counts.")]


class FoundryTerm(_Evaluated, total=False):
    """The dice, a sign or a number in a roll's formula."""

    number: Annotated[int, about("How many dice, or the number itself.")]
    faces: Annotated[int, about("How many sides each die has.")]
    modifiers: Annotated[list[str], about("Always empty: a DM is a term of its own.")]
    results: Annotated[list[FoundryFace], about("One for each die.")]
    operator: Annotated[str, about("The sign: `+` or `-`.")]


class FoundryRoll(_Evaluated):
    """A roll that is ready for `Roll.fromData`."""

    formula: Annotated[str, about("The dice and each DM, in Foundry's notation.")]
    total: Annotated[int, about("What they come to.")]
    dice: Annotated[list[FoundryTerm], about("Always empty: the dice are among the `terms`.")]
    terms: Annotated[list[FoundryTerm], about("The parts of the formula, in order.")]


class FoundryMessage(Struct, gc=False):
    """What `ChatMessage.create` needs."""

    character: Annotated[str | None, about("The id of the person that it is about, if it is about just one.")]
    content: Annotated[str, about("The message, as HTML.")]
    rolls: Annotated[list[FoundryRoll], about(f"Its rolls, of {MAX_DICE} dice at most.")]


def render(report: Report) -> Iterator[FoundryMessage]:
    """Make a message of each block that has dice, or several if it has too many. Blocks without dice share messages."""
    for can_share, blocks in groupby(report, _can_share_a_message):
        if can_share:
            while batch := list(islice(blocks, _MAX_BLOCKS_IN_A_MESSAGE)):
                character = batch[0].character if len(batch) == 1 else None
                content = "".join(_html(block, block.outcome, block.texts()) for block in batch)
                yield _message(character, content, [])
        else:
            for block in blocks:
                yield from _messages(block)


def _can_share_a_message(block: Block) -> bool:
    has_dice = block.deciding_rolls or any(isinstance(line, RollLine) for line in block.lines)
    return not (block.role or block.stands_alone or has_dice)


def _messages(block: Block) -> Iterator[FoundryMessage]:
    outcome, dice = block.outcome, 0
    texts: list[str] = []
    rolls: list[Roll] = []
    for text, roll in _texts_and_rolls(block):
        if roll:
            count = POOLS[roll.dice].count
            if dice + count > MAX_DICE:
                yield _message(block.character, _html(block, outcome, texts), rolls)
                outcome, dice, texts, rolls = "continued", 0, [], []
            dice += count
            rolls.append(roll)
        if text:
            texts.append(text)
    yield _message(block.character, _html(block, outcome, texts), rolls)


def _texts_and_rolls(block: Block) -> Iterator[tuple[str | None, Roll | None]]:
    for line in block.lines:
        yield (line, None) if isinstance(line, str) else (line.text, line.roll)
    for roll in block.deciding_rolls:
        yield None, roll


def _message(character: str | None, content: str, rolls: list[Roll]) -> FoundryMessage:
    data = [_roll_data(roll.purpose, roll.dice, roll.faces, roll.modifiers, roll.total) for roll in rolls]
    return FoundryMessage(character, f'<div class="sickbay">{content}</div>', data)


def _html(block: Block, outcome: str, texts: list[str]) -> str:
    subject, outcome, *lines = _escape("\n".join([block.subject, outcome, *texts])).split("\n")
    lead = f"<h4>{subject}</h4><p>{outcome}</p>" if block.role else f"<p><strong>{subject}</strong>: {outcome}</p>"
    return f"{lead}<ul><li>{'</li><li>'.join(lines)}</li></ul>" if lines else lead


def _escape(text: str) -> str:
    split = _STARTS_A_LINK.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", text).replace("[", f"[{ZERO_WIDTH_SPACE}")
    return html.escape(split)


@lru_cache(maxsize=4096)
def _roll_data(purpose: str, dice: str, faces: tuple[int, ...], dms: tuple[Modifier, ...], total: int) -> FoundryRoll:
    if faces:
        results = [FoundryFace(result=face, active=True) for face in faces]
        formula, sides = dice, POOLS[dice].sides
        terms = [_term("Die") | {"number": len(faces), "faces": sides, "modifiers": [], "results": results}]
    else:  # Only the sum was supplied, and we will not make up faces for it.
        bare_sum = total - net(dms)
        formula, terms = f"{bare_sum}[{dice}]", [_term("NumericTerm", flavor=dice) | {"number": bare_sum}]
    for dm in dms:
        operator, flavor = "+" if dm.value > 0 else "-", spoken(dm.source)
        formula += f" {operator} {abs(dm.value)}[{flavor}]"
        terms.append(_term("OperatorTerm") | {"operator": operator})
        terms.append(_term("NumericTerm", flavor=flavor) | {"number": abs(dm.value)})
    roll: _Evaluated = _term("Roll", flavor=purpose)
    return {**roll, "formula": formula, "total": total, "dice": [], "terms": terms}


def _term(kind: str, **options: str) -> FoundryTerm:
    return {"class": kind, "evaluated": True, "options": options}
