import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacnet.rules import SetupError
from pacnet.workshop.maze_file import read_maze, read_rows, write_maze

ROWS = ("#######", "#S...o#", "#.###.#", "-..G..-", "#.#=#.#", "#######")
CLEAN = "\n".join(ROWS) + "\n"

SAVED_AS = {
    "clean": CLEAN.encode(),
    "no last line end": CLEAN.strip().encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "CRLF twice over": CLEAN.replace("\n", "\r\r\n").encode(),
    "double spacing": CLEAN.replace("\n", "\n\n").encode(),
    "trailing blanks": CLEAN.replace("\n", " \t\n").encode(),
    "no-break space in a code page": CLEAN.replace("\n", "\xa0\n").encode("cp1250"),
    "blank lines round it": f"\n \n{CLEAN}\t\n\n".encode(),
    "indented": "".join(f"    {row}\n" for row in ROWS).encode(),
    "first row indented": f"  {CLEAN}".encode(),
    "copied from a chat": f"```text\n\u200b{CLEAN}```\n".encode(),
    "end-of-file mark": f"{CLEAN}\x1a".encode(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_maze_loads_however_it_was_saved(form):
    assert read_maze(SAVED_AS[form]).rows == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("#.###.#", "#.##.#"), "line 3, column 7: this row is 6 wide, but the others are 7"),
        (CLEAN.replace("#.###.#", "#.#x#.#"), "line 3, column 4: unknown character “x”"),
        (CLEAN.replace("-..G..-", " ..G.. "), "line 4, column 1: a blank inside the maze"),
        (CLEAN.replace("-..G", "-.SG"), "line 4, column 3: a second start"),
        (CLEAN.replace("=", "#"), "the maze has no pen"),
        (CLEAN.replace(".", "-"), "the maze has no dots"),
        (CLEAN.replace("-..G..-", "-#.G..-"), "line 5, column 2: this dot cannot be reached"),
        (CLEAN.replace("#S...o#\n#.", "#S#..o#\n##"), "line 2, column 2: the start has no way out"),
        (CLEAN.replace("\n-", "\n\n-"), "line 4, column 1: an empty line with text above and below it"),
        (" \n", "the file is empty"),
        (("#" * 65 + "\n") * 5, "the maze is 65×5, but must be from 5×5 to 64×64"),
        ("#####\n" * 100_000, "the maze is 5×100000"),
        ("{\\rtf1 #####}", "this is a document or a workbook"),
        ("GIF89a\0\0", "this is not a text file"),
    ],
    ids=lambda value: value[-24:].encode("ascii", "ignore").decode().replace("\0", ""),
)
def test_a_wrong_maze_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(SetupError) as refusal:
        read_maze(text.encode())
    assert str(refusal.value).startswith(message)


def test_the_place_is_that_in_the_file_not_in_the_maze():
    text = "\n\n" + "".join(f"   {row}\r\n" for row in ROWS).replace("o", "?")
    with pytest.raises(SetupError, match="line 4, column 9: unknown character"):
        read_maze(text.encode("utf-16"))


def test_the_editor_opens_an_unplayable_maze_but_not_a_ragged_one():
    walls = ("#####",) * 5
    assert read_rows(write_maze(walls)) == walls
    with pytest.raises(SetupError, match="line 6, column 3"):
        read_rows(write_maze((*walls, "##")))


@given(st.integers(0, len(CLEAN)), st.integers(0, 3), st.binary(max_size=3))
def test_a_damaged_file_is_a_maze_that_saves_again_or_a_refusal(offset, lost, inserted):
    data = CLEAN.encode()
    try:
        maze = read_maze(data[:offset] + inserted + data[offset + lost :])
    except SetupError as error:
        assert str(error).isprintable() or "unknown character" in str(error)
    else:
        assert read_maze(write_maze(maze.rows)) == maze
