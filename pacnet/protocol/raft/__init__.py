"""Copying the log, committing it and electing a host, as in Raft. It knows nothing of seats or links."""
