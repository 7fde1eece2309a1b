"""What differs between operating systems: the event loop, and the limit on open files."""

import sys
from contextlib import suppress

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    import resource

    from uvloop import run as run_loop

__all__ = ["raise_descriptor_limit", "run_loop"]

MACOS_MOST_DESCRIPTORS = 10_240  # what it gives under an unlimited hard limit


def raise_descriptor_limit(wanted: int) -> int:
    """Raise this process's limit as far towards `wanted` as is allowed, and return how much of that it now has."""
    if sys.platform == "win32":
        return wanted
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    for limit in (wanted, hard, MACOS_MOST_DESCRIPTORS):
        if soft < limit <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return limit
    return min(soft, wanted)
