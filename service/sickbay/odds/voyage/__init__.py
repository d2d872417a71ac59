"""The odds of a voyage, from where it stands to its end."""

from sickbay.odds.voyage.legs import odds

__all__ = ["odds"]
