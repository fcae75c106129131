"""The heap's budget, on the RP2040's build, whose heap is the smallest."""

import pytest

from tools.bench.long_games import least_free_heap

pytestmark = pytest.mark.chip


@pytest.mark.parametrize("is_party", [False, True])
def test_the_longest_game_finishes_with_25_kb_to_spare(is_party):
    spare_bytes = least_free_heap(is_party)
    print(f"{spare_bytes / 1000:.1f} kB to spare")
    assert spare_bytes >= 25_000
