"""One random evening: a lobby, a time of faults, healing, and then every match must end.

python -m tests.simulator.storm 10000      # seeds 0 to 9999, on every core
python -m tests.simulator.storm 1 4711     # one seed again
"""

import sys
from multiprocessing import Pool

from pacnet.table import orders
from pacnet.table.view import Contact, Stage
from pacnet.table.visit import Hosting, NewTable
from tests.simulator.faults import FAULTS, PHONE_FAULTS, scan_code, tend, tend_phone
from tests.simulator.tables import short_game
from tests.simulator.world import World

#: Seconds that a healed table has to sort itself out, before people help it as they could on a screen.
CALM = 15


def storm(seed):
    world = World(seed, record=False)
    try:
        _storm(world, seed)
    except BaseException as error:
        error.add_note(f"{world}\nseed {seed}; run it again with: python -m tests.simulator.storm 1 {seed}")
        raise


def _storm(world, seed):
    random, players, matches = world.random, 2 + seed % 4, (1, 1, 2, 3)[seed // 4 % 4]
    world.punching_works = random.random() < 0.8
    hosting = Hosting(
        start_when_full=True,
        plays=seed % 7 > 0,
        bots=("easy",) * (players < 5 and seed % 5 == 0),
        matches=matches,
    )
    passcode, share = random.choice(["", "secret"]), random.choice([0, 0.3, 1])
    phones = seed % 3 == 1
    for name in "A" + "BCDEF"[: players - hosting.plays] + "VW"[: seed % 3]:
        headless = random.random() < share or name == "V" or (name == "A" and not hosting.plays)
        autopilot = "easy" if headless and name != "V" else None
        visitor = {"unattended": headless, "autopilot": autopilot, "passcode": passcode, "phones": phones}
        world.add(name, watcher=name in "VW", **visitor)
    host, *guests = world.computers.values()
    seats = min(5, players + len(hosting.bots) + phones)
    host.host(NewTable(game=short_game(seats, 80 // matches), hosting=hosting))
    scan_code(world, host)
    firewalls = random.choice([0, 0, 0.4, 1])
    for guest in guests:
        guest.firewalled = random.random() < firewalls
    # Some storms begin while the lobby still fills.
    for guest in guests[: random.choice([1, 2, 9, 9, 9])]:
        guest.join(host)
    world.run(random.choice([0.3, 2]))
    faults = [fault for fault in FAULTS if random.random() < 0.7] or FAULTS
    faults = faults + PHONE_FAULTS * phones
    for _ in range(random.randint(5, 22)):
        world.delay = random.choice([0.002, 0.02, 0.2])
        # Half of the faults hit the host, since that is where the protocol can go wrong.
        everyone = list(world.computers.values())
        hosts = [each for each in everyone if each.hosting]
        random.choice(faults)(world, random.choice(hosts if hosts and random.random() < 0.5 else everyone))
        world.run(random.choice([0.01, 0.1, 0.5, 1, 2, 6]))
        for computer in everyone:
            if random.random() < 0.25:
                computer.disk.full = False
                _revive(world, computer, matches)
            if random.random() < 0.5:
                tend(computer, matches)
        if random.random() < 0.25:
            world.cut.clear()
    _heal(world, matches)
    world.checker.finished()


def _heal(world, matches):
    """Firewalls stay."""
    world.cut.clear()
    world.delay, world.punching_works = 0.005, True
    for second in range(300):
        for computer in list(world.computers.values()):
            computer.disk.full = False
            _revive(world, computer, matches)
            tend(computer, matches)
            if second > CALM and computer.running:
                _help(world, computer, second)
        for phone in world.phones:
            tend_phone(phone, matches)
        world.run(1)
        if second > 1 and all(_done(each, matches) for each in world.computers.values() if each.running):
            return
    running = [each for each in world.computers.values() if each.running]
    ended = [each for each in running if _done(each, matches)]
    assert ended and all(map(_deserted, set(running) - set(ended))), "a healed table does not play on"


def _deserted(computer):
    """Whether it hosts a branch whose players have all gone back to the match that it came from."""
    view = computer.view
    branch = view.hosting and view.header.table.ancestors and view.stage is Stage.PLAYING
    return branch and all(seat.away for seat in view.seats if seat.computer is not None)


def _done(computer, matches):
    return computer.view.stage is Stage.OVER and computer.view.header.table.number + 1 >= matches


def _revive(world, computer, matches):
    computer.frozen = False
    if computer.peer or computer.name in world.checker.removed or _done(computer, matches):
        return
    hosts = [each for each in world.computers.values() if each.hosting]
    told_to_go = computer.view.closed and "lost" not in str(computer.view.closed)
    chance = world.random.random()
    if told_to_go or (hosts and chance < 0.3 and computer.join(world.random.choice(hosts))):
        return
    if (
        chance > 0.9
        and computer.disk.last
        and not computer.watcher
        and not computer.disk.copy(computer.disk.last).log.timeline.last.over
    ):
        computer.resume(start_when_full=True, plays=False)
    elif not computer.rejoin() and hosts:
        computer.join(world.random.choice(hosts))


def _help(world, computer, second):
    """Only where someone is really missing. A table that is whole must get on by itself."""
    view = computer.view
    at_match = {
        each.name for each in world.computers.values() if each.running and each.match == computer.match
    }
    at_match |= {
        phone.name for phone in world.phones if phone.connected and phone.computer.name in at_match
    } & {seat.name for seat in view.seats if not seat.away}
    missing = [
        seat for seat in view.seats if not seat.bot and (seat.open or seat.name.split(" ")[0] not in at_match)
    ]
    if second > 60 and computer.watcher and not any(seat.mine for seat in view.seats):
        # A watcher may have been left with nobody, or with nobody that it can dial.
        reachable = [
            each for each in world.computers.values() if each.hosting and world.can_dial(computer, each)
        ]
        if view.stage is Stage.OVER or not any(each.match == computer.match for each in reachable):
            computer.kill()
            world.checker.removed.add(computer.name)
    elif view.contact is Contact.WAITING and _left_behind(computer, at_match):
        if not computer.watcher or any(seat.mine for seat in view.seats):
            computer.order(orders.ContinueWithout())
    elif missing and view.stage is Stage.PLAYING:
        # A host without a seat has no say, and then it takes a player to notice.
        askers = [computer, *(phone for phone in world.phones if phone.computer is computer)]
        for asker in askers if second > 60 else askers[: view.hosting]:
            asker.order(orders.ContinueWithout())
    elif missing and view.organising and view.stage is Stage.LOBBY:
        if sum(not seat.open for seat in view.seats) < 2:
            computer.order(orders.SeatBot("easy"))
        computer.order(orders.Start())


def _left_behind(computer, at_match):
    """A table that has split may leave a computer waiting, rightly. One that has not may not."""
    seating = computer.match in computer.disk.files and computer.log.tip.seating
    return not seating or computer.name not in seating.roster or not seating.roster.keys() <= at_match


def _failure(seed):
    try:
        storm(seed)
    except Exception as failure:
        return f"{failure!r} {failure.__notes__[0]}"
    return None


if __name__ == "__main__":
    how_many, first = (*map(int, sys.argv[1:]), 0)[:2]
    failed = 0
    with Pool() as pool:
        for failure in filter(None, pool.imap_unordered(_failure, range(first, first + how_many), 5)):
            failed += 1
            print(failure, flush=True)
    print(f"{how_many} seeds, {failed} failed")
    sys.exit(bool(failed))
