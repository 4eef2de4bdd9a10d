"""A match: its header, its seats, its log, its timeline, and the two file formats as bytes."""
