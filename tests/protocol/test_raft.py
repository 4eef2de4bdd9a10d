"""The log's copy, its commit and the election, with no Peer around them."""

import pytest

from pacnet.match.errors import MatchError
from pacnet.match.header import Header
from pacnet.match.log import Log, Opening
from pacnet.match.log_file import HardState
from pacnet.match.seating import Chat, Seat, Seating
from pacnet.protocol.raft.election import Election
from pacnet.protocol.raft.followers import Followers
from pacnet.protocol.raft.replica import Replica
from pacnet.protocol.wire.messages import Ack, Follow, RequestVote, Unsaved, Vote
from pacnet.rules import Game


def replica(voters="ABC", said=(), doubtful=False):
    """A stored log of term 1: its header and seating, which are committed, and then these chat lines."""
    log = Log()
    log.append(1, Opening(Header(game=Game(seats=2), players=("A", "B")).to_plain()))
    log.append(1, Seating((Seat("A", "A"), Seat("B", "B")), dict.fromkeys(voters, ())))
    for text in said:
        log.append(1, Chat(0, text))
    return Replica(log, HardState(term=1, commit=2, doubtful=doubtful))


def store(copy, works=True):
    batch = copy.unwritten()
    copy.written(works)
    return batch


def raws(copy):
    return [kept.raw for kept in copy.log.entries]


class Voter:
    """Computer A's election, and all that comes out of it."""

    def __init__(self, **options):
        self.replica, self.told, self.won = replica(**options), [], []
        self.election = Election(
            "A",
            self.replica,
            lambda _: 0,
            lambda *sent: self.told.append(sent),
            lambda: self.won.append(True),
        )

    def is_asked(self, candidate, term=1, progress=(1, 2), trial=False, host_alive=False):
        """Whether it gives its vote."""
        self.told.clear()
        self.election.answer(candidate, RequestVote(term, trial, progress), host_alive, 0)
        store(self.replica)
        return self.told == [(candidate, Vote(term, trial, False))]


def serving(copy, *peers):
    sent = []
    followers = Followers("A", copy, lambda link, piece: sent.append((link, piece)))
    for link, peer in enumerate(peers):
        followers.add(link, peer, Follow(copy.term, 2, copy.log.digest(2), ()), player=True)
    followers.serve(watchers_too=True)
    return followers, sent


def test_entries_that_are_not_committed_are_replaced_and_that_is_synced():
    mine, theirs = replica(said=["one", "two"]), replica(said=["other"])
    mine.take(0, raws(theirs))
    assert raws(mine) == raws(theirs) and mine.stored == 2
    assert store(mine) == (raws(theirs)[2:], True) and mine.stored == 3


def test_a_committed_entry_is_never_replaced():
    mine = replica(said=["one"])
    mine.commit, before = 3, raws(mine)
    with pytest.raises(MatchError, match="already been played"):
        mine.take(0, raws(replica(said=["other"])))
    assert raws(mine) == before


@pytest.mark.parametrize("works", [True, False])
def test_a_vote_is_sent_only_after_the_disk_has_synced_it(works):
    voter = Voter()
    voter.election.answer("B", RequestVote(1, False, (1, 2)), False, 0)
    assert not voter.told
    assert store(voter.replica, works) == ([HardState(term=1, vote="B", commit=2)], True)
    assert len(voter.told) == works


def test_a_term_has_one_vote_which_can_be_repeated():
    voter = Voter()
    assert [voter.is_asked(candidate) for candidate in "BCB"] == [True, False, True]


@pytest.mark.parametrize(
    ("progress", "given"), [((1, 2), False), ((0, 9), False), ((1, 3), True), ((2, 1), True)]
)
def test_a_later_term_goes_before_a_longer_log(progress, given):
    assert Voter(said=["one"]).is_asked("B", 3, progress, trial=True) == given


def test_a_trial_promises_nothing_and_fails_while_the_host_lives():
    voter = Voter()
    assert not voter.is_asked("B", 2, trial=True, host_alive=True)
    assert voter.is_asked("B", 2, trial=True) and voter.is_asked("C", 2, trial=True)
    assert (voter.replica.term, voter.replica.vote) == (1, None)


@pytest.mark.parametrize(
    ("doubts", "wins"),
    [
        ({}, False),
        ({"B": False}, True),
        ({"B": True}, False),
        ({"B": True, "C": True}, True),
        ({"X": False}, False),
    ],
)
def test_a_winner_needs_most_voters_without_doubt_or_else_all(doubts, wins):
    voter = Voter()
    voter.election.run_now(0)
    store(voter.replica)
    for name, doubtful in doubts.items():
        voter.election.count(name, Vote(2, False, doubtful), 0)
    assert bool(voter.won) == wins


@pytest.mark.parametrize(
    ("answers", "commit"),
    [
        ({"B": Ack(1, 4)}, 2),
        ({"B": Ack(1, 4), "C": Ack(1, 3)}, 3),
        ({"B": Ack(1, 4), "C": Unsaved(1, 4)}, 2),
        ({"B": Ack(1, 4), "C": Ack(0, 4)}, 2),
        ({"B": Ack(1, 4), "C": Ack(1, 99)}, 2),
    ],
)
def test_an_entry_is_committed_once_three_of_four_have_stored_it(answers, commit):
    copy = replica("ABCD", said=["one", "two"])
    followers, _ = serving(copy, *answers)
    for link, answer in enumerate(answers.values()):
        followers.acknowledge(followers.get(link), answer)
    followers.commit()
    assert copy.commit == commit


def test_an_entry_of_an_earlier_term_is_committed_only_with_one_of_this_term():
    copy = replica(said=["old"])
    copy.promise(2, "A")
    copy.append(Chat(0, "new"))
    store(copy)
    followers, _ = serving(copy, "B")
    for count, commit in [(3, 2), (4, 4)]:
        followers.acknowledge(followers.get(0), Ack(2, count))
        followers.commit()
        assert copy.commit == commit


def test_one_without_a_vote_is_sent_only_what_is_committed():
    _, sent = serving(replica(said=["one"]), "B", "X")
    assert [len(piece.entries) for _, piece in sent] == [1, 0]
