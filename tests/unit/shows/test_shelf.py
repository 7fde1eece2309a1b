import asyncio

import pytest

from hellowin.application.messages import Blob
from hellowin.application.shows import shelf
from hellowin.domain.whole_show import WholeShow
from hellowin.domain.wire.base import Refused
from tests.support.venue import Venue, in_virtual_time


@in_virtual_time
async def test_two_copies_at_once_cannot_pass_the_shelfs_bytes_and_a_replaced_show_frees_its_own(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_BYTES", 25)
    blobs = Venue().backend.blobs
    await blobs.shelve("a", [Blob("show-1", bytes(10))])
    owners = shelf.Shelf(blobs, WholeShow)
    copies = asyncio.gather(*(owners.copy(name, "a", replace=False) for name in "bc"))
    with pytest.raises(Refused, match="shelf full"):
        await copies
    await owners.copy("b", "a", replace=True)
    assert await owners.sizes() == {"a": 10, "b": 10}
