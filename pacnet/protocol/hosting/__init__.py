"""What only a host decides: the lobby, the seats, the roster, dealing, and what people may ask for."""
