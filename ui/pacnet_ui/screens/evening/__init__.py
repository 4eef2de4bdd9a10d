"""What the lobby, the table and the results share."""
