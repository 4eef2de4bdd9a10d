import shutil
from argparse import ArgumentParser

import pytest

from pacnet.cli import UsageError
from pacnet.cli.game_options import add_game_options, game_from
from pacnet.rules import Game, Options
from pacnet.rules.options import PRESETS
from pacnet.runtime.storage.files import FileError
from pacnet.workshop.built_in import built_in_mazes
from pacnet.workshop.generator import generate
from tests.support import DATA, pacnet

SAVED = DATA / "saved_parts"


def game(*words):
    parser = ArgumentParser()
    parser.add_argument("--seed", type=int)
    add_game_options(parser)
    return game_from(parser.parse_args(list(map(str, words))), Game())


def test_no_options_give_the_classic_game():
    assert game() == Game()


def test_settings_change_the_preset_in_order():
    chosen = game("--set", "lives=9", "--rules", "Arcade", "--set", " Lives = 2", "--set", "may-stop=Yes")
    assert chosen.options == Options(lives=2, section=800, fruit=(100, 200, 500), may_stop=True)


@pytest.mark.parametrize(
    ("text", "fruit"),
    [
        ("[100, 200]", (100, 200)),
        ("100,200", (100, 200)),
        ("5 0", (5, 0)),
        ("[]", ()),
        ("", ()),
        ("none", ()),
    ],
)
def test_fruit_is_a_list_with_or_without_brackets(text, fruit):
    assert game("--rules", "arcade", "--set", f"fruit={text}").options.fruit == fruit


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (
            "--set life=3",
            r"no rule “life”; the rules are lives \(a whole number from 1 to 99\); dot .* turn_limit",
        ),
        ("--set lives=0", "lives must be a whole number from 1 to 99, not “0”"),
        ("--set dot=-1", "dot must be a whole number from 0 to 100000"),
        ("--set dot=1.5", "dot must be a whole number"),
        ("--set lives", "write lives=VALUE, where the value is a whole number from 1 to 99"),
        ("--set may_stop=maybe", "may_stop must be true or false"),
        ("--set fruit=1,000", "could be one fruit or two"),
        ("--set fruit=100001", "fruit must be a list of up to 32 whole numbers from 0 to 100000"),
        ("--set extra_lives=10", "extra_lives must be a list of up to 5 whole numbers from 0 to 9"),
        ("--set extra_lives=0,0,1", "extra_lives has a number for seat 3, but there are 2 seats"),
        ("--rules arkade", "choose from classic, arcade, family, quick"),
        ("--maze random:x", "random:SEED:WIDTHxHEIGHT"),
        ("--maze random:1:999x999", "from 13×11 to 64×64"),
    ],
)
def test_a_wrong_option_says_what_is_allowed(words, message):
    with pytest.raises(UsageError, match=message):
        game(*words.split())


def test_a_maze_is_a_name_a_file_or_a_seed(home):
    shutil.copytree(SAVED, home)
    assert game("--maze", "Pocket").maze == built_in_mazes()["pocket"]
    assert (
        game("--maze", "attic?").maze == game("--maze", SAVED / "mazes" / "attic%3F.maze").maze != Game().maze
    )
    assert game("--maze", "random:7").maze == game("--maze", "random", "--seed", 7).maze == generate(7)
    assert game("--maze", "random:7:30x20").maze == generate(7, 30, 20)
    assert game("--maze", "random:30x20").maze.width == 30


def test_saved_decks_and_rules_are_found_by_name(home):
    shutil.copytree(SAVED, home)
    chosen = game("--deck", "short", "--rules", "neděle")
    assert (len(chosen.deck), chosen.options.ghost) == (2, 400)


def test_a_file_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "huge.maze").write_bytes(b"#" * 2_000_000)
    for word, cause in {
        tmp_path / "huge.maze": "larger than the limit of 1 MiB",
        tmp_path: "a folder",
        "poket": "poket: there is no such file, and it is none of these names: classic, pocket",
    }.items():
        with pytest.raises(FileError, match=cause):
            game("--maze", word)


def test_a_wrong_rule_exits_2_and_a_bad_file_1(tmp_path):
    (tmp_path / "bad.csv").write_text("blue;red 1;pink 2;cyan 3")
    simulate = ("simulate", "--pacman", "easy", "--ghosts", "easy")
    assert pacnet(*simulate, "--set", "lives=0").returncode == 2
    refused = pacnet(*simulate, "--deck", "bad.csv", cwd=tmp_path)
    assert refused.returncode == 1
    assert refused.stderr == "pacnet: bad.csv: line 1, column 5: orange is missing from the card\n"


def test_a_handicap_goes_with_any_preset():
    chosen = game("--rules", "family", "--set", "extra_lives=0,2").options
    assert chosen == Options(lives=3, turn_limit=15, extra_lives=(0, 2))


@pytest.mark.parametrize("name", ["family", "Family"])
def test_rules_that_were_saved_under_the_name_of_a_later_preset_keep_it(home, name):
    shutil.copytree(SAVED, home)
    file = home / "house-rules.json"
    file.write_bytes(file.read_bytes().replace("Neděle".encode(), name.encode()))
    assert game("--rules", "family").options.ghost == 400
    assert game("--rules", "quick").options == PRESETS["quick"]
