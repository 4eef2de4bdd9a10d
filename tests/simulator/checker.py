"""Watches every screen from outside, and knows nothing of terms, votes or commits."""

from collections import defaultdict

from pacnet.table.view import Stage


class Checker:
    def __init__(self):
        #: For each match, the events that any screen has shown.
        self.history = defaultdict(list)
        #: For each match and seat, who has been shown that it is theirs.
        self.owners = defaultdict(dict)
        #: The (match, seat) pairs that a host has opened to newcomers, and those whom it has removed.
        self.freed = set()
        self.removed = set()

    def shown(self, computer, update):
        match = computer.table.match
        history = self.history[match]
        assert update.played <= len(history), f"{computer.name} skipped events"
        for place, moment in enumerate(update.moments, update.played):
            if place == len(history):
                history.append(moment.event)
            assert history[place] == moment.event, f"two screens showed different events at place {place}"
        if update.view.stage is Stage.PLAYING and computer.replica.committed.seating:
            for number, seat in enumerate(update.view.seats):
                if seat.mine:
                    owner = self.owners[match].setdefault(number, computer.name)
                    assert owner == computer.name or (match, number) in self.freed, "a seat changed hands"

    def branched(self, computer, lobby):
        parent, match = computer.table.match, lobby.header.table.match
        self.owners[match] = dict(self.owners[parent])
        self.freed |= {(match, seat) for freed_in, seat in self.freed if freed_in == parent}
        seen = sum(len(update.moments) for update in computer.updates[-1:]) + computer.updates[-1].played
        assert lobby.timeline.events[:seen] == self.history[parent][:seen], "a branch lost what was shown"

    def ended(self, computer, dismissal):
        if dismissal and computer.replica.seating:
            assert computer.name in self.removed, f"{computer.name} was put out: {dismissal.text}"

    def kept_by_someone(self, world, match, without):
        """Whether all that was shown is on the disk of a voter other than this one."""
        history = self.history[match]
        for computer in world.computers.values():
            disk = computer.disks.get(match)
            if computer is not without and disk and disk.has_entries():
                log = disk.read().log
                voters = without.replica.roster.keys() & (log.tip.seating.roster if log.tip.seating else ())
                if computer.name in voters and log.timeline.events[: len(history)] == history:
                    return True
        return False

    def finished(self, world):
        for computer in world.computers.values():
            if computer.running:
                log = computer.disks[computer.table.match].read().log
                assert log.timeline.last.over, f"the file of {computer.name} lacks the end"
                assert log.timeline.events == self.history[computer.table.match], "something shown was lost"
