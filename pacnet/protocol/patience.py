"""`--continue-after`: when a copy with nobody at it stops waiting for those who are away."""

from pacnet.table.view import Contact, Stage, TableView

#: However short the patience, the others get this long to dial in before a branch leaves them behind.
_DIALLING = 1.0


class Patience:
    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._since: float | None = None

    def runs_out(self, view: TableView, now: float) -> bool:
        """Call this on every tick."""
        if self._seconds is None:
            return False
        missing = any(seat.away and not seat.bot for seat in view.seats)
        waiting = view.stage is Stage.PLAYING and (missing or view.contact is not Contact.GOOD)
        if not waiting and not (view.stage is Stage.LOBBY and view.hosting and missing):
            self._since = None
            return False
        if self._since is None:
            self._since = now
        seconds = max(self._seconds, _DIALLING) if view.contact is Contact.WAITING else self._seconds
        if view.contact is Contact.CHANGING_HOST or now - self._since < seconds:
            return False
        self._since = now + _DIALLING
        return True
