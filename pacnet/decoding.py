"""Text files as editors, spreadsheets and Windows save them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(data: bytes) -> str:
    """The Unicode encoding of a text that starts with a byte-order mark or an ASCII character."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def split_lines(text: str) -> list[str]:
    """Unlike str.splitlines, this leaves separators such as U+2028 inside their line, as editors do."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
