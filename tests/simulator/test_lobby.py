"""The lobby: as hard to kill as a match, and honest about whether its table would outlive the host."""

import pytest

from pacnet.match.header import TableOptions
from pacnet.table.orders import (
    AddPlayer,
    ContinueWithout,
    EndMatch,
    FreeSeat,
    OrderSeats,
    Say,
    SeatBot,
    SetGame,
    SetReady,
    Start,
)
from pacnet.table.view import Contact, Line, Stage
from tests.simulator.staging import (
    all_reach,
    everyone,
    finishes,
    hosts,
    names,
    order,
    running,
    switch_off,
    the_host,
)
from tests.simulator.tables import lobby, short_game


def settled_lobby(players, seed=1, **options):
    world = lobby(seed, players, events=30, **options)
    world.run(3)
    return world, *everyone(world)


def is_whole(world, seated):
    return len(hosts(world)) == 1 and all(
        each.view.stage is Stage.LOBBY
        and each.view.contact is Contact.GOOD
        and names(each) == list(seated)
        and not any(seat.away for seat in each.view.seats)
        for each in running(world)
    )


def starts(world):
    next(each for each in running(world) if each.view.organising).order(Start())
    return all_reach(world, Stage.PLAYING, 2) and finishes(world)


@pytest.mark.parametrize("seated", ["AB", "ABC"])
@pytest.mark.parametrize("victim", "AB")
@pytest.mark.parametrize("fault", ["stall", "restart", "power cut"])
def test_everyone_keeps_their_seat(seated, victim, fault):
    world, *_ = settled_lobby(len(seated))
    computer = world.computers[victim]
    if fault == "stall":
        world.isolate(victim)
    else:
        (computer.kill if fault == "restart" else computer.cut_power)()
    world.run(6)
    world.cut.clear()
    assert computer.peer or computer.rejoin()
    world.run(10)
    assert is_whole(world, seated)
    assert starts(world)


@pytest.mark.parametrize(("silently", "seconds"), [(False, 2), (True, 10)])
@pytest.mark.parametrize("firewalled", ["", "BC"])
def test_the_lobby_outlives_its_host_with_all_that_was_set(silently, seconds, firewalled):
    world, a, b, c, d = settled_lobby(4, passcode="sesame", hosting={"seed": 7}, firewalled=firewalled)
    world.checker.removed.add("D")
    game, options = short_game(5, 50), TableOptions(move_seconds=30)
    for what in (SetGame(game, options), FreeSeat(3), SeatBot("hard")):
        order(a, what)
    order(c, SetReady())
    a.kill(silently)
    assert world.run(seconds, lambda: hosts(world) and b.match == c.match)
    world.run(4)
    for view in (b.view, c.view):
        assert (view.header.game, view.header.table.options) == (game, options)
        assert view.passcode and view.header.table.seeded and view.organiser == "B"
        assert view.seats[0].away and view.seats[2].ready and view.seats[3].bot == "hard"
    host = the_host(world)
    assert host.announced
    host.firewalled = False
    assert not world.add("N").join(host)
    assert d.join(host)
    world.run(1)
    assert "taken you off" in str(d.view.closed)
    assert starts(world)


def test_a_host_who_leaves_the_lobby_hands_it_on_and_frees_the_seat():
    world, a, _, _ = settled_lobby(3)
    a.leave()
    world.run(2)
    assert is_whole(world, "BC") and starts(world)


@pytest.mark.parametrize("tenths", range(0, 10, 2))
def test_the_lobby_is_handed_on_whichever_of_two_links_was_heard_last(tenths):
    world, a, b = settled_lobby(2)
    world.run(tenths / 10)
    a.leave()
    assert world.run(2, lambda: b.view.hosting)


def test_a_seat_is_kept_for_a_while_and_then_opens():
    world, a, b = settled_lobby(2)
    b.kill()
    world.run(20)
    assert names(a) == ["A", "B"] and a.view.seats[1].away
    world.run(15)
    assert names(a) == ["A"]


def test_a_guest_who_missed_the_start_joins_the_match_and_opens_no_second_lobby():
    world, a, _, c = settled_lobby(3)
    world.isolate("C")
    order(a, Start())
    world.run(12)
    world.cut.clear()
    assert all_reach(world, Stage.PLAYING, 10) and c.match == a.match
    assert finishes(world)


@pytest.mark.parametrize(
    ("players", "options", "safe", "words"),
    [
        (1, {}, False, "With three computers"),
        (2, {}, False, "With three computers"),
        (3, {}, True, "play goes on"),
        (3, {"firewalled": "BC"}, True, "play goes on"),
        (3, {"firewalled": "BC", "punching": False}, False, "can reach only the host"),
        (4, {"firewalled": "BC", "punching": False}, True, "play goes on"),
    ],
)
def test_the_lobby_says_truly_whether_the_table_would_outlive_its_host(players, options, safe, words):
    world, a, *guests = settled_lobby(players, **options)
    for computer in (a, *guests):
        assert computer.view.survival.safe == safe and words in str(computer.view.survival.text)
    if guests:
        order(a, Start())
        a.kill()
        assert world.run(10, lambda: hosts(world)) == safe


@pytest.mark.parametrize("viewer", "ABC")
def test_the_lobby_names_a_computer_that_cannot_save(viewer):
    world, a, b, _ = settled_lobby(3)
    order(a, Start())
    b.disk.full = True
    order(a, Say("this cannot be stored"))
    order(a, EndMatch())
    survival = world.computers[viewer].view.survival
    assert not survival.safe and "B's computer cannot save" in str(survival.text)


def test_a_table_that_is_not_on_the_network_has_no_such_line():
    _, a = settled_lobby(1, hosting={"lan": False})
    assert a.view.stage is Stage.LOBBY and a.view.survival is None


def test_the_lobby_has_chat_ready_marks_and_an_order_of_seats():
    world, a, b, c = settled_lobby(3)
    order(b, Say("  hello\nall "))
    order(b, AddPlayer("B junior"))
    order(c, SetReady())
    order(a, OrderSeats((2, 3, 0, 1, 4)))
    for computer in (a, b, c):
        assert [line for update in computer.updates for line in update.lines] == [Line("B", "hello all")]
        assert names(computer) == ["C", "B junior", "A", "B"]
        assert [seat.ready for seat in computer.view.seats] == [True] + [False] * 4
    orders = set()
    for _ in range(5):
        order(a, OrderSeats())
        orders.add(tuple(names(c)))
        assert sorted(names(c)) == ["A", "B", "B junior", "C"] and c.view.seats[4].open
    assert len(orders) > 1
    assert "no such seat" in order(a, OrderSeats((0, 0, 1, 2, 3)))
    assert starts(world)


def test_a_guest_who_is_away_does_not_make_the_table_safe():
    world, a, b, c = settled_lobby(3)
    c.kill()
    world.run(1)
    assert not a.view.survival.safe and not b.view.survival.safe


def test_the_lobby_is_whole_again_after_every_computer_has_restarted():
    world, *computers = settled_lobby(3)
    switch_off(*computers)
    for computer in reversed(computers):
        assert computer.rejoin()
        world.run(2)
    world.run(8)
    assert is_whole(world, "ABC") and starts(world)


def test_the_one_guest_of_a_dead_host_can_take_the_lobby_over():
    world, a, b = settled_lobby(2)
    a.kill()
    world.run(5)
    assert b.view.contact is Contact.WAITING
    order(b, ContinueWithout())
    a.rejoin()
    world.run(10)
    assert is_whole(world, "AB") and starts(world)
