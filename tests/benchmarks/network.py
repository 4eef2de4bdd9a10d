"""A move's way through a table, beside the floor and the peer; and what watchers and strangers cost.

    python -m tests.benchmarks.network moves      # needs node and npm for the peer
    python -m tests.benchmarks.network strangers
    python -m tests.benchmarks.network finding

Each system's host is a process of its own, and its four guests share another. All of it is on loopback.
"""

import asyncio
import json
import os
import selectors
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import psutil

from pacnet import limits
from pacnet.protocol.wire.frames import frame
from pacnet.protocol.wire.messages import Ack, Entries, Follow, Status
from pacnet.rules import Move, best_routes, pending
from pacnet.runtime.net.connection import Connection
from pacnet.runtime.network_thread import NetworkThread
from pacnet.runtime.session import attend
from pacnet.table.orders import Play
from pacnet.table.visit import Join, Visitor
from tests.benchmarks import floor
from tests.lan.copies import long_match, unique_title, wait_until
from tests.runtime.tables import Caller
from tests.support import PACNET

MOVES, WARM_UP, PAUSE, RUNS = 600, 100, 0.002, 3
PEER = "boardgame.io@0.50.2"
#: A match that outlasts any measurement: aimless ghosts seldom catch, and there are 99 lives.
TABLE = ["host", "--headless", "--port", "0", "--players", "4", *long_match()]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def hosting(*words):
    with running(*PACNET, *TABLE, *words, stderr=subprocess.DEVNULL) as host:
        host.address = host.stdout.readline().split()[-1]
        yield host


def mib(process):
    return psutil.Process(process.pid).memory_info().rss / 2**20


class Guest:
    def __init__(self, address, name, shown):
        self.played, self.position, self.seats, self.orders = 0, None, (), asyncio.Queue()
        self._shown = shown
        visit = Join(where=(address,))
        self.task = asyncio.create_task(attend(visit, Visitor(name=name), None, self._updated, self.orders))

    def _updated(self, update):
        self.seats = update.view.seats
        if update.moments:
            self.played, self.position = update.played + len(update.moments), update.moments[-1].after
            self._shown()


async def pacnet_latencies(address, started=lambda: None):
    """Seconds for each move, and the TLS bytes that a guest gets for one, with its dice and cards."""
    loop, played, done, received = asyncio.get_running_loop(), 0, None, [0]

    def shown():
        if done and not done.done() and all(guest.played > played for guest in guests):
            done.set_result(time.perf_counter())

    guests = [Guest(address, name, shown) for name in "ABCD"]
    while not all(guest.position for guest in guests):
        await asyncio.sleep(0.1)
    await asyncio.sleep(1)
    await asyncio.to_thread(started)
    times, plain = [], Connection.buffer_updated
    for number in range(WARM_UP + MOVES):
        if number == WARM_UP - 50:
            Connection.buffer_updated = lambda self, count: (received.append(count), plain(self, count))
        elif number == WARM_UP:
            Connection.buffer_updated = plain
        await asyncio.sleep(PAUSE)
        played, position = guests[0].played, guests[0].position
        due = pending(position)
        route = min(best_routes(position, breadth=1).values(), key=lambda route: route.ending == "caught")
        mover = next(guest for guest in guests if guest.seats[due.seat].mine)
        done, began = loop.create_future(), time.perf_counter()
        mover.orders.put_nowait(Play(played, Move(due.piece, route.path)))
        times.append(await done - began)
    for guest in guests:
        guest.task.cancel()
    await asyncio.wait([guest.task for guest in guests])
    return times[WARM_UP:], sum(received) / 50 / len(guests)


def run_pacnet(watchers=0):
    with (
        hosting() as host,
        running(sys.executable, "-m", __spec__.name, "crowd", host.address, str(watchers)) as crowd,
    ):
        times, size = asyncio.run(pacnet_latencies(host.address, crowd.stdout.readline))
        return times, size, mib(host)


def run_floor():
    with running(sys.executable, "-m", floor.__name__) as relay:
        times = asyncio.run(floor.latencies(int(relay.stdout.readline()), WARM_UP + MOVES, PAUSE))
        return times[WARM_UP:], None, mib(relay)


def run_peer(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    node = ("node", Path(__file__).with_name("peer.js"))
    environment = {**os.environ, "NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    with running(*node, "server", port, env=environment) as server:
        while server.stdout.readline().strip() != "ready":
            assert server.poll() is None
        words = ("guests", port, str(WARM_UP + MOVES), str(PAUSE * 1000))
        result = json.loads(subprocess.check_output([*node, *words], env=environment))
        return result["seconds"][WARM_UP:], result["bytes"], mib(server)


def moves():
    systems = {"floor": run_floor, "pacnet": run_pacnet, "pacnet, 100 watchers": partial(run_pacnet, 100)}
    if shutil.which("npm"):
        folder = Path(os.environ["PACNET_HOME"])
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--prefix", folder, PEER], check=True)
        systems[PEER] = partial(run_peer, folder)
    runs = [{name: run() for name, run in systems.items()} for _ in range(RUNS)]
    for name in systems:
        times = [seconds * 1000 for run in runs for seconds in run[name][0]]
        _, size, memory = runs[-1][name]
        print(
            f"{name:<22} median {median(times):.2f} ms, p99 {quantiles(times, n=100)[-1]:.2f} ms,"
            f" host {memory:.0f} MiB" + (f", {size:.0f} bytes a move and guest" if size else "")
        )


def crowd(address, count):
    """Watchers that only read and acknowledge, as if on other computers; and one that never reads."""
    callers = [Caller(address, True).watch() for _ in range(int(count))]
    print(flush=True)
    ready, beat = selectors.DefaultSelector(), 0
    for caller in callers[1:]:
        ready.register(caller.socket, selectors.EVENT_READ, caller)
    with suppress(OSError):
        while callers:
            for key, _ in ready.select(0.5):
                for message in key.data.waiting():
                    if isinstance(message, Entries) and message.entries:
                        key.data.send(Ack(1, message.first + len(message.entries)))
            if time.monotonic() > beat:
                beat = time.monotonic() + 1
                for caller in callers:
                    caller.send(Status(1))


def strangers():
    """The host's memory with every place for watchers and handshakes taken, and abused."""
    with hosting("--players", "2", "--bots", "easy,easy", "--pace", "40") as host:
        time.sleep(5)
        before = most = mib(host)
        ask_again = frame(Follow(1, 0, b"", ()))
        deep = (3000).to_bytes(4) + b"\xdc\x01\xf4" * 1000
        unfinished = limits.FRAME.to_bytes(4) + bytes(limits.FRAME - 1)
        for _ in range(5):
            watchers = [Caller(host.address, True).watch() for _ in range(limits.WATCHERS)]
            place = ("127.0.0.1", int(host.address.split(":")[1]))
            idlers = [
                socket.create_connection(place, source_address=(f"127.0.0.{2 + n % 16}", 0))
                for n in range(200)
            ]
            for data, senders in ((ask_again * 20, watchers), (deep, watchers[::2]), (unfinished, watchers)):
                for watcher in senders:
                    with suppress(OSError):
                        watcher.send(data)
                time.sleep(0.5)
                most = max(most, mib(host))
            for connection in (*idlers, *(watcher.socket for watcher in watchers)):
                connection.close()
            time.sleep(1)
        print(f"host {before:.0f} MiB, at most {most:.0f} MiB among strangers; alive: {host.poll() is None}")


def finding():
    title, seen, times = unique_title(), [], []

    def listed(tables, _):
        seen[:] = [table.title for table in tables]

    with hosting("--title", title) as host:
        for _ in range(10):
            time.sleep(3)
            seen.clear()
            began = time.perf_counter()
            stage = NetworkThread(print, listed)
            stage.browse(True)
            wait_until(lambda: title in seen)
            times.append(time.perf_counter() - began)
            if len(times) < 10:
                stage.close()
        idle = psutil.Process(host.pid)
        idle.cpu_percent()
        time.sleep(10)
        print(f"a headless host that waits: {idle.cpu_percent():.1f} % of a core")
    began = time.perf_counter()
    wait_until(lambda: title not in seen)
    stage.close()
    print(f"opening the list to seeing a table: median {median(times):.2f} s, at worst {max(times):.2f} s")
    print(f"a killed host is off the list after {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PACNET_HOME=home, PACNET_INTERFACE="127.0.0.1")
        {"moves": moves, "strangers": strangers, "finding": finding, "crowd": crowd}[sys.argv[1]](
            *sys.argv[2:]
        )
