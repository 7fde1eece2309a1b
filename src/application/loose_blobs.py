"""Clearing away the blobs that no room came to hold, as when a process was killed in the middle of a save."""

import asyncio
import logging

from .errors import StoreError
from .ports import BlobStore, Clock

LOOSE_MS = 24 * 3_600_000  # a host may upload a picture long before saving the show that has it
LOOK_EVERY_S = 600

log = logging.getLogger(__name__)


async def keep_dropping_loose(blobs: BlobStore, clock: Clock) -> None:
    while True:
        await asyncio.sleep(LOOK_EVERY_S)
        try:
            await blobs.drop_loose(clock.unix_ms() - LOOSE_MS)
        except StoreError as error:
            log.warning("Cannot delete the shows and pictures that were never used: %s", error)
