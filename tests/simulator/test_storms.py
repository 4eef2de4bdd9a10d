import pytest

from tests.simulator.storm import storm

SEEDS = 60


@pytest.mark.parametrize("first", range(0, SEEDS, 10))
def test_no_storm_of_faults_loses_what_was_shown_or_stops_the_evening(first):
    for seed in range(first, first + 10):
        storm(seed)


@pytest.mark.parametrize("seed", [907, 1860, 2770, 3286, 3364])
def test_storms_that_once_failed_end_too(seed):
    storm(seed)
