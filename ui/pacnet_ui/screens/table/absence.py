"""When someone is missing or the disk fails: calm banners, and the host's menu for a seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QMenu, QWidget

from pacnet.match.seating import Level
from pacnet.present.narration import short
from pacnet.table.orders import ContinueWithout, FreeSeat, Order, SeatBot, TakeOffer
from pacnet.table.view import Contact, SeatView, Stage, TableView
from pacnet.text import Text
from pacnet_ui.i18n import sentence
from pacnet_ui.widgets import Banner, Question, column

Do = Callable[[Order], None]


class Banners(QWidget):
    def __init__(self, do: Do) -> None:
        super().__init__()
        self._do = do
        self._acknowledged: Text | None = None
        self.contact, self.saving = Banner(), Banner()
        self.setLayout(column(self.contact, self.saving, spacing=6))

    def show_view(self, view: TableView) -> None:
        self._show_contact(view)
        if view.not_saving and view.not_saving != self._acknowledged:
            text = self.tr("This computer is not saving the match, but play goes on.")
            accept = (self.tr("OK"), partial(self._acknowledge, view))
            self.saving.say(f"{text} {sentence(view.not_saving)}", accept, tone="warning")
        else:
            self.saving.hide()
        self.setVisible(not (self.contact.isHidden() and self.saving.isHidden()))

    def _acknowledge(self, view: TableView) -> None:
        self._acknowledged = view.not_saving
        self.saving.hide()
        self.setVisible(not self.contact.isHidden())

    def _show_contact(self, view: TableView) -> None:
        missing = [short(seat.name) for seat in view.seats if seat.away and not seat.bot]
        names = QLocale().createSeparatedList(missing)
        go_on = (self.tr("Continue without them"), partial(self._do, ContinueWithout()))
        may_go_on = view.hosting or (
            view.contact is Contact.WAITING and any(seat.mine for seat in view.seats)
        )
        actions = [go_on] if may_go_on else []
        if view.stage is not Stage.PLAYING:
            self.contact.hide()
        elif view.offer:
            join = (self.tr("Join them"), partial(self._do, TakeOffer()))
            self.contact.say(self.tr("The others have played on. Your seat is waiting for you there."), join)
        elif view.contact is Contact.CHANGING_HOST:
            self.contact.say(self.tr("The host is out of touch. Play goes on in a moment."))
        elif view.contact is Contact.WAITING:
            who = (
                self.tr("Out of touch: {names}.").format(names=names)
                if missing
                else self.tr("The table is out of touch.")
            )
            self.contact.say(
                f"{who} " + self.tr("Nothing is lost: play goes on by itself when they are back."), *actions
            )
        elif missing:
            self.contact.say(
                self.tr("Away: {names}. Play waits when it is their move.").format(names=names), *actions
            )
        elif any(seat.open for seat in view.seats):
            fill = [(self.tr("Let a bot play"), go_on[1])] if view.hosting else []
            self.contact.say(self.tr("A seat is free. The next one to join gets it."), *fill)
        else:
            self.contact.hide()


class SeatMenu(QMenu):
    def __init__(self, screen: QWidget, number: int, seat: SeatView, do: Do) -> None:
        super().__init__(screen)
        self._screen, self._free = screen, partial(do, FreeSeat(number))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not (seat.away or seat.open or seat.bot):
            self.addAction(self.tr("Remove from the table…"), partial(self._ask, seat.name))
            return
        bots: dict[Level, str] = {
            "easy": self.tr("Let an easy bot play"),
            "normal": self.tr("Let a normal bot play"),
            "hard": self.tr("Let a hard bot play"),
        }
        for level, text in bots.items():
            self.addAction(text, partial(do, SeatBot(level, number))).setEnabled(level != seat.bot)
        if not seat.open:
            self.addSeparator()
            give = partial(self._ask, seat.name) if seat.away else self._free
            self.addAction(self.tr("Give the seat to a newcomer"), give)

    def _ask(self, name: str) -> None:
        text = self.tr(
            "{name} loses the seat for good. The next one to join gets it, or a bot if you choose one."
        )
        question = Question(self._screen, self.tr("Free this seat?"), text.format(name=name))
        question.answer(self.tr("Cancel"), role="primary")
        question.answer(self.tr("Free the seat"), self._free, "danger")
        question.open()
