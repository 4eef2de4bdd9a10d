"""The table on the network, as state machines that do no I/O."""
