import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage, QKeySequence, QPainter, QShortcut, QTextDocument
from PySide6.QtWidgets import QStyle, QStyleOptionButton, QWidget
from shiboken6 import isValid

from pacnet_ui import theme
from pacnet_ui.widgets import Banner, Button, Choice, Field, Question, Toast, column, plain_tip, toast
from tests.ui.hands import click, click_at, control, press, shown, write


@pytest.fixture
def screen(show):
    screen = QWidget()
    screen.setLayout(column(Button("Under"), Field("Chat"), None))
    return show(screen)


def ask(screen, heard):
    question = Question(screen, "Sure?")
    question.answer("No", lambda: heard.append("no"))
    question.answer("Yes", lambda: heard.append("yes"), "primary")
    question.dismissed.connect(lambda: heard.append("dismissed"))
    question.open()
    return question


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (["Return"], "yes"),
        (["Tab", "Return"], "no"),
        (["Tab", "Tab", "Space"], "yes"),
        (["Escape"], "dismissed"),
    ],
)
def test_a_question_is_answered_by_keys_and_gives_the_focus_back(screen, keys, answer):
    control(screen, "Chat").setFocus()
    ask(screen, heard := [])
    press(screen, *keys)
    assert (heard, shown(screen, Question)) == ([answer], [])
    assert control(screen, "Chat").hasFocus()


def test_a_click_beside_a_question_dismisses_it(screen):
    click_at(ask(screen, heard := []), QPoint(5, 5))
    assert heard == ["dismissed"]


def test_a_withdrawn_question_answers_nothing_however_often(qtbot, screen):
    question = ask(screen, heard := [])
    question.withdraw()
    qtbot.waitUntil(lambda: not isValid(question))
    question.withdraw()
    assert heard == []


def test_the_keys_of_a_screen_do_not_act_through_a_card(screen):
    heard = []
    for key in ("H", "F1"):
        QShortcut(QKeySequence(key), screen, lambda key=key: heard.append(key))
    ask(screen, heard)
    press(screen, "H", "F1")
    assert heard == ["F1"]


def test_a_banner_that_says_the_same_again_keeps_its_buttons_and_takes_the_new_action(screen):
    screen.layout().insertWidget(0, banner := Banner())
    heard = []
    banner.say("Dana is away", ("Go on", lambda: heard.append("old")))
    screen.layout().activate()
    before = banner.findChild(Button)
    banner.say("Dana is away", ("Go on", lambda: heard.append("new")))
    click(banner, "Go on")
    assert (heard, control(banner, "Go on")) == (["new"], before)


def test_a_toast_replaces_the_last_and_shows_all_of_a_long_text(screen):
    toast(screen, "First")
    last = toast(screen, "A long notice. " * 20)
    assert shown(screen, Toast) == [last]
    assert screen.rect().contains(last.geometry())
    assert last.label.height() >= last.label.heightForWidth(last.label.width())


def test_a_field_counts_an_emoji_as_one_character(show):
    field = show(Field("Title", longest=3))
    write(field, "👻👻👻👻")
    assert field.text() == "👻👻👻"


@pytest.mark.parametrize("text", ["<b>hi</b>", "<img src=x>", "a  &amp; b"])
def test_a_tooltip_shows_markup_as_text(text):
    document = QTextDocument()
    document.setHtml(plain_tip(text))
    assert document.toPlainText() == text


def luminance(colour: QColor):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


@pytest.mark.parametrize(("colours", "least"), [(theme.NORMAL, 4.5), (theme.HIGH_CONTRAST, 7)])
def test_text_has_the_contrast_that_wcag_asks_for(colours, least):
    for ink in (colours.text, colours.muted, colours.accent, colours.danger, colours.good):
        for ground in (colours.background, colours.panel, colours.raised):
            assert (luminance(ink) + 0.05) / (luminance(ground) + 0.05) >= least


def test_a_long_choice_does_not_push_a_question_out_of_its_card(screen, qapp):
    question, choice = Question(screen, "Play from here"), Choice("Seat", {0: "Ada", 1: "W" * 80}, 0)
    question.fields.addWidget(choice)
    question.open()
    qapp.processEvents()
    assert choice.visibleRegion().boundingRect() == choice.rect()


def test_a_main_button_that_is_off_stays_dark_with_the_focus(screen):
    def painted(state):
        option, image = QStyleOptionButton(), QImage(button.size(), QImage.Format.Format_ARGB32)
        option.initFrom(button)
        option.state = state
        image.fill(0)
        with QPainter(image) as painter:
            button.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, button)
        return image

    button = Button("Start", role="primary")
    screen.layout().addWidget(button)
    button.setEnabled(False)
    button.ensurePolished()
    assert painted(QStyle.StateFlag.State_HasFocus) == painted(QStyle.StateFlag.State_None)
