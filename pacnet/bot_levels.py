"""How well a built-in bot plays. The names are stored in matches and settings, and sent to others."""

from typing import Literal, get_args

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
#: Short, alike in every language, and no person's.
BOT_NAMES = ("Bip", "Robo", "Pixel", "Turbo", "Volt")
