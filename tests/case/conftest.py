import pytest

from hardware.case.layout import Layout
from hardware.case.model import build
from hardware.case.wires import wires


@pytest.fixture(scope="session")
def model():
    return build(Layout())


@pytest.fixture(scope="session")
def routed(model):
    return wires(model)
