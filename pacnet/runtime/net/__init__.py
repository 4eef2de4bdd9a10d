"""Sockets: connections, TLS, the handshake, listening, dialling and mDNS."""
