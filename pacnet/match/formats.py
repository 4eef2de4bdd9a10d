"""Either format, told by its first bytes and never by the file's name."""

from pacnet.match.errors import MatchError
from pacnet.match.jsonl import read_jsonl
from pacnet.match.log_file import BEGINNING, MAGIC, read_log
from pacnet.match.record import Match


def read_match(data: bytes) -> Match:
    """Raises MatchError unless the bytes are a legal match, finished or not."""
    if data and len(data) < len(BEGINNING) and MAGIC.startswith(data):
        raise MatchError("the file is cut off before the end of its header")
    if data.startswith(MAGIC):
        log, _, whole = read_log(data)
        return log.match(cut_off=whole < len(data))
    return read_jsonl(data)
