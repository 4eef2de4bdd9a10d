"""Named situations, on the simulator's clock. Its seconds are made up, so they are no timing tests."""

import pytest

from pacnet import limits
from pacnet.match.log import Entry
from pacnet.match.packing import pack
from pacnet.protocol.wire.messages import ChatLine, Entries, Intent, RequestVote, Status, Team
from pacnet.rules import Move, Roll, best_routes
from pacnet.table.orders import FreeSeat, Play, Say, SeatBot, TellTeam
from pacnet.table.view import Contact, Ping, Plan, Stage, TeamChat
from tests.simulator.storm import table

SEEDS = range(8)


def shown(computer):
    return computer.replica.committed.played


def hosts(world):
    return [computer for computer in world.computers.values() if computer.hosting]


def plays_on(world, seconds):
    """Whether a host makes one more entry count, with bots for whoever is away."""
    return world.run(
        seconds, lambda: any(host.replica.commit == len(host.replica.log) for host in hosts(world))
    )


def quiet_table(players, watchers=0):
    """Pac-Man, who is A, has rolled, and nobody moves unless the test says so."""
    world = table(1, players, watchers, plays=False)
    world.run(3)
    assert {shown(computer) for computer in world.computers.values()} == {1}
    return world, *(world.computers[name] for name in sorted(world.computers))


def legal_move(computer):
    return Move("pacman", next(iter(best_routes(computer.replica.log.timeline.last).values())).path)


def send(world, sender, receiver, message):
    end = next(end for end in sender.ends.values() if end.other.computer is receiver)
    world.send(end, message)
    world.run(0.5)


def finishes(world):
    running = [computer for computer in world.computers.values() if computer.running]
    over = world.run(120, lambda: all(computer.view.stage is Stage.OVER for computer in running))
    world.checker.finished(world)
    return over


@pytest.mark.parametrize("seed", SEEDS)
def test_a_killed_host_is_replaced_within_two_seconds_and_so_is_the_next(seed):
    world = table(seed, 5)
    for _ in range(2):
        world.run(1)
        hosts(world)[0].kill()
        assert plays_on(world, 2)
    hosts(world)[0].go_on()
    assert finishes(world)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("fault", ["frozen", "cut off"])
def test_a_silent_host_is_replaced_within_ten_seconds_and_returns_as_a_guest(seed, fault):
    world = table(seed, 3)
    old = world.computers["A"]
    world.run(1)
    old.frozen = fault == "frozen"
    world.isolate(["A"])
    assert world.run(10, lambda: any(host is not old for host in hosts(world)))
    old.frozen = False
    world.cut.clear()
    assert finishes(world)
    assert not old.view.hosting and old.view.seats[0].mine


@pytest.mark.parametrize("lost", "AB")
def test_a_table_of_two_waits_calmly_and_goes_on_by_itself(lost):
    world = table(2, 2)
    gone, left = world.computers[lost], world.computers["AB".replace(lost, "")]
    world.run(1)
    gone.kill()
    world.run(30)
    assert left.view.contact is Contact.WAITING
    assert [seat.away for seat in left.view.seats] == [name == lost for name in "AB"]
    gone.boot(gone.table)
    assert finishes(world)
    assert left.table.match == "0"


@pytest.mark.parametrize("lost", "AB")
def test_one_who_returns_to_a_branch_gets_their_seat_back_from_the_bot(lost):
    world = table(2, 2, events=400)
    gone, left = world.computers[lost], world.computers["AB".replace(lost, "")]
    world.run(1)
    gone.kill()
    world.run(3)
    left.go_on()
    world.run(1)
    assert left.table.ancestors == ("0",)
    assert left.view.seats["AB".index(lost)].bot == "normal"
    gone.boot(gone.table)
    world.run(5)
    assert [(seat.mine, seat.bot) for seat in gone.view.seats] == [(name == lost, None) for name in "AB"]
    assert finishes(world)


def test_a_minority_branches_once_and_from_the_machine_that_holds_the_most():
    world, a, b, c, d, e = quiet_table(5)
    world.isolate(["E"])
    world.run(6)
    a.order(Play(1, legal_move(a)))
    world.run(1)
    for computer in (a, b, c):
        computer.kill()
    world.cut.clear()
    world.run(12)
    assert shown(e) < shown(d)
    e.go_on()
    d.go_on()
    world.run(3)
    assert d.table.match == e.table.match != "0"
    assert d.view.hosting and shown(e) == shown(d)


def test_goodbyes_shrink_a_table_of_five_to_one_without_a_branch():
    world, *computers = quiet_table(5)
    for computer in computers[:-1]:
        computer.leave()
        world.run(2)
        assert not computer.machine and len(hosts(world)) == 1
    assert list(computers[-1].replica.roster) == ["E"]
    assert [seat.away for seat in computers[-1].view.seats] == [True] * 4 + [False]


def test_a_host_whose_goodbye_never_arrived_comes_back_and_play_goes_on():
    world, a, b = quiet_table(2)
    world.isolate(["A"])
    a.leave()
    world.run(8)
    assert list(a.disks["0"].read().log.tip.seating.roster) == ["B"]
    world.cut.clear()
    a.boot(a.table)
    a.plays = b.plays = True
    assert finishes(world)
    assert (a.table.match, set(a.replica.roster)) == ("0", {"A", "B"})


def test_a_machine_that_lost_power_does_not_help_to_elect_a_shorter_log():
    world, a, b, c = quiet_table(3)
    disk = b.disks["0"]
    before = len(disk.records)
    world.isolate(["C"])
    a.order(Play(1, legal_move(a)))
    assert world.run(1, lambda: shown(a) > 1)
    b.kill(silently=True)
    del disk.records[before:]
    b.lost_power = True
    world.cut.clear()
    world.isolate(["A"])
    for end in list(c.ends.values()):
        world.break_connection(end)
    world.run(1)
    b.boot(b.table)
    world.run(20)
    assert not b.view.hosting and not c.view.hosting and c.view.contact is Contact.WAITING
    world.cut.clear()
    world.run(5)
    assert shown(a) == shown(b) == shown(c) > 1


@pytest.mark.parametrize(
    ("played", "rule"), [(1, "not your move"), (0, "another position"), (7, "another position")]
)
def test_the_host_refuses_a_stale_or_out_of_turn_move_with_the_rule(played, rule):
    world, a, b = quiet_table(2)
    entries = len(a.replica.log)
    send(world, b, a, Intent(played, legal_move(a)))
    assert rule in str(b.updates[-1].refusal)
    assert len(a.replica.log) == entries


def test_an_illegal_move_is_refused_with_the_rule_and_a_repeat_does_nothing():
    world, a, _ = quiet_table(2)
    a.order(Play(1, Move("pacman", "D")))
    assert "a wall is in the way" in str(a.updates[-1].refusal)
    move = legal_move(a)
    a.order(Play(1, move))
    world.run(1)
    entries = len(a.replica.log)
    a.order(Play(1, move))
    assert len(a.replica.log) == entries and not a.updates[-1].refusal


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
    log = a.replica.log
    forged = pack(Entry(1, len(log), previous or log.digest(len(log)), body))
    for end in a.ends.values():
        world.send(end, Entries(1, len(log), (forged,), len(log) + 1, True))
    world.run(1)
    view = b.updates[-1].view
    assert (
        view.stage is Stage.CLOSED
        and "the host broke the rules" in str(view.closed)
        and cause in str(view.closed)
    )
    assert b.disks["0"].read().log.timeline.events == log.timeline.events


@pytest.mark.parametrize(
    "message", [Status(99, hosting=True), RequestVote(99, False, (99, 99)), ChatLine("spam")]
)
def test_a_watcher_has_no_say(message):
    world, a, _, watcher = quiet_table(2, watchers=1)
    entries = len(a.replica.log)
    send(world, watcher, a, message)
    assert a.hosting and (a.replica.term, len(a.replica.log)) == (1, entries)


def test_a_watcher_follows_the_table_to_its_new_host():
    world = table(3, 3, watchers=1)
    world.run(1)
    world.computers["A"].kill()
    assert plays_on(world, 2)
    hosts(world)[0].go_on()
    assert finishes(world)


def test_a_flood_ends_that_link_only():
    world, a, b, watcher = quiet_table(2, watchers=1)
    (end,) = watcher.ends.values()
    for _ in range(limits.UNASKED_BURST + 1):
        world.send(end, Status(1))
    assert world.run(1, lambda: not end.other.open)
    assert any("20 messages a second" in str(getattr(message, "text", "")) for _, _, message in world.sent)
    assert a.hosting and b.view.contact is Contact.GOOD


def test_team_talk_reaches_the_other_ghosts_and_never_pacmans_machine_or_the_log():
    world, a, b, c, watcher = quiet_table(3, watchers=1)
    talk = [TeamChat("cut him off"), Ping(8), Plan("red", "L")]
    for what in (*talk, Plan("pink", "R")):
        b.order(TellTeam(what))
    world.run(1)
    heard = [whisper.what for update in c.updates for whisper in update.whispers]
    assert heard[:3] == talk and set(heard[3:]) <= {talk[-1]}
    assert {to for _, to, message in world.sent if isinstance(message, Team)} == {"C"}
    assert not any(b"cut him off" in kept.raw for kept in a.replica.log.entries)
    assert not any(update.whispers for update in a.updates + watcher.updates)


def test_a_ghost_who_comes_back_is_told_the_plans_of_the_others():
    world, a, b, c = quiet_table(3)
    c.kill()
    b.order(TellTeam(plan := Plan("red", "L", ready=True)))
    world.run(1)
    c.join(a)
    world.run(3)
    assert {whisper.what for update in c.updates for whisper in update.whispers} == {plan}


def test_a_dragged_plan_is_thinned_out_and_its_last_state_arrives():
    world, _, b, c = quiet_table(3)
    for steps in range(200):
        b.order(TellTeam(Plan("red", "L" * (steps % 30))))
    world.run(1)
    plans = [whisper.what for update in c.updates for whisper in update.whispers]
    assert len(plans) < 20 and plans[-1] == Plan("red", "L" * 19)


def test_a_removed_player_is_told_and_stays_out_and_a_newcomer_gets_the_seat():
    world, a, b, _ = quiet_table(3)
    world.checker.removed.add("B")
    world.checker.freed.add(("0", 1))
    a.order(FreeSeat(1))
    world.run(2)
    assert "taken you off" in str(b.updates[-1].view.closed)
    b.join(a)
    world.run(2)
    assert not b.machine and a.view.seats[1].open
    world.add("N").join(a)
    world.run(2)
    assert a.view.seats[1].name == "N" and set(a.replica.roster) == {"A", "C", "N"}


def test_only_the_host_changes_seats_and_no_bot_replaces_one_who_is_here():
    world, a, b, _ = quiet_table(3)
    seats = a.view.seats
    for computer, order, answer in [
        (b, FreeSeat(2), "only the host"),
        (b, SeatBot("easy", 2), "only the host"),
        (a, SeatBot("easy", 1), "B is here"),
        (a, FreeSeat(9), "no such seat"),
    ]:
        computer.order(order)
        world.run(1)
        assert answer in str(computer.updates[-1].notices[0])
    assert a.view.seats == seats


def test_a_nearly_full_file_drops_chat_and_never_play(monkeypatch):
    world, a, b = quiet_table(2)
    b.order(Say("first"))
    world.run(1)
    monkeypatch.setattr(limits, "LOG_WITH_CHAT", 0)
    b.order(Say("second"))
    world.run(1)
    assert "chat is switched off" in str(b.updates[-1].notices[0])
    a.plays = b.plays = True
    assert finishes(world)
    assert [remark.chat.text for remark in b.replica.log.remarks] == ["first"]


def test_a_long_log_reaches_a_late_watcher_in_pieces_that_fit_a_frame():
    world = table(4, 2, events=3000)
    assert world.run(600, lambda: len(world.computers["A"].replica.log) > 1500)
    world.sent.clear()
    late = world.add("W", watcher=True)
    late.join(world.computers["A"])
    assert world.run(5, lambda: shown(late) > 1500)
    sizes = [len(pack(message)) for _, to, message in world.sent if to == "W"]
    assert limits.FRAME / 4 < max(sizes) <= limits.FRAME
