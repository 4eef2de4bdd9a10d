"""The points that each sign is worth in the classic game, as each side sees it."""

from pacnet.bots.outlook import Signs

PACMAN = Signs(1200, 0, 60, 40, 20, 0, 50, 80, 80, 30, 0, 200, 900, 0, 0, -200, 0, 0, 80)
GHOSTS = Signs(100, 0, 200, 100, 100, 100, 200, 100, 100, 50, 100, 300, 300, 0, 0, -50, 200, -50, 100)
