"""Every option of the rules, each with a line of explanation."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox, QWidget

from pacnet.rules import Options, SetupError
from pacnet.rules.options import OPTIONS, PER_SEAT, Value, changed, of_seat
from pacnet.rules.wording import seat_name
from pacnet.workshop.option_text import with_value
from pacnet_ui.i18n import sentence, words
from pacnet_ui.screens.editing.choosing import number_box
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Label, Tick, announce, column, row, set_role


class OptionsForm(QWidget):
    """The options for everyone. Those for single seats are on a page of their own, `handicap`."""

    #: With the Options, after the player has changed one.
    changed = Signal(object)

    def __init__(self, options: Options, players: Sequence[str], editable: bool) -> None:
        super().__init__()
        self.options, self._editable = options, editable
        self._numbers: dict[tuple[str, int | None], QSpinBox] = {}
        self._lists: dict[str, QLineEdit] = {}
        self._switches: dict[str, Tick] = {}
        self._notes: dict[str, Label] = {}
        self._names: dict[tuple[str, int], ElidedLabel] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(px(14))
        grid.setVerticalSpacing(px(6))
        grid.setColumnStretch(2, 1)
        for line, key in enumerate(key for key in OPTIONS if key not in PER_SEAT):
            name, about = words(OPTIONS[key].name), words(OPTIONS[key].about)
            control = self._control(key)
            control.setAccessibleName(name)
            control.setAccessibleDescription(about)
            control.setFixedWidth(px(150))
            self._notes[key] = Label(about, "small", wrap=True)
            for place, widget in enumerate((Label(name), control, self._notes[key])):
                grid.addWidget(widget, line, place)
        self.handicap = column(6, spacing=6)
        for key in PER_SEAT:
            self.handicap.addWidget(Label(words(OPTIONS[key].name), "strong"))
            self.handicap.addWidget(Label(words(OPTIONS[key].about), "small", wrap=True))
            for seat in range(len(players)):
                label = self._names[key, seat] = ElidedLabel()
                label.setFixedWidth(px(220))
                self.handicap.addLayout(row(label, self._number(key, seat), None))
        self.handicap.addStretch(1)
        self.show_options(options)
        self.show_players(players)

    def show_options(self, options: Options) -> None:
        self.options = options
        for (key, seat), box in self._numbers.items():
            value = getattr(options, key)
            with QSignalBlocker(box):
                box.setValue(value if seat is None else of_seat(value, seat))
        for key, tick in self._switches.items():
            tick.setChecked(getattr(options, key))
        for key, field in self._lists.items():
            field.setText(", ".join(map(str, getattr(options, key))))
            self._note(key, "")

    def show_players(self, players: Sequence[str]) -> None:
        for (key, seat), label in self._names.items():
            name = words(seat_name(players, seat))
            label.setText(name)
            self._numbers[key, seat].setAccessibleName(f"{words(OPTIONS[key].name)}: {name}")

    def finish_typing(self) -> QWidget | None:
        """Take what has been typed. Gives the field that is wrong, if one is; the form then says why."""
        for box in self._numbers.values():
            box.interpretText()
        for key, field in self._lists.items():
            try:
                self._set(key, getattr(with_value(self.options, key, field.text()), key))
            except SetupError as error:
                self._note(key, sentence(error.text))
                return field
            self._note(key, "")
        return None

    def _note(self, key: str, problem: str) -> None:
        self._notes[key].setText(problem or words(OPTIONS[key].about))
        set_role(self._notes[key], "problem" if problem else "small")
        if problem:
            announce(self, problem)

    def _control(self, key: str) -> QWidget:
        if OPTIONS[key].values is None:
            tick = self._switches[key] = Tick("", False, partial(self._set, key))
            tick.setEnabled(self._editable)
            return tick
        if not OPTIONS[key].length:
            return self._number(key)
        field = self._lists[key] = QLineEdit(readOnly=not self._editable)
        field.setPlaceholderText(self.tr("such as 100, 200") if self._editable else self.tr("none"))
        field.editingFinished.connect(self.finish_typing)
        return field

    def _number(self, key: str, seat: int | None = None) -> QSpinBox:
        values = OPTIONS[key].values
        assert values
        box = self._numbers[key, seat] = number_box("", values, values[0])
        box.setSingleStep(10 if 0 in values and len(values) > 100 else 1)
        box.setKeyboardTracking(False)
        box.setFixedWidth(px(150))
        box.valueChanged.connect(partial(self._set, key) if seat is None else partial(self._set_seats, key))
        if not self._editable:
            # Read-only rather than off, so that the keyboard and a screen reader still reach the value.
            box.setReadOnly(True)
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        return box

    def _set_seats(self, key: str, _: int) -> None:
        self._set(key, tuple(box.value() for (own, _seat), box in self._numbers.items() if own == key))

    def _set(self, key: str, value: Value) -> None:
        if (options := changed(self.options, {key: value})) != self.options:
            self.options = options
            self.changed.emit(options)
