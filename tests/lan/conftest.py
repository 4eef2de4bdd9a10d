import pytest

from tests.lan.copies import Lan


@pytest.fixture
def lan(tmp_path):
    lan = Lan(tmp_path)
    yield lan
    lan.close()
