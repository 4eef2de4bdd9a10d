"""A table that lets phones in, and a page with no browser that speaks to it."""

import json
import socket
import time
from contextlib import suppress
from secrets import token_hex
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from pacnet.match.header import TableOptions
from pacnet.rules import Game, Options
from pacnet.table.visit import Hosting, NewTable
from tests.lan.copies import PATIENCE, unique_title


def big_screen(tables, turns=200, seats=5, hints=False):
    """A seeded lobby at a computer that has no seat."""
    visit = NewTable(
        game=Game(seats=seats, options=Options(turn_limit=turns)),
        title=unique_title(),
        options=TableOptions(hints=hints),
        hosting=Hosting(port=0, plays=False, seed=5),
    )
    return tables.player().enter(visit, "Laptop", phones=True)


def link_of(player):
    return player.until(lambda: player.view.phone_links)[0]


def plain_socket(link):
    place = urlsplit(link)
    return socket.create_connection((place.hostname, place.port), PATIENCE)


def websocket(link, origin=None):
    address = urlsplit(link).netloc
    return connect(
        f"ws://{address}/table",
        sock=plain_socket(link),
        origin=origin or f"http://{address}",
        open_timeout=PATIENCE,
        max_size=None,
        max_queue=None,
    )


def elements(trees):
    for tree in trees:
        if isinstance(tree, list):
            yield tree
            yield from elements(tree[2:])


class Page:
    """Use it in a `with`. It reads only while it waits for something."""

    def __init__(self, link, **hello):
        self._link, self._hello = link, hello
        self.parts, self.setting, self.heard = {}, {}, ""
        self._next_beat = 0

    def __enter__(self):
        self.socket = websocket(self._link).__enter__()
        self.send("hello", secret=token_hex(16), invitation=urlsplit(self._link).fragment, **self._hello)
        return self

    def __exit__(self, *_):
        self.socket.close()

    @property
    def keys(self):
        found = (each[1] for part in self.parts.values() for each in elements(part))
        return [each["data-press"] for each in found if "data-press" in each and "disabled" not in each]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"kind": kind, **fields}))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"waited in vain: {self.setting} {self.keys}"
            self.read()
        return result

    def read(self):
        with suppress(TimeoutError):
            data = self.socket.recv(0.5)
            self.heard += data
            painting = json.loads(data)
            self.parts |= painting.get("parts", {})
            self.setting = painting.get("setting", self.setting)
            if not painting or time.monotonic() < self._next_beat:
                return
        self._next_beat = time.monotonic() + 0.5
        # What was sent before the computer left can still be read.
        with suppress(ConnectionClosed):
            self.send("heartbeat")

    def key(self, start):
        return self.until(lambda: [key for key in self.keys if key.startswith(start)])[0]

    def press(self, start, text=""):
        self.send("button", key=self.key(start), text=text)
        return self

    def join(self, name, button="join"):
        self.press(button, name).until(lambda: self.setting["page"] != "entrance")
        return self
