"""Computers that die, fall silent or say goodbye, and the table that goes on."""

import pytest

from pacnet.table.orders import ContinueWithout, TakeOffer
from pacnet.table.view import Contact
from tests.simulator.staging import (
    finishes,
    hosts,
    move,
    new_host,
    quiet_table,
    roster,
    shown,
    the_host,
)
from tests.simulator.tables import table

SEEDS = range(2)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_killed_host_is_replaced_within_two_seconds_and_so_is_the_next(seed):
    world = table(seed, 5)
    for _ in range(2):
        world.run(1)
        (old := the_host(world)).kill()
        assert new_host(world, 2, old)
    the_host(world).order(ContinueWithout())
    assert finishes(world)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("fault", ["frozen", "cut off"])
def test_a_silent_host_is_replaced_within_ten_seconds_and_returns_as_a_guest(seed, fault):
    world = table(seed, 3)
    old = world.computers["A"]
    world.run(1)
    old.frozen = fault == "frozen"
    world.isolate(["A"])
    assert new_host(world, 10, old)
    old.frozen = False
    world.cut.clear()
    assert finishes(world)
    assert not old.view.hosting and old.view.seats[0].mine


@pytest.mark.parametrize("lost", "AB")
def test_a_table_of_two_waits_calmly_and_goes_on_by_itself(lost):
    world = table(2, 2)
    gone, left = world.computers[lost], world.computers["AB".replace(lost, "")]
    world.run(1)
    match = left.match
    gone.kill()
    world.run(30)
    assert left.view.contact is Contact.WAITING
    assert [seat.away for seat in left.view.seats] == [name == lost for name in "AB"]
    gone.rejoin()
    assert finishes(world)
    assert left.match == gone.match == match


@pytest.mark.parametrize("lost", "AB")
def test_one_who_returns_to_a_branch_gets_their_seat_back_from_the_bot(lost):
    world = table(2, 2, events=400)
    gone, left = world.computers[lost], world.computers["AB".replace(lost, "")]
    world.run(1)
    match = left.match
    gone.kill()
    world.run(3)
    left.order(ContinueWithout())
    world.run(1)
    assert left.view.header.table.ancestors == (match,)
    assert left.view.seats["AB".index(lost)].bot == "normal"
    gone.rejoin()
    assert world.run(5, lambda: gone.view.offer)
    gone.order(TakeOffer())
    world.run(2)
    assert [(seat.mine, seat.bot) for seat in gone.view.seats] == [(name == lost, None) for name in "AB"]
    assert finishes(world)


def test_a_minority_branches_once_and_from_the_computer_that_holds_the_most():
    world, a, b, c, d, e = quiet_table(5)
    match = a.match
    world.isolate(["E"])
    world.run(6)
    move(a)
    world.run(1)
    for computer in (a, b, c):
        computer.kill()
    world.cut.clear()
    world.run(12)
    most = shown(d)
    assert len(shown(e)) < len(most)
    e.order(ContinueWithout())
    d.order(ContinueWithout())
    world.run(3)
    assert d.match == e.match != match
    assert d.view.hosting and shown(e)[: len(most)] == shown(d)[: len(most)] == most
    assert len(world.checker.history) == 2


def test_goodbyes_shrink_a_table_of_five_to_one_without_a_branch():
    world, *computers, last = quiet_table(5)
    match = last.match
    for computer in computers:
        computer.leave()
        world.run(2)
        assert not computer.peer and len(hosts(world)) == 1
    assert (last.match, roster(last)) == (match, "E")
    assert [seat.away for seat in last.view.seats] == [True] * 4 + [False]


def test_a_host_whose_goodbye_never_arrived_comes_back_and_play_goes_on():
    world, a, _ = quiet_table(2)
    match = a.match
    world.isolate(["A"])
    a.leave()
    world.run(8)
    assert roster(a) == "B"
    world.cut.clear()
    a.rejoin()
    assert finishes(world)
    assert (a.match, roster(a)) == (match, "AB")


def test_a_watcher_follows_the_table_to_its_new_host():
    world = table(3, 3, watchers=1)
    world.run(1)
    (old := world.computers["A"]).kill()
    assert new_host(world, 2, old)
    the_host(world).order(ContinueWithout())
    assert finishes(world)
    assert shown(world.computers["V"]) == shown(world.computers["B"])
