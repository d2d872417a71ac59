"""How a report's blocks are laid out as chat messages."""

from sickbay.reports.formats import discord, foundry
from sickbay.reports.model import Block
from sickbay.rules.dice import Roll
from tests.helpers import ANA

TITLE = Block("Low passage", "2 unharmed", ["Attending: Bo.", "Dead: nobody."], role="heading")
SEVEN = Roll("x", "A check", "2d6", (3, 4), (), total=7, target=8, success=False, supplied=False)


def person(name, **fields):
    return Block(name, "well", character=name, **fields)


def test_discord_has_a_heading_and_quotes_the_lines():
    [message] = discord.render(iter([TITLE, person("ana")]))
    assert message.content == "### **Low passage**: 2 unharmed\n> • Attending: Bo.\n> • Dead: nobody.\n**ana**: well"


def test_foundry_has_a_heading_and_lists_the_lines():
    title, ana = foundry.render(iter([TITLE, person("ana")]))
    lines = "<ul><li>Attending: Bo.</li><li>Dead: nobody.</li></ul>"
    assert (title.character, title.content) == (
        None,
        f'<div class="sickbay"><h4>Low passage</h4><p>2 unharmed</p>{lines}</div>',
    )
    assert (ana.character, ana.content) == ("ana", '<div class="sickbay"><p><strong>ana</strong>: well</p></div>')


def test_twenty_people_without_dice_share_a_foundry_message_that_is_nobodys():
    messages = foundry.render(person(f"p{n}") for n in range(22))
    assert [(message.character, message.content.count("<p>")) for message in messages] == [(None, 20), (None, 2)]


def test_a_persons_foundry_messages_have_twenty_dice_each():
    messages = list(foundry.render(iter([person("ana", deciding_rolls=[SEVEN] * 21)])))
    assert [(message.character, len(message.rolls)) for message in messages] == [("ana", 10), ("ana", 10), ("ana", 1)]
    assert ": continued<" in messages[1].content
    roll = messages[0].rolls[0]
    assert (roll["class"], roll["evaluated"], roll["options"]) == ("Roll", True, {"flavor": "A check"})


def test_a_summary_of_days_outside_a_misjump_shows_the_last_roll_of_each_of_the_sick(client):
    for path, step, fields in (("recovery", "endurance", {"days": 7}), ("voyage", "transit", {})):
        dice = {f"day1.{step}:ana": 9, f"day2.{step}:ana": 10, f"day3.{step}:ana": 4}
        body = {"characters": [ANA | {"loss": 1}], "dice": dice, **fields}
        messages = client.post(f"/v1/{path}?format=foundry", json=body).json["messages"]
        [told] = [
            message
            for message in messages
            if "over the sickness" in message["content"] or "recovered" in message["content"]
        ]
        assert [roll["total"] for roll in told["rolls"]] == [4]
