"""People run the table, whichever computer hosts: the organiser, pauses, nudges and the timer."""

import pytest

from pacnet.match.header import TableOptions
from pacnet.protocol.wire.messages import RequestVote
from pacnet.table import orders
from pacnet.table.view import Reminder, Stage
from pacnet.table.visit import Visitor
from tests.simulator.staging import (
    all_reach,
    everyone,
    finishes,
    let_play,
    move,
    new_host,
    order,
    plays_on,
    quiet_table,
    running,
    the_host,
)
from tests.simulator.tables import lobby, short_game, table


def organisers(world):
    """Whom the screens name, and at which computers the organiser's orders may be given."""
    computers = running(world)
    return {each.view.organiser for each in computers}, [
        each.name for each in computers if each.view.organising
    ]


@pytest.mark.parametrize(
    "what",
    [
        orders.Start(),
        orders.SeatBot("easy"),
        orders.FreeSeat(2),
        orders.OrderSeats((1, 0, 2, 3, 4)),
        orders.SetTimer(30),
        orders.SetGame(short_game(5, 200), TableOptions()),
        orders.HandOver("C"),
    ],
    ids=lambda what: type(what).__name__,
)
def test_the_organisers_rights_go_with_the_role_and_not_with_the_host(what):
    world = lobby(1, 3)
    world.checker.removed.add("C")
    a, b, _ = everyone(world)
    assert "only the organiser" in order(b, what)
    order(a, orders.HandOver("B"))
    assert organisers(world) == ({"B"}, ["B"]) and "B is the organiser now." in a.notices
    world.run(1)
    before = a.view
    assert "only the organiser" in order(a, what) and a.view == before
    assert "only" not in order(b, what) and a.view != before and a.hosting


def test_at_a_shared_computer_only_the_organiser_organises():
    world = lobby(1, 2)
    a, _ = everyone(world)
    order(a, orders.AddPlayer("A junior"))
    assert "only the organiser" in order(a, orders.As("A junior", orders.Start()))
    order(a, orders.As("A", orders.Start()))
    assert a.view.stage is Stage.PLAYING


def test_the_role_passes_to_the_next_person_and_does_not_jump_back():
    world, a, b, _, _ = quiet_table(4)
    order(a, orders.HandOver("B"))
    b.kill()
    world.run(5)
    assert organisers(world) == ({"C"}, ["C"])
    assert "only someone who is here" in order(world.computers["C"], orders.HandOver("B"))
    b.rejoin()
    world.run(3)
    assert organisers(world) == ({"C"}, ["C"])


def test_a_change_of_host_keeps_the_organiser_the_pause_and_the_timer():
    world, a, b, c = quiet_table(3)
    for computer, what in [(a, orders.SetTimer(30)), (a, orders.HandOver("C")), (b, orders.Pause())]:
        order(computer, what)
    a.kill()
    assert new_host(world, 2, a)
    world.run(5)
    assert organisers(world) == ({"C"}, ["C"])
    assert {(each.view.paused_by, each.view.move_seconds) for each in (b, c)} == {("B", 30)}


def test_people_seat_a_bot_although_a_headless_computer_has_become_the_host():
    world, a, b, c, d = quiet_table(4, events=60)
    b.visitor = Visitor(name="B", unattended=True, autopilot="easy", pace=0.1)
    b.rejoin()
    world.run(3)
    assert "only someone who is here" in order(a, orders.HandOver("B"))
    world.drops = lambda sender, _, message: sender != "B" and isinstance(message, RequestVote)
    a.kill()
    world.run(6)
    assert the_host(world) is b and organisers(world) == ({"C"}, ["C"])
    order(d, orders.SeatBot("easy", 0))
    assert c.view.seats[0].bot == "easy" and finishes(world)


def test_the_first_person_at_a_headless_hosts_table_organises_it():
    world = lobby(1, 1, unattended=True)
    world.add("B").join(world.computers["A"])
    world.run(1)
    assert organisers(world) == ({"B"}, ["B"])


def test_any_player_pauses_people_bots_and_the_timer_and_any_other_resumes():
    world = table(1, 2, bots=1, events=200)
    a, b = everyone(world)
    order(a, orders.SetTimer(1))
    order(b, orders.Pause())
    assert a.view.paused_by == "B" and not plays_on(world, 10, events=1)
    order(a, orders.Pause(False))
    assert b.view.paused_by is None and plays_on(world, 5)


def test_a_move_in_a_pause_is_refused_with_the_reason_and_is_not_made_later():
    world, a, b, _ = quiet_table(3)
    order(a, orders.Pause())
    move(a)
    assert "paused" in str(a.updates[-1].refusal)
    order(b, orders.Pause(False))
    assert not plays_on(world, 3, events=1)


def test_a_nudge_reaches_everyone_but_cannot_be_hammered():
    world, a, b, c = quiet_table(3)
    for _ in range(5):
        b.order(orders.Nudge())
    world.run(4)
    order(c, orders.Nudge())
    for computer in (a, b, c):
        reminders = [reminder for update in computer.updates for reminder in update.reminders]
        assert reminders == [Reminder("B", 0), Reminder("C", 0)]


def test_a_timer_can_be_turned_on_and_off_during_the_match():
    world, a, b = quiet_table(2)
    assert "only the organiser" in order(b, orders.SetTimer(5))
    order(a, orders.SetTimer(5))
    assert b.view.move_seconds == 5 and not plays_on(world, 4, events=1)
    assert plays_on(world, 1.5, events=1)
    world.run(0.5)
    assert all("Time is up, so a bot made the move." in each.notices for each in (a, b))
    order(a, orders.SetTimer(0))
    assert not plays_on(world, 10, events=1)


def test_the_organiser_ends_a_match_early_and_nobody_wins_it():
    world, a, b, c = quiet_table(3)
    let_play(a, b, c)
    assert plays_on(world, 10, events=5)
    assert "only the organiser" in order(b, orders.EndMatch())
    order(a, orders.HandOver("B"))
    b.order(orders.EndMatch())
    assert all_reach(world, Stage.LOBBY, 2)
    assert organisers(world) == ({"B"}, ["B"])
    assert all(
        each.view.finished == 0 and not any(row.wins for row in each.view.standings) for each in (a, b, c)
    )
    assert not any("went on without you" in notice for notice in c.notices)
