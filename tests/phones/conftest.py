import pytest

from pacnet import limits
from tests.runtime.tables import Tables


@pytest.fixture
def tables(monkeypatch, caplog):
    # A test's pages take turns, so on a slow machine one may be silent for long.
    monkeypatch.setattr(limits, "PHONE_SILENCE_SECONDS", 300)
    monkeypatch.setattr(limits, "PHONE_HELLO_SECONDS", 300)
    tables = Tables()
    yield tables
    tables.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.name == "asyncio"]
