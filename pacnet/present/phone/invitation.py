"""What a computer shows so that phones find their way to it."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno

from pacnet.present.big_screen import PhoneInvitation
from pacnet.present.language import Language
from pacnet.table.view import TableView
from pacnet.text import Text, say

_NO_NETWORK = say(
    "This computer is on no network, so no phone can reach it. Join a Wi-Fi or a phone’s hotspot."
)
_ADVICE = say(
    "Nothing opens? Use the same Wi-Fi as this computer, not a guest network,"
    " and allow pacnet in the firewall."
)


def phone_invitation(view: TableView, language: Language, choice: int = 0) -> PhoneInvitation:
    """`choice` counts through this computer's addresses."""
    link = view.phone_links[choice % len(view.phone_links)]
    address = urlsplit(link).netloc
    # A computer cannot tell a phone that fails from one that has not tried yet.
    reached = view.knocks or any(seat.phone and not seat.away for seat in view.seats)
    advice = Text("") if reached else _NO_NETWORK if address.startswith(("127.", "[::1]")) else _ADVICE
    return PhoneInvitation(_code(link), address, language.words(advice))


@lru_cache(maxsize=4)
def _code(link: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(link, error="m").matrix))
