from pathlib import Path

import pytest

from tests.support.logs import mouthful


@pytest.mark.parametrize(
    ("name", "cause"), [("m.uf2", "m.uf2 is not text"), ("gone.txt", "the script gone.txt")]
)
def test_a_file_that_is_no_script_is_named_with_a_fix_for_scripts(name, cause):
    Path("m.uf2").write_bytes(bytes(range(256)))
    said = mouthful("sim", "--script", name, status=1).stderr
    assert cause in said and "one step a line" in said
