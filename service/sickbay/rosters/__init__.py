"""People from elsewhere: Foundry actors (`actors`), and lists (`lists`), whose grammar is in docs/rosters.md.

A list is cut into `lines`, among which `headers` finds any tables. A table's `layouts` give its `titles` and `cells`,
`tables` makes people of them, and `unknown_columns` decides about the rest. Lines in no table go to `sheets`, which
finds each person's `scores`, their `names` and then their `details`.
"""
