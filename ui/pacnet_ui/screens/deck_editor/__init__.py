"""Entering the ghost cards."""
