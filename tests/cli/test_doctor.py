"""`pacnet doctor`, on loopback or in a network namespace of its own."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support import PACNET, pacnet


def report(done):
    """Each subject's mark, with all that is said of it."""
    assert done.stderr == ""
    rows = re.findall(r"^(ok|note|FAIL) +(.{13})(.*(?:\n {19}.*)?)", done.stdout, re.MULTILINE)
    return {subject.strip(): f"{mark} {said}" for mark, subject, said in rows}


def test_a_computer_that_can_play_passes_and_is_left_as_it_was(home):
    done = pacnet("doctor")
    said = report(done)
    assert done.returncode == 0
    assert list(said) == ["Qt", "display", "sound", "addresses", "multicast", "data folder"]
    assert [said[subject][:2] for subject in ("Qt", "multicast", "data folder")] == ["ok"] * 3
    assert re.search("^note only 127.0.0.1.*PACNET_INTERFACE", said["addresses"], re.DOTALL)
    assert not [file for file in home.rglob("*") if file.is_file()]


def test_each_fault_is_named_with_its_remedy_and_the_other_checks_still_run(home):
    home.mkdir()
    (home / "matches").write_text("A file stands where the folder should be.")
    (home / "errors.log").touch()
    done = pacnet("doctor", "--interface", "nonsense", env={"QT_QPA_PLATFORM": "minimal"})
    said = report(done)
    assert done.returncode == 1
    assert re.search("^FAIL .*“nonsense”.*To mend: .*--interface", said["addresses"], re.DOTALL)
    assert re.search("^FAIL .*To mend: .*PACNET_HOME", said["data folder"], re.DOTALL)
    assert "unset QT_QPA_PLATFORM" in said["display"]
    assert str(home / "errors.log") in said["errors"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack Qt's libraries")
def test_a_missing_library_is_a_failure(tmp_path):
    (tmp_path / "libEGL.so.1").write_text("An unloadable file hides the system's library.")
    done = pacnet("doctor", env={"LD_LIBRARY_PATH": str(tmp_path)})
    assert done.returncode == 1
    assert report(done)["Qt"].startswith("FAIL Qt needs libEGL.so.1")


def in_own_network(script):
    tools = all(map(shutil.which, ("unshare", "ip", "nft")))
    if not tools or subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode:
        pytest.skip("this needs root, iproute2 and nftables")
    shell = f'set -e; unset PACNET_INTERFACE; ip link set lo up; {script}; exec "$@"'
    command = ["unshare", "--net", "sh", "-c", shell, "sh", *PACNET, "doctor"]
    return report(subprocess.run(command, capture_output=True, encoding="utf-8"))


def test_with_no_network_it_says_to_connect():
    assert "connect to Wi-Fi" in in_own_network(":")["addresses"]


def test_a_firewall_that_swallows_multicast_is_noticed():
    said = in_own_network(
        "ip link add v0 type veth peer name v1; ip address add 192.168.7.2/24 dev v0;"
        "ip link set v0 up; ip link set v1 up;"
        "nft 'add table ip t; add chain ip t c { type filter hook input priority 0; };"
        "add rule ip t c udp dport 5353 drop'"
    )
    assert said["addresses"].startswith("ok 192.168.7.2")
    assert re.search("^note .*does not find.*UDP port 5353", said["multicast"], re.DOTALL)
