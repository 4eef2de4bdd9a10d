"""What a computer does not take from another: wrong moves, forged entries, floods and a watcher's word."""

import pytest

from pacnet import limits
from pacnet.match.log import Entry
from pacnet.match.packing import pack
from pacnet.match.timeline import Timeline
from pacnet.protocol.wire.messages import ChatLine, Dismissal, Entries, Intent, RequestVote, Status
from pacnet.rules import Game, Move, Options, Roll
from pacnet.table.orders import FreeSeat, Play, Say, SeatBot, Start
from pacnet.table.view import Contact, Stage
from pacnet.table.visit import Hosting, NewTable
from tests.simulator.staging import (
    finishes,
    legal_move,
    link,
    messages,
    order,
    quiet_table,
    roster,
    send,
    term,
)
from tests.simulator.world import World
from tests.support import random_event


def refusals(computer):
    return [str(update.refusal) for update in computer.updates if update.refusal]


@pytest.mark.parametrize(
    ("played", "rule"), [(1, "not your move"), (0, "another position"), (7, "another position")]
)
def test_the_host_refuses_a_stale_or_out_of_turn_move_with_the_rule(played, rule):
    _, a, b = quiet_table(2)
    entries = len(a.log)
    send(b, a, Intent(played, legal_move(a)))
    assert rule in refusals(b)[-1]
    assert len(a.log) == entries


def test_an_illegal_move_is_refused_with_the_rule_and_a_repeat_does_nothing():
    _, a, _ = quiet_table(2)
    order(a, Play(1, Move("pacman", "D")))
    assert "a wall is in the way" in refusals(a)[0]
    order(a, play := Play(1, legal_move(a)))
    entries = len(a.log)
    assert len(a.moments) > 1
    order(a, play)
    assert len(a.log) == entries and len(refusals(a)) == 1


@pytest.mark.parametrize(
    ("body", "previous", "cause"),
    [
        (Move("pacman", "D"), None, "a wall is in the way"),
        (Roll((6, 6, 6)), None, "a move of pacman is due"),
        (Move("pacman", "L"), b"x" * 32, "hash chain"),
    ],
)
def test_a_guest_refuses_a_host_that_sends_an_illegal_entry_and_keeps_its_file(body, previous, cause):
    world, a, b = quiet_table(2)
    world.checker.removed.add("B")
    log = a.log
    forged = pack(Entry(1, len(log), previous or log.digest(len(log)), body))
    send(a, b, Entries(1, len(log), (forged,), len(log) + 1, True))
    assert b.view.stage is Stage.CLOSED
    assert "the host broke the rules" in str(b.view.closed) and cause in str(b.view.closed)
    assert b.log.timeline.events == log.timeline.events


@pytest.mark.parametrize(
    "message", [Status(99, hosting=True), RequestVote(99, False, (99, 99)), ChatLine("spam")]
)
def test_a_watcher_has_no_say(message):
    _, a, b, watcher = quiet_table(2, watchers=1)
    entries = len(a.log)
    send(watcher, a, message)
    assert a.hosting and (term(a), len(a.log)) == (1, entries)
    assert not any(update.lines for update in b.updates)


def test_a_flood_ends_that_link_only():
    world, a, b, watcher = quiet_table(2, watchers=1)
    end = link(watcher, a)
    for _ in range(limits.UNASKED_BURST + 1):
        end.send(Status(1))
    assert world.run(1, lambda: not end.other.open)
    assert any("20 messages a second" in str(message.text) for *_, message in messages(world, Dismissal))
    assert a.hosting and b.view.contact is Contact.GOOD


def test_a_removed_player_is_told_and_stays_out_and_a_newcomer_gets_the_seat():
    world, a, b, _ = quiet_table(3)
    world.checker.removed.add("B")
    a.order(FreeSeat(1))
    world.run(2)
    assert "taken you off" in str(b.view.closed)
    b.join(a)
    world.run(2)
    assert not b.peer and a.view.seats[1].open
    world.add("N").join(a)
    world.run(2)
    assert a.view.seats[1].name == "N" and roster(a) == "ACN"


def test_only_the_organiser_changes_seats_and_no_bot_replaces_one_who_is_here():
    _, a, b, _ = quiet_table(3)
    seats = a.view.seats
    for computer, what, answer in [
        (b, FreeSeat(2), "only the organiser"),
        (b, SeatBot("easy", 2), "C is here"),
        (a, SeatBot("easy", 1), "B is here"),
        (a, FreeSeat(9), "no such seat"),
    ]:
        assert answer in order(computer, what)
    assert a.view.seats == seats


def test_a_nearly_full_file_drops_chat_and_never_play(monkeypatch):
    world, _, b = quiet_table(2)
    order(b, Say("first"))
    monkeypatch.setattr(limits, "LOG_WITH_CHAT", 0)
    assert "chat is switched off" in order(b, Say("second"))
    assert finishes(world)
    assert [remark.chat.text for remark in b.log.remarks] == ["first"]


def test_a_long_log_reaches_a_late_watcher_in_pieces_that_fit_a_frame():
    world = World(4)
    a, game = world.add("A"), Game(seats=2, options=Options(lives=99, turn_limit=2000))
    timeline = Timeline(game)
    for _ in range(1600):
        timeline.play(random_event(timeline.last, world.random))
    a.host(NewTable(game=game, events=tuple(timeline.events), hosting=Hosting(bots=("easy",))))
    order(a, Start())
    late = world.add("W", watcher=True)
    late.join(a)
    assert world.run(5, lambda: len(late.moments) > 1500)
    sizes = [len(pack(message)) for _, to, message in world.sent if to == "W"]
    assert limits.FRAME / 4 < max(sizes) <= limits.FRAME
