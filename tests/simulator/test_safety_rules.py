"""A scenario for each rule that keeps shown moves safe.

Each sets up the harm that its rule prevents, and the checker fails it if that harm is done.
`python -m tests.simulator.remove_rules` proves it.
"""

import pytest

from pacnet.match.log import Entry
from pacnet.match.packing import unpack
from pacnet.protocol.inputs import Received
from pacnet.protocol.raft import followers
from pacnet.protocol.wire.messages import Entries, Forward, RequestVote, Vote
from pacnet.table.orders import ContinueWithout, SeatBot
from pacnet.table.view import Contact
from tests.simulator.staging import (
    finishes,
    hosts,
    link,
    messages,
    move,
    new_host,
    quiet_table,
    shown,
    term,
    the_host,
)


def restart(computer):
    computer.kill()
    computer.disk.full = False
    computer.rejoin()


def only_b_runs_and_its_entries_are_lost(sender, _, message):
    return isinstance(message, Entries if sender == "B" else RequestVote)


def test_an_entry_of_an_earlier_term_is_not_shown_merely_because_most_have_it(monkeypatch):
    """Figure 8 of the Raft paper."""
    monkeypatch.setattr(followers, "WINDOW", 1)
    world, a, b, c = quiet_table(3)
    world.isolate(["A"])
    move(a)
    a.kill()
    world.drops = only_b_runs_and_its_entries_are_lost
    assert world.run(10, lambda: b.view.hosting)
    b.kill()

    # A hosts again, and gets its old move to C, but nothing of its new term.
    world.drops = lambda _, __, message: (
        isinstance(message, Entries) and any(unpack(raw, Entry).term > 1 for raw in message.entries)
    )
    world.cut.clear()
    a.rejoin()
    world.run(5)
    assert a.view.hosting and c.log.timeline.events == a.log.timeline.events != shown(b)
    a.kill()

    world.drops = lambda *_: False
    b.rejoin()
    assert new_host(world, 10, a) and b.hosting
    assert len(c.log.timeline) == 1
    a.rejoin()
    assert finishes(world)


def test_two_who_run_in_one_term_do_not_both_get_the_vote_of_the_third():
    world, a, b, c = quiet_table(3)

    def apart(sender, receiver, message):
        runs = sender == "A" and isinstance(message, RequestVote)
        return runs or {sender, receiver} == {"B", "C"} or isinstance(message, Forward)

    world.drops = lambda *sent: apart(*sent) or isinstance(sent[2], Vote)
    restart(a)
    assert world.run(4, lambda: {to for by, to, _ in messages(world, Vote) if by == "A"} == {"B", "C"})
    # Both trial votes arrive in the same instant.
    world.drops = apart
    for candidate in (b, c):
        candidate.take(Received(link(candidate, a).number, Vote(2, True, False)))
    assert term(b) == term(c) == 2
    world.run(0.4)
    assert len(hosts(world)) == 1
    world.drops = lambda *_: False
    assert finishes(world)


@pytest.mark.parametrize("fault", ["power cut", "full disk"])
def test_a_vote_that_was_sent_is_not_forgotten(fault):
    world, a, b, c = quiet_table(3)
    world.syncs = False
    world.isolate(["A"])
    world.drops = only_b_runs_and_its_entries_are_lost
    # The disk fills at the last moment, or C would know of it and keep out of the trial too.
    assert world.run(10, lambda: messages(world, Vote))
    c.disk.full = fault == "full disk"
    world.run(0.3)
    assert term(b) == 2
    b.kill()
    if fault == "power cut":
        c.cut_power(keep=min)
    restart(c)

    # Had C forgotten, it would follow A again, and then give the second term another host.
    world.drops = lambda *_: False
    world.cut.clear()
    world.run(5)
    restart(a)
    world.run(5)
    b.rejoin()
    assert finishes(world)


def test_a_computer_that_lacks_a_shown_move_is_not_elected():
    world, a, b, c = quiet_table(3)
    world.drops = lambda _, receiver, message: receiver == "C" and isinstance(message, Entries)
    move(a)
    world.run(1)
    assert len(shown(b)) > len(shown(c))
    world.drops = lambda sender, _, message: sender == "B" and isinstance(message, RequestVote)
    a.kill()
    world.run(5)
    assert any(by == "C" for by, *_ in messages(world, RequestVote)) and not hosts(world)
    world.drops = lambda *_: False
    assert new_host(world, 2, a) and the_host(world) is b
    a.rejoin()
    assert finishes(world)


@pytest.mark.parametrize("full", ["host", "guest"])
def test_a_copy_that_is_not_on_a_disk_does_not_count(full):
    world, a, b, c = quiet_table(3)
    forgets, keeps = (a, b) if full == "host" else (b, a)
    world.isolate(["C"])
    forgets.disk.full = True
    move(a)
    world.run(6)
    assert forgets.view.not_saving and len(keeps.log.timeline) > 1

    # The one disk that has the move goes to sleep, and the other two go on without it.
    keeps.frozen = True
    restart(forgets)
    world.cut.clear()
    assert new_host(world, 15, keeps)
    assert len(c.log.timeline) == 1
    keeps.frozen = False
    assert finishes(world)


def test_a_host_that_is_cut_off_cannot_shrink_the_roster_until_it_is_a_majority():
    world, a, b, c = quiet_table(3)
    world.isolate(["A"])
    assert new_host(world, 10, a)
    world.run(2)
    a.order(SeatBot("easy", 1))
    a.order(SeatBot("easy", 2))
    move(a)
    world.run(3)
    assert len(a.log.timeline) > 1 and shown(a) == shown(b) == shown(c)
    world.cut.clear()
    assert finishes(world)


def test_two_computers_leave_the_roster_one_after_the_other():
    world, a, b, c, *_ = quiet_table(5, events=30)
    world.isolate(["D", "E"])
    world.run(6)
    a.order(ContinueWithout())
    assert world.run(1, lambda: a.view.seats[4].bot)

    # A and B would be most of three, while the others are most of five.
    world.cut.clear()
    world.isolate(["A", "B"])
    move(a)
    assert new_host(world, 15, a)
    assert shown(a) == shown(b) == shown(c)
    world.cut.clear()
    assert finishes(world)


def test_a_computer_that_lost_power_does_not_help_to_elect_a_shorter_log():
    world, a, b, c = quiet_table(3)
    world.syncs = False
    world.isolate(["C"])
    move(a)
    assert world.run(1, lambda: len(a.moments) > 1)
    b.cut_power(keep=min)
    assert len(b.log.timeline) == 1
    world.cut.clear()
    world.isolate(["A"])
    for end in list(c.ends.values()):
        end.reset()
    world.run(1)
    b.rejoin()
    world.run(20)
    assert not b.view.hosting and not c.view.hosting and c.view.contact is Contact.WAITING
    world.cut.clear()
    world.run(5)
    assert shown(a) == shown(b) == shown(c) and len(shown(c)) > 1
