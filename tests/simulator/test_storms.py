import pytest

from pacnet.protocol.election import Election
from pacnet.protocol.replica import Replica
from tests.simulator.storm import storm

SEEDS = 300


@pytest.mark.parametrize("first", range(0, SEEDS, 25))
def test_no_storm_of_faults_loses_what_was_shown_or_stops_the_match(first):
    for seed in range(first, first + 25):
        storm(seed)


@pytest.mark.parametrize("seed", [1000, 2145, 2749, 4633, 4689, 4793, 7944])
def test_rare_storms_around_a_seat_that_changes_hands_end_too(seed):
    storm(seed)


def some_seed_fails_with(complaint):
    for seed in range(SEEDS):
        try:
            storm(seed)
        except AssertionError as failure:
            assert f"python -m tests.simulator.storm 1 {seed}" in failure.__notes__[0]
            if complaint in str(failure):
                return True
    return False


def test_the_checker_catches_showing_before_commit(monkeypatch):
    monkeypatch.setattr(Replica, "committed", property(lambda replica: replica.log.tip))
    assert some_seed_fails_with("two screens showed different events")


def test_the_checker_catches_voting_for_a_shorter_log(monkeypatch):
    monkeypatch.setattr(Election, "_deserves", lambda election, canvass: True)
    assert some_seed_fails_with("rewrites what has already been played")
