"""The bots' levels in words."""

from pacnet.bot_levels import Level
from pacnet.text import Text, say

LEVEL_NAMES: dict[Level, Text] = {
    "easy": say("Easy bot"),
    "normal": say("Normal bot"),
    "hard": say("Hard bot"),
}
