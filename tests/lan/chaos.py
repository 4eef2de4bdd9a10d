"""Kill and freeze the processes of a live table at random moments, and time how soon it has a host again.

python -m tests.lan.chaos 100
"""

import os
import signal
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from pacnet.runtime.storage.files import load_match
from tests.lan.copies import Lan, long_match, wait_until


def chaos(lan, faults, seed):
    """For each fault, its kind and the seconds until another copy hosted, if the host was hit."""
    random, report = Random(seed), []
    copies = list(lan.table(3, *long_match(), pace=100))
    host = copies[0]
    for _ in range(faults):
        time.sleep(random.random() / 2)
        victim = host if random.random() < 0.6 else random.choice(copies)
        others = {copy: len(copy.of_kind("listening")) for copy in copies if copy is not victim}
        kill, began = random.random() < 0.6, time.monotonic()
        victim.kill() if kill else victim.process.send_signal(signal.SIGSTOP)
        kind, seconds = ("kill -9 " if kill else "SIGSTOP ") + ("host" if victim is host else "guest"), None
        if victim is host:
            host = wait_until(lambda others=others: _new_host(others), copies.__repr__)
            seconds = time.monotonic() - began
        else:
            time.sleep(random.choice([0.2, 1, 6]) * (not kill))
        if kill:
            copies[copies.index(victim)] = lan.again(victim)
        else:
            victim.process.send_signal(signal.SIGCONT)
        goal = max(len(copy.events) for copy in lan.copies) + 8
        wait_until(lambda goal=goal: all(len(copy.events) >= goal for copy in copies), copies.__repr__)
        lan.assert_one_story()
        report.append((kind, seconds))
    shown = max((copy.events[:] for copy in lan.copies), key=len)
    for copy in copies:
        copy.plays()
        match = load_match(copy.file)
        assert match.timeline.events[: len(shown)] == shown and not match.header.table.ancestors
    return report


def _new_host(counts):
    return next((copy for copy, count in counts.items() if len(copy.of_kind("listening")) > count), None)


if __name__ == "__main__":
    os.environ["PACNET_INTERFACE"] = "127.0.0.1"
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        table = Lan(Path(folder))
        try:
            for fault, took in chaos(table, int(sys.argv[1]), seed=0):
                times[fault].append(took)
        finally:
            table.close()
    for fault, all_took in sorted(times.items()):
        handover = (
            all_took[0]
            and f"; new host after {statistics.median(all_took):.2f} s, at worst {max(all_took):.2f} s"
        )
        print(f"{fault}: {len(all_took)} times, nothing lost{handover or ''}")
