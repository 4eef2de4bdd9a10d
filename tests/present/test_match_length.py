"""The presets give the rounds that they promise, and the estimate follows the game."""

from statistics import fmean, median

import pytest

from pacnet.bots.simulation import Bot, play_rounds
from pacnet.present.match_length import about_length, minutes, round_turns
from pacnet.rules import Deck, Game, Options
from pacnet.rules.options import PRESETS
from pacnet.rules.pieces import GHOSTS
from pacnet.workshop.built_in import built_in_mazes


def turns(preset, pacman, rounds):
    played = play_rounds(Game(options=PRESETS[preset]), Bot(pacman), Bot("normal"), 1, range(rounds))
    return [each.turns for each in played]


def test_a_careless_pacman_gets_a_real_round_in_the_family_game():
    found = turns("family", "easy", 40)
    assert median(found) >= 8 and fmean(each <= 3 for each in found) < 0.05 and max(found) <= 20


def test_the_quick_game_takes_four_players_about_ten_minutes():
    game = Game(seats=4, options=PRESETS["quick"])
    assert round_turns(game, 0) == pytest.approx(fmean(turns("quick", "normal", 20)), rel=0.1)
    assert about_length(game).values["n"] == 10


def test_more_seats_lives_room_or_slower_ghosts_make_a_longer_match():
    slow = Deck((tuple((ghost, 2) for ghost in GHOSTS),), ())
    longer = [Game(seats=3), Game(deck=slow), Game(maze=built_in_mazes()["fortress"])]
    longer += [Game(options=Options(lives=2)), Game(options=Options(extra_lives=(0, 1)))]
    assert all(minutes(game) > minutes(Game()) for game in longer)


@pytest.mark.parametrize("steps", [1, 30])
@pytest.mark.parametrize("lives", [1, 99])
@pytest.mark.parametrize("limit", [1, 2000])
def test_at_every_extreme_a_round_is_within_its_limit_and_a_match_takes_some_time(steps, lives, limit):
    deck = Deck((tuple((ghost, steps) for ghost in GHOSTS),), ())
    game = Game(deck=deck, options=Options(lives=lives, turn_limit=limit))
    assert 0 < round_turns(game, 0) <= limit and about_length(game).values["n"] >= 1
