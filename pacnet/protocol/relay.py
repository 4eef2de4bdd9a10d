"""Carrying the traffic of two computers that have no link of their own.

What passes through is a TLS connection between those two, so the computer in between cannot read it.
"""

from pacnet.protocol.actions import TunnelInput
from pacnet.protocol.context import Context
from pacnet.protocol.inputs import TunnelOutput
from pacnet.protocol.links import Link
from pacnet.protocol.wire.messages import Forward, Forwarded

#: What a message counts for at least, so that tiny ones are limited too.
_LEAST_COST = 256


def send(context: Context, output: TunnelOutput) -> None:
    """At one end of a tunnel."""
    via, peer, tunnel, data = output
    if (link := context.links.direct_to(via)) and not link.release_1:
        context.links.send(link.id, Forward(peer, tunnel, data))
    elif data:
        context.actions.append(TunnelInput(via, peer, tunnel, b""))


def receive(context: Context, link: Link, message: Forward | Forwarded) -> bool:
    """False if the message is from a stranger, or past the limit."""
    members = context.members()
    allowed = link.route != "relayed" and link.peer in members
    allowed = allowed and link.forwarded.spend(context.now, max(len(message.data), _LEAST_COST))
    if isinstance(message, Forwarded):
        if allowed:
            context.actions.append(TunnelInput(link.peer, message.sender, message.tunnel, message.data))
        return allowed
    onward = context.links.direct_to(message.to)
    if allowed and onward and not onward.release_1 and message.to in members and message.to != link.peer:
        context.links.send(onward.id, Forwarded(link.peer, message.tunnel, message.data))
    elif message.data:
        context.links.send(link.id, Forwarded(message.to, message.tunnel, b""))
    return allowed
