"""One round of the soak, so that it keeps working."""

from tests.lan.soak import Table


def test_a_kill_and_a_freeze_at_once_lose_nothing(lan, switch):
    table = Table(lan, switch, players=3, firewalls="some", seed=1)
    with table.seated():
        outcome = table.strike(["kill", "freeze"])
        table.check_files()
    assert len({fault.name for fault in outcome.faults}) == 2
