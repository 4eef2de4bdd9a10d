"""What the two editors and the lobby's house rules have in common."""
