"""A table that outlives its matches: coming and going, the next lobby, and the standings."""

from collections import Counter

import pytest

from pacnet.match.players import Player
from pacnet.match.standings import Tally
from pacnet.table import orders
from pacnet.table.view import Line, Stage
from tests.simulator.staging import (
    all_reach,
    everyone,
    finishes,
    let_play,
    names,
    new_host,
    order,
    plays_on,
    quiet_table,
    running,
    switch_off,
    the_host,
)
from tests.simulator.tables import table


def finished_table(players, **options):
    world = table(1, players, events=20, **options)
    assert finishes(world)
    world.run(1)
    return world, *everyone(world)


def organiser(world):
    (computer,) = (each for each in running(world) if each.view.organising)
    return computer


def next_lobby(world):
    organiser(world).order(orders.Rematch())
    assert all_reach(world, Stage.LOBBY, 5), world
    world.run(1)


def next_match(world):
    next_lobby(world)
    organiser(world).order(orders.Start())
    assert all_reach(world, Stage.PLAYING, 2), world


def scores(computer):
    """Each seat's round in the match on its screen."""
    return Counter(dict(zip(names(computer), computer.moments[-1].after.scores, strict=True)))


def standings(computer):
    return Counter({row.name: row.score for row in computer.view.standings})


def latecomer(world, name="N", **options):
    computer = world.add(name, **options)
    assert computer.join(the_host(world))
    world.run(1)
    return computer


def test_a_late_friend_watches_is_announced_can_chat_and_is_in_the_next_match():
    world, a, b = quiet_table(2, events=20)
    late = latecomer(world)
    assert late.view.stage is Stage.PLAYING and [each.name for each in b.view.waiting] == ["N"]
    assert all("N has come, and is watching." in each.notices for each in (a, b))
    order(late, orders.Say("hi"))
    assert [line for update in b.updates for line in update.lines] == [Line("N", "hi")]
    assert "only players" in order(late, orders.Pause())
    assert "belongs to B" in order(late, orders.AskForSeat(1))
    assert finishes(world)
    next_lobby(world)
    assert names(late) == ["B", "A", "N"] and not a.view.waiting


def test_one_who_came_to_watch_is_not_seated_unasked_and_takes_a_freed_seat_with_one_click():
    world, a, _, _ = quiet_table(3, events=30)
    watcher = latecomer(world, watcher=True)
    world.checker.removed.add("C")
    order(a, orders.FreeSeat(2))
    assert a.view.seats[2].open
    order(watcher, orders.AskForSeat(2))
    assert watcher.view.seats[2].mine and not a.view.waiting
    seated_at = len(a.moments)
    assert finishes(world) and a.view.round_players[2] == Player("N")
    assert [watcher.view.played_by.player(played, 2) for played in (0, seated_at)] == [
        Player("C"),
        Player("N"),
    ]


def test_a_late_friend_gets_a_bots_seat_once_the_organiser_agrees_and_the_credit_for_her_round():
    world, a, b = quiet_table(2, bots=1, events=30)
    late = latecomer(world)
    order(late, orders.AskForSeat(1))
    assert a.view.waiting[0].wants == 1 and a.view.seats[1].bot
    assert "only the organiser" in order(b, orders.AnswerWaiting("N", True))
    order(a, orders.AnswerWaiting("N", False))
    assert late.view.waiting[0].wants is None and a.view.seats[1].bot
    order(late, orders.AskForSeat(1))
    order(a, orders.AnswerWaiting("N", True))
    assert late.view.seats[1].mine and not late.view.seats[1].bot
    assert finishes(world)
    for computer in (a, b, late):
        assert computer.view.round_players == (Player("A"), Player("N"), Player("B"))
        assert standings(computer) == scores(a)


def test_one_who_waits_keeps_her_place_through_a_change_of_host_and_can_be_sent_away():
    world, a, b, _ = quiet_table(3)
    late = latecomer(world)
    a.kill()
    assert new_host(world, 2, a)
    world.run(5)
    assert [(each.name, each.mine) for each in late.view.waiting] == [("N", True)]
    world.checker.removed.add("N")
    order(b, orders.RemoveWaiting("N"))
    assert "taken you off" in str(late.view.closed) and not b.view.waiting


@pytest.mark.parametrize("leaver", "AC")
def test_a_bot_plays_on_for_one_who_goes_home_and_earns_them_nothing(leaver):
    world, _, b, _ = quiet_table(3, events=30)
    gone, seat = world.computers[leaver], "ABC".index(leaver)
    gone.order(orders.GoHome())
    gone.leave()
    world.run(3)
    assert b.view.seats[seat].bot and finishes(world)
    assert b.view.round_players[seat].stands_in_for == leaver and scores(b)[leaver] > 0
    assert not any(row.score or row.wins for row in b.view.standings if row.name == leaver)
    next_lobby(world)
    assert sorted(names(b)) == sorted({*"ABC"} - {leaver}) and not any(each.bot for each in b.view.seats)


def test_the_seat_of_one_who_will_be_back_soon_waits_for_them():
    world, a, _, c = quiet_table(3, events=30)
    c.leave()
    world.run(10)
    assert a.view.seats[2].away and not a.view.seats[2].bot
    c.rejoin()
    assert finishes(world) and a.view.round_players[2] == Player("C")


def test_everyone_sees_who_wants_another_and_the_lobby_opens_when_all_do():
    _, a, b, c = finished_table(3)
    order(b, orders.Rematch())
    for computer in (a, b, c):
        assert computer.view.stage is Stage.OVER
        assert [seat.ready for seat in computer.view.seats] == [False, True, False]
    order(c, orders.Rematch())
    order(a, orders.SetReady())
    assert a.view.stage is b.view.stage is c.view.stage is Stage.LOBBY


@pytest.mark.parametrize("how", ["kill", "leave"])
@pytest.mark.parametrize("players", [2, 3])
def test_guests_get_another_match_although_the_host_has_gone(players, how):
    world, a, *guests = finished_table(players)
    getattr(a, how)()
    world.run(1.5)
    for guest in guests:
        guest.order(orders.Rematch())
    assert all_reach(world, Stage.LOBBY, 10)
    world.run(4)
    for guest in guests:
        assert names(guest) == [each.name for each in guests] and guest.view.organiser == "B"
        assert guest.view.standings == a.view.standings and guest.view.finished == 1


def test_the_next_lobby_keeps_the_people_and_the_bots_is_listed_and_is_begun_by_the_next_player():
    world, a, b = finished_table(2, bots=1)
    next_lobby(world)
    world.run(5)
    assert b.view.stage is Stage.LOBBY and names(b) == ["Bip", "B", "A"] and b.view.seats[0].bot == "easy"
    assert a.announced
    assert names(latecomer(world)) == ["Bip", "B", "A", "N"]


def test_the_standings_add_up_over_three_matches_and_two_changes_of_host():
    world, a, b, c = finished_table(3)
    total, first = scores(a), [names(a)[0]]
    for stage in (Stage.PLAYING, Stage.LOBBY):
        (next_match if stage is Stage.PLAYING else next_lobby)(world)
        (old := the_host(world)).kill()
        world.run(5)
        old.rejoin()
        world.run(5)
        assert the_host(world) is not old
        if stage is Stage.LOBBY:
            assert standings(old) == total
            organiser(world).order(orders.Start())
        assert finishes(world)
        total += scores(a)
        first.append(names(a)[0])
    assert first == ["A", "B", "C"]
    assert all(standings(each) == total and each.view.finished == 3 for each in (a, b, c))
    ranks = [(row.wins, row.score) for row in a.view.standings]
    assert ranks == sorted(ranks, reverse=True) and sum(wins for wins, _ in ranks) >= 3


@pytest.mark.parametrize("stage", [Stage.LOBBY, Stage.PLAYING], ids=["lobby", "match"])
def test_one_who_left_early_rejoins_the_table_as_it_is_now(stage):
    world, a, b, c = quiet_table(3, events=30)
    c.order(orders.GoHome())
    c.leave()
    world.run(2)
    assert finishes(world)
    (next_match if stage is Stage.PLAYING else next_lobby)(world)
    let_play(a, b, plays=False)
    c.rejoin()
    world.run(10)
    assert (c.match, c.view.stage, c.view.standings) == (a.match, stage, a.view.standings)
    assert [each.name for each in (*c.view.seats, *c.view.waiting) if each.mine] == ["C"]


def test_the_evening_goes_on_after_everyone_has_restarted_in_its_second_match():
    world, a, b = finished_table(2)
    total = scores(a)
    next_match(world)
    assert plays_on(world, 5)
    switch_off(a, b)
    b.resume(start_when_full=True)
    a.join(b)
    assert finishes(world)
    assert a.view.finished == 2 and standings(a) == total + scores(a)


@pytest.mark.parametrize(
    "killed_in", [(0, Stage.PLAYING), (0, Stage.OVER), (1, Stage.LOBBY), (1, Stage.PLAYING)], ids=str
)
def test_headless_computers_stay_for_all_the_matches_through_a_killed_host(killed_in):
    world = table(
        1, 3, events=30, hosting={"matches": 3}, unattended=True, autopilot="easy", continue_after=1
    )
    a, b, c = everyone(world)
    assert world.run(60, lambda: a.view.header and (a.view.header.table.number, a.view.stage) == killed_in)
    a.kill()
    assert world.run(120, lambda: not running(world))
    results = [
        {
            update.view.finished: (update.view.seats[0].name, update.view.standings)
            for update in computer.updates
            if update.view.stage is Stage.OVER
        }
        for computer in (b, c)
    ]
    assert results[0] == results[1] and not b.view.closed and not c.view.closed
    assert [(number, first) for number, (first, _) in results[0].items()] == [(1, "A"), (2, "B"), (3, "C")]


def test_the_next_lobby_opens_although_its_host_dies_before_anyone_has_seen_it():
    world, a, b, c = finished_table(3)
    result = a.view.standings
    a.order(orders.Rematch())
    a.kill()
    assert all_reach(world, Stage.LOBBY, 10)
    a.rejoin()
    world.run(10)
    for computer in (a, b, c):
        assert (computer.match, computer.view.standings, names(computer)) == (
            b.match,
            result,
            ["B", "C", "A"],
        )


def test_the_rounds_that_were_played_out_count_when_a_match_is_ended_early():
    world, a, b = quiet_table(2, events=30)
    let_play(a, b)
    assert world.run(30, lambda: b.moments[-1].after.round == 1)
    let_play(a, b, plays=False)
    world.run(1)
    first_round = scores(a)["A"]
    order(a, orders.EndMatch())
    for computer in (a, b):
        assert computer.view.standings == (Tally("A", 0, first_round), Tally("B"))


def test_a_friend_who_comes_while_the_results_show_is_in_the_next_lobby():
    world, a, _ = finished_table(2)
    late = latecomer(world)
    assert late.view.standings == a.view.standings
    next_lobby(world)
    assert names(late) == ["B", "A", "N"]


def test_one_who_sleeps_through_a_whole_match_wakes_to_the_standings_of_the_others():
    world, a, _, c = finished_table(3)
    c.frozen = True
    world.run(6)
    next_match(world)
    assert all_reach(world, Stage.OVER)
    c.frozen = False
    world.run(10)
    assert (c.match, c.view.finished, c.view.standings) == (a.match, 2, a.view.standings)


def test_a_match_is_counted_once_by_a_computer_that_comes_back_to_its_results():
    world = table(1, 3, events=20)
    a, b, c = world.computers.values()
    assert world.run(60, lambda: all(each.view.stage is Stage.OVER for each in (a, b, c)))
    standings = a.view.standings
    world.isolate(["A"])
    a.order(orders.Rematch())
    world.run(1)
    a.kill()
    a.firewalled = True
    world.cut.clear()
    a.join(b)
    assert world.run(2, lambda: a.view.stage is Stage.OVER)
    assert (a.view.finished, a.view.standings) == (1, standings)


@pytest.mark.parametrize("seed", range(3))
def test_a_change_of_host_calls_nobody_away_but_the_one_who_has_gone(seed):
    world, a, *others = quiet_table(5, seed)
    a.kill()
    assert new_host(world, 20, a)
    world.run(3)
    for computer in others:
        assert {notice for notice in computer.notices if "is away" in notice} == {"A is away."}
