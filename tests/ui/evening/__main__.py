"""Four matches at one table, with a latecomer, a leaver, a dawdler, a headless guest and a killed host.

python -m tests.ui.evening FOLDER

Each player is a process with an Xvfb of its own, and xdotool clicks for them. It takes a few minutes, and
leaves the data folders and a picture of each step in FOLDER, which must be new. It needs ImageMagick too.
"""

import json
import os
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex
from types import SimpleNamespace

from pacnet.match.credits import round_players
from pacnet.runtime.storage.files import load_match

#: Seconds without a move after which the table counts as stuck.
STUCK = 45
SETTINGS = {"format": "pacnet-settings", "version": 1, "language": "en", "muted": True, "animation_speed": 4}


class Room:
    def __init__(self, folder, stack):
        self.folder, self._stack, self.players = folder, stack, []
        self._began, self._steps = time.monotonic(), 0

    def start(self, *command, **more):
        process = subprocess.Popen(command, **more)
        self._stack.callback(process.wait)
        self._stack.callback(process.terminate)
        return process

    def environment(self, name, **more):
        (home := self.folder / name).mkdir()
        settings = {**SETTINGS, "name": name, "reduced_motion": True, "one_click": True}
        (home / "settings.json").write_text(json.dumps(settings))
        return {**os.environ, "PACNET_HOME": str(home), "PACNET_INTERFACE": "127.0.0.1", **more}

    def until(self, what, holds):
        """Meanwhile everyone who is not dawdling makes their moves."""
        deadline, played = 0, None
        while not holds():
            if played != (played := self.players[0].sees.played):
                deadline = time.monotonic() + STUCK
            if time.monotonic() > deadline:
                self.note(f"STUCK before {what}", *self.players)
                raise SystemExit(1)
            for player in self.players:
                player.play()
            time.sleep(0.1)

    def note(self, step, *players):
        self._steps += 1
        print(f"{time.monotonic() - self._began:4.0f} s  {step}", flush=True)
        for player in players:
            player.run("import", "-window", "root", self.folder / f"{self._steps:02}-{player.name}.png")


class Player:
    def __init__(self, room, name, *arguments):
        self.name, self._room, self.dawdles = name, room, False
        screen = room.start(
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1200x800x24",
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        display = f":{int(screen.stdout.readline())}"
        self._environment = room.environment(name, DISPLAY=display, QT_QPA_PLATFORM="xcb")
        ours, theirs = socket.socketpair()
        command = (sys.executable, "-m", f"{__package__}.watched", str(theirs.fileno()), *arguments)
        self.process = room.start(
            *command, env=self._environment, pass_fds=[theirs.fileno()], stdout=subprocess.DEVNULL
        )
        theirs.close()
        ours.settimeout(STUCK)
        self._line = ours.makefile("rwb")
        # There is no window manager to do it.
        self.run("xdotool", "windowfocus", self.sees.window)
        room.players.append(self)

    @property
    def sees(self):
        self._line.write(b"?")
        self._line.flush()
        return SimpleNamespace(**json.loads(self._line.readline()))

    def run(self, *command):
        subprocess.run([str(word) for word in command], env=self._environment, check=True)

    def play(self):
        if not self.dawdles:
            sees = self.sees
            if place := sees.move or sees.places.get("Go on"):
                self._click_at(place)

    def click(self, *names):
        was, self.dawdles = self.dawdles, True
        for name in names:
            self._room.until(f"{self.name} can click {name}", lambda name=name: name in self.sees.places)
            self._click_at(self.sees.places[name])
        self.dawdles = was

    def say(self, field, text):
        self.click(field)
        self.run("xdotool", "type", text)
        self.run("xdotool", "key", "Return")

    def reads(self, text):
        self._room.until(f"{self.name} reads {text}", lambda: text in (sees := self.sees).text + sees.chat)

    def _click_at(self, place):
        self.run("xdotool", "mousemove", *place, "click", 1)


def finish(room, totals, number):
    """Play to the results, and hold every screen against the match's file. Gives who played each round."""
    players = room.players
    room.until(
        "the results",
        lambda: all((sees := each.sees).page == "Results" and sees.finished == number for each in players),
    )
    match = load_match(Path(players[0].sees.file))
    credited, scores = round_players(match), match.timeline.last.scores
    for player, score in zip(credited, scores, strict=True):
        totals[player.name] += score * (not player.stands_in_for)
    for sees in (each.sees for each in players):
        podium = {each["name"]: each["score"] for each in sees.podium}
        assert podium == {str(player.label): score for player, score in zip(credited, scores, strict=True)}
        assert +Counter({each["name"]: each["score"] for each in sees.standings}) == +totals, sees.standings
        assert sees.standings == players[0].sees.standings
    room.note(f"match {number}: {podium}", players[0])
    return {str(player.label) for player in credited}


def begin_next(room, organiser):
    guests = [player for player in room.players if player is not organiser]
    guests[0].click("Play again")
    organiser.reads(f"Ready for another: {guests[0].name}")
    organiser.click("Play again")
    for guest in guests[1:]:
        guest.reads("The lobby for the next match is open.")
        guest.click("Play again")
    organiser.reads("Everyone is ready.")
    organiser.reads("Hal")
    room.note("the lobby again", organiser, guests[-1])
    organiser.click("Start the match")
    room.until("the match", lambda: all(each.sees.page == "Table" for each in room.players))


def evening(room):
    title, totals = f"Evening {token_hex(3)}", Counter()
    rules = ("--rules", "quick", "--set", "turn_limit=2", "--seed", "1", "--pace", "0")
    ada = Player(room, "Ada", "host", "--title", title, "--port", "0", "--matches", "4", *rules)
    bob, cyril = Player(room, "Bob"), Player(room, "Cyril")
    for guest in (bob, cyril):
        guest.click(f"Join: {title}", "I’m ready")
    headless = ("join", title, "--headless", "--bot", "easy", "--name", "Hal", "--pace", "0", "--json")
    with (room.folder / "Hal.jsonl").open("w") as output:
        hal = room.start(
            sys.executable, "-m", "pacnet", *headless, env=room.environment("Hal"), stdout=output
        )
    ada.reads("Hal")
    ada.click("Add a bot")
    bob.say("Say something", "Good evening")
    ada.reads("5 rounds")
    room.note("the first lobby", ada, bob)
    ada.dawdles = True
    ada.click("Start the match")

    eva = Player(room, "Eva")
    eva.click(f"Join: {title}")
    eva.say("Chat: Say something", "Sorry I am late")
    ada.reads("Sorry I am late")
    eva.click("Take the seat")
    ada.reads("Eva would like to take over")
    room.note("a latecomer asks for the bot's seat", ada, eva)
    ada.click("Agree")
    ada.dawdles = False
    assert finish(room, totals, 1) == {"Ada", "Bob", "Cyril", "Hal", "Eva"}

    bob.dawdles = True
    begin_next(room, ada)
    cyril.click("Nudge Bob")
    bob.reads("Cyril nudges you")
    room.note("a dawdler is nudged", bob, cyril)
    before = ada.sees.played
    ada.click("Table", "Move timer", "15 seconds")
    room.until("the timer's move", lambda: ada.sees.played > before)
    ada.click("Table", "Move timer", "No timer")
    bob.dawdles = False
    assert finish(room, totals, 2) - {"Bob", "Bot for Bob"} == {"Ada", "Cyril", "Hal", "Eva"}

    bob.dawdles = True
    begin_next(room, ada)
    bob.click("Leave")
    bob.reads("Going home")
    room.note("a leaver is asked", bob)
    bob.click("Going home")
    room.players.remove(bob)
    assert finish(room, totals, 3) == {"Ada", "Bot for Bob", "Cyril", "Hal", "Eva"}

    ada.dawdles = True
    begin_next(room, ada)
    room.until("the host's own move", lambda: ada.sees.due)
    assert ada.sees.hosting
    ada.process.kill()
    room.players.remove(ada)
    room.until("a new organiser", lambda: cyril.sees.organiser in ("Cyril", "Eva"))
    room.note(f"the host is killed, and {cyril.sees.organiser} organises", cyril, eva)
    eva.click("Continue without them")
    assert finish(room, totals, 4) == {"Bot for Ada", "Cyril", "Hal", "Eva"}

    assert hal.wait(STUCK) == 0
    lines = map(json.loads, (room.folder / "Hal.jsonl").read_text().splitlines())
    standings = [line for line in lines if line.get("event") == "standings"]
    assert [line["matches"] for line in standings] == [1, 2, 3, 4]
    assert standings[-1]["players"] == eva.sees.standings
    room.note(f"the headless guest has left with the same standings: {dict(+totals)}")


if __name__ == "__main__":
    (folder := Path(sys.argv[1]).resolve()).mkdir(parents=True)
    with ExitStack() as stack:
        evening(Room(folder, stack))
