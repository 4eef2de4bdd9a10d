"""What a television shows, with no window."""

from msgspec.structs import replace

from pacnet.match.standings import Tally
from pacnet.present.big_screen import BigScreen, Ended, Gathering, Idle, Playing
from pacnet.present.inputs import Preferences
from pacnet.present.language import ENGLISH
from pacnet.present.overlay import Overlay
from pacnet.rules import Move
from pacnet.table.view import Ping, Plan, Stage, TeamChat, Whisper
from pacnet.text import say
from tests.positions import Fed
from tests.support import sample

MATCH = sample("arcade-three-players")
EVENTS = MATCH.timeline.events


class Television(Fed):
    def __init__(self, *events, mine=()):
        super().__init__(MATCH.header.game, mine, hints=True)
        self.screen = BigScreen(ENGLISH, Preferences())
        self.receive = self.screen.follow
        self.play(*events)

    def watch(self):
        """Each page, until nothing moves."""
        pages = [self.screen.page]
        while isinstance(pages[-1], Playing) and pages[-1].scene.act:
            self.screen.finish(pages[-1].scene.act.number)
            pages.append(self.screen.page)
        return pages

    def open_next(self, stage):
        header = self.view.header
        self.change(stage=stage, header=replace(header, table=replace(header.table, match="cd")))


def test_a_computer_with_seats_and_secrets_shows_the_room_what_one_without_them_does():
    bare, ghosts, pacman = Television(), Television(mine=(1, 2)), Television(mine=(0,))
    for played, event in enumerate(EVENTS[:40], 1):
        for each in (bare, ghosts, pacman):
            each.play(event)
        secrets = (Plan("red", "L", ready=True), Ping(30), TeamChat("Go left"))
        ghosts.tell(played=played, whispers=tuple(Whisper(1, played, what) for what in secrets))
        pacman.tell(played=played, hint=Move("pacman", "LLL"), refusal=say("no"))
        pages = bare.watch()
        assert ghosts.watch() == pacman.watch() == pages
        assert replace(pages[-1].scene.overlay, piece=None) == Overlay()


def test_scores_count_up_during_a_move_and_are_not_counted_twice():
    television = Television(EVENTS[0])
    television.watch()
    television.play(EVENTS[1])
    television.screen.add_points(10)
    television.tell(played=2)
    assert [line.score for line in television.screen.page.scores] == ["10", "", ""]
    assert television.watch()[-1].scores[0].score == str(television.timeline.last.scores[0])


def test_it_says_who_has_won_before_who_is_missing_and_who_paused():
    television = Television(*EVENTS[:3])
    television.change(
        {2: {"away": True}}, standings=(Tally("bedřich", 2), Tally("Ada", 1, bot=True)), paused_by="Ada"
    )
    page = television.screen.page
    assert [(line.wins, line.missing) for line in page.scores] == [(0, False), (2, False), (0, True)]
    assert (page.paused, page.notice) == ("Paused by Ada", "Away: Cyril. Play waits when it is their move.")


def test_a_catch_is_held_until_a_person_plays_on():
    caught = next(n for n, each in enumerate(MATCH.timeline.moments) if each.after.lives < each.before.lives)
    television = Television(*EVENTS[:caught])
    television.play(*EVENTS[caught : caught + 2])
    television.screen.finish(television.screen.page.scene.act.number)
    television.tell(played=caught + 2)
    assert television.screen.page.scene.frame.caption.beat.kind == "caught"
    television.play(EVENTS[caught + 2])
    assert television.screen.page.scene.frame.caption is None


def test_it_goes_through_an_evening_with_nobody_at_its_keys():
    television = Television(*EVENTS[:-1], mine=(0,))
    television.play(EVENTS[-1])
    television.change(stage=Stage.OVER)
    television.open_next(Stage.LOBBY)
    *last_move, results = television.watch()
    assert last_move and isinstance(results, Ended)
    assert results.results.headline == f"{results.results.placings[0].name} wins!"
    television.screen.move_on()
    assert isinstance(television.screen.page, Gathering)
    television.open_next(Stage.PLAYING)
    assert television.screen.page.scene.shown == 0
    television.change(stage=Stage.CLOSED)
    assert isinstance(television.screen.page, Idle)


def test_results_stay_until_there_is_something_else_to_show():
    television = Television(*EVENTS)
    television.change(stage=Stage.OVER)
    television.screen.move_on()
    assert isinstance(television.screen.page, Ended)
    television.open_next(Stage.PLAYING)
    assert isinstance(television.screen.page, Playing)


def test_the_lobby_says_what_the_table_waits_for():
    television = Television()

    def status(seats):
        television.change(seats, stage=Stage.LOBBY, organiser="Ada")
        return television.screen.page.status

    assert status({1: {"open": True}, 2: {"open": True}}) == "Waiting for players…"
    assert status({1: {"open": False}}) == "Not ready yet: Bedřich."
    assert status({1: {"ready": True}}) == "Ada starts the match."
