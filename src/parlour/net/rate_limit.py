"""Limiting how often something may happen."""


class RateLimit:
    """A token bucket: it holds `burst` tokens, and gains `rate` of them every second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._full_at = float("-inf")

    def has(self, now: float, tokens: float = 1) -> bool:
        """Whether it holds that many tokens."""
        return self._burst - max(0, self._full_at - now) * self._rate >= tokens

    def take(self, now: float, tokens: float = 1) -> bool:
        """Take some tokens if the bucket holds that many, and say whether they were taken."""
        if enough := self.has(now, tokens):
            self._full_at = max(self._full_at, now) + tokens / self._rate
        return enough

    def is_full(self, now: float) -> bool:
        """Whether it is as good as new."""
        return now >= self._full_at
