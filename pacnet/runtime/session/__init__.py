"""Driving one Peer: finding its table and its key, then doing its actions. It decides nothing about play."""

from pacnet.runtime.session.driver import attend

__all__ = ["attend"]
