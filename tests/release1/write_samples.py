"""Prints one of everything that release 1 sends or stores, with no field left at its default.

It uses release 1's own names, so only release 1 can run it. `tests/data/release-1.json` is what it printed.
"""

import json
import sys

import msgspec
from pacnet.protocol.poster import SERVICE, Poster
from pacnet.runtime.tickets import Ticket

from pacnet.match.header import Header, Table, TableOptions
from pacnet.match.log import Entry, Opening
from pacnet.match.log_file import Standing
from pacnet.match.packing import pack
from pacnet.match.seating import Chat, Seat, Seating
from pacnet.protocol import greetings as g
from pacnet.protocol import messages as m
from pacnet.rules import Deck, Draw, Game, Maze, Move, Options, Roll
from pacnet.table.view import Ping, Plan, TeamChat, Whisper
from pacnet.text import say
from pacnet.workshop.draft_file import Draft, write_draft
from pacnet.workshop.presets_file import write_presets
from pacnet_ui.settings import Choices

rules = Options(lives=2, dot=3, pellet=4, ghost=5, section=6, fruit=(7, 8), may_stop=True, turn_limit=9)
maze = Maze(["#######", "#..G..#", "#.#=#.#", "#.###.#", "#..S..#", "#######"])
card = (("red", 2), ("pink", 1), ("cyan", 3), ("orange", 4))
options = TableOptions(hints=True, move_seconds=30, watchers=False)
header = Header(
    game=Game(seats=3, maze=maze, deck=Deck((card,), (card[::-1],)), options=rules),
    players=("Ada", "Bedřich", "Bot"),
    title="Friday",
    table=Table(id="a1", match="b2", ancestors=("c3",), started=1700000000, seeded=True, options=options),
).to_plain()
seats = (Seat("Ada", "aa", "easy"), Seat("Bedřich", "bb", "normal"), Seat("Bot", None, "hard"))
addresses = ("192.0.2.1:47474",)
events = (Roll((1, 2, 3)), Draw(1), Move("pacman", "UDLR"))
text = say("{name}: {cause}", name="Ada", cause=say("{count} left", count=2))

messages = [
    m.Status(1, True, True, (2,), 3, (4, 5), True),
    m.Contacts({"aa": addresses}),
    m.Follow(1, 2, b"digest", addresses, "Ada", events, 3),
    m.LobbyState(header, seats, 1, (20, 30)),
    m.Entries(1, 2, (b"entry",), 3, True),
    m.Ack(1, 2),
    m.Canvass(1, True, (2, 3)),
    m.Ballot(1, True, False),
    m.Intent(1, Move("red", "LL")),
    m.MoveRefused(1, text),
    m.ChatLine("Dobrý večer"),
    *(m.Team(Whisper(1, 2, what)) for what in (Plan("pink", "UL", True), Ping(8), TeamChat("left"))),
    m.Sit("Ada"),
    m.Stand(1),
    m.GoOn(),
    m.Goodbye(),
    m.MovedOn(),
    m.Notice(text),
    m.Dismissal(text, "passcode", False),
    g.Greeting("a1", "b2", ("c3",), "aa", b"challenge"),
    g.Claim("aa", b"signature", b"challenge", True, False),
    g.Proof(b"signature", b"spake"),
    g.Answer(b"spake", b"confirmation"),
    g.Welcome(b"confirmation"),
]
assert set(map(type, messages)) == set(m.Message.__subclasses__())
bodies = (Opening(header), Seating(seats, {"aa": addresses}), Chat(1, "hi"), *events)
poster = Poster(table="a1", title="👻" * 70, taken=2, free=3, state="lobby", passcode=True)
ticket = Ticket(
    table="a1",
    secret=bytes(range(32)),
    name="Ada",
    passcode="waka",
    file="match.pacnet",
    title="Friday",
    players=("Ada", "Bot"),
    where=addresses,
    port=47474,
    lan=False,
    state="left",
)
settings = Choices(
    name="Ada",
    language="cs",
    volume=30,
    muted=True,
    animation_speed=2.0,
    reduced_motion=True,
    high_contrast=True,
    opponent="hard",
    window=b"geometry",
)
samples = {
    "messages": [
        {"tag": each.__struct_config__.tag, "fields": each.__struct_fields__, "hex": pack(each).hex()}
        for each in messages
    ],
    "hello": pack(g.Hello(m.PROTOCOL)).hex(),
    "entries": [pack(Entry(1, 2, b"previous", body)).hex() for body in bodies],
    "hard state": pack(Standing(term=1, vote="aa", commit=2, doubtful=True, boot=3)).hex(),
    "service": SERVICE,
    "txt": {key.decode(): value.decode() for key, value in poster.to_txt().items()},
    "header": header,
    "seat key": msgspec.to_builtins(ticket),
    "settings": msgspec.to_builtins(settings),
    "house rules": write_presets({"Sunday": rules}).decode(),
    "drafts": {
        "maze": write_draft("maze", Draft("cellar", maze.rows)).decode(),
        "deck": write_draft("deck", Draft("short", (("blue", "pink 4", "red", "", ""),))).decode(),
    },
}
json.dump(samples, sys.stdout, indent=1)
print()
