"""Times as the database keeps them: whole seconds since 1970, UTC."""

import time
from datetime import datetime

# Windows can give no local time at or before the start of 1970, nor past the year 3000.
_EARLIEST = 200_000
_LATEST = 32_000_000_000


def now() -> int:
    """The present time."""
    return int(time.time())


def local(seconds: int) -> datetime:
    """A stored time in the local zone. A wrong clock's time becomes the nearest that can be shown."""
    return datetime.fromtimestamp(min(max(seconds, _EARLIEST), _LATEST))
