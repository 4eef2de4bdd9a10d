"""Computers that cannot dial each other."""

from pathlib import Path

from tests.lan.copies import long_match, wait_until

PERSON = Path(__file__).with_name("person.py").read_text("utf-8")
#: Dials each time that a line is added to a file, and gives up after that line's seconds.
PUNCHER = """
import asyncio, json, pathlib, sys
from pacnet.runtime.net.punching import Puncher
from pacnet.table.addresses import Address

async def punch(other, orders):
    puncher, outcome = Puncher(None, 4999), "ready"
    for done in range(9):
        print(json.dumps(outcome), flush=True)
        while len(lines := pathlib.Path(orders).read_text().split()) <= done:
            await asyncio.sleep(0.01)
        try:
            async with asyncio.timeout(float(lines[done])):
                await puncher.connect(Address(other, puncher.port), asyncio.Protocol)
            outcome = "connected"
        except OSError as error:
            outcome = type(error).__name__

asyncio.run(punch(*sys.argv[1:]))
"""


def table(lan, switch, names, firewalled=""):
    """The move timer plays for one who is away, so that nobody has to go on in a branch."""
    for name in names:
        switch.plug(name)
    for name in firewalled:
        switch.firewall(name)
    host = lan.host("A", "--players", len(names), "--move-timer", 1, *long_match(), pace=50, **switch.on("A"))
    copies = [host, *(lan.join(name, host.address, pace=50, **switch.on(name)) for name in names[1:])]
    lan.all_play_on(copies, 5)
    return copies


def links(switch, one, other):
    """The connections between two computers that both of them have."""
    return switch.connections(one) & {ends[::-1] for ends in switch.connections(other)}


def keep_apart(switch, *pairs):
    for pair in pairs:
        for one, other in (pair, pair[::-1]):
            switch.drop(one, f"ip saddr {switch.addresses[other]}")


def seen(lines, key):
    return [line[key] for line in lines[:] if line.get(key)]


def person(switch, name, where):
    lines = switch.follow(name, PERSON, name, where)
    wait_until(lambda: seen(lines, "addresses") and seen(lines, "seats"), lambda: lines)
    return lines


def test_two_firewalled_guests_link_up_again_after_a_crash_and_a_cut_and_outlive_their_host(lan, switch):
    a, b, c = table(lan, switch, "ABC", firewalled="BC")
    (ports,) = wait_until(lambda: links(switch, "B", "C"))

    # Neither firewall sees this connection end, so both take the next one for a part of it.
    switch.cut("C")
    wait_until(lambda: ports not in switch.connections("B") and not switch.connections("C"))
    switch.mend("C")
    assert wait_until(lambda: links(switch, "B", "C"), c.__repr__) == {ports}
    lan.all_play_on([a, b, c], 5)

    # C dies while it dials, and B's next dial jams its port in C's firewall.
    b.kill()
    wait_until(lambda: ports[::-1] in switch.connections("C", "syn-sent"))
    c.kill()
    b = lan.again(b, **switch.on("B"))
    lan.all_play_on([a, b], 5)
    c = lan.again(c, **switch.on("C"))
    wait_until(lambda: links(switch, "B", "C"), c.__repr__)
    lan.all_play_on([a, b, c], 5)

    a.kill()
    lan.all_play_on([b, c], 5)


def test_a_dial_that_comes_between_two_of_the_others_tries_is_not_turned_away(switch, tmp_path):
    """After that, Linux's firewall would drop every packet between the two ports for two minutes."""
    outcomes = {}
    for name in "AB":
        switch.plug(name)
        switch.firewall(name)
        (tmp_path / name).touch()
    for name, other in ("AB", "BA"):
        outcomes[name] = switch.follow(name, PUNCHER, switch.addresses[other], tmp_path / name)

    def dial(name, seconds):
        done = len(outcomes[name])
        with (tmp_path / name).open("a") as orders:
            orders.write(f"{seconds}\n")
        return wait_until(lambda: outcomes[name][done:])[0]

    assert [dial("A", 0.2), dial("B", 30), dial("A", 30)] == ["TimeoutError", "connected", "connected"]


def test_five_computers_of_which_two_are_firewalled_outlive_their_host(lan, switch):
    a, *others = table(lan, switch, "ABCDE", firewalled="BC")
    a.kill()
    lan.all_play_on(others, 5)


def test_the_ghosts_talk_through_pacmans_computer_which_cannot_read_it(switch):
    for name in "ABC":
        switch.plug(name)
    keep_apart(switch, "BC")
    pacman = person(switch, "A", 3)
    b, c = (person(switch, name, seen(pacman, "addresses")[-1][0]) for name in "BC")
    wait_until(lambda: "a secret of C" in str(seen(b, "whispers")), lambda: b)
    wait_until(lambda: "a secret of B" in str(seen(c, "whispers")), lambda: c)
    assert not links(switch, "B", "C")

    heard = len(pacman)
    wait_until(lambda: "a greeting from B" in str(pacman[heard:]))
    readable = "\n".join(seen(pacman, "read"))
    assert "Forward(" in readable and "a secret of" not in readable


def test_the_host_at_the_end_of_a_chain_hands_over_to_one_whom_all_can_reach(lan, switch):
    _, b, c, _ = copies = table(lan, switch, "ABCD")
    keep_apart(switch, "AC", "AD", "BD")
    wait_until(lambda: b.of_kind("listening") or c.of_kind("listening"), copies.__repr__)
    lan.all_play_on(copies, 5)


def test_a_guest_keeps_their_seat_through_a_stall_in_the_lobby(lan, switch):
    switch.plug("A")
    host = person(switch, "A", 3)
    address = seen(host, "addresses")[-1][0]
    b = lan.join("B", address, **switch.plug("B"))
    wait_until(lambda: seen(host, "seats")[-1] == ["A", "B"], b.__repr__)
    switch.cut("B")
    wait_until(lambda: seen(host, "seats")[-1] == ["A", "B (away)"] and not switch.connections("B"))
    switch.mend("B")
    wait_until(lambda: seen(host, "seats")[-1] == ["A", "B"], b.__repr__)
    lan.join("C", address, **switch.plug("C"))
    wait_until(lambda: b.events, b.__repr__)
    assert [line["players"] for line in b.lines if "format" in line] == [["A", "B", "C"]]
