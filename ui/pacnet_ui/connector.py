"""Coming to a table, and going from it: the wait, the passcode, the refusal and the goodbye."""

import weakref
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar

from pacnet.table.orders import GoHome
from pacnet.table.view import Listing, Stage, TableView, Update
from pacnet.table.visit import Join, Rejoin, Resume, Visit, Visitor
from pacnet.text import printable
from pacnet_ui import i18n
from pacnet_ui.page_window import PageWindow
from pacnet_ui.widgets import Field, Label, Question

#: A table that opens sooner than this needs no "Connecting" dialog, which would only flash.
PATIENCE_MS = 300


class Connector(QObject):
    #: The player has given up waiting for a table.
    cancelled = Signal()
    #: A new visit has begun.
    entered = Signal()

    def __init__(self, window: PageWindow) -> None:
        super().__init__(window)
        self._window, self._bridge = window, window.bridge
        self.visit: Visit | None = None
        self._asked: object = None
        self._question: Question | None = None
        #: The stage that the open question is about. It is withdrawn when that passes.
        self._about = Stage.CLOSED
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._show_waiting)
        self._bridge.updated.connect(self._follow)

    def enter(self, visit: Visit, visitor: Visitor | None = None) -> None:
        """An empty name, or no visitor, means the name in the settings."""
        visitor = visitor or Visitor(name="")
        name = visitor.name or self._window.settings.player
        asked = (visit, visitor, weakref.ref(self._window.page))
        if asked == self._asked and self._bridge.view.stage is not Stage.CLOSED:
            # An impatient second click: the first one's table is on its way.
            return
        self.visit, self._asked = visit, asked
        self._withdraw()
        self._window.hush()
        self.entered.emit()
        self._bridge.enter(visit, replace(visitor, name=name))
        self._patience.start()

    def join(self, table: Listing, watch: bool) -> None:
        visit = Join(where=table.addresses, watch=watch)
        if table.passcode:
            self._ask_passcode(visit, Visitor(name=""), "")
        else:
            self.enter(visit)

    def may_leave(self, then: Callable[[], None]) -> None:
        """Say what leaving will do to the table, if it does anything, and go on if the player agrees."""
        from pacnet.present.evening.leaving import leaving
        from pacnet.present.evening.person import Person

        def go_home() -> None:
            self._bridge.do(GoHome())
            then()

        if not (asked := leaving(Person(self._bridge.view, i18n.current()))):
            then()
            return
        question = self._ask(asked.title, asked.text)
        if asked.go_home:
            question.answer(asked.go_home, go_home, "danger")
        question.answer(asked.leave, then, "" if asked.go_home else "danger")
        question.answer(self.tr("Stay"), None, "primary")
        question.open()

    def _follow(self, update: Update) -> None:
        view = update.view
        if view.stage is not self._about:
            self._withdraw()
        if view.stage is not Stage.CONNECTING:
            self._patience.stop()
        elif not self._question and not self._patience.isActive():
            self._patience.start()

    def explain_refusal(self, view: TableView) -> None:
        """Say why the table has closed, and offer the way in if there is one."""
        assert view.closed
        visit, visitor, reason = self.visit, self._bridge.visitor, i18n.sentence(view.closed)
        if self._bridge.view.stage is not Stage.CLOSED:
            return
        if view.remedy == "passcode" and visit:
            self._ask_passcode(visit, visitor, reason if visitor.passcode else "")
        elif view.remedy == "watch" and isinstance(visit, Join):
            question = self._ask(self.tr("Watch instead?"), reason)
            question.answer(self.tr("Cancel"))
            question.answer(
                self.tr("Watch"), lambda: self.enter(replace(visit, watch=True), visitor), "primary"
            )
            question.open()
        else:
            self._window.complain(view.closed)

    def _ask_passcode(self, visit: Visit, visitor: Visitor, problem: str) -> None:
        question = self._ask(self.tr("This table has a passcode"), self.tr("Ask the host for it."))
        field = Field(self.tr("Passcode"), self.tr("Passcode"))
        question.fields.addWidget(field)
        if problem:
            question.fields.addWidget(Label(problem, "problem", wrap=True))
        question.answer(self.tr("Cancel"))
        question.answer(
            self.tr("Come in"), lambda: self.enter(visit, replace(visitor, passcode=field.text())), "primary"
        )
        question.open(field)

    def _show_waiting(self) -> None:
        if self._bridge.view.stage is not Stage.CONNECTING:
            return
        if isinstance(self.visit, Join):
            title = self.tr("Connecting…")
            text = (
                self.tr("Knocking at {address}.").format(address=printable(self.visit.where[0])[:100])
                if self.visit.where
                else ""
            )
        elif isinstance(self.visit, Rejoin | Resume):
            title, text = self.tr("Looking for the table…"), ""
        else:
            title, text = self.tr("Setting the table…"), ""
        question = self._ask(title, text)
        if not self._window.settings.reduced_motion:
            bar = QProgressBar(maximum=0)
            bar.setAccessibleName(title)
            question.fields.addWidget(bar)
        cancel = question.answer(self.tr("Cancel"), self._give_up)
        question.dismissed.connect(self._give_up)
        question.open(cancel)

    def _give_up(self) -> None:
        self._bridge.leave()
        self.cancelled.emit()

    def _ask(self, title: str, text: str) -> Question:
        self._withdraw()
        self._question, self._about = Question(self._window, title, text), self._bridge.view.stage
        self._question.closed.connect(self._forget_question)
        return self._question

    def _withdraw(self) -> None:
        if self._question:
            self._question.withdraw()

    def _forget_question(self) -> None:
        self._question = None
