"""The calls that turn lists, tables and actors into a roster. The reading itself is in sickbay.rosters."""
