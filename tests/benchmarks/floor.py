"""The floor: a bare asyncio, TLS and msgpack relay with pacnet's round of acknowledgements."""

import asyncio
import sys
import time
from collections import Counter

import msgpack

from pacnet.runtime.net.tls import client_context, server_context

GUESTS = 4


class End(asyncio.Protocol):
    def __init__(self, on_message):
        self.on_message, self.unpacker = on_message, msgpack.Unpacker()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.unpacker.feed(data)
        for message in self.unpacker:
            self.on_message(self, *message)

    def send(self, *message):
        self.transport.write(msgpack.packb(message))


async def relay():
    ends, acks = [], Counter()

    def on_message(_, kind, number, body=None):
        acks[number] += kind == "ack"
        if kind == "intent":
            for end in ends:
                end.send("entry", number, body)
        elif acks[number] == GUESTS // 2:
            for end in ends:
                end.send("commit", number)

    def accept():
        ends.append(End(on_message))
        return ends[-1]

    server = await asyncio.get_running_loop().create_server(
        accept, "127.0.0.1", 0, ssl=server_context().context
    )
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


async def latencies(port, moves, pause):
    loop, shown = asyncio.get_running_loop(), []

    def on_message(end, kind, number, body=None):
        if kind == "entry":
            end.send("ack", number)
        else:
            shown.append(time.perf_counter())
            if len(shown) == GUESTS:
                done.set_result(None)

    ends = [
        (await loop.create_connection(lambda: End(on_message), "127.0.0.1", port, ssl=client_context()))[1]
        for _ in range(GUESTS)
    ]
    times = []
    for number in range(moves):
        await asyncio.sleep(pause)
        shown.clear()
        done, began = loop.create_future(), time.perf_counter()
        ends[number % GUESTS].send("intent", number, {"piece": "pacman", "path": "LLUURRDD"})
        await done
        times.append(shown[-1] - began)
    for end in ends:
        end.transport.abort()
    return times


if __name__ == "__main__":
    sys.exit(asyncio.run(relay()))
