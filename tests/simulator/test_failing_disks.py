"""Disks that fill up and are mended."""

import pytest

from pacnet.table.orders import SetTimer, TakeOffer
from pacnet.table.view import Contact, Stage
from tests.simulator.staging import all_reach, everyone, finishes, let_play, plays_on, quiet_table, shown
from tests.simulator.tables import table


def test_a_host_whose_only_guest_cannot_store_shows_nothing_that_the_guests_could_roll_again():
    world, a, b, c = quiet_table(3, events=60)
    b.disk.full = True
    world.isolate(["C"])
    a.order(SetTimer(1))
    world.run(15)
    seen = shown(a)
    a.frozen = True
    b.kill()
    b.disk.full = False
    b.rejoin()
    world.cut.clear()
    world.run(10)
    a.frozen = False
    assert finishes(world)
    assert a.running and all(shown(each)[: len(seen)] == seen for each in (a, b, c))


@pytest.mark.parametrize(
    ("players", "full"), [(2, "A"), (2, "B"), (2, "AB"), (3, "A"), (3, "B"), (3, "AB"), (3, "BC"), (3, "ABC")]
)
def test_play_goes_on_with_full_disks_which_say_so_and_get_the_whole_match_once_mended(players, full):
    world, *computers = quiet_table(players, events=150)
    for name in full:
        world.computers[name].disk.full = True
    let_play(*computers)
    assert plays_on(world, 10, events=10)
    assert "".join(each.name for each in computers if each.view.not_saving) == full
    assert "".join(each.name for each in computers if not each.view.file) == full
    assert all_reach(world, Stage.OVER)
    for computer in computers:
        computer.disk.full = False
    world.run(1)
    for computer in computers:
        assert computer.view.file and not computer.view.not_saving
        assert computer.log.timeline.events == shown(computers[0])


@pytest.mark.parametrize("lan", [True, False])
def test_one_who_plays_alone_plays_on_with_a_full_disk(lan):
    world = table(1, 1, bots=1, hosting={"lan": lan})
    (a,) = everyone(world)
    assert plays_on(world, 10)
    match, a.disk.full = a.match, True
    assert all_reach(world, Stage.OVER)
    assert a.view.not_saving and not a.view.file and a.match == match
    a.disk.full = False
    world.run(1)
    assert a.view.file and a.log.timeline.events == shown(a)


@pytest.mark.parametrize("full", "AB")
def test_one_who_restarts_with_nothing_stored_gets_back_what_was_shown(full):
    world, a, b = quiet_table(2)
    forgets = world.computers[full]
    forgets.disk.full = True
    let_play(a, b)
    assert plays_on(world, 10, events=10)
    seen = shown(forgets)
    forgets.kill()
    forgets.disk.full = False
    forgets.rejoin()
    if world.run(15, lambda: forgets.view.offer):
        forgets.order(TakeOffer())
    assert finishes(world)
    assert shown(a) == shown(b) and shown(a)[: len(seen)] == seen


@pytest.mark.parametrize("full", "AB")
def test_a_full_disk_at_a_table_of_two_is_not_taken_for_a_lost_host_or_player(full):
    world = table(1, 2)
    world.run(3)
    for computer in world.computers.values():
        computer.updates.clear()
    world.computers[full].disk.full = True
    world.run(8)
    for computer in world.computers.values():
        assert computer.view.header.table.ancestors and computer.notices == []
        assert {update.view.contact for update in computer.updates} == {Contact.GOOD}
