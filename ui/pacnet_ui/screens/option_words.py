"""What each option of the rules is called, and what it means."""

from PySide6.QtCore import QCoreApplication


def option_words() -> dict[str, tuple[str, str]]:
    return {
        "lives": (
            QCoreApplication.translate("OptionsForm", "Lives"),
            QCoreApplication.translate(
                "OptionsForm", "Pac-Man's round ends when he has been caught this often."
            ),
        ),
        "dot": (
            QCoreApplication.translate("OptionsForm", "Dot"),
            QCoreApplication.translate("OptionsForm", "Points for each dot."),
        ),
        "pellet": (
            QCoreApplication.translate("OptionsForm", "Pellet"),
            QCoreApplication.translate("OptionsForm", "Points for each power pellet."),
        ),
        "ghost": (
            QCoreApplication.translate("OptionsForm", "Ghost"),
            QCoreApplication.translate("OptionsForm", "Points for each ghost eaten."),
        ),
        "section": (
            QCoreApplication.translate("OptionsForm", "Quarter"),
            QCoreApplication.translate("OptionsForm", "Points for the last dot of a quarter of the maze."),
        ),
        "fruit": (
            QCoreApplication.translate("OptionsForm", "Fruit"),
            QCoreApplication.translate(
                "OptionsForm",
                "Points for each fruit, such as 100, 200. One appears whenever a quarter is emptied.",
            ),
        ),
        "may_stop": (
            QCoreApplication.translate("OptionsForm", "May stop"),
            QCoreApplication.translate(
                "OptionsForm", "Any piece may end its move early, after at least one step."
            ),
        ),
        "turn_limit": (
            QCoreApplication.translate("OptionsForm", "Turn limit"),
            QCoreApplication.translate("OptionsForm", "A round ends after this many turns, caught or not."),
        ),
    }
