"""Faults of the network itself."""

import os
import subprocess

import pytest

from pacnet.runtime.storage.files import load_match
from tests.lan import namespaces
from tests.lan.copies import long_match, wait_until
from tests.support import PACNET

pytestmark = pytest.mark.skipif(not namespaces.available(), reason="needs root, iproute2 and nftables")


def table(lan, switch, names, *shared):
    """The guests give no address: they find the only table there is."""
    host = lan.host("A", "--players", len(names), *long_match(), *shared, pace=50, **switch.plug("A"))
    host.wait_for("listening")
    copies = [host, *(lan.join(name, *shared, pace=50, **switch.plug(name)) for name in names[1:])]
    for copy in copies:
        copy.plays()
    return copies


def test_when_the_hosts_cable_is_cut_the_others_play_on_and_it_returns_to_its_seat(lan, switch):
    a = lan.host("A", "--players", 3, *long_match(), pace=50, **switch.plug("A"))
    b, c = (lan.join(name, a.address, "--continue-after", 0, pace=50, **switch.plug(name)) for name in "BC")
    lan.all_play_on([a, b, c])
    switch.split("A")
    lan.all_play_on([b, c])
    a.says("Waiting for the others")
    assert load_match(b.file).seating.seats[0].bot == "normal"
    switch.heal()
    lan.all_play_on([a, b, c])
    wait_until(lambda: load_match(a.file).seating.seats[0].bot is None)
    assert len(a.of_kind("listening")) == 1 and not load_match(a.file).header.table.ancestors


def test_a_table_split_in_halves_waits_and_goes_on_by_itself(lan, switch):
    copies = table(lan, switch, "ABCD")
    switch.split("AB")
    for copy in copies:
        copy.says("Waiting for the others")
    lan.assert_one_story()
    switch.heal()
    lan.all_play_on(copies)


def test_two_computers_that_both_come_back_with_new_addresses_find_each_other(lan, switch):
    copies = table(lan, switch, "AB")
    switch.readdress("A", "10.77.0.101")
    switch.readdress("B", "10.77.0.102")
    for copy in copies:
        copy.says("Waiting for the others")
    lan.all_play_on(copies)


def test_a_host_with_a_vpn_address_shows_its_lan_address_first_and_is_found(lan, switch):
    options = switch.plug("A")
    switch.ip("A", "link add tun0 type bridge")
    switch.ip("A", "address add 192.168.99.1/24 dev tun0")
    switch.ip("A", "link set tun0 up")
    host = lan.host("A", *long_match(2), **options)
    hosts = [address.rpartition(":")[0] for address in host.wait_for("listening")["addresses"]]
    assert hosts == [switch.addresses["A"], "192.168.99.1"]
    assert lan.join("B", **switch.plug("B")).exit_code() == 0


def test_a_firewall_that_swallows_the_connection_is_named_with_address_and_port(lan, switch):
    host = lan.host("A", **switch.plug("A"))
    address, port = host.address.split(":")
    switch.drop("A", f"tcp dport {port}")
    guest = lan.join("B", **switch.plug("B"))
    assert guest.exit_code() == 1
    assert f"{address} does not answer on port {port}; a firewall" in guest.errors


def test_with_multicast_blocked_there_is_a_notice_and_joining_by_address_works(lan, switch):
    options = switch.plug("A")
    switch.drop("A", "udp dport 5353", hook="output")
    host = lan.host("A", *long_match(2), **options)
    host.says("joining by address still works")
    assert lan.join("B", host.address, **switch.plug("B")).exit_code() == host.exit_code() == 0


def test_with_the_mdns_port_taken_or_no_network_at_all_a_match_can_be_played(lan, switch):
    options = switch.plug("A", cable=False)
    options["env"]["PYTHONWARNINGS"] = ""  # zeroconf leaks the socket that it could not bind.
    hog = "from socket import *; s = socket(type=SOCK_DGRAM); s.bind(('', 5353)); print(flush=True); input()"
    with subprocess.Popen(
        [*options["prefix"], PACNET[0], "-c", hog], stdin=-1, stdout=-1, stderr=-3
    ) as holder:
        holder.stdout.readline()
        host = lan.host("A", *long_match(2), **options)
        host.says("on no network")
        assert lan.join("B", host.address, **options).exit_code() == host.exit_code() == 0


def test_a_second_host_on_one_computer_takes_a_free_port_and_a_guest_is_told_of_both(lan, switch):
    options = switch.plug("A")
    first = lan.run("First", "host", **options)
    assert first.address == f"{switch.addresses['A']}:47474"
    second = lan.run("Second", "host", **options)
    assert second.address != first.address
    options = switch.plug("B")
    listing = [*options["prefix"], *PACNET, "list", "--wait", "3"]
    environment = {**os.environ, **options["env"]}
    wait_until(lambda: subprocess.run(listing, capture_output=True, env=environment).stdout.count(b"\n") == 2)
    guest = lan.join("B", **options)
    assert guest.exit_code() == 1 and first.address in guest.errors and second.address in guest.errors


def test_on_a_full_disk_the_match_goes_on_and_is_saved_whole_once_there_is_room(lan, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8k", "none", disk], check=True)
    try:
        (tmp_path / "A.pacnet").symlink_to(disk / "match.pacnet")
        host = lan.host("A", "--bots", "easy", *long_match(), pace=20)
        host.says("is not saving the match")
        assert "No space left" in host.errors
        host.plays(20)
        shown = host.events[:]
        assert 0 < len(load_match(host.file).timeline) < len(shown)
        subprocess.run(["mount", "-o", "remount,size=8m", disk], check=True)
        wait_until(lambda: load_match(host.file).timeline.events[: len(shown)] == shown)
    finally:
        lan.close()
        subprocess.run(["umount", disk], check=True)
