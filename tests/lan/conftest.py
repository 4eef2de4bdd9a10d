import pytest

from tests.lan import namespaces


@pytest.fixture
def switch(lan):
    if not namespaces.available():
        pytest.skip("needs root, iproute2 and nftables")
    switch = namespaces.Switch()
    yield switch
    lan.close()
    switch.close()
