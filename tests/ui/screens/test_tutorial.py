from copy import copy

from pacnet.rules import Move, best_routes
from pacnet.rules.effects import Caught, Revived
from pacnet.rules.position import decision
from pacnet_ui.screens.tutorial import TutorialScreen
from pacnet_ui.screens.tutorial.course import LESSONS, Course
from tests.positions import at
from tests.ui.hands import PATIENCE, click, press, text_of
from tests.ui.scenes import click_cell


def endings(course):
    """The course at the end of its scene, for every way in which the learner can get there."""
    if course.learnt:
        if course.number == len(LESSONS) - 1 or LESSONS[course.number + 1].scene:
            return [course]
        course.next_lesson()
        return endings(course)
    found = []
    for route in best_routes(course.position).values():
        branch = copy(course)
        branch.moments, branch._luck = list(course.moments), list(course._luck)
        if branch.attempt(Move(decision(course.position).piece, route.path)):
            found += endings(branch)
    assert found, f"lesson {course.number} cannot be finished"
    return found


def happened(course, kind):
    return any(isinstance(effect, kind) for moment in course.moments for effect in moment.effects)


def test_every_choice_of_the_learner_leads_on_and_shows_what_the_lesson_says():
    course = Course()
    for caught, revived in ((False, False), (False, False), (False, True), (True, False)):
        ways = endings(course)
        assert {(happened(way, Caught), happened(way, Revived)) for way in ways} == {(caught, revived)}
        if (course := ways[0]).number < len(LESSONS) - 1:
            course.next_lesson()
    assert course.number == len(LESSONS) - 1


def test_the_tutorial_nudges_after_a_wrong_move_and_ends_at_play_now(show, settings, qtbot):
    settings.animation_speed, settings.muted = 4, True
    screen = show(TutorialScreen(settings), 1024, 612)

    def move_to(cell=None):
        qtbot.waitUntil(lambda: bool(screen.top.viewer.entry.picker), timeout=PATIENCE)
        if cell is None:
            press(screen, "Space", "Return")
        else:
            click_cell(screen.top.board, cell)
            click_cell(screen.top.board, cell)

    def go_on(button="Next"):
        qtbot.waitUntil(screen.next_button.isVisible, timeout=PATIENCE)
        click(screen, button)

    move_to(at(5, 13))
    qtbot.waitUntil(screen.next_button.isVisible, timeout=PATIENCE)
    assert screen.top.headline.title.text() == "Press “Next” to go on"
    click_cell(screen.top.board, at(1, 1))
    press(screen, "Return")
    assert screen.course.number == 1
    go_on()
    qtbot.waitUntil(
        lambda: len({end.mark for end in screen.top.board.overlay.ends.values()}) == 4, timeout=PATIENCE
    )
    assert "very risky" in text_of(screen)
    move_to(at(7, 13))
    qtbot.waitUntil(lambda: bool(screen.top.board.overlay.tag), timeout=PATIENCE)
    assert screen.top.board.overlay.tag.text.startswith("Red could catch you there.")
    press(screen, "H")
    qtbot.waitUntil(lambda: bool(screen.top.viewer.entry.picker.move), timeout=PATIENCE)
    press(screen, "Return")
    go_on()
    move_to(at(3, 9))
    qtbot.waitUntil(lambda: bool(screen.top.board.overlay.tag), timeout=PATIENCE)
    assert screen.top.board.overlay.tag.text == "Go to the big pellet in the corner."
    for cell in (at(1, 2), at(5, 3), None, None):
        move_to(cell)
    go_on()
    go_on()
    qtbot.waitUntil(lambda: bool(screen.top.board.overlay.prizes), timeout=PATIENCE)
    click_cell(screen.top.board, at(17, 11))
    with qtbot.waitSignal(screen.play_requested):
        go_on("Play now")
    assert "That is the whole game!" in text_of(screen)
