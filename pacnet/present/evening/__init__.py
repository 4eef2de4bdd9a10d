"""What a screen shows around the board: the lobby, the results, the standings and the table's controls."""
