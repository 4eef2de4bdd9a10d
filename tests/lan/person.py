"""`person.py NAME SEATS|ADDRESS`: a player in a namespace, who keeps talking and never moves.

It prints what they see, and every message that their computer is able to read, as JSON.
"""

import json
import os
import sys
import time

from pacnet.protocol.inputs import Received
from pacnet.protocol.peer import Peer
from pacnet.rules import Game
from pacnet.runtime.network_thread import NetworkThread
from pacnet.table.orders import Say, TellTeam
from pacnet.table.view import TeamChat
from pacnet.table.visit import Hosting, Join, NewTable, Visitor


def show(**line):
    print(json.dumps(line), flush=True)


def updated(update):
    view = update.view
    show(
        addresses=view.addresses,
        seats=[seat.name + " (away)" * seat.away for seat in view.seats if not seat.open],
        whispers=[whisper.what.text for whisper in update.whispers],
    )


def overhear(handle):
    def handle_aloud(peer, event, now):
        if isinstance(event, Received):
            show(read=repr(event.message))
        return handle(peer, event, now)

    return handle_aloud


if __name__ == "__main__":
    name, where = sys.argv[1:]
    os.environ.pop("PACNET_INTERFACE", None)
    Peer.handle = overhear(Peer.handle)
    network = NetworkThread(updated, lambda *_: None)
    if where.isdigit():
        visit = NewTable(game=Game(seats=int(where)), hosting=Hosting(start_when_full=True))
    else:
        visit = Join(where=(where,))
    network.enter(visit, Visitor(name=name))
    while True:
        time.sleep(0.5)
        network.do(TellTeam(TeamChat(f"a secret of {name}")))
        network.do(Say(f"a greeting from {name}"))
