"""What the page costs a phone, and what phones cost the computers. All of it is on loopback.

python -m tests.benchmarks.phones page [TAPS]
python -m tests.benchmarks.phones crowd [MOVES]
"""

import os
import sys
import tempfile
import threading
import time
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles

from websockets.exceptions import ConnectionClosed

from pacnet.rules import Move, best_routes
from pacnet.rules.position import decision
from pacnet.table.orders import Play, SeatBot
from pacnet.table.view import Stage
from pacnet.table.visit import Join
from tests.lan.copies import Lan, long_match
from tests.phones.browser import Phone, chromium
from tests.phones.pages import Page
from tests.runtime.tables import Player

HOST = ("host", "--port", 0, "--seed", 5, "--pace", 0, *long_match())
SEATED, WATCHING = 3, 22

_WHEN_PLAYABLE = """new MutationObserver(() => {
  if (!window.playable && document.querySelector(".name input, .choosing")) {
    const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.playable = painted.then(() => performance.now());
  }
}).observe(document, {subtree: true, childList: true})"""
# From the finger's lifting to the end of the frame that shows the new route.
_TIME_TAPS = """() => {
  window.times = [];
  const trails = document.querySelector('[data-part="trails"]');
  let lifted = 0;
  addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
  new MutationObserver(() => {
    const since = lifted;
    lifted = 0;
    if (since) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  }).observe(trails, {subtree: true, childList: true, attributes: true});
}"""


def page(lan, taps=300):
    link = lan.run("A", *HOST, "--phones", "--players", 2, "--hints").wait_for("phones")["url"]
    with chromium() as browser:
        phone = Phone(browser).open("about:blank")
        phone.page.add_init_script(_WHEN_PLAYABLE)
        session = phone.context.new_cdp_session(phone.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        phone.page.goto(link)
        first = phone.sees(".name").page.evaluate("playable")
        sent = phone.page.evaluate(
            "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
        )
        phone.give_name("Ada")
        phone.press("Add a bot").press("Easy bot").sees(".choosing").page.reload()
        again = phone.sees(".choosing").page.evaluate("playable")
        print(f"the page as sent: {sent / 1000:.1f} KB")
        print(f"CPU slowed four times: {first:.0f} ms to the name's field, {again:.0f} ms for a reload")
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        ends = phone.sees('[href="#end-safe"]').places('[data-part="ends"] [href^="#end"]')
        phone.page.evaluate(_TIME_TAPS)
        for number in range(taps):
            phone.page.touchscreen.tap(*ends[number % len(ends)])
            time.sleep(0.1)
        times = phone.page.evaluate("times")
        slow = quantiles(times, n=100, method="inclusive")[-1]
        print(
            f"a tap to its route painted: median {median(times):.0f} ms, p99 {slow:.0f} ms, {len(times)} taps"
        )


def crowd(lan, moves=40):
    """Two seats must be the computers', so three phones sit. Without phones, bots have those seats."""
    without, beside = (_median_move(lan, moves, phones) for phones in (False, True))
    print(
        f"a computer's move: {without:.2f} ms without phones, {beside:.2f} ms with {SEATED} seated", end=" "
    )
    print(f"and {WATCHING} watching: {beside / without:.2f} times")


def _median_move(lan, moves, phones):
    host = lan.run(f"A{phones}", *HOST, "--players", 5, *["--phones"] * phones)
    players = [
        Player().enter(Join(where=(host.address,)), name).reaches(Stage.LOBBY) for name in ("Ada", "Bob")
    ]
    if phones:
        pages = get_context("spawn").Process(target=_hold_phones, args=(host.wait_for("phones")["url"],))
        pages.start()
    else:
        for _ in range(SEATED):
            players[0].do(SeatBot("easy"))
    random, times = Random(1), []
    try:
        while len(times) < moves:
            time.sleep(0.02)
            for player in players:
                times += _move(player, random)
    finally:
        for player in players:
            player.network.close()
        if phones:
            pages.kill()
        host.kill()
    return 1000 * median(times)


def _move(player, random):
    played, shown = len(player.moments), []
    due = played and decision(position := player.moments[played - 1].after)
    if not due or not player.view.seats[due.seat].mine:
        return []
    move, seen = Move(due.piece, random.choice(list(best_routes(position).values())).path), threading.Event()
    tell = player.network._on_update

    def note(update):
        tell(update)
        if len(player.moments) > played:
            shown.append(time.perf_counter())
            seen.set()

    player.network._on_update = note
    began = time.perf_counter()
    player.do(Play(played, move))
    seen.wait()
    player.network._on_update = tell
    return [shown[0] - began]


def _hold_phones(link):
    """The watchers come first, since the match starts when the seats are full."""
    for number in range(WATCHING + SEATED):
        phone = Page(link).__enter__().join(f"Phone {number}", "watch" if number < WATCHING else "join")
        threading.Thread(target=_play, args=(phone,)).start()


def _play(phone):
    with suppress(ConnectionClosed):
        while True:
            phone.read()
            keys = {key.split()[0]: key for key in phone.keys}
            if key := keys.get("confirm") or keys.get("next_end") or keys.get("skip"):
                phone.send("button", key=key)
                time.sleep(0.03)


if __name__ == "__main__":
    os.environ["PACNET_INTERFACE"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PACNET_HOME"] = folder
        lan = Lan(Path(folder))
        try:
            {"page": page, "crowd": crowd}[sys.argv[1]](lan, *map(int, sys.argv[2:]))
        finally:
            lan.close()
