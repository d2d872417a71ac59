"""Sickbay referees the medical hazards of star travel in the Traveller role-playing game."""
