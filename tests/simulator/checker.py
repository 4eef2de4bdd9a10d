"""Watches every screen, disk and wire from outside, at every step. It never looks into a Peer."""

from collections import defaultdict

import msgpack

from pacnet.protocol.actions import Send, Store
from pacnet.protocol.wire.messages import Entries, Status
from pacnet.table.view import Stage

#: Why a computer may be out of the table through nobody's fault.
_HARMLESS = ("connection to the host is lost", "table is full", "closed the table", "the match is over")


class Checker:
    def __init__(self, world):
        self._world = world
        #: For each match: the events that any screen has shown, and the entries that any host has committed.
        self.history = defaultdict(list)
        self.committed = defaultdict(list)
        #: Those whom an organiser has sent away.
        self.removed = set()
        #: The matches that went on while no disk worked. Nothing is promised for them.
        self.unkept = set()
        self._hosts = {}
        self._logs = defaultdict(list)
        self._seen_before = {}
        self._standings = {}
        self._ended = {}

    def opened(self, computer, match, copy):
        self._logs[computer, match] = [kept.raw for kept in copy.log.entries] if copy else []

    def acted(self, computer, actions):
        commits = {}
        for action in actions:
            if isinstance(action, Store):
                match = action.header.table.match
                log = self._logs[computer, match]
                for content in action.records:
                    if isinstance(content, bytes):
                        log[msgpack.unpackb(content)[1] :] = [content]
                    else:
                        commits[match] = content.commit
            elif (
                isinstance(action, Send)
                and isinstance(status := action.message, Status)
                and status.hosting
                and status.presence
            ):
                host = self._hosts.setdefault((status.presence.match, status.term), computer)
                assert host is computer, f"two hosts in one term: {host.name} and {computer.name}"
        if computer.peer and computer.view.header and computer.view.header.table.match == computer.match:
            sent = [each.message for each in actions if isinstance(each, Send)]
            if not any(isinstance(message, Status) for message in sent):
                told = (message.commit for message in sent if isinstance(message, Entries))
                commits[computer.match] = max(told, default=commits.get(computer.match, 0))
        for match, commit in commits.items():
            if not computer.disk.whole and _roster(self._logs[computer, match]) == [computer.name]:
                self.unkept.add(match)
            self._commit(match, self._logs[computer, match][:commit])

    def shown(self, computer, update):
        view = update.view
        if not view.header:
            return
        table = view.header.table
        history = self.history[table.match]
        if view.hosting and view.not_saving and _roster(self._logs[computer, table.match]) == [computer.name]:
            self.unkept.add(table.match)
        if table.match in self.unkept:
            return
        assert update.played <= len(history), f"{computer.name} skipped events"
        for place, moment in enumerate(update.moments, update.played):
            if place == len(history):
                history.append(moment.event)
            assert history[place] == moment.event, f"two screens showed different events at place {place}"
        self._check_branch(computer, update)
        own = [number for number, seat in enumerate(view.seats) if seat.mine]
        assert own or not update.whispers, "a screen without a seat heard the ghosts"
        if view.stage is Stage.PLAYING:
            for seat in view.seats:
                assert not seat.mine or seat.name.split()[0] == computer.name, "a seat changed hands"
        # One who comes back from a later match may have that one in their standings for a moment.
        ended = self._ended[computer] = max(
            self._ended.get(computer, 0), table.number + (view.stage is Stage.OVER)
        )
        if view.stage is Stage.OVER and ended == table.number + 1:
            standings = self._standings.setdefault(table.match, view.standings)
            assert standings == view.standings, "the standings differ"

    def left(self, computer):
        why = str(computer.view.closed or "")
        if why and computer.name not in self.removed and computer.match not in self.unkept:
            assert any(words in why for words in _HARMLESS), f"{computer.name} was put out: {why}"

    def kept_without(self, computer):
        """Whether all that is committed is on the disk of a voter other than this one."""
        match = computer.disk.match
        if match not in computer.disk.files:
            return True
        own = computer.disk.files[match].read().log
        committed = self.committed[match]
        for other in self._world.computers.values():
            if other is not computer and match in other.disk.files:
                log = other.disk.files[match].read().log
                votes = all(each.tip.seating and other.name in each.tip.seating.roster for each in (own, log))
                has_all = [kept.raw for kept in log.entries[: len(committed)]] == committed
                if (
                    votes
                    and has_all
                    and log.timeline.events[: len(self.history[match])] == self.history[match]
                ):
                    return True
        return False

    def finished(self):
        """For a table that has healed."""
        for computer in self._world.computers.values():
            if computer.view.stage is Stage.OVER and computer.running and computer.match not in self.unkept:
                timeline = computer.log.timeline
                assert timeline.last.over, f"the file of {computer.name} lacks the end"
                assert timeline.events == self.history[computer.match], "something shown was lost"

    def _commit(self, match, entries):
        committed = self.committed[match]
        shared = min(len(entries), len(committed))
        # The entries are chained, so the last that both have speaks for all before it.
        same = not shared or entries[shared - 1] == committed[shared - 1]
        assert same or match in self.unkept, "a committed entry has changed"
        committed += entries[len(committed) :]

    def _check_branch(self, computer, update):
        """Whoever begins a branch keeps all that their own screen had shown."""
        view, old = update.view, computer.view.header
        if old and old.table.match != view.header.table.match and view.hosting:
            self._seen_before[computer] = [moment.event for moment in computer.moments] * (
                old.table.match in view.header.table.ancestors
            )
        if update.moments and (seen := self._seen_before.pop(computer, None)) and view.hosting:
            assert self.history[view.header.table.match][: len(seen)] == seen, "a branch lost what was shown"


def _roster(entries):
    bodies = (msgpack.unpackb(raw)[3] for raw in reversed(entries))
    return next((list(body["roster"]) for body in bodies if "roster" in body), [])
