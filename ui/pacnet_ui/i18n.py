"""The language of the window."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pacnet.text import Text
from pacnet_resources import resource

#: Each in its own words, so that anyone can find theirs.
LANGUAGES = {"en": "English", "cs": "Čeština"}
#: The translation context of the sentences that `say` and the errors make.
SENTENCES = "pacnet"

_installed: list[QTranslator] = []


def words(text: Text) -> str:
    """A text from outside the UI, in the window's language."""
    return text.render(_translate)


def sentence(text: Text) -> str:
    """The same for a text that stands alone: it starts with a capital and ends with a full stop."""
    said = words(text)
    # A text that starts with a field starts with a name, which must stay as it was typed.
    if not _translate(text.template).startswith("{"):
        said = said[:1].upper() + said[1:]
    return said if said.endswith((".", "!", "?", "…")) else said + "."


def number(value: int) -> str:
    """With the language's separator between thousands."""
    return QLocale().toString(value)


def system_language() -> str:
    """The first of the user's languages that pacnet speaks."""
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LANGUAGES), "en")


def install(language: str = "") -> None:
    """Speak this language, or the system's, in every widget that is built from now on."""
    language = language or system_language()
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


def _translate(template: str) -> str:
    # A template from another computer may hold anything, and Qt takes it as a C string.
    return QCoreApplication.translate(SENTENCES, template) if template.isprintable() else template
