"""Serving phones: one page and one WebSocket on one port. It is loaded only once someone asks for it."""
