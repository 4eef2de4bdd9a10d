import msgspec
import pytest
from msgspec.structs import replace

from pacnet.present import narration
from pacnet.present.beats import Beat, beats_of, race
from pacnet.present.inputs import Finished, Tap
from pacnet.present.language import CZECH, ENGLISH
from pacnet.present.overlay import Trail
from pacnet.rules import Game, Maze, Move, Options, Roll, start
from pacnet.rules.pieces import Ghost
from pacnet.table.orders import SetPace
from tests.positions import NAMES, at, ghosts_to_move, moment_of, pacman_to_move
from tests.present.viewers import Computer, screen_at
from tests.support import sample

CARD = {"red": 5, "pink": 1, "cyan": 1, "orange": 1}
CORNERED = ghosts_to_move(CARD, pacman=at(3, 1), red=Ghost(at(5, 1)))
CATCH = (Move("red", "LL"), Roll((1, 1, 1)))


def kinds(position, move):
    return [beat.kind for beat in beats_of(moment_of(position, move), ENGLISH, NAMES)]


def test_a_match_has_every_kind_of_beat_as_plain_data_in_both_languages():
    moments = sample("arcade-three-players").timeline.moments
    english, czech = ([b for m in moments for b in beats_of(m, each, NAMES)] for each in (ENGLISH, CZECH))
    assert {beat.kind for beat in english} == {
        "ghost_eaten",
        "blocked",
        "lead",
        "escape",
        "caught",
        "cleared",
    }
    assert all(first.title != second.title for first, second in zip(english, czech, strict=True))
    assert msgspec.json.decode(msgspec.json.encode(czech), type=list[Beat]) == czech


@pytest.mark.parametrize(
    ("score", "taken"), [(160, False), (170, False), (180, True), (200, True), (210, False)]
)
def test_the_lead_is_taken_once_by_passing_the_best_score_and_not_by_equalling_it(score, taken):
    position = pacman_to_move(3, round=1, scores=(200, score))
    assert (kinds(position, Move("pacman", "LLL")) == ["lead"]) == taken


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ((100, 200, 100), "110 to beat Bedřich"),
        ((200, 0, 200), "10 to beat Ada"),
        ((0, 50, 1300), "1,250 ahead of Bedřich"),
    ],
)
def test_the_race_is_against_the_best_round_so_far(scores, words):
    assert ENGLISH.words(race(replace(start(Game(seats=3)), round=2, scores=scores), NAMES)) == words
    assert not ENGLISH.words(race(start(Game()), NAMES))


@pytest.mark.parametrize(
    ("score", "own", "words"),
    [(70, {0}, "20 to beat you"), (270, {0}, "190 ahead of you"), (70, {0, 1}, "20 to beat Ada")],
)
def test_the_one_who_leads_is_spoken_to(score, own, words):
    assert ENGLISH.words(race(replace(start(Game()), round=1, scores=(80, score)), NAMES, own)) == words


@pytest.mark.parametrize(
    ("column", "eyes", "narrow"), [(5, False, True), (5, True, False), (9, False, False)]
)
def test_an_escape_is_narrow_when_the_card_is_spent_with_a_hunter_close(column, eyes, narrow):
    position = ghosts_to_move(CARD, pacman=at(3, 3), red=Ghost(at(column, 3), eyes=eyes))
    assert (kinds(replace(position, moved=3), Move("orange", "U")) == ["escape"]) == narrow


def test_a_ghost_that_cannot_move_says_why():
    position = ghosts_to_move({"pink": 3, "red": 1, "cyan": 1, "orange": 1}, red=Ghost(Game().maze.gate))
    moment = moment_of(position, Move("pink", ""))
    assert beats_of(moment, ENGLISH) == (Beat("blocked", "Red is in the way", piece="red"),)
    assert ENGLISH.words(narration.brief(moment, NAMES)) == "Bedřich: Red is in the way"


def test_a_ghost_in_a_dead_end_says_so():
    maze = Maze(["#######", "#.G..S#", "##=####", "#######", "#######"])
    first = start(Game(maze=maze, deck=CORNERED.game.deck))
    moment = moment_of(replace(first, phase=CORNERED.phase, card=0), Move("red", "L"))
    assert ENGLISH.words(narration.brief(moment, NAMES)) == "Bedřich: 1 step, dead end"


def test_after_a_catch_the_board_holds_with_the_card_and_the_route_and_then_the_round_begins():
    screen = screen_at(CORNERED, 0)
    screen.computer.play(*CATCH)
    catching, held, opening, _ = screen.watch()
    assert "Chase" not in [button.label for button in catching.buttons]
    assert held.overlay.trails == (Trail("red", at(5, 1), "LL", "fatal"),)
    caption = held.frame.caption
    assert (caption.beat.detail, caption.card.order[caption.card.due]) == (
        "The card gave Red 5 steps",
        ("red", 5, False),
    )
    assert (held.frame.figures[0].x, held.position.lives, held.act.seconds) == (3.5, 0, 4)
    assert opening.frame.caption.beat.title == "Bedřich is Pac-Man!"


def test_a_click_that_skips_the_ghosts_stops_at_the_catch_and_each_further_one_goes_on():
    screen = screen_at(CORNERED, 1)
    screen.computer.play(*CATCH)
    captions = [screen.do(Tap(at(10, 13))).frame.caption for _ in range(3)]
    assert [caption and caption.beat.title for caption in captions] == [
        "Caught by Red!",
        "You are Pac-Man!",
        None,
    ]
    assert screen.scene.overlay.ends and not screen.scene.overlay.tag


def test_the_last_catch_of_a_match_is_shown_before_it_is_over():
    screen = screen_at(replace(CORNERED, round=1), 1)
    screen.computer.play(CATCH[0])
    assert [scene.position.over for scene in (*screen.watch(), screen.scene)] == [False, False, True]


@pytest.mark.parametrize(("bot", "seconds", "holds"), [("easy", 4, True), (None, 2, False)])
def test_a_catch_holds_up_bots_but_no_other_people(bot, seconds, holds):
    screen = screen_at(CORNERED, 1, bot_seconds=0.5)
    screen.computer.change({0: {"bot": bot}})
    screen.computer.play(*CATCH)
    assert screen.do(Finished(screen.scene.act.number)).act.seconds == seconds
    assert screen.computer.sent(SetPace)[-1].hold == holds


def test_the_first_round_is_announced_only_to_those_who_are_there_from_its_first_roll():
    computer = Computer(Roll((1, 1, 1)), game=Game(options=Options(lives=2)))
    opening, rolling = computer.screen(opening=True).watch()
    assert (opening.frame.caption.beat.title, rolling.act.moment.event) == (
        "You are Pac-Man!",
        Roll((1, 1, 1)),
    )
    computer.play(Move("pacman", "LLL"))
    assert not computer.screen(opening=True).scene.act
