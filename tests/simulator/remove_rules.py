"""Removes each safety rule in turn from a copy of the source, and prints the scenarios that then fail.

python -m tests.simulator.remove_rules

It exits with 1 if a removal goes unnoticed, or if a rule's code is no longer what this file says.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pytest import ExitCode

ROOT = Path(__file__).resolve().parents[2]
SCENARIOS = "tests/simulator/test_safety_rules.py"


class Rule(NamedTuple):
    name: str
    #: Within pacnet/protocol.
    file: str
    code: str
    without: str


RULES = [
    Rule(
        "commit only in the current term",
        "raft/followers.py",
        " and replica.log.after(count).term == replica.term",
        "",
    ),
    Rule("one vote in a term", "raft/election.py", " and replica.vote in (None, candidate)", ""),
    Rule(
        "a vote is synced before it is sent",
        "raft/replica.py",
        "self.write_hard_state(sync=True)",
        "self.write_hard_state()",
    ),
    Rule(
        "a vote that cannot be stored is not sent",
        "raft/election.py",
        "replica.once_stored(lambda: self._tell(candidate, vote))",
        "self._tell(candidate, vote)",
    ),
    Rule("the longer log wins", "raft/election.py", "request.progress < replica.progress", "False"),
    Rule("store before acknowledging", "guest.py", "replica.stored < self._matched", "False"),
    Rule(
        "a guest whose disk fails does not count",
        "guest.py",
        "(wire.Ack if counts else wire.Unsaved)",
        "wire.Ack",
    ),
    Rule(
        "a host whose disk fails does not count",
        "raft/followers.py",
        " if from_memory else replica.stored",
        "",
    ),
    Rule("one roster change at a time", "hosting/host.py", " and replica.roster_settled", ""),
    Rule(
        "one computer in a roster change",
        "hosting/roster.py",
        "_without(roster, computer))",
        "{each: at for each, at in roster.items() if each in playing - {*leaving} | {me}})",
    ),
    Rule("doubt after a power cut", "raft/election.py", " if not doubtful]", "]"),
]


def failing_scenarios(copy):
    # Without bytecode, since a change within the same second could go unseen.
    words = [sys.executable, "-B", "-m", "pytest", "-q", "--tb=no", "-rf", SCENARIOS]
    path = os.pathsep.join(filter(None, [str(copy), os.environ.get("PYTHONPATH")]))
    env = {**os.environ, "PYTHONPATH": path}
    done = subprocess.run(words, cwd=copy, env=env, capture_output=True, encoding="utf-8")
    if done.returncode not in (ExitCode.OK, ExitCode.TESTS_FAILED):
        sys.exit(f"the scenarios could not be run:\n{done.stdout}{done.stderr}")
    return re.findall(r"^FAILED \S+?::(\w+(?:\[.*?\])?)", done.stdout, re.MULTILINE)


def remove(rule, copy):
    """Whether the removal was noticed, and what to say about it."""
    file = copy / "pacnet/protocol" / rule.file
    source = file.read_text("utf-8") if file.exists() else ""
    if source.count(rule.code) != 1:
        return False, f"THE PATCH NO LONGER APPLIES to {rule.file}"
    file.write_text(source.replace(rule.code, rule.without), "utf-8")
    failing = failing_scenarios(copy)
    file.write_text(source, "utf-8")
    return bool(failing), ", ".join(f"`{name}`" for name in failing) or "NOTHING FAILS"


def main():
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("pacnet", "tests"):
            shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        if failing := failing_scenarios(copy):
            sys.exit(f"with every rule in place, these fail: {', '.join(failing)}")
        print("| rule removed | scenarios that fail |\n| --- | --- |")
        all_noticed = True
        for rule in RULES:
            noticed, text = remove(rule, copy)
            all_noticed &= noticed
            print(f"| {rule.name} | {text} |", flush=True)
    return not all_noticed


if __name__ == "__main__":
    sys.exit(main())
