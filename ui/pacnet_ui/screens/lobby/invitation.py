"""How friends get to this table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from pacnet.table.addresses import invitation
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.screens.phones import PhonesSheet
from pacnet_ui.widgets import Button, ElidedLabel, Label, Panel, column, row, toast


class Invitation(Panel):
    def __init__(self, bridge: TableBridge) -> None:
        super().__init__(margin=12, spacing=4)
        self.address = Label("", "heading")
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.others = ElidedLabel("", "small")
        how = Label(
            self.tr("Friends find this table in their list, or by its address:"),
            "small",
            wrap=True,
        )
        phones = Button(self.tr("Let phones join"), lambda: PhonesSheet(self.window(), bridge).open())
        self.body.addLayout(row((how, 1), Button(self.tr("Copy invitation"), self._copy)))
        self.body.addLayout(row((column(self.address, self.others, spacing=0), 1), phones))

    def show_addresses(self, addresses: tuple[str, ...]) -> None:
        self.setVisible(bool(addresses))
        if addresses:
            first, *others = addresses
            self.address.setText(first)
            self.others.setText(self.tr("also {addresses}").format(addresses=", ".join(others)))
            self.others.setVisible(bool(others))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(invitation(self.address.text()))
        toast(self, self.tr("Copied. Your friends paste it on their first screen."))
