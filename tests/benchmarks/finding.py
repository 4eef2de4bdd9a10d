"""How soon a table is listed or joined on a bad network. It needs root, iproute2 and nftables.

python -m tests.benchmarks.finding [RUNS]
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.lan.copies import Lan, long_match, wait_until
from tests.lan.namespaces import Switch
from tests.lan.test_finding import LIST, shows


def lost_announcements(lan, switch, run):
    """Listed after the host's packets were lost for 4 s or more, in a list that has been open for 15 s"""
    options = switch.plug("A")
    switch.plug("B")
    listed = switch.follow("B", LIST)
    time.sleep(15)
    switch.drop("B", f"ip saddr {switch.addresses['A']}")
    lan.host("A", "--title", "T", **options).wait_for("listening")
    time.sleep(4 + 0.7 * run)
    switch.heal()
    return seconds(lambda: shows(listed, ["T"]))


def blocked_multicast(lan, switch, run):
    """Listed, with the warning gone, after multicast was refused for 20 s"""
    lan.host("A", "--title", "T", **switch.plug("A"))
    switch.plug("B")
    for hook in ("input", "output"):
        switch.drop("B", "udp dport 5353", hook=hook)
    listed = switch.follow("B", LIST)
    time.sleep(20 + 0.7 * run)
    switch.heal()
    return seconds(lambda: shows(listed, ["T"]))


def late_network(lan, switch, run):
    """Playing after the network came, 4 s after `join`"""
    lan.host("A", *long_match(), **switch.plug("A")).wait_for("listening")
    options = switch.plug("B", address=None)
    switch.ip("B", "link set eth0 down")
    guest = lan.join("B", **options)
    time.sleep(4)
    switch.ip("B", "link set eth0 up")
    switch.readdress("B", "10.77.0.50")
    return seconds(lambda: plays(guest))


def slow_lossy_link(lan, switch, run):
    """Playing after `join`, with 300 ms each way and 5 % loss"""
    lan.host("A", *long_match(), **switch.plug("A")).wait_for("listening")
    guest = lan.join("B", **switch.plug_slowly("B", 0.3, 0.05, run))
    return seconds(lambda: plays(guest))


def plays(guest):
    wait_until(lambda: guest.events or guest.process.poll() is not None, guest.__repr__)
    assert guest.events, guest


def seconds(wait):
    began = time.monotonic()
    wait()
    return time.monotonic() - began


def measure(trial, run):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Switch()) as switch,
        closing(Lan(Path(folder))) as lan,
    ):
        return trial(lan, switch, run)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 10
    for trial in (lost_announcements, blocked_multicast, late_network, slow_lossy_link):
        times = [measure(trial, run) for run in range(runs)]
        print(
            f"{trial.__doc__}: median {statistics.median(times):.1f} s, worst {max(times):.1f} s", flush=True
        )
