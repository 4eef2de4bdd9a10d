"""One random run: a table, a time of faults, healing, and then the match must end.

python -m tests.simulator.storm 10000      # seeds 0 to 9999
python -m tests.simulator.storm 1 4711     # one seed again
"""

import sys

from pacnet.match.header import Table
from pacnet.protocol import founding
from pacnet.rules import Game, Maze, Options
from pacnet.table.orders import FreeSeat, Say, SeatBot
from pacnet.table.view import Contact, Stage
from pacnet.table.visit import Hosting, NewTable, Visitor
from tests.simulator.checker import Checker
from tests.simulator.world import World

MAZE = Maze(["#######", "#o...o#", "#.#=#.#", "-..G..-", "#.#.#.#", "#..S..#", "#######"])


def table(seed, players, watchers=0, bots=0, host_plays=True, events=100, plays=True):
    """A world in which computers A, B, … have just started a match. A is the host."""
    world = World(seed, Checker())
    seats = players + bots
    game = Game(seats=seats, maze=MAZE, options=Options(lives=99, turn_limit=max(1, events // seats // 5)))
    host = world.add("A")
    visit = NewTable(
        game=game, hosting=Hosting(start_when_full=True, plays=host_plays, bots=("easy",) * bots)
    )
    lobby = founding.new_table(visit, Visitor(name="A"), founding.Founder("A", Table(id="a", match="0")))
    host.boot(lobby.header.table, lobby)
    host.plays = plays
    for name in "VW"[:watchers] + "BCDEF"[: players - host_plays]:
        guest = world.add(name, watcher=name in "VW")
        guest.plays = plays
        guest.join(host)
        world.run(0.2)
    assert world.run(5, lambda: all(each.view.stage is Stage.PLAYING for each in world.computers.values()))
    return world


def storm(seed):
    try:
        _storm(seed)
    except BaseException as error:
        error.add_note(f"seed {seed}; run it again with: python -m tests.simulator.storm 1 {seed}")
        raise


def _storm(seed):
    players = 2 + seed % 4
    world = table(
        seed, players, watchers=seed % 3, bots=int(players < 5 and seed % 5 == 0), host_plays=seed % 7 > 0
    )
    random = world.random
    faults = [fault for fault in FAULTS if random.random() < 0.7] or FAULTS
    for _ in range(random.randint(5, 25)):
        world.delay = random.choice([0.002, 0.02, 0.2])
        # Half of the faults hit the host, since that is where the protocol can go wrong.
        everyone = list(world.computers.values())
        hosts = [each for each in everyone if each.hosting]
        random.choice(faults)(world, random.choice(hosts if hosts and random.random() < 0.5 else everyone))
        world.run(random.choice([0.01, 0.1, 0.5, 1, 2, 6]))
        for computer in everyone:
            if random.random() < 0.25:
                _revive(world, computer)
        if random.random() < 0.25:
            world.cut.clear()
    _heal(world)
    world.checker.finished(world)


def _heal(world):
    world.cut.clear()
    world.delay = 0.005
    for second in range(200):
        for computer in list(world.computers.values()):
            _revive(world, computer)
        world.run(1)
        running = [each for each in world.computers.values() if each.running]
        if second > 2 and all(each.view.stage is Stage.OVER for each in running):
            return
        for computer in running:
            if not computer.running or second < 15:
                continue
            if computer.hosting and _nobody_will_come(world, computer):
                computer.go_on()
            elif computer.view.contact is Contact.WAITING and _left_behind(world, computer):
                _start_over(world, computer)
    views = {
        each.name: each.running and (each.table.match, each.view.stage, each.view.contact)
        for each in world.computers.values()
    }
    raise AssertionError(f"the match did not end: {views}")


def _nobody_will_come(world, host):
    """Open seats, and the seats of those who play in another branch or were removed, need a bot."""
    seats = host.replica.seating.seats
    return any(not seat.bot and not _at_match(world.computers.get(seat.owner), host) for seat in seats)


def _at_match(computer, other):
    return computer and computer.running and computer.table.match == other.table.match


def _left_behind(world, computer):
    """A table that has split into branches may leave a machine waiting, rightly. One that has not may not."""
    elsewhere = any(not _at_match(world.computers[name], computer) for name in computer.replica.roster)
    return elsewhere or computer.name not in computer.replica.roster


def _start_over(world, computer):
    hosts = [each for each in world.computers.values() if each.hosting and _at_match(each, computer)]
    if hosts:
        computer.join(hosts[0])
    elif computer.watcher or computer.name not in computer.replica.roster:
        computer.dismissed = True
        computer.kill()
    else:
        computer.go_on()


def _revive(world, computer):
    computer.frozen = False
    if computer.machine or computer.dismissed:
        return
    disk = computer.table and computer.disks[computer.table.match]
    if disk and disk.has_entries() and disk.read().log.tip.seating:
        computer.boot(computer.table)
    else:
        others = [each for each in world.computers.values() if each.running and each.replica.seating]
        others = [each for each in others if not disk or each.table.match == computer.table.match]
        if others:
            computer.join(world.random.choice(others))


def _kill(world, computer):
    computer.kill()


def _cut_power(world, computer):
    # The promise holds while one machine of the table keeps its file.
    if computer.machine and world.checker.kept_by_someone(world, computer.table.match, without=computer):
        computer.cut_power()


def _freeze(world, computer):
    computer.frozen = bool(computer.machine)


def _break_connection(world, computer):
    if computer.ends:
        world.break_connection(world.random.choice(list(computer.ends.values())))


def _partition(world, computer):
    world.isolate([computer.name, *(name for name in world.computers if world.random.random() < 0.25)])


def _one_way(world, computer):
    pairs = [(computer.name, name) for name in world.computers if world.random.random() < 0.7]
    world.cut |= set(pairs) if world.random.random() < 0.5 else {pair[::-1] for pair in pairs}


def _leave(world, computer):
    if computer.running:
        computer.leave()


def _chat(world, computer):
    if computer.running:
        computer.order(Say("hello"))


def _stand_in(world, computer):
    if computer.hosting:
        computer.order(SeatBot("easy", world.random.randrange(len(computer.view.seats))))


def _give_seat_away(world, computer):
    if computer.hosting and "N" not in world.computers:
        seat = world.random.randrange(len(computer.replica.seating.seats))
        world.checker.freed.add((computer.table.match, seat))
        world.checker.removed |= {computer.replica.seating.seats[seat].owner, "N"}
        computer.order(FreeSeat(seat))
        world.add("N").join(computer)


def _continue_without(world, computer):
    if computer.running and not computer.watcher and computer.view.contact is Contact.WAITING:
        computer.go_on()


FAULTS = [
    _kill,
    _kill,
    _cut_power,
    _freeze,
    _break_connection,
    _partition,
    _partition,
    _one_way,
    _leave,
    _chat,
    _stand_in,
    _give_seat_away,
    _continue_without,
]

if __name__ == "__main__":
    how_many, first = (*map(int, sys.argv[1:]), 0)[:2]
    failed = 0
    for number in range(first, first + how_many):
        try:
            storm(number)
        except Exception as failure:
            failed += 1
            print(f"seed {number}: {failure!r}", flush=True)
    print(f"{how_many} seeds, {failed} failed")
    sys.exit(bool(failed))
