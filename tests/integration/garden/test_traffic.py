from contextlib import closing

import pytest

from hellowin.entrypoints.composition.gardens import open_garden_store
from ops.bench.garden import compare
from ops.bench.gardeners import STYLES


@pytest.mark.parametrize("style", STYLES)
def test_batches_take_a_fifth_of_the_requests_and_fewer_writes(tmp_path, style):
    with closing(open_garden_store(tmp_path, [])) as store:
        batched, singly = compare(store, style, players=3, minutes=10).values()
    assert batched["requests"] * 5 <= singly["requests"]
    assert batched["writes"] < singly["writes"]
