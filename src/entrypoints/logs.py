"""Logging."""

import logging

from .settings import Settings


def configure_logging(settings: Settings) -> None:
    logging.basicConfig(level=settings.log_level.upper(), format="%(asctime)s %(levelname)s %(message)s", force=True)
    logging.getLogger("dramatiq").setLevel(logging.WARNING)
