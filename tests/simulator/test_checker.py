"""The checker must notice a broken protocol, and a storm must say how to run it again."""

import pytest

from pacnet.protocol.raft.election import Election
from pacnet.protocol.raft.replica import Replica
from pacnet.protocol.wire.messages import Entries, RequestVote
from tests.simulator.checker import Checker
from tests.simulator.staging import finishes, move, new_host, quiet_table
from tests.simulator.storm import storm


def test_the_checker_catches_showing_before_commit(monkeypatch):
    monkeypatch.setattr(Replica, "committed", property(lambda replica: replica.log.tip))
    world, a, *_ = quiet_table(3)
    world.isolate(["A"])
    move(a)
    a.kill()
    assert new_host(world, 10, a)
    world.cut.clear()
    a.rejoin()
    with pytest.raises(AssertionError, match="two screens showed different events"):
        finishes(world)


def test_the_checker_catches_voting_for_a_shorter_log(monkeypatch):
    answer = Election.answer

    def answer_any_log(election, candidate, request, *rest):
        answer(election, candidate, RequestVote(request.term, request.trial, (request.term, 10**6)), *rest)

    monkeypatch.setattr(Election, "answer", answer_any_log)
    world, a, *_ = quiet_table(3)
    world.drops = lambda _, receiver, message: receiver == "C" and isinstance(message, Entries)
    move(a)
    world.run(1)
    world.drops = lambda sender, _, message: sender == "B" and isinstance(message, RequestVote)
    a.kill()
    with pytest.raises(AssertionError, match="rewrites what has already been played"):
        world.run(5)


def test_a_storm_that_fails_says_how_to_run_it_again(monkeypatch):
    def complain(*_):
        raise AssertionError

    monkeypatch.setattr(Checker, "shown", complain)
    with pytest.raises(AssertionError, match=r"python -m tests\.simulator\.storm 1 7"):
        storm(7)
