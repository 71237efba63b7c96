import pytest

from tests.play.device import Device


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def friend():
    other = Device()
    other.set(name="Friend")
    return other
