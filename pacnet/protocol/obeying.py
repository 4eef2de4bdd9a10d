"""Turning a player's order into what their machine does, as host or as guest."""

from contextlib import suppress

from pacnet import limits
from pacnet.match.header import check_name
from pacnet.protocol.guest import Guest
from pacnet.protocol.host import Host
from pacnet.protocol.machine import Machine
from pacnet.protocol.seats import SeatError
from pacnet.protocol.wire.messages import ChatLine, Intent, Notice, Sit, Stand
from pacnet.rules import RuleError, apply
from pacnet.table.orders import (
    AddPlayer,
    ContinueWithout,
    FreeSeat,
    Play,
    Say,
    SeatBot,
    SetGame,
    Start,
    TableOrder,
    TellTeam,
)
from pacnet.table.view import TeamChat
from pacnet.text import PacnetError, Text, printable


def obey(machine: Machine, order: TableOrder, now: float) -> None:
    """An order that cannot be done changes nothing, and becomes a refusal or a notice."""
    machine.node.now = now
    try:
        _obey(machine, order)
    except RuleError as error:
        machine.node.refusal = error.text
    except PacnetError as error:
        machine.node.notices.append(error.text)
    machine.settle(now)


def stand_in(machine: Machine, play: Play, now: float, news: Text | None = None) -> None:
    """As the host, move for a bot or a late player. If the table has moved on meanwhile, nothing happens."""
    if isinstance(machine.role, Host):
        with suppress(RuleError):
            if machine.role.play(Intent(play.played, play.move), None) and news:
                machine.node.notices.append(news)
                machine.node.broadcast(Notice(news))
    machine.settle(now)


def _obey(machine: Machine, order: TableOrder) -> None:
    match order:
        case Play(played, move):
            _play(machine, Intent(played, move))
        case Say(text):
            if line := _chat_line(text):
                _request(machine, ChatLine(line))
        case TellTeam(TeamChat(text)):
            if line := _chat_line(text):
                machine.team.say(TeamChat(line))
        case TellTeam(what):
            machine.team.say(what)
        case AddPlayer(name):
            _request(machine, Sit(printable(check_name(name))))
        case FreeSeat(seat):
            _request(machine, Stand(seat))
        case ContinueWithout():
            machine.go_on()
        case _:
            _command(machine, order)


def _play(machine: Machine, intent: Intent) -> None:
    role, replica = machine.role, machine.node.replica
    if isinstance(role, Host):
        role.play(intent, machine.node.me)
    elif isinstance(role, Guest):
        machine.node.send(role.link, intent)
    elif replica.seating and intent.played == replica.committed.played:
        # There is no host to refuse it now.
        apply(replica.log.timeline.position(intent.played), intent.move)
    machine.intent = intent


def _request(machine: Machine, message: ChatLine | Sit | Stand) -> None:
    if isinstance(machine.role, Host):
        machine.role.request(machine.node.me, message)
    elif machine.role:
        machine.node.send(machine.role.link, message)
    else:
        raise SeatError("the table has no host just now")


def _command(machine: Machine, order: SeatBot | SetGame | Start) -> None:
    if not isinstance(machine.role, Host):
        raise SeatError("only the host can do that")
    usher = machine.role.usher
    if isinstance(order, SeatBot):
        usher.seat_bot(order.level, order.seat)
    elif not usher.lobby:
        raise SeatError("the match has already started")
    elif isinstance(order, SetGame):
        usher.lobby.set_game(order.game, order.options)
    else:
        usher.start()


def _chat_line(text: str) -> str:
    if len(text) > limits.CHAT_LENGTH:
        raise PacnetError("a chat line has at most {most} characters", most=limits.CHAT_LENGTH)
    return printable(" ".join(text.split()))
