"""Short sounds, made from nothing and played through miniaudio. Importing this loads none of that."""

from typing import Literal

Sound = Literal[
    "roll",
    "card",
    "chomp",
    "chomp_again",
    "glide",
    "pellet",
    "bonus",
    "ghost_eaten",
    "power_ends",
    "revived",
    "cleared",
    "escape",
    "caught",
    "round",
    "lead",
    "your_turn",
    "nudge",
    "chat",
    "ping",
]
