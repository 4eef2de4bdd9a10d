"""The language of the window."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pacnet.present.language import ENGLISH, LANGUAGES, Language
from pacnet.present.narration import PIECES
from pacnet.rules.pieces import Piece
from pacnet.text import Text
from pacnet_resources import resource

_installed: list[QTranslator] = []
_current = ENGLISH


def current() -> Language:
    return _current


def words(text: Text) -> str:
    return _current.words(text)


def sentence(text: Text) -> str:
    return _current.sentence(text)


def piece_name(piece: Piece) -> str:
    return words(PIECES[piece])


def number(value: int) -> str:
    """With the language's separator between thousands."""
    return _current.number(value)


def system_language() -> str:
    """The first of the user's languages that pacnet speaks."""
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LANGUAGES), "en")


def install(language: str = "") -> None:
    """Speak this language, or the system's, in every widget that is built from now on."""
    global _current
    language = language or system_language()
    _current = LANGUAGES[language]
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    system, chosen = QLocale.system(), QLocale(language)
    QLocale.setDefault(system if system.language() == chosen.language() else chosen)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("pacnet", str(resource("translations")))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}.qm", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
