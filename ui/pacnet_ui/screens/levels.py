"""The bots' levels in words."""

from PySide6.QtCore import QCoreApplication

from pacnet.bot_levels import Level


def bot_levels() -> dict[Level, str]:
    return {
        "easy": QCoreApplication.translate("Levels", "Easy bot"),
        "normal": QCoreApplication.translate("Levels", "Normal bot"),
        "hard": QCoreApplication.translate("Levels", "Hard bot"),
    }
