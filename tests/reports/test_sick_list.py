from tests.helpers import ANA


def test_the_sick_list_says_how_everyone_is(told):
    roster = [
        ANA,
        {"id": "bo", "endurance": 9, "chest_damage": 7, "healing_delay_days": 2, "loss": 4},
        {"id": "cy", "upp": "587777", "strength_damage": 6, "endurance_damage": 7},
        {"id": "di", "endurance": 7, "sick": True},
        {"id": "ice", "endurance": 7, "low_berth": True, "chest_damage": 1},
        {"id": "cold", "endurance": 7, "low_berth": True},
        {"id": "old", "endurance": 7, "loss": 21},
    ]
    assert told("status", "audience=player", characters=roster) == [
        "Sick list: 2 well, 2 unwell, 2 helpless, 1 dead",
        "  | Cannot act: bo, cy.",
        "  | Frozen: ice, cold.",
        "- ana: well",
        "- bo: helpless; sick bay (unfit for work; needs a bed and a real doctor), with 4 points lost; "
        "7 damage, healed in 6 more days without care",
        "- cy: helpless; wounded, down to STR 0, DEX 8, END 0; too badly wounded to act",
        "- di: unwell; no symptoms today, but still sick",
        "- ice: unwell, in a low berth; 1 damage, healed in 1 more day awake, without care",
        "- cold: well, in a low berth",
        "- old: dead",
    ]
