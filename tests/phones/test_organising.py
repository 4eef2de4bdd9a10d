from pacnet.rules.wording import preset_of
from pacnet.workshop.built_in import built_in_mazes
from tests.phones.pages import Page, big_screen, link_of


def test_the_organisers_phone_chooses_the_game_and_runs_the_seats(tables):
    screen = big_screen(tables)
    with Page(link_of(screen)) as ada, Page(link_of(screen)) as bob, Page(link_of(screen)) as eva:
        for page, name in ((ada, "Ada"), (bob, "Bob"), (eva, "Eva")):
            page.join(name)
        ada.press("open game").press("set rules family").press("set maze pocket").press("set hints")
        ada.press("open seat Bob").press("set lives 2")
        screen.until(lambda: screen.view.header.game.options.extra_lives[:2] == (0, 2))
        game, options = screen.view.header.game, screen.view.header.table.options
        assert (preset_of(game.options), game.maze, options.hints) == (
            "family",
            built_in_mazes()["pocket"],
            True,
        )

        ada.press("free Bob").press("agree")
        bob.until(lambda: "You are not at this table." in bob.heard)
        ada.press("open menu").press("open leave").press("leave").until(lambda: '"rest"' in ada.heard)
        eva.key("open game")
        assert screen.view.organiser == "Eva" and list(filter(None, screen.names)) == ["Eva"]
