"""Computer players, and what they know about risk."""
