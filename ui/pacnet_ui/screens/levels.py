"""The bots' levels in words."""

from pacnet.bot_levels import Level
from pacnet.present.levels import LEVEL_NAMES
from pacnet_ui import i18n


def bot_levels() -> dict[Level, str]:
    return {level: i18n.words(name) for level, name in LEVEL_NAMES.items()}
