"""Separate processes on real sockets and real mDNS."""

import json
import re
import socket

import pytest

from pacnet.match.formats import read_match
from tests.lan.copies import long_match, unique_title
from tests.support import CONFORMANCE, pacnet, sample


def events_in(path):
    return read_match(path.read_bytes()).timeline.events


def test_three_processes_one_of_them_finding_the_host_by_mdns_keep_the_same_match(lan):
    title = unique_title("Mr. Tom's v1.2 ゲーム👻")
    host = lan.host("Ada", "--players", 3, "--title", title)
    copies = [host, lan.join("Bedřich", host.address), lan.join("Cyril", title)]
    assert [copy.exit_code() for copy in copies] == [0, 0, 0]

    exports = [pacnet("export", copy.file, "--format", "json").stdout for copy in copies]
    assert exports[0] == exports[1] == exports[2]
    lines = [json.loads(line) for line in exports[0].splitlines()]
    assert lines[0]["title"] == title and sorted(lines[0]["players"]) == ["Ada", "Bedřich", "Cyril"]
    assert lines[-1]["event"] == "result"
    for copy in copies:
        assert [
            line for line in copy.lines if line.get("event") not in ("listening", "notice", "standings")
        ] == lines
    verdict = pacnet("verify", *(copy.file for copy in copies))
    assert verdict.returncode == 0 and verdict.stdout.count("ok, finished") == 3


def test_a_seatless_host_serves_a_bot_a_guest_and_a_watcher_who_comes_late(lan):
    host = lan.run("Host", "host", "--port", 0, "--bots", "normal", "--pace", 30, *long_match(10))
    guest = lan.join("Guest", host.address, pace=30)
    guest.plays(3)
    guest.kill()
    watcher = lan.run("Watcher", "join", host.address, "--watch")
    watcher.plays(3)
    guest = lan.again(guest)
    assert [copy.exit_code() for copy in (host, guest, watcher)] == [0, 0, 0]
    assert host.events == guest.events == watcher.events == events_in(watcher.file)
    assert watcher.lines[0]["players"] == ["Bip", "Guest"]


def test_the_same_seed_gives_the_same_match_and_is_not_in_the_file(lan):
    copies = [
        lan.host(name, "--bots", "normal", "--seed", 987654321, "--rules", "arcade", "--set", "turn_limit=4")
        for name in "AB"
    ]
    assert [copy.exit_code() for copy in copies] == [0, 0]
    assert copies[0].events == copies[1].events
    header = copies[0].lines[1]
    assert (
        header["pacnet"]["seeded"] and header["rules"]["lives"] == 3 and "987654321" not in json.dumps(header)
    )


def test_two_tables_with_one_title_are_both_listed_and_each_leads_to_its_own_match(lan):
    title = unique_title().ljust(100, "👻")
    hosts = [lan.host(name, "--title", title, *long_match(2)) for name in "AB"]
    addresses = {host.address for host in hosts}
    listed = [json.loads(line) for line in pacnet("list", "--json", "--wait", 5).stdout.splitlines()]
    assert {table["address"] for table in listed if table["title"] == title} == addresses
    for host, name in zip(hosts, "CD", strict=True):
        guest = lan.join(name, host.address)
        assert guest.exit_code() == host.exit_code() == 0
        assert guest.lines[0]["players"] == [host.name, name] and guest.lines[0]["title"] == title


def test_a_full_table_refuses_and_says_that_it_can_be_watched(lan):
    host, _ = lan.table(2, *long_match())
    late = lan.join("Late", host.address)
    assert late.exit_code() == 1
    assert late.errors == "pacnet: the table is full, but it can be watched; add --watch to do so\n"


def test_a_match_in_json_lines_is_resumed_with_its_seats_given_out_in_order(lan, tmp_path):
    lines = (CONFORMANCE / "legal-may-stop.jsonl").read_bytes().splitlines(keepends=True)
    (start := tmp_path / "start.jsonl").write_bytes(content := b"".join(lines[:60]))
    host = lan.host("A", "--resume", start, "--bots", "normal")
    guest = lan.join("B", host.address)
    assert host.exit_code() == guest.exit_code() == 0
    assert guest.events[:59] == sample("may-stop").timeline.events[:59] and guest.events == host.events
    seats = read_match(guest.file.read_bytes()).seating.seats
    assert [(seat.name, seat.bot) for seat in seats] == [("A", None), ("Bip", "normal"), ("B", None)]
    assert start.read_bytes() == content


def test_save_never_overwrites_another_match(lan):
    content = (CONFORMANCE / "legal-may-stop.jsonl").read_bytes()
    host = lan.host("Host")
    for name, start in (
        ("A", lambda: lan.host("A", "--bots", "easy")),
        ("B", lambda: lan.join("B", host.address)),
    ):
        (lan.folder / f"{name}.pacnet").write_bytes(content)
        copy = start()
        assert copy.exit_code() == 1 and "is never overwritten" in copy.errors
        assert copy.file.read_bytes() == content


def test_a_folder_that_cannot_be_written_costs_a_notice_and_not_the_match(tmp_path):
    (blocked := tmp_path / "a file").write_text("")
    done = pacnet(
        "host",
        "--headless",
        "--port",
        0,
        "--bots",
        "easy,easy",
        "--pace",
        0,
        *long_match(3),
        env={"PACNET_HOME": str(blocked / "home")},
    )
    assert done.returncode == 0 and "Result: " in done.stdout
    assert done.stderr.count("This computer is not saving the match") == 1


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["host", "--players", 6], 2, "invalid choice"),
        (["host", "--players", 2, "--bots", "easy,easy,easy"], 2, "has 2 seats, but .* need 3"),
        (["host", "--bots", "genius"], 2, "no level 'genius'; choose from easy, normal, hard"),
        (["host", "--title", "x" * 101], 2, "at most 100 characters"),
        (["host", "--name", "x" * 33], 2, "at most 32 characters"),
        (["host", "--pace", "nan"], 2, "not a number from 0 up"),
        (["host", "--port", 70000], 2, "0 to 65535"),
        (["host", "--interface", "192.0.2.7"], 1, "not an address of this computer"),
        (["host", "--resume", CONFORMANCE / "legal-may-stop.jsonl"], 1, "this match is over"),
        (["host", "--resume", CONFORMANCE / "legal-may-stop.jsonl", "--maze", "pocket"], 2, "keeps its maze"),
        (["host", "--resume", "missing.pacnet"], 1, "missing.pacnet: there is no such file"),
        (["join", "127.0.0.1:99999"], 1, "a port is from 1 to 65535"),
        (["join", "--watch", "--bot", "easy"], 2, "takes no seat"),
    ],
)
def test_wrong_arguments_get_one_plain_message(words, code, message):
    done = pacnet(*words, "--headless")
    assert (done.returncode, done.stdout) == (code, "")
    assert re.search(message, done.stderr.splitlines()[-1]) and "Traceback" not in done.stderr


def test_a_port_that_was_asked_for_and_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = pacnet("host", "--headless", "--port", port)
    assert done.returncode == 1 and f"port {port} is in use" in done.stderr


def test_a_headless_copy_loads_no_qt():
    done = pacnet(
        "host",
        "--headless",
        "--port",
        0,
        "--bots",
        "easy,easy",
        "--pace",
        0,
        *long_match(1),
        env={"PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert done.returncode == 0 and "pacnet.runtime.session" in done.stderr and "PySide6" not in done.stderr


def test_a_name_and_a_title_that_show_nothing_count_as_none(tmp_path):
    words = ["--bot", "easy", "--bots", "easy", "--pace", 0, "--port", 0, *long_match(1)]
    nothing = ["--name", "\u200b", "--title", "\u3164"]
    done = pacnet("host", "--headless", "--json", *words, *nothing, env={"LOGNAME": "ada"})
    header = next(line for line in map(json.loads, done.stdout.splitlines()) if "players" in line)
    assert (header["title"], header["players"][0]) == ("ada", "ada")
