"""Exact chances, found by feeding every total of the dice, with its weight, to the rules' own tables.

Each module has an `odds` that takes the arguments of its procedure's `roll`, without the dice.
"""
