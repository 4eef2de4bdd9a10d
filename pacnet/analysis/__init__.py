"""What a played match shows: mistakes, luck and turning points. `report` is the way in."""
