"""A token bucket."""


class RateLimit:
    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second = per_second
        self._burst = burst
        self._left = burst
        self._counted = now

    def spend(self, now: float, cost: float = 1) -> bool:
        """Take that much, if it is there."""
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if self._left < cost:
            return False
        self._left -= cost
        return True
