"""The parts that every screen is made of. Their look is in the theme's style sheet, by `role`."""

from pacnet_ui.widgets.basics import (
    Button,
    ElidedLabel,
    Label,
    Panel,
    SentenceButton,
    announce,
    clear,
    column,
    literal,
    plain_tip,
    row,
    scrolling,
    set_role,
)
from pacnet_ui.widgets.controls import Choice, Field, Picture, Tick, centred, ignore_passing_wheel
from pacnet_ui.widgets.fitting import Snug, when_short
from pacnet_ui.widgets.notices import Banner, Toast, toast
from pacnet_ui.widgets.sheet import Question, Sheet

__all__ = [
    "Banner",
    "Button",
    "Choice",
    "ElidedLabel",
    "Field",
    "Label",
    "Panel",
    "Picture",
    "Question",
    "SentenceButton",
    "Sheet",
    "Snug",
    "Tick",
    "Toast",
    "announce",
    "centred",
    "clear",
    "column",
    "ignore_passing_wheel",
    "literal",
    "plain_tip",
    "row",
    "scrolling",
    "set_role",
    "toast",
    "when_short",
]
