"""The JSON Lines format: a header, then one event a line."""

import codecs
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from pacnet.decoding import encoding_of, split_lines
from pacnet.match.credits import credited_header
from pacnet.match.errors import MatchError
from pacnet.match.header import FORMAT, Header
from pacnet.match.players import Name
from pacnet.match.record import Match, Remark
from pacnet.match.seating import Chat
from pacnet.match.timeline import Moment, Timeline
from pacnet.rules import Position, read_event, write_event
from pacnet.text import PacnetError, excerpt

# JSON allows these raw, but they steer terminals, or split the line for a careless reader.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), *range(0x2028, 0x202F))}


def json_line(plain: object) -> str:
    """One line, without its line break."""
    return msgspec.json.format(msgspec.json.encode(plain), indent=0).decode().translate(_ESCAPES)


def event_lines(moments: Iterable[Moment]) -> Iterator[dict[str, Any]]:
    """The events as plain data, and after the last one of the match, the result."""
    for moment in moments:
        yield write_event(moment.event)
        if moment.after.over:
            yield {"event": "result", "scores": moment.after.scores}


def write_jsonl(match: Match) -> bytes:
    moments = match.timeline.moments
    lines, done = [credited_header(match).to_plain()], 0
    for played, chat, name in match.remarks:
        # The result stays the last line, so words said after the end go just before the last move.
        upto = min(played, len(moments) - match.finished)
        lines += [
            *event_lines(moments[done:upto]),
            msgspec.to_builtins(chat) | ({"name": name} if name else {}),
        ]
        done = upto
    lines += event_lines(moments[done:])
    return "".join(json_line(line) + "\n" for line in lines).encode()


def read_jsonl(data: bytes) -> Match:
    """Raises MatchError, naming the line, unless the bytes are a legal match or the start of one."""
    texts = split_lines(_decode(data))
    lines = (
        (number, text) for number, raw in enumerate(texts, 1) if (text := raw.strip("\ufeff\x1a \t\xa0"))
    )
    number, text = next(lines, (1, ""))
    if not text:
        raise MatchError("the file is empty")
    if not text.startswith("{") or FORMAT not in text:
        raise MatchError("this is not a pacnet match")
    remarks: list[Remark] = []
    try:
        header = Header.from_plain(_parse(text))
        timeline = Timeline(header.game)
        for number, text in lines:
            try:
                line = _parse(text)
            except MatchError:
                if number == len(texts) and text.startswith("{") and _is_cut(text):
                    return Match(header, timeline, tuple(remarks), cut_off=True)
                raise
            _take(line, timeline, remarks)
    except PacnetError as error:
        raise MatchError("line {number}: {cause}", number=number, cause=error.text) from None
    return Match(header, timeline, tuple(remarks))


def _decode(data: bytes) -> str:
    encoding = encoding_of(data)
    try:
        # Incremental, so that a file cut off in the middle of a letter is only cut off.
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "ignore")
        if FORMAT not in data[:4096].decode(encoding, "ignore"):
            raise MatchError("this is not a pacnet match") from None
        raise MatchError(
            "line {number}: the text is not Unicode; save the file as UTF-8", number=len(split_lines(before))
        ) from None


def _parse(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise MatchError("this is not one whole JSON object ({cause})", cause=excerpt(error, 120)) from None


def _is_cut(text: str) -> bool:
    try:
        msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        return "truncated" in str(error) or not text.endswith("}")
    return False


def _take(line: dict[str, Any], timeline: Timeline, remarks: list[Remark]) -> None:
    if event := read_event(line):
        timeline.play(event)
    elif line.get("event") == "result":
        _check_result(line.get("scores"), timeline.last)
    elif line.get("event") == "chat":
        # Other writers may shape their chat lines otherwise, and a reader needs none of them.
        try:
            chat, name = msgspec.convert(line, Chat), msgspec.convert(line.get("name", ""), Name)
        except msgspec.ValidationError:
            return
        if chat.seat in range(timeline.first.game.seats):
            remarks.append(Remark(len(timeline), chat, name))
    elif not isinstance(line.get("event"), str):
        if line.get("format") == FORMAT:
            raise MatchError("a match has one header, at its start")
        raise MatchError("this line has no “event”")
    elif (meant := line["event"].strip().casefold()) in ("roll", "card", "move", "result"):
        raise MatchError(
            "write the event as “{meant}”, not “{kind}”", meant=meant, kind=excerpt(line["event"])
        )


def _check_result(scores: object, position: Position) -> None:
    if not position.over:
        raise MatchError("a result comes before the match is over")
    if scores != list(position.scores):
        raise MatchError("the result is wrong: the scores are {scores}", scores=str(list(position.scores)))
