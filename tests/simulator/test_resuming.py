"""Matches that go on from a file, branches, and coming back to a table that has moved on."""

import pytest

from pacnet.match.packing import pack
from pacnet.protocol.hosting.founding import refuse_changes
from pacnet.protocol.wire.messages import Forward, LobbyState
from pacnet.table.orders import ContinueWithout, FreeSeat, Start
from pacnet.table.view import Contact, Stage
from pacnet.table.visit import Hosting, Resume, Visitor
from pacnet.text import PacnetError
from tests.simulator.staging import (
    all_reach,
    everyone,
    finishes,
    hosts,
    let_play,
    new_host,
    order,
    plays_on,
    quiet_table,
    running,
    shown,
    switch_off,
    the_host,
)
from tests.simulator.tables import table


def play_without(world, gone, events):
    """The others play on with a bot in its seat, and then go home. Returns what they saw."""
    gone.kill()
    world.run(3)
    others = running(world)
    others[0].order(ContinueWithout())
    let_play(*others)
    assert plays_on(world, 300, events)
    switch_off(*others)
    return max(map(shown, others), key=len)


@pytest.mark.parametrize(("players", "events"), [(3, 450), (2, 20)], ids=["far ahead", "on a branch"])
def test_the_longest_file_wins_whoever_resumes(players, events):
    world, *others, behind = quiet_table(players, events=events * 3)
    seen = play_without(world, behind, events)
    behind.resume(start_when_full=True)
    for computer in others:
        assert computer.join(behind)
    assert all_reach(world, Stage.PLAYING, 10)
    world.run(1)
    assert all(shown(computer)[: len(seen)] == seen for computer in everyone(world))


def test_a_resumed_lobby_is_found_by_those_who_rejoin_and_takes_their_longer_file():
    world, a, b, c = quiet_table(3, unattended=True, events=200)
    seen = play_without(world, c, 20)
    c.resume(start_when_full=True)
    a.rejoin()
    world.run(15)
    b.rejoin()
    assert finishes(world)
    assert all(shown(computer)[: len(seen)] == seen for computer in (a, b, c))


@pytest.mark.parametrize("apart", [0, 0.5])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_players_who_resume_at_once_end_up_at_one_table(players, apart):
    world, *computers = quiet_table(players, events=30)
    switch_off(*computers)
    for computer in computers:
        computer.resume(start_when_full=True)
        world.run(apart)
    assert all_reach(world, Stage.PLAYING, 10)
    assert len({computer.match for computer in computers}) == 1
    assert finishes(world)


def test_a_seed_given_on_resuming_is_marked_on_every_screen_and_in_every_file_also_under_a_new_host():
    world, a, b, c = quiet_table(3)
    assert not a.view.header.table.seeded
    switch_off(a, b, c)
    a.resume(seed=7, start_when_full=True)
    assert b.join(a) and c.join(a) and all_reach(world, Stage.PLAYING, 5)
    world.run(1)
    assert all(each.view.header.table.seeded and each.log.header.table.seeded for each in (a, b, c))
    switch_off(a, b)
    world.run(3)
    order(c, ContinueWithout())
    assert c.hosting and c.view.header.table.seeded and c.log.header.table.seeded


def test_a_resumed_lobby_with_a_seed_cannot_slip_its_dice_into_the_old_match():
    world, a, b = quiet_table(2, unattended=True)
    a.kill()
    world.run(0.5)
    a.resume(seed=7, start_when_full=True)
    assert finishes(world)
    assert a.view.header.table.seeded and b.view.header.table.seeded and b.log.header.table.seeded


@pytest.mark.parametrize(
    ("option", "visit", "visitor"),
    [
        ("--seed", Resume(file=None, hosting=Hosting(seed=7)), Visitor()),
        ("--passcode", Resume(file=None), Visitor(passcode="new")),
        ("--title", Resume(file=None, title="new"), Visitor()),
    ],
)
def test_an_option_that_a_live_table_cannot_take_is_refused(option, visit, visitor):
    _, a, _ = quiet_table(2)
    with pytest.raises(PacnetError, match=option):
        refuse_changes(visit, visitor, a.view.header, passcode="")


def test_a_passcode_given_on_resuming_outlives_its_host_and_is_in_no_match_file():
    world, a, b, c = quiet_table(3)
    switch_off(a, b, c)
    a.visitor = Visitor(name="A", passcode="sesame")
    a.resume(start_when_full=True)
    assert b.join(a) and c.join(a) and all_reach(world, Stage.PLAYING, 5)
    world.run(1)
    a.kill()
    assert new_host(world, 2, a)
    # Nor is it forgotten in a restart.
    switch_off(b, c)
    assert b.rejoin() and c.rejoin() and new_host(world, 10, a)
    host = the_host(world)
    assert host.view.passcode
    assert not world.add("N").join(host)
    assert world.add("M", passcode="sesame").join(host)
    files = [file for computer in (a, b, c) for file in computer.disk.files.values()]
    assert files and not any(b"sesame" in pack(file.records) for file in files)


def test_a_ban_outlives_the_host():
    world, a, *_, d = quiet_table(4)
    world.checker.removed.add("D")
    order(a, FreeSeat(3))
    a.kill()
    assert new_host(world, 2, a)
    d.join(the_host(world))
    world.run(2)
    assert "taken you off" in str(d.view.closed) and the_host(world).view.seats[3].open


def test_the_organiser_can_start_a_resumed_match_without_those_who_do_not_come():
    world, a, b, c = quiet_table(3)
    switch_off(a, b, c)
    b.resume()
    c.join(b)
    world.run(40)
    assert [(seat.name, seat.away) for seat in c.view.seats] == [("A", True), ("B", False), ("C", False)]
    order(b, Start())
    assert c.view.seats[0].bot and finishes(world)


@pytest.mark.parametrize("seed", range(3))
def test_a_table_that_splits_in_halves_makes_one_branch_for_each(seed):
    world = table(seed, 4, plays=False, continue_after=6, unattended=True)
    a, b, c, d = everyone(world)
    world.delay = 0.015
    world.run(2)
    match = a.match
    world.isolate(["A", "B"])
    world.run(20)
    assert a.match == b.match != c.match == d.match and len(hosts(world)) == 2
    assert world.checker.history.keys() - {match} == {a.match, c.match} and match not in (a.match, c.match)
    assert not any(seat.bot for seat in a.view.seats[:2] + c.view.seats[2:])


def cut_off_before_the_end():
    world, a, b, c = quiet_table(3, events=30)
    world.isolate(["C"])
    world.run(6)
    a.order(ContinueWithout())
    let_play(a, b)
    assert world.run(60, lambda: a.view.stage is b.view.stage is Stage.OVER)
    return world, a, b, c


@pytest.mark.parametrize("gone", ["", "A", "B"])
def test_one_who_missed_the_end_learns_the_result_from_anyone_who_is_there(gone):
    world, a, _, c = cut_off_before_the_end()
    switch_off(*(world.computers[name] for name in gone))
    world.run(6)
    world.cut.clear()
    assert all_reach(world, Stage.OVER, 15)
    assert c.log.timeline.events == shown(c) == shown(a) and c.view.standings == a.view.standings


def test_one_who_missed_the_end_is_told_once_when_nobody_is_left():
    world, a, b, c = cut_off_before_the_end()
    switch_off(a, b)
    world.cut.clear()
    world.run(70)
    assert c.view.contact is Contact.WAITING
    assert sum("may have finished the match" in notice for notice in c.notices) == 1


def test_a_resumed_lobby_outlives_its_host_with_the_longest_file():
    world, a, b, c = quiet_table(3, events=100)
    seen = play_without(world, c, 20)
    c.resume()
    assert a.join(c) and b.join(c)
    world.run(3)
    c.kill()
    world.run(6)
    next(each for each in (a, b) if each.view.organising).order(Start())
    assert finishes(world) and shown(a)[: len(seen)] == seen


def test_nobody_leaves_a_lobby_for_a_computer_that_has_yet_to_hear_from_its_host():
    world, a, b, c = quiet_table(3, events=30)
    switch_off(a, b, c)
    # C gets as far as following A, and B can hear only C.
    world.drops = lambda sender, receiver, message: (
        {sender, receiver} == {"A", "B"} or isinstance(message, LobbyState | Forward)
    )
    a.resume()
    c.join(a)
    b.resume()
    match = b.match
    world.connect(b, c, "direct")
    world.run(2)
    assert b.hosting and b.match == match


def test_two_who_arrive_as_a_lobby_closes_do_not_keep_each_other_from_the_live_one():
    world, a, b, c, d = quiet_table(4, events=30)
    switch_off(a, b, c, d)
    world.drops = lambda sender, _, message: sender == "A" and isinstance(message, LobbyState)
    a.resume()
    assert b.join(a) and c.join(a)
    world.run(2)
    a.kill()
    d.resume()
    assert all_reach(world, Stage.LOBBY, 8) and b.match == c.match == d.match


def test_one_who_resumes_and_then_meets_the_table_still_playing_is_told_that_it_keeps_its_settings():
    world, a, b, _ = quiet_table(3)
    a.kill()
    world.run(3)
    a.resume(seed=7)
    world.run(3)
    assert a.match == b.match and not a.view.header.table.seeded
    assert "This match's table is still there, and keeps its own settings." in a.notices
