import re
from pathlib import Path

from pacnet.rules import Deck, Game
from pacnet.workshop.built_in import built_in_mazes
from pacnet.workshop.deck_file import read_deck
from pacnet.workshop.maze_file import read_maze

MANUAL = (Path(__file__).parents[2] / "docs" / "mazes.md").read_text("utf-8")


def test_the_examples_load():
    decks = re.findall(r"```(?:csv|json)\n(.*?)```", MANUAL, re.DOTALL)
    assert [read_deck(text.encode()) for text in decks] == [Deck(Game().deck.blue[:1])] * 4
    assert read_maze(re.search(r"```\n(#.*?)```", MANUAL, re.DOTALL)[1].encode()).width == 11


def test_every_built_in_maze_is_listed_with_its_size():
    for name, maze in built_in_mazes().items():
        assert f"| `{name}` | {maze.width}×{maze.height} |" in MANUAL
