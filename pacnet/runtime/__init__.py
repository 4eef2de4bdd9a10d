"""All input and output: sockets, TLS, zeroconf, files, the clock, dice and bot processes."""
