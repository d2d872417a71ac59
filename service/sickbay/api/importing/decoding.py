"""Turning a posted file into text, in the encoding that its request states or else in the likeliest."""

import codecs

import chardet
from werkzeug.exceptions import UnsupportedMediaType

from sickbay.api.problems import Faults, ProblemFault

# A short list is too little to tell one code page from another, so the choice is narrowed to what Excel saves.
# Each of chardet's names is paired with one that browsers know too.
_LIKELY = {
    "utf-8": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16le",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "cp1252": "windows-1252",
}
# Python has these codecs too, but no file is saved in them. Some are very slow, and some yield invalid Unicode.
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7"}
_SAVE_AS_TEXT = "Save a spreadsheet as CSV UTF-8 and a document as text, or copy and paste them."


def decode(data: bytes, charset: str | None) -> tuple[str, str]:
    """Return a file's text, and the name of its encoding."""
    encoding = charset.lower() if charset else _likeliest(data)
    if encoding is None or data.startswith(rb"{\rtf"):
        raise Faults([ProblemFault("", f"This is not plain text. {_SAVE_AS_TEXT}", line=1, code="wrong_type")])
    text = _as_stated(data, encoding) if charset else data.decode(encoding, "replace")
    return text.removeprefix("\ufeff"), encoding


def note_on_guess(encoding: str) -> str:
    """What a refusal adds if this encoding was a guess that may be wrong."""
    if encoding.startswith("utf-"):
        return ""
    return f" The file is not Unicode, so it was read as {encoding}. If its letters look wrong, save it as CSV UTF-8."


def _likeliest(data: bytes) -> str | None:
    guess = chardet.detect(data, include_encodings=tuple(_LIKELY), max_bytes=len(data) or 1)["encoding"]
    if guess is None:
        return None
    name = _LIKELY[codecs.lookup(guess).name]
    if name == "windows-1252" and data.isascii():  # It reads the same either way, so there is no guess to warn of.
        return "utf-8"
    return "utf-16be" if data.startswith(codecs.BOM_UTF16_BE) else name


def _as_stated(data: bytes, charset: str) -> str:
    try:
        if codecs.lookup(charset).name not in _NOT_FOR_FILES:
            return data.decode(charset)
    except UnicodeDecodeError as fault:
        line = data[: fault.start].decode(charset, "replace").count("\n") + 1
        detail = f"This is not {charset[:40]} text, as the Content-Type says. Correct its charset, or leave it out."
        raise Faults([ProblemFault("", detail, line=line, code="wrong_type")]) from None
    except (LookupError, ValueError):
        pass
    raise UnsupportedMediaType(f"The charset {charset[:40]!r} is not known. Name one such as utf-8 or windows-1250.")
