"""Every option of the rules, each with a line of explanation."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox, QWidget

from pacnet.rules import Options, SetupError
from pacnet.rules.options import RANGES
from pacnet.workshop.option_text import KEYS, with_value
from pacnet_ui.i18n import sentence
from pacnet_ui.screens.editing.choosing import number_box
from pacnet_ui.screens.option_words import option_words
from pacnet_ui.theme import px
from pacnet_ui.widgets import Label, Tick, announce, set_role


class OptionsForm(QWidget):
    #: With the Options, after the player has changed one.
    changed = Signal(object)

    def __init__(self, options: Options, editable: bool) -> None:
        super().__init__()
        self.options = options
        self._words = option_words()
        self.numbers: dict[str, QSpinBox] = {}
        self.fruit = QLineEdit()
        self.fruit.setPlaceholderText(self.tr("none"))
        self.fruit.editingFinished.connect(self.finish_typing)
        self.may_stop = Tick("", options.may_stop, partial(self._set, "may_stop"))
        self.notes: dict[str, Label] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(px(14))
        grid.setVerticalSpacing(px(6))
        grid.setColumnStretch(2, 1)
        for line, key in enumerate(KEYS):
            name, about = self._words[key]
            control = self._control(key)
            control.setAccessibleName(name)
            control.setAccessibleDescription(about)
            control.setFixedWidth(px(150))
            self.notes[key] = Label(about, "small", wrap=True)
            for place, widget in enumerate((Label(name), control, self.notes[key])):
                grid.addWidget(widget, line, place)
        if not editable:
            self._lock()
        self.show_options(options)

    def show_options(self, options: Options) -> None:
        self.options = options
        for key, box in self.numbers.items():
            with QSignalBlocker(box):
                box.setValue(getattr(options, key))
        self.may_stop.setChecked(options.may_stop)
        self.fruit.setText(", ".join(map(str, options.fruit)))
        self._note_fruit("")

    def finish_typing(self) -> bool:
        """Take what has been typed. False if it is wrong; the form then says why."""
        for box in self.numbers.values():
            box.interpretText()
        try:
            self._set("fruit", with_value(self.options, "fruit", self.fruit.text()).fruit)
        except SetupError as error:
            self._note_fruit(sentence(error.text))
            return False
        self._note_fruit("")
        return True

    def _lock(self) -> None:
        """Read-only rather than off, so that the keyboard and a screen reader still reach the values."""
        for box in self.numbers.values():
            box.setReadOnly(True)
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.fruit.setReadOnly(True)
        self.may_stop.setEnabled(False)

    def _note_fruit(self, problem: str) -> None:
        self.notes["fruit"].setText(problem or self._words["fruit"][1])
        set_role(self.notes["fruit"], "problem" if problem else "small")
        if problem:
            announce(self, problem)

    def _control(self, key: str) -> QWidget:
        if key not in RANGES:
            return self.fruit if key == "fruit" else self.may_stop
        box = self.numbers[key] = number_box(self._words[key][0], RANGES[key], getattr(self.options, key))
        box.setSingleStep(1 if key == "lives" else 10)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(partial(self._set, key))
        return box

    def _set(self, key: str, value: object) -> None:
        if value != getattr(self.options, key):
            self.options = replace(self.options, **{key: value})
            self.changed.emit(self.options)
