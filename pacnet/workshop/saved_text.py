"""The text of a maze or deck file, whichever program saved it."""

import re

from pacnet import limits
from pacnet.decoding import encoding_of, split_lines
from pacnet.rules import SetupError
from pacnet.text import Text, say

#: Many times what the largest maze or deck needs, in any encoding.
FILE_LIMIT = limits.MIB

# Zero-width characters that come along from web pages, and the end-of-file mark of old Windows tools.
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\x1a]")
# The lines round a code block, copied along from a chat or a manual.
_FENCE = re.compile(r"\s*```\w*\s*")
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def decode(data: bytes) -> str:
    """The text, with `\\n` for line ends. Raises SetupError for what is not text."""
    if data.startswith(_OFFICE_FILES):
        raise SetupError("this is a document or a workbook; save it as plain text or as CSV")
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # All that counts in these files is ASCII, on which the Windows code pages agree.
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    if "\0" in text:
        raise SetupError("this is not a text file")
    return tidy(text)


def tidy(text: str) -> str:
    """The text without what copying adds to it. Every line keeps its number."""
    lines = split_lines(_INVISIBLE.sub("", text).replace("\r\r\n", "\n"))
    return "\n".join("" if _FENCE.fullmatch(line) else line for line in lines)


def at(line: int, column: int, cause: Text) -> Text:
    return say("line {line}, column {column}: {cause}", line=line, column=column, cause=cause)
