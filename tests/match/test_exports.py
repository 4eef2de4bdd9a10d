import csv
import io
from itertools import groupby

import pytest
from msgspec.structs import replace

from pacnet.match.formats import read_match
from pacnet.match.header import Header
from pacnet.match.jsonl import write_jsonl
from pacnet.match.record import Match, Remark
from pacnet.match.seating import Chat, Seating
from pacnet.match.timeline import Timeline
from pacnet.present.spreadsheet import write_csv
from pacnet.present.transcript import write_transcript
from pacnet.rules import Game, Move, Roll
from tests.match.logs import ADA, BO, CLEO, GAME, PLAY, latecomer, logged
from tests.support import sample


def opening(players=("Ada", "Bedřich"), remarks=()):
    timeline = Timeline(Game(), [Roll((1, 1, 1)), Move("pacman", "LLL")])
    return Match(Header(game=Game(), players=players, title="Friday"), timeline, remarks)


def rows(match):
    return list(csv.DictReader(io.StringIO(write_csv(match).decode(), newline="")))


def test_the_transcript_reads_like_the_match():
    assert write_transcript(opening(remarks=(Remark(2, Chat(1, "Run!")),))).decode().splitlines() == [
        "Pac-Man: The Board Game: Friday",
        "Players: Ada, Bedřich",
        "Rules: classic",
        "Maze: 21×17",
        "",
        "Round 1: Ada is Pac-Man",
        "",
        "Turn 1, level 1, 0 points",
        "     1  Ada rolls 1 + 1 + 1 = 3",
        "     2  Pac-Man (Ada) goes LLL: 3 dots (+30)",
        "        Bedřich says: Run!",
        "",
        "Unfinished, in round 1 of 2",
        "    1.  Ada: 30",
        "    2.  Bedřich: 0",
    ]


def test_the_transcript_tells_every_catch_and_the_result():
    match = sample("arcade-three-players")
    story, result = write_transcript(match).decode().split("\nResult\n")
    assert story.count("caught by") == 9
    for player, score in zip(match.header.players, match.timeline.last.scores, strict=True):
        assert f"{player}: {score}\n" in result


def test_names_and_chat_cannot_steer_a_terminal_or_forge_a_line():
    plain = write_transcript(opening(remarks=(Remark(0, Chat(0, "hi")),))).decode()
    text = write_transcript(opening(("\x1b[2J", "a\nb\u202e"), (Remark(0, Chat(0, "\r\n\x9b")),))).decode()
    assert not set(text) & set("\x1b\x9b\r\u202e")
    assert len(text.splitlines()) == len(plain.splitlines())


@pytest.mark.parametrize("name", ["arcade-three-players", "classic-later-levels", "may-stop"])
def test_the_csv_has_one_row_a_move_and_its_points_add_up_to_the_scores(name):
    match = sample(name)
    table, events = rows(match), match.timeline.events
    assert len(table) == sum(isinstance(event, Move) for event in events)
    assert all(events[int(row["event"]) - 1] == Move(row["piece"], row["path"]) for row in table)
    for seat, score in enumerate(match.timeline.last.scores, 1):
        assert sum(int(row["points"]) for row in table if row["seat"] == str(seat)) == score
        assert [row["score"] for row in table if row["round"] == str(seat)][-1] == str(score)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Bedřich", "Bedřich"),
        ('Ada, "the" 1st', 'Ada, "the" 1st'),
        ("May", "May"),
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-Ada-", "'-Ada-"),
        ("\t+1", "'\ufffd+1"),
        ("007", "'007"),
        ("1/2", "'1/2"),
        ("True", "'True"),
        ("March 1", "'March 1"),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    assert [row["player"] for row in rows(opening((name, "B")))] == [cell]


def test_a_match_without_events_exports_its_heading():
    match = replace(opening(), timeline=Timeline(Game()))
    assert write_csv(match).decode().startswith("event,round,")
    assert rows(match) == []
    assert "Unfinished, in round 1 of 2" in write_transcript(match).decode()


def test_the_csv_names_whoever_made_each_move():
    moves = [
        (row["player"], row["bot"], row["stands_in_for"])
        for row in rows(latecomer().match())
        if row["piece"] == "pacman"
    ]
    assert [who for who, _ in groupby(moves)] == [
        ("Ada", "0", ""),
        ("Bot", "1", "Ada"),
        ("Ada", "0", ""),
        ("Chip", "1", ""),
        ("Cleo", "0", ""),
    ]


def test_the_transcript_names_whoever_played():
    text = write_transcript(latecomer().match()).decode()
    assert text.count("Pac-Man (Bot for Ada) goes") == text.count("Pac-Man (Chip (bot)) goes") == 1
    for line in ("Players: Ada, Cleo", "Round 2: Cleo is Pac-Man", f"Cleo: {PLAY.last.scores[1]}"):
        assert f"{line}\n" in text


def test_words_stay_with_their_speaker_when_the_seat_changes_hands():
    log = logged({0: (ADA, BO)}, timeline=Timeline(GAME))
    for body in (Chat(1, "Bye"), Seating((ADA, CLEO)), Chat(1, "Hello")):
        log.append(1, body)
    for match in (log.match(), read_match(write_jsonl(log.match()))):
        assert "Bo says: Bye\n        Cleo says: Hello\n" in write_transcript(match).decode()
