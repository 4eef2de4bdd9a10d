"""The live list of tables on the LAN, and the field for an address."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacnet.present.frame import Figure
from pacnet.table.addresses import AddressError, parse_address
from pacnet.table.view import Listing
from pacnet.table.visit import Join
from pacnet.text import clean_name, printable
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.theme import px
from pacnet_ui.widgets import (
    Button,
    ElidedLabel,
    Field,
    Label,
    Panel,
    Picture,
    announce,
    column,
    row,
    scrolling,
)


class TableRow(Panel):
    """It changes in place, so that the list does not move under the pointer or take the focus away."""

    def __init__(self, listing: Listing, choose: Callable[[Listing, bool], None]) -> None:
        super().__init__(role="row", margin=10)
        self.title, self.detail = ElidedLabel("", "strong"), ElidedLabel("", "small")
        self._passcode = Label(self.tr("Passcode"), "badge")
        self.watch = Button(self.tr("Watch"), lambda: choose(self.listing, True))
        self.join = Button(self.tr("Join"), lambda: choose(self.listing, False), "primary")
        about = column(row(self.title, self._passcode, None, spacing=8), self.detail, spacing=2)
        self.body.addLayout(row(4, (about, 1), self.watch, self.join, spacing=8))
        self.show_listing(listing)

    def show_listing(self, listing: Listing) -> None:
        self.listing = listing
        title = printable(listing.title) or self.tr("A table with no title")
        self.title.setText(title)
        facts = [self.tr("%n player(s)", "", listing.taken)]
        if listing.playing:
            facts.append(self.tr("playing"))
        if listing.free or not listing.playing:
            facts.append(self.tr("%n free seat(s)", "", listing.free) if listing.free else self.tr("full"))
        # The address tells two tables of the same title apart.
        self.detail.setText(" · ".join([*facts, *listing.addresses[:1]]))
        self._passcode.setVisible(listing.passcode)
        self.join.setVisible(listing.free > 0 or listing.playing)
        self.join.setAccessibleName(self.tr("Join: {title}").format(title=title))
        self.watch.setAccessibleName(self.tr("Watch: {title}").format(title=title))


class TableList(Panel):
    #: With a Listing, and whether to watch.
    chosen = Signal(object, bool)
    visit_requested = Signal(object)

    def __init__(self, bridge: TableBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.rows: dict[str, TableRow] = {}
        self._list = column(None, spacing=8)
        self._scroll = scrolling(self._list)
        self._scroll.setMinimumHeight(px(68))
        self._scroll.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._why_empty = Label("", "muted", wrap=True)
        self._empty = self._nobody()
        self.address = Field(
            self.tr("Address of a table"), self.tr("Or type an address, or paste an invitation")
        )
        self.address.returnPressed.connect(self._join_address)
        self.problem = Label("", "problem", wrap=True)
        self.address.textEdited.connect(self.problem.hide)
        self.body.addWidget(Label(self.tr("Tables on this network"), "heading"))
        self.body.addWidget(self._scroll, 1)
        self.body.addWidget(self._empty, 1)
        self.body.addWidget(self.problem)
        join = Button(self.tr("Join"), self._join_address, name=self.tr("Join by address"))
        self.body.addLayout(row((self.address, 1), join))
        self.problem.hide()
        bridge.listed.connect(self._refresh)
        self._refresh()

    def _nobody(self) -> QWidget:
        def ghost(painter: QPainter, box: QRectF) -> None:
            art.paint_piece(painter, box, Figure("cyan", facing="L", opacity=0.85))

        self._why_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        empty = QWidget()
        empty.setLayout(column(None, row(None, Picture(48, ghost), None), row(40, self._why_empty, 40), None))
        return empty

    def _refresh(self) -> None:
        listings = {listing.id: listing for listing in self._bridge.listings}
        for gone in self.rows.keys() - listings.keys():
            self.rows[gone].hide()
            self.rows.pop(gone).deleteLater()
        for key, listing in listings.items():
            if key in self.rows:
                self.rows[key].show_listing(listing)
            else:
                self._add(listing)
        self._scroll.setVisible(bool(listings))
        self._empty.setVisible(not listings)
        if problem := self._bridge.lan_problem:
            self._why_empty.setText(i18n.sentence(problem))
        else:
            self._why_empty.setText(
                self.tr("Looking for tables…\nWhen a friend hosts one, it shows up here.")
            )

    def _add(self, listing: Listing) -> None:
        added = TableRow(listing, self.chosen.emit)
        self._list.insertWidget(self._list.count() - 1, added)
        # A new widget is last in the order of the Tab key, wherever it stands.
        before = self.address.previousInFocusChain()
        if before and self.isVisible():
            self.setTabOrder(before, added.watch)
            self.setTabOrder(added.watch, added.join)
        self.rows[listing.id] = added
        announce(self, self.tr("New table: {title}").format(title=added.title.text()))

    def _join_address(self) -> None:
        if not clean_name(self.address.text()):
            self._refuse(self.tr("Type the address that the host sees in the lobby."))
            return
        try:
            address = parse_address(self.address.text())
        except AddressError as error:
            self._refuse(i18n.sentence(error.text))
        else:
            self.visit_requested.emit(Join(where=(str(address),)))

    def _refuse(self, reason: str) -> None:
        self.problem.setText(reason)
        self.problem.show()
        self.address.setFocus()
        announce(self, reason)
