import pytest

from tests.runtime.tables import Tables


@pytest.fixture
def tables(caplog):
    tables = Tables()
    yield tables
    tables.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.name == "asyncio"]
