import json
import wave
from contextlib import ExitStack, suppress
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pacnet import limits
from pacnet.runtime.phones import files
from pacnet.table.view import Stage
from tests.lan.copies import PATIENCE
from tests.phones.pages import Page, big_screen, link_of, plain_socket, websocket

HELLO = json.dumps({"kind": "hello", "secret": "0" * 32})


def everything_from(connection):
    received = b""
    with suppress(ConnectionError):
        while piece := connection.recv(65536):
            received += piece
    return received


def get(link, path, host=None):
    with plain_socket(link) as connection:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: {host or urlsplit(link).netloc}\r\n\r\n".encode())
        return everything_from(connection).decode()


def closing_code(socket, *messages):
    with pytest.raises(ConnectionClosed) as closed:
        for message in messages:
            socket.send(message)
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd and closed.value.rcvd.code


def test_only_the_pages_own_files_are_served_and_only_under_this_computers_address(tables):
    link = link_of(big_screen(tables))
    page = get(link, "/")
    assert page.startswith("HTTP/1.1 200") and "default-src 'none'" in page
    assert urlsplit(link).fragment not in page
    assert get(link, "/", host=f"game.example:{urlsplit(link).port}").startswith("HTTP/1.1 421")
    for path in ("/../style.qss", "/%2e%2e/style.qss", "/sounds/none.wav"):
        assert get(link, path).startswith("HTTP/1.1 404")


def test_a_sound_is_a_wave_file():
    with wave.open(BytesIO(files.respond("/sounds/chomp.wav", zipped=False).body)) as sound:
        assert any(sound.readframes(sound.getnframes()))


@pytest.mark.parametrize("origin", ["http://game.example", "null", "http://127.0.0.1:1"])
def test_no_other_sites_page_gets_a_websocket(tables, origin):
    with pytest.raises(InvalidStatus, match="403"), websocket(link_of(big_screen(tables)), origin):
        pass


def test_bad_frames_and_floods_end_their_own_connection_and_no_other(tables, monkeypatch):
    screen = big_screen(tables)
    link = link_of(screen)
    touch = '{"kind": "touch", "how": "tap", "x": 1e999, "y": 0, "stamp": ""}'
    with Page(link) as ada:
        ada.join("Ada")
        bad = (["{"], [b"\xff"], ["[" * 4000], ['{"kind": "heartbeat"}'], [HELLO, HELLO], [HELLO, touch])
        for messages in bad:
            with websocket(link) as socket:
                assert closing_code(socket, *messages) == 1008
        with websocket(link) as socket:
            assert closing_code(socket, "x" * (limits.PHONE_FRAME + 1)) in (1009, None)
        monkeypatch.setattr(limits, "PHONE_FRAMES_PER_SECOND", 1)
        with websocket(link) as socket:
            assert closing_code(socket, HELLO, *['{"kind": "heartbeat"}'] * 200) in (1008, None)
        ada.press("open bots").press("add easy").press("start")
        assert screen.reaches(Stage.PLAYING).names[0] == "Ada"


def test_idle_connections_are_closed(tables, monkeypatch):
    monkeypatch.setattr(limits, "PHONE_HELLO_SECONDS", 0.2)
    with plain_socket(link_of(big_screen(tables))) as idle:
        assert everything_from(idle) == b""


def test_a_crowd_of_idle_connections_keeps_nobody_out_and_puts_nobody_out(tables):
    screen = big_screen(tables)
    link = link_of(screen)
    with ExitStack() as stack:
        ada = stack.enter_context(Page(link)).join("Ada")
        crowd = [
            stack.enter_context(plain_socket(link)) for _ in range(limits.PHONE_CONNECTIONS_PER_ADDRESS + 5)
        ]
        assert everything_from(crowd[0]) == b""
        stack.enter_context(Page(link)).join("Bob")
        ada.press("start")
        assert screen.reaches(Stage.PLAYING).names == ["Ada", "Bob"]


def test_only_a_button_that_was_offered_can_be_pressed_and_an_old_one_moves_nothing(tables):
    screen = big_screen(tables)
    with Page(link_of(screen)) as ada, Page(link_of(screen)) as bob:
        ada.join("Ada")
        bob.join("Bob").send("button", key="start")
        bob.press("ready").key("not ready")
        assert screen.view.stage is Stage.LOBBY
        ada.press("start").press("skip").press("next_end")
        move = ada.key("confirm")
        for page in (bob, ada, ada):
            page.send("button", key=move)
        bob.key("next_end")
        pieces = [moment.event.piece for moment in screen.moments if hasattr(moment.event, "piece")]
        assert pieces.count("pacman") == 1


def test_pacmans_page_and_a_watchers_are_never_sent_the_ghosts_chat_or_plans(tables):
    screen = big_screen(tables)
    with ExitStack() as stack:
        ada, bob, eva, wanda = (stack.enter_context(Page(link_of(screen))) for _ in range(4))
        for page, name in ((ada, "Ada"), (bob, "Bob"), (eva, "Eva")):
            page.join(name)
        wanda.join("Wanda", "watch")
        ada.until(lambda: "Eva" in ada.heard)
        ada.press("start").press("next_end").press("confirm")
        bob.press("next_end").press("open chat").press("open ghosts").press("send True", "go left")
        eva.until(lambda: "go left" in eva.heard and "path.trail" in eva.heard)
        bob.press("open chat").press("send False", "good luck")
        for page in (ada, wanda):
            page.until(lambda page=page: "good luck" in page.heard)
            ghosts = ("red", "pink", "cyan", "orange")
            assert "go left" not in page.heard and not any(f"trail.{each}" in page.heard for each in ghosts)
        assert not any(update.whispers for update in screen.updates)
        assert "lick" not in ada.heard + bob.heard, "a phone is not clicked"


def play_to_the_end(page):
    def has_ended():
        keys = {key.split()[0]: key for key in page.keys}
        key = keys.get("confirm") or keys.get("agree") or keys.get("next_end") or keys.get("skip")
        if key and page.parts != pressed.get("at"):
            pressed["at"] = dict(page.parts)
            with suppress(ConnectionClosed):
                page.send("button", key=keys.get("agree", key))
        return page.setting["page"] == "results"

    pressed = {}
    page.until(has_ended)


def test_a_phone_plays_beside_release_1_and_sees_the_result_before_its_host_exits(lan, release1):
    host = lan.host("A", "--phones", "--players", 3, "--seed", 5, "--set", "turn_limit=1")
    guest = lan.join("B", host.address, release=release1)
    with Page(host.wait_for("phones")["url"]) as ada:
        play_to_the_end(ada.join("Ada"))
    assert host.exit_code() == guest.exit_code() == 0
    assert host.events == guest.events


def test_a_computer_that_lets_phones_in_says_nothing_of_them_to_release_1(lan, release1):
    host = lan.host("A", "--players", 2, "--seed", 5, "--set", "turn_limit=2", release=release1)
    guest = lan.join("B", host.address, "--phones")
    assert host.exit_code() == guest.exit_code() == 0
    assert host.events == guest.events and not guest.of_kind("phones")
