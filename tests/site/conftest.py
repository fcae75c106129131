import pytest

from mouthful.image import boards
from tests.support.fake_uf2 import fake_build
from tools.site import images
from tools.site.build import build
from tools.unix_port.interpreter import micropython


@pytest.fixture(scope="session")
def site(once_a_run, tmp_path_factory):
    """The built site's folder, which no test may change. It has images for the Pico's boards."""

    def built():
        folder = tmp_path_factory.mktemp("host") / "some" / "sub folder"
        stock = tmp_path_factory.mktemp("stock") / "micropython.uf2"
        stock.write_bytes(fake_build(boards.RPI_PICO))
        build(folder, images.built([stock], False, print))
        return folder

    return once_a_run("site", built)


@pytest.fixture(scope="session")
def interpreter():
    """Installing MicroPython needs an event loop, so it has to come before Playwright's."""
    micropython()
