from pacnet.rules import Game, Options
from pacnet.rules.options import PRESETS
from pacnet.runtime.storage import saved_mazes
from pacnet.workshop.built_in import built_in_mazes
from pacnet.workshop.generator import generate
from pacnet_ui.screens.house_rules import HouseRules
from tests.ui.hands import PATIENCE, click, control, controls, press, text_of, wait_to_read, write
from tests.ui.tables import host


def house_rules(show, game, editable):
    rules, changes = HouseRules(), []
    rules.show_game(game, editable, "Ada's table")
    rules.changed.connect(changes.append)
    return show(rules), changes


def fill(window, name, text):
    control(window, name).setFocus()
    control(window, name).selectAll()
    write(window, text)


def test_the_host_picks_by_name_and_the_seats_stay(show):
    rules, changes = house_rules(show, Game(seats=4), True)
    for picker in (rules.maze, rules.rules):
        picker.setFocus()
        press(rules, "Down")
    assert changes[-1] == Game(seats=4, maze=built_in_mazes()["pocket"], options=PRESETS["arcade"])
    assert not rules.keep.isVisible()


def test_every_option_is_set_and_saved_as_a_preset(qtbot, show):
    rules, changes = house_rules(show, Game(), True)
    click(rules, "Change…")
    values = {
        "Lives": "2",
        "Dot": "1",
        "Pellet": "5",
        "Ghost": "7",
        "Quarter": "9",
        "Fruit": "3, 4",
        "Turn limit": "30",
    }
    for name, text in values.items():
        fill(rules, name, text)
    click(rules, "May stop")
    click(rules, "Save as a preset…")
    write(rules, "Sunday")
    press(rules, "Return")
    wait_to_read(qtbot, rules, "“Sunday” is saved.")
    wanted = Options(lives=2, dot=1, pellet=5, ghost=7, section=9, fruit=(3, 4), may_stop=True, turn_limit=30)
    assert saved_mazes.presets()["Sunday"] == changes[-1].options == wanted
    assert rules.rules.currentText() == "Sunday"
    click(rules, "Delete this preset")
    qtbot.waitUntil(lambda: rules.rules.count() == 2, timeout=PATIENCE)
    assert rules.game.options == wanted


def test_wrong_fruit_is_explained_and_not_sent(show):
    rules, changes = house_rules(show, Game(), True)
    click(rules, "Change…")
    fill(rules, "Fruit", "cherry")
    click(rules, "Done")
    assert "must be a list of up to 32 whole numbers" in text_of(rules)
    assert not changes


def test_a_bad_file_is_explained_and_not_sent(qtbot, show, tmp_path):
    rules, changes = house_rules(show, Game(), True)
    (tmp_path / "deck.csv").write_text("blue,r1,p1,c1")
    rules.open_file("deck", tmp_path / "deck.csv")
    wait_to_read(qtbot, rules, "orange is missing from the card")
    (tmp_path / "deck.csv").write_text("blue,r1,p1,c1,o1")
    rules.open_file("deck", tmp_path / "deck.csv")
    qtbot.waitUntil(lambda: bool(changes), timeout=PATIENCE)
    assert [len(game.deck) for game in changes] == [1]


def test_a_guest_follows_the_game_cannot_change_it_and_can_keep_it(qtbot, show):
    rules, changes = house_rules(show, Game(), False)
    click(rules, "Details…")
    game = Game(maze=generate(3), options=Options(lives=4))
    rules.show_game(game, False, "Ada's table")
    fill(rules, "Lives", "9")
    assert control(rules, "Lives").value() == 4
    assert not controls(rules, "Save as a preset…")
    click(rules, "Done")
    click(rules, "Keep this maze, deck and rules")
    wait_to_read(qtbot, rules, "Kept as “Ada's table”.")
    assert (saved_mazes.MAZES.find("Ada's table"), saved_mazes.presets()["Ada's table"]) == (
        game.maze,
        game.options,
    )
    assert not changes


def test_the_details_go_with_the_lobby(qtbot, make_window):
    window = host(qtbot, make_window())
    click(window, "Change…")
    window.navigator.home()
    assert "House rules" not in text_of(window)
