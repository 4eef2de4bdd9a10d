"""Computers that cannot be dialled or cannot reach each other, and those that carry their traffic."""

import pytest

from pacnet import limits
from pacnet.protocol.wire.messages import Forward, Forwarded, Team
from pacnet.table.orders import ContinueWithout, TellTeam
from pacnet.table.view import Contact, Stage, TeamChat
from tests.simulator.staging import (
    everyone,
    finishes,
    let_play,
    link,
    messages,
    new_host,
    plays_on,
    quiet_table,
    running,
    the_host,
)
from tests.simulator.tables import table


def firewalled_table(players, firewalled, punching, seed=1):
    world = table(seed, players, plays=False, firewalled=firewalled, punching=punching, events=60)
    world.run(5)
    return world, *everyone(world)


def all_in_touch(world):
    """Whether every screen has a host, and has only those as away who are off."""
    return all(
        each.view.contact is Contact.GOOD
        and all(seat.away != world.computers[seat.name].running for seat in each.view.seats)
        for each in running(world)
    )


@pytest.mark.parametrize(
    ("players", "firewalled", "punching"),
    [(5, "BC", True), (5, "BC", False), (5, "BCD", False), (3, "BC", True), (5, "BCDE", True)],
)
@pytest.mark.parametrize(("fault", "seconds"), [("killed", 2), ("silent", 10)])
def test_play_goes_on_in_time_behind_firewalls(players, firewalled, punching, fault, seconds):
    world, a, *_ = firewalled_table(players, firewalled, punching)
    a.kill(silently=fault == "silent")
    assert world.run(seconds, lambda: all_in_touch(world))
    world.run(5)
    host = the_host(world)
    assert not host.firewalled or len(firewalled) == players - 1
    host.order(ContinueWithout())
    let_play(*running(world))
    assert plays_on(world, 10, events=10)


def test_guests_who_can_reach_only_the_host_wait_for_it_and_then_play_on():
    world, a, b, c = firewalled_table(3, "BC", punching=False)
    match = a.match
    a.kill()
    world.run(12)
    assert b.view.contact is c.view.contact is Contact.WAITING
    a.rejoin()
    assert finishes(world) and b.match == c.match == match


@pytest.mark.parametrize("punching", [True, False])
def test_ghosts_behind_firewalls_hear_each_other_and_pacman_does_not(punching):
    world, a, b, c = firewalled_table(3, "BC", punching)
    world.sent.clear()
    b.order(TellTeam(line := TeamChat("cut him off")))
    world.run(1)
    assert [whisper.what for update in c.updates for whisper in update.whispers] == [line]
    assert not any(update.whispers for update in a.updates)
    assert [to for _, to, _ in messages(world, Team)] == ["C"] * punching
    assert bool(messages(world, Forward)) != punching


def test_a_player_who_loses_the_way_to_the_host_plays_on_through_a_third():
    world, a, _, c = quiet_table(3)
    world.separate("A", "C")
    world.run(10)
    assert all_in_touch(world)
    assert finishes(world) and c.match == a.match


def test_a_host_at_the_end_of_a_chain_hands_over_to_one_whom_all_can_reach():
    world, a, b, c, d = quiet_table(4, events=60)
    world.separate("A", "CD")
    world.separate("B", "D")
    world.run(20)
    assert the_host(world) in (b, c) and all_in_touch(world)
    assert all(each.view.organiser == "A" for each in (a, b, c, d))
    assert finishes(world)


def test_a_relayed_player_finds_another_way_when_the_computer_in_between_dies():
    world, *_ = quiet_table(4)
    world.separate("A", "D")
    world.run(10)
    (via,) = {to for by, to, _ in messages(world, Forward)[-4:] if by == "A"}
    world.computers[via].kill()
    world.run(1)
    assert world.run(9, lambda: all_in_touch(world))


def test_a_player_with_a_new_address_is_back_within_ten_seconds():
    world, a, _ = quiet_table(2)
    a.move_to_another_network()
    world.run(10)
    assert all_in_touch(world) and finishes(world)


def test_a_firewalled_computer_that_restarts_finds_the_new_host():
    world, a, *_ = firewalled_table(3, "BC", punching=True)
    a.kill()
    assert new_host(world, 2, a)
    a.firewalled = True
    a.rejoin()
    assert world.run(10, lambda: a.view.seats and all_in_touch(world))


def carried_to(world, name):
    return [message.data for _, to, message in messages(world, Forwarded) if to == name and message.data]


@pytest.mark.parametrize(
    ("sender", "to", "carried"), [("B", "C", True), ("V", "C", False), ("B", "V", False)]
)
def test_only_members_are_forwarded(sender, to, carried):
    world, a, *_ = quiet_table(3, watchers=1)
    link(world.computers[sender], a).send(Forward(to, 1, b"hello"))
    world.run(1)
    assert carried_to(world, to) == [b"hello"] * carried


def test_forwarding_stops_at_its_limit_and_play_goes_on():
    world, a, b, _ = quiet_table(3)
    piece = bytes(32 * limits.KIB)
    for _ in range(3 * limits.FORWARDED_PER_SECOND // len(piece)):
        link(b, a).send(Forward("C", 1, piece))
    world.run(0.5)
    assert 1 <= sum(map(len, carried_to(world, "C"))) / limits.FORWARDED_PER_SECOND <= 1.5
    assert finishes(world)


def test_one_with_a_new_address_learns_the_result_from_a_table_that_cannot_be_dialled():
    world, a, b, c = firewalled_table(3, "BC", punching=True)
    world.isolate(["A"])
    a.move_to_another_network()
    world.run(10)
    b.order(ContinueWithout())
    b.plays = c.plays = True
    assert world.run(120, lambda: b.view.stage is Stage.OVER)
    world.run(20)
    world.cut.clear()
    assert world.run(30, lambda: a.view.stage is Stage.OVER)
