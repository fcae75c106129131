import pytest

from tools.site.build import build


@pytest.fixture(scope="session")
def site(once_a_run, tmp_path_factory):
    """The built site's folder, which no test may change."""

    def built():
        folder = tmp_path_factory.mktemp("host") / "some" / "sub folder"
        build(folder)
        return folder

    return once_a_run("site", built)
